"""Finds the body that a generator rendered inside the whole page that it then wrote."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import NamedTuple, Self

from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.tokens import tokens
from hyperlinker_core.site import Page

_OPENING_LENGTH = 80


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
        places = (markup.find(self.opening), markup.rfind(self.opening))
        bodies = (markup[start : start + self.length] for start in places)
        return next((body for body in bodies if self.of(body) == self), None)


@dataclass(frozen=True)
class SavedPage(Page):
    """A page as a plugin described it in an earlier build."""

    fingerprint: Fingerprint | None = field(default=None, kw_only=True)


def find_body(markup: str, body: str) -> Span | None:
    """Where the body stands, even after a minifier or the like has respelled its markup."""
    if not body.strip():
        return 0, 0
    # On Windows, a generator may write other line ends than it showed us.
    for spelling in (body, body.replace("\n", "\r\n")):
        # A short body may also stand in the page's description, which comes first.
        if (start := markup.rfind(spelling)) >= 0:
            return start, start + len(spelling)
    return _find_by_text(markup, body)


def _find_by_text(markup: str, body: str) -> Span | None:
    """Compare only the visible characters, since a minifier changes tags and white space."""
    wanted = "".join(characters for characters, _ in _texts(body))
    if not wanted:
        return 0, 0
    texts = list(_texts(markup))
    offsets = accumulate((len(characters) for characters, _ in texts), initial=0)
    texts_before = {offset: count for count, offset in enumerate(offsets)}
    offset = "".join(characters for characters, _ in texts).rfind(wanted)
    first, stop = texts_before.get(offset), texts_before.get(offset + len(wanted))
    if first is None or stop is None:
        return None
    (_, (start, _)), (_, (_, end)) = texts[first], texts[stop - 1]
    return start, end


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
