"""Finds the inline code that a link may be put around, tags and all."""

from collections.abc import Iterable, Iterator

from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.roles import LOCKED, OPTED_OUT, TERM
from hyperlinker_core.markup.tokens import tokens
from hyperlinker_core.markup.walk import Note
from hyperlinker_core.plumbing.text_marks import OPAQUE

CODE_TAGS = frozenset({"code", "tt"})  # docutils writes `tt`

_LONGEST = 2000  # characters of HTML; a highlighter puts a `span` round each part of a name


def inline_code(source: str, notes: Iterable[Note], text: str) -> Iterator[tuple[Span, Span]]:
    """The offsets and the positions of the code that is in no link, heading or definition term."""
    for tag, element, position, offset, _ in notes:
        if element.name not in CODE_TAGS or element.roles & (OPTED_OUT | TERM):
            continue
        # In `<svg><code>` the `code` ends the picture. An `a` put before it would be inside it.
        if element.outer.roles & LOCKED or text[offset - 1 : offset] == OPAQUE:
            continue
        words, end = _content(source, element.name, position + tag.length)
        if words and text.startswith(words, offset):
            yield (offset, offset + len(words)), (position, end)


def _content(source: str, name: str, start: int) -> tuple[str, int]:
    """An element's text and its end. The text is empty unless it holds only whole `span`s."""
    words, depth = "", 0
    for token in tokens(source, start, start + _LONGEST):
        words, start = words + decode_text(source[start : token.start]), token.end
        if token.name == name and token.closes and not depth:
            return words, token.end
        if token.name == "span":
            depth += -1 if token.closes else 1
        if depth < 0 or token.name not in ("span", "wbr") or "hyperlinker" in token.attributes:
            break
    return "", start
