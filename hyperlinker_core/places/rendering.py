"""A source file rendered by itself, and where a mention of the built page stands in that."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.metadata import Metadata
from hyperlinker_core.linking.plan.quotes import quote
from hyperlinker_core.markup import Anchor, Span, scan
from hyperlinker_core.markup.source_map import SourceMap
from hyperlinker_core.places.guesses import Wording
from hyperlinker_core.places.letters import Letters, letters_of
from hyperlinker_core.report.model import Mention
from hyperlinker_core.site import Page

# A long sentence is cut after so many characters, and typographic quotes or dashes move that cut.
_COMPARED_LETTERS = 40


class Spot(NamedTuple):
    """Some words of a rendered file."""

    offsets: Span
    """In its text."""
    positions: Span
    """In its HTML."""
    wording: Wording
    sentence: tuple[str, int]
    """The `context` and the `offset` that a mention here would have."""
    rank: int
    """How often the same letters stand before it."""
    is_code: bool


class Rendering:
    """It lacks what a macro or a plugin adds to the built page."""

    def __init__(self, html: str, settings: Settings) -> None:
        self.html = html
        self._prose = prose = scan(html, region=(0, len(html)), skip=settings.skip, with_code=True)
        self._document = Document(Page(""), prose, Metadata(), language="", title="")
        self._letters = Letters(prose.text, is_markup=False)
        self._source_map = SourceMap(html, prose)
        self._code = dict(zip(prose.inline_code, prose.positions.inline_code, strict=True))
        by_name = {"section": prose.section_at, "block": prose.block_at}
        self._scope_at = by_name.get(settings.once_per, lambda offset: offset)
        self._by_sentence: dict[str, defaultdict[tuple[str, str], list[Spot]]] = {}
        self._taken: set[Span] = set()
        self._linked = {(self._scope_at(link.start), link.href) for link in prose.links}

    def claim(self, mention: Mention, href: str, is_code: bool) -> Spot | None:
        """The place of a mention that gets a link, which no further mention can then have.

        Where a page repeats a sentence, this chooses as the build did: a place with the very same
        punctuation, in a section or block that has no such link yet, and in sight.
        """

        def order(spot: Spot) -> tuple[bool, bool, bool]:
            start = spot.offsets[0]
            is_same = spot.sentence == (mention.context, mention.offset)
            is_linked = (self._scope_at(start), href) in self._linked
            return not is_same, is_linked, not self._prose.is_in_sight(start)

        alike = (spot for spot in self._spots(mention) if spot.is_code == is_code)
        free = (spot for spot in alike if spot.offsets not in self._taken)
        if spot := min(free, key=order, default=None):
            self._taken.add(spot.offsets)
            self._linked.add((self._scope_at(spot.offsets[0]), href))
        return spot

    def links_on(self, words: str) -> Iterator[tuple[Anchor, Span]]:
        """The author's links with these words, and where each one's address stands in the HTML."""
        prose, sought = self._prose, letters_of(words)
        for anchor, addresses in zip(prose.links, prose.positions.hrefs, strict=True):
            if letters_of(prose.text[anchor.start : anchor.end]) == sought:
                yield from ((anchor, address) for address in addresses)

    def _spots(self, mention: Mention) -> list[Spot]:
        if mention.text not in self._by_sentence:
            by_sentence = self._by_sentence.setdefault(mention.text, defaultdict(list))
            for spot in self._occurrences(mention.text):
                by_sentence[_nearest(mention.text, *spot.sentence)].append(spot)
        nearest = _nearest(mention.text, mention.context, mention.offset)
        return self._by_sentence[mention.text][nearest]

    def _occurrences(self, words: str) -> Iterator[Spot]:
        """Wherever a link could be put round these words."""
        sought = letters_of(words)
        signs_before, signs_after = words.find(sought[:1]), words[::-1].find(sought[-1:])
        for rank, index in enumerate(self._letters.find(sought)):
            start, end = self._letters.span(index, index + len(sought))
            offsets = start, end = max(0, start - signs_before), end + signs_after
            wording = Wording.within(self._prose.text, start, end)
            quoted = quote(self._document, start, end)
            sentence = quoted.context, quoted.offset
            if element := self._code.get(offsets):
                yield Spot(offsets, element, wording, sentence, rank, is_code=True)
            elif self._prose.is_free(start, end):
                stretches = [*self._source_map.stretches(start, end)]
                if stretches:
                    positions = stretches[0].start, stretches[-1].end
                    yield Spot(offsets, positions, wording, sentence, rank, is_code=False)


def _nearest(words: str, context: str, offset: int) -> tuple[str, str]:
    before, _, after = Wording.within(context, offset, offset + len(words))
    return before[-_COMPARED_LETTERS:], after[:_COMPARED_LETTERS]
