"""Finds the mentions on one page."""

import re
import sys
from collections.abc import Iterator, Sequence

from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.mentions.mention import Mention, PageMentions
from hyperlinker_core.linking.mentions.neighbours import Neighbours
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.names.matcher import may_be_a_stranger
from hyperlinker_core.names.matches import INFLECTED, Match
from hyperlinker_core.names.parsing import Name
from hyperlinker_core.names.words import Words, passages
from hyperlinker_core.text_marks import BREAK

_NEXT_ITEM = re.compile(r", (?:and |or )?[A-Z]| (?:and|or) [A-Z]")
_ITEM_BEFORE = re.compile(r"\b[A-Z][\w.+#-]*(?:,|,? and|,? or) $")
_ITEM_REACH = 40  # characters
_NEXT_WORD = re.compile(r"\s(\w+)")


def find_mentions(
    document: Document, dictionary: Dictionary, updates: bool, cut: Sequence[Words] | None = None
) -> PageMentions:
    """The mentions on a page. `cut` are its `passages`, if the caller has them.

    In links and headings, which get no new links, we keep only people and pinned texts: they tell
    whom the page is about, and which pins are in use. A run that `updates` links keeps them all.
    """
    matcher, shared = dictionary.matcher(document.language), set[Name]()
    found: list[tuple[Match, Mention]] = []
    earlier_words = 0
    local, known_here = dictionary.local_names, dictionary.names_local_to(document.page)
    for words in cut or passages(document.prose.text):
        matches = matcher.find(words, shared)
        if local:
            matches = [m for m in matches if m.name not in local or m.name in known_here]
        found += _in_passage(words, earlier_words, matches, document, dictionary, updates)
        earlier_words += len(words.words)
    return _without_strangers(found, shared, dictionary) if shared else tuple(m for _, m in found)


def _without_strangers(
    found: list[tuple[Match, Mention]], shared: set[Name], dictionary: Dictionary
) -> PageMentions:
    """On a page that names Petr Novák, `Novák` is not Jan, even if that word is pinned to him."""
    doubtful = {(each.start, each.end) for match, each in found if may_be_a_stranger(match, shared)}

    def is_kept(match: Match, mention: Mention) -> bool:
        if (mention.start, mention.end) not in doubtful:
            return True
        entry = dictionary.entries[mention.entry]
        is_known = entry.claims or match.name.person or any(pin.pages for _, pin in entry.pins)
        return bool(is_known) and not may_be_a_stranger(match, shared)

    return tuple(each for match, each in found if is_kept(match, each))


def _in_passage(
    words: Words,
    earlier_words: int,
    matches: list[Match],
    document: Document,
    dictionary: Dictionary,
    updates: bool,
) -> Iterator[tuple[Match, Mention]]:
    page_text, vocabulary = words.text, dictionary.vocabulary(document.language)
    gaps, is_locked, entry_of = words.gaps, document.prose.locked.overlap, dictionary.entry_of
    neighbours = Neighbours(words, matches, dictionary, vocabulary)
    for match in matches:
        start, end, first, last, name = match.start, match.end, match.first, match.last, match.name
        free = not is_locked(start, end)
        if not (free or name.person or updates or entry_of[name].pins):
            continue
        # Most mentions read alike, and a large site has millions.
        text = sys.intern(page_text[start:end])
        has_capital = not text.islower()
        before, opener, after = neighbours.of(match) if has_capital else ("", "", "")
        has_ending = first < last and match.distance & INFLECTED
        following = _NEXT_WORD.match(page_text, end) if has_ending else None
        mention = Mention(
            start,
            end,
            first + earlier_words,
            last + earlier_words,
            entry_of[name].key,
            name,
            match.distance,
            match.base_form,
            match.titled,
            text,
            free,
            has_capital and words.starts_sentence(first),
            BREAK in gaps[first] and BREAK in gaps[last + 1],
            before,
            opener,
            after,
            "/" in (page_text[start - 1 : start], page_text[end : end + 1]),
            has_capital and _is_among_names(page_text, start, end),
            following[1] if following else "",
        )
        yield match, mention


def _is_among_names(text: str, start: int, end: int) -> bool:
    if _NEXT_ITEM.match(text, end):
        return True
    follows_item = text.endswith((", ", " and ", " or "), 0, start)
    return follows_item and bool(_ITEM_BEFORE.search(text, max(0, start - _ITEM_REACH), start))
