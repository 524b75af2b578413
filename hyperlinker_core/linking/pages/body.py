"""Finds the body that a generator rendered inside the whole page that it then wrote."""

import re
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, islice
from typing import NamedTuple, Self

from hyperlinker_core.markup import Anchor, Prose, scan
from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.tokens import tokens
from hyperlinker_core.site import Page

_OPENING_LENGTH = 80
_MAX_COPIES = 20  # each costs a scan of the page
_WORD = re.compile(r"\w")
_REL = re.compile(r"\srel\s*=", re.IGNORECASE)


class Fingerprint(NamedTuple):
    """Enough of a body to find it in its page again. Saving every body would double the site."""

    opening: str
    length: int
    checksum: int

    @classmethod
    def of(cls, body: str) -> Self:
        return cls(body[:_OPENING_LENGTH], len(body), zlib.crc32(body.encode(errors="replace")))

    def body_in(self, markup: str) -> str | None:
        """None if something, such as a minifier, has changed the body."""
        markup = markup.replace("\r\n", "\n")
        places = islice(_starts(markup, self.opening), _MAX_COPIES)
        bodies = (markup[start : start + self.length] for start in places)
        return next((body for body in bodies if self.of(body) == self), None)


@dataclass(frozen=True)
class SavedPage(Page):
    """A page as a plugin described it in an earlier build."""

    fingerprint: Fingerprint | None = field(default=None, kw_only=True)
    removed: bool = field(default=False, kw_only=True)
    """Its source is gone, and its file is there only because nobody has cleaned the output."""


def is_removed(page: Page) -> bool:
    """Whether a clean build would not have this file."""
    return isinstance(page, SavedPage) and page.removed


def read_body(markup: str, body: str, read: Callable[..., Prose]) -> Prose | None:
    """The prose of the body's copy that readers see. `read` scans the page, or a `region` of it.

    A theme may repeat the body in a description, a `<template>`, a script or a version for print.
    """
    if not body.strip():
        return read(region=(0, 0))
    places: list[Span] = []
    for search in (_exact_copies, _respelled_copies):
        found = [*islice(search(markup, body), _MAX_COPIES)]
        copies = [prose for place in found if _has_words(prose := read(region=place))]
        if copies:
            return copies[0] if len(copies) == 1 else _main_copy(copies, read())
        places += found
    # Nothing is lost if the body has no prose, or if it is the author's `skip` that hides it.
    if not _has_words(scan(body, region=(0, len(body)))):
        return read(region=places[0] if places else (0, 0))
    skipped = (place for place in places if _has_words(scan(markup, region=place)))
    return next((read(region=place) for place in skipped), None)


def with_authors_rel(prose: Prose, body: str | None) -> Prose:
    """The prose with each link's `rel` as the body has it.

    What is set later says nothing about one link. Material's privacy plugin can put `nofollow`
    on every external link, even in the place of the author's `sponsored`.
    """
    if not body or not (any(link.rel for link in prose.links) or _REL.search(body)):
        return prose
    written: defaultdict[tuple[str, str], deque[str]] = defaultdict(deque)
    own = scan(body, region=(0, len(body)))
    for link in own.links:
        written[_address_and_text(link, own)].append(link.rel)
    links = (
        link._replace(rel=rels.popleft())
        if (rels := written[_address_and_text(link, prose)])
        else link
        for link in prose.links
    )
    return replace(prose, links=tuple(links))


def _address_and_text(link: Anchor, prose: Prose) -> tuple[str, str]:
    return link.href, "".join(prose.text[link.start : link.end].split())


def _has_words(prose: Prose) -> bool:
    return bool(_WORD.search(prose.text))


def _main_copy(copies: list[Prose], wrapped: Prose) -> Prose:
    """The first copy that lies in the theme's wrapper for prose, or else the first."""
    inside = set(wrapped.positions.run_positions)
    return max(copies, key=lambda copy: not inside.isdisjoint(copy.positions.run_positions))


def _starts(text: str, part: str) -> Iterator[int]:
    start = -1
    while (start := text.find(part, start + 1)) >= 0:
        yield start


def _exact_copies(markup: str, body: str) -> Iterator[Span]:
    # On Windows, a generator may write other line ends than it showed us.
    for spelling in dict.fromkeys([body, body.replace("\n", "\r\n")] if "\r" in markup else [body]):
        yield from ((start, start + len(spelling)) for start in _starts(markup, spelling))


def _respelled_copies(markup: str, body: str) -> Iterator[Span]:
    """Compare only the visible characters, since a minifier changes tags and white space."""
    if not (wanted := "".join(characters for characters, _ in _texts(body))):
        return
    texts = list(_texts(markup))
    offsets = accumulate((len(characters) for characters, _ in texts), initial=0)
    texts_before = {offset: count for count, offset in enumerate(offsets)}
    for offset in _starts("".join(characters for characters, _ in texts), wanted):
        first, stop = texts_before.get(offset), texts_before.get(offset + len(wanted))
        if first is not None and stop is not None:
            (_, (start, _)), (_, (_, end)) = texts[first], texts[stop - 1]
            yield start, end


def _texts(markup: str) -> Iterator[tuple[str, Span]]:
    """Each text without its white space, and its place with the start tags that lead up to it."""
    start = position = 0
    for token in chain(tokens(markup, 0, len(markup)), [None]):
        end = token.start if token else len(markup)
        if characters := "".join(decode_text(markup[position:end]).split()):
            yield characters, (start, end)
            start = end
        if token:
            start, position = token.end if token.closes else start, token.end
