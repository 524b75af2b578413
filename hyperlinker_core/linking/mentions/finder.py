"""Finds the mentions on one page."""

import sys
from collections.abc import Iterator

from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.mentions.mention import Mention, PageMentions
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.names.matcher import may_be_a_stranger
from hyperlinker_core.names.matches import SHORTENED, Match
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.names.people.context import is_date
from hyperlinker_core.names.people.words import FORMS_OF_ADDRESS, TITLES_BEFORE
from hyperlinker_core.names.spelling import fold, is_capitalised
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import SPACE, Words, passages
from hyperlinker_core.text_marks import BREAK

# They join the words of a long name: `International Journal of Digital Evidence`.
_CONNECTORS = ("of", "for", "on")


def find_mentions(document: Document, dictionary: Dictionary, updates: bool) -> PageMentions:
    """The mentions on a page.

    In links and headings, which get no new links, we keep only people and pinned texts: they tell
    whom the page is about, and which pins are in use. A run that `updates` links keeps them all.
    """
    matcher, shared = dictionary.matcher(document.language), set[Name]()
    found: list[tuple[Match, Mention]] = []
    earlier_words = 0
    local, known_here = dictionary.local_names, dictionary.names_local_to(document.page)
    for words in passages(document.prose.text):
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
    prose, vocabulary = document.prose, dictionary.vocabulary(document.language)
    gaps, is_locked, entry_of = words.gaps, prose.locked.overlap, dictionary.entry_of
    single = (m for m in matches if m.first == m.last and m.distance < SHORTENED)
    lone = {m.first for m in single if not entry_of[m.name].is_only_rejected}
    # Where `Windows Registry` is a known name, its words are not two names side by side.
    longer = (m for m in matches if m.first < m.last and m.distance < SHORTENED)
    continued = {place for m in longer for place in range(m.first + 1, m.last + 1)} if lone else ()
    surnames = {m.last for m in matches if m.name.person and m.name.kind == Kind.PERSON}
    for match in matches:
        start, end, first, last, name = match.start, match.end, match.first, match.last, match.name
        free = not is_locked(start, end)
        if not (free or name.person or updates or entry_of[name].pins):
            continue
        # Most mentions read alike, and a large site has millions.
        text, before, opener, after = sys.intern(prose.text[start:end]), "", "", ""
        if has_capital := not text.islower():
            place, before = _name_before(words, first, vocabulary)
            after = "" if match.complete else _name_after(words, last, vocabulary)
            # Two names side by side, as in `Ubuntu Linux`, are two mentions and not a longer name.
            is_apart = place in lone and first not in continued
            if before and (place in surnames or (is_apart and not vocabulary.is_ordinary(before))):
                before = ""
            if before and words.words[place].istitle() and words.starts_sentence(place):
                before, opener = "", before
            is_apart = last + 1 in lone and last + 1 not in continued
            if after and is_apart and not vocabulary.is_ordinary(after):
                after = ""
        opens = has_capital and words.starts_sentence(first)
        alone = BREAK in gaps[first] and BREAK in gaps[last + 1]
        mention = Mention(
            entry_of[name].key,
            name,
            start,
            end,
            first + earlier_words,
            last + earlier_words,
            match.distance,
            match.base_form,
            match.titled,
            text,
            free,
            opens,
            alone,
            before,
            opener,
            after,
        )
        yield match, mention


def _name_before(words: Words, index: int, vocabulary: Vocabulary) -> tuple[int, str]:
    """The place of a capitalised word before a name, and that word with any connector."""
    if words.joint(index) != SPACE:
        return 0, ""
    word = words.words[index - 1]
    if word in _CONNECTORS and words.joint(index - 1) == SPACE:
        head = words.words[index - 2]
        is_name = head.istitle() and not vocabulary.is_function_word(head)
        return index - 2, f"{head} {word}" if is_name else ""
    if not word[0].istitle() or fold(word) in TITLES_BEFORE or fold(word) in FORMS_OF_ADDRESS:
        return 0, ""
    return index - 1, "" if vocabulary.is_function_word(word) else word


def _name_after(words: Words, index: int, vocabulary: Vocabulary) -> str:
    if words.joint(index + 1) != SPACE:
        return ""
    word = words.words[index + 1]
    if is_capitalised(word):
        if is_date(words, index + 1, vocabulary.language):
            return ""
        return "" if vocabulary.is_function_word(word) and not word[1:].isupper() else word
    # A number makes `RFC 2822` another thing than `RFC`, but `Python 3` is still Python.
    return word if word[0].isdigit() and words.words[index].isupper() else ""
