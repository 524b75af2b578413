"""Finds the mentions on one page."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.mentions.mention import Mention, PageMentions, Sought, pack
from hyperlinker_core.linking.mentions.neighbours import Neighbours
from hyperlinker_core.linking.mentions.references import Headings, headings_of, reference
from hyperlinker_core.linking.mentions.statistics import PageUses, uses_in
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.matcher import Matcher, may_be_a_stranger
from hyperlinker_core.names.matches import INFLECTED, Match
from hyperlinker_core.names.parsing import Name, parse_name
from hyperlinker_core.names.titles.forms import learn_words
from hyperlinker_core.names.vocabulary import Vocabulary
from hyperlinker_core.names.words import Words, passages
from hyperlinker_core.plumbing.text_marks import BREAK
from hyperlinker_core.records import PageRecord

_NEXT_WORD = re.compile(r"\s(\w+)")

_CUT_EARLY: dict[str, list[Words]] = {}
"""The `passages` of a text, from `prepare_for`. Words take 25 times the room of their text."""
_MAX_PAGES_CUT_EARLY = 1200
_MAX_CUT_EARLY = 20_000  # characters of one page


class Found(NamedTuple):
    """A page's mentions as the cache keeps them."""

    uses: PageUses
    packed: bytes
    """They are unpacked only if the page must be planned."""


def sought_in(dictionary: Dictionary) -> list[Sought]:
    """What the finder knows of the entries. One more link on a known name changes none of it."""
    return [
        Sought(
            name,
            entry.key,
            is_pinned=bool(entry.pins),
            is_known=bool(entry.claims) or any(pin.pages for _, pin in entry.pins),
            is_doubtful=entry.is_only_rejected or entry.is_guessed,
            is_local=name in dictionary.local_names,
        )
        for name, entry in dictionary.entry_of.items()
    ]


class Finder:
    """Finds a fixed set of names on the pages of one site.

    In links and headings, which get no new links, it keeps only people and pinned texts: they tell
    whom the page is about, and which pins are in use. A run that `updates` links keeps them all.
    """

    def __init__(
        self, sought: Sequence[Sought], is_ordinary: Callable[[str], bool], updates: bool
    ) -> None:
        self.sought, self.updates = {each.name: each for each in sought}, updates
        self.numbers = {name: number for number, name in enumerate(self.sought)}
        self._is_ordinary, self._has_local = is_ordinary, any(each.is_local for each in sought)
        self._matchers: dict[str, Matcher] = {}

    def find(self, document: Document, local_names: Iterable[Name]) -> PageMentions:
        """The mentions on a page. `local_names` are those that pins give to this page alone."""
        if document.language not in self._matchers:
            vocabulary = Vocabulary(language_for(document.language), self._is_ordinary)
            self._matchers[document.language] = Matcher([*self.sought], vocabulary)
        matcher, shared, here = self._matchers[document.language], set[Name](), set(local_names)
        found: list[tuple[Match, Mention]] = []
        earlier_words, headings = 0, headings_of(document)
        for words in _CUT_EARLY.pop(document.prose.text, None) or passages(document.prose.text):
            matches = matcher.find(words, shared)
            if self._has_local:
                matches = [m for m in matches if m.name in here or not self.sought[m.name].is_local]
            found += _in_passage(
                words, earlier_words, matches, document, headings, self, matcher.vocabulary
            )
            earlier_words += len(words.words)
        if shared:
            return _without_strangers(found, shared, self.sought)
        return tuple(mention for _, mention in found)


def find_on_page(document: Document, local_names: Sequence[Name], finder: Finder) -> Found:
    """The stage that the cache keeps."""
    mentions = finder.find(document, local_names)
    return Found(uses_in(mentions), pack(mentions, finder.numbers))


def prepare_for(document: Document, record: PageRecord) -> None:
    """Fill the caches of words for a page, as far as that needs no other page."""
    for link in record.links:
        parse_name(link.text)
    if len(_CUT_EARLY) < _MAX_PAGES_CUT_EARLY and len(text := document.prose.text) < _MAX_CUT_EARLY:
        _CUT_EARLY[text] = [*passages(text)]
        for passage in _CUT_EARLY[text]:
            learn_words(passage.words, language_for(document.language))


def _without_strangers(
    found: list[tuple[Match, Mention]], shared: set[Name], sought: Mapping[Name, Sought]
) -> PageMentions:
    """On a page that names Petr Novák, `Novák` is not Jan, even if that word is pinned to him."""
    doubtful = {(each.start, each.end) for match, each in found if may_be_a_stranger(match, shared)}

    def is_kept(match: Match, mention: Mention) -> bool:
        if (mention.start, mention.end) not in doubtful:
            return True
        is_known = sought[match.name].is_known or match.name.person
        return bool(is_known) and not may_be_a_stranger(match, shared)

    return tuple(each for match, each in found if is_kept(match, each))


def _in_passage(
    words: Words,
    earlier_words: int,
    matches: list[Match],
    document: Document,
    headings: Headings,
    finder: Finder,
    vocabulary: Vocabulary,
) -> Iterator[tuple[Match, Mention]]:
    page_text, sought, updates = words.text, finder.sought, finder.updates
    gaps, is_locked = words.gaps, document.prose.locked.overlap
    neighbours = Neighbours(words, matches, sought, vocabulary)
    for match in matches:
        start, end, first, last, name = match.start, match.end, match.first, match.last, match.name
        free = not is_locked(start, end)
        if not (free or name.person or updates or sought[name].is_pinned):
            continue
        text = page_text[start:end]
        has_capital = not text.islower()
        before, opener, after = neighbours.of(match) if has_capital else ("", "", "")
        has_ending = first < last and match.distance & INFLECTED
        following = _NEXT_WORD.match(page_text, end) if has_ending else None
        mention = Mention(
            start,
            end,
            first + earlier_words,
            last + earlier_words,
            sought[name].entry,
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
            following[1] if following else "",
            first == last and neighbours.is_before_object(last),
            reference(words, first, last, document.language, headings) if free else 0,
            neighbours.words_beside(first, last),
        )
        yield match, mention
