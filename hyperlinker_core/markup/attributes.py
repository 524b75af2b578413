"""Reads a start tag's attributes, with a fast path for tags as generators write them."""

import re
from functools import lru_cache
from typing import NamedTuple

from hyperlinker_core.markup.entities import decode_attribute
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.tokens import ATTRIBUTE, Token

# Decoded values by lower-case name.
Attributes = dict[str, str]
# name, attributes, self_closing, href_span. The span counts from the tag's `<`.
# A plain tuple, for speed.
StartTag = tuple[str, Attributes, bool, Span | None]

# A tag's skeleton is what is left without the values: `a href="x" rel="y"` has `a href=" rel="`.
# Many tags share one, so each is parsed once.
_TIDY_SKELETON = re.compile(r'([a-z][a-z0-9]*+)((?: [-a-z]++=")++)( /)?')
_LONGEST_SKELETON = 200


class _Layout(NamedTuple):
    """What a skeleton says about every tag that has it."""

    name: str
    attribute_names: list[str]
    self_closing: bool
    href_piece: int  # the index of the address in the tag split at its quotes; 0 if it has none


def read_attributes(source: str) -> Attributes:
    """Read the part of a tag after its name. Of two attributes with one name, the first counts."""
    return {
        name.lower(): decode_attribute(value[1:-1] if value[:1] in "\"'" else value)
        for name, value in reversed(ATTRIBUTE.findall(source))
    }


def any_start_tag(token: Token) -> StartTag:
    """Read a start tag, however it is quoted and spaced."""
    return token.name, read_attributes(token.attributes), token.self_closing, _href_span(token)


def tidy_start_tag(inside: str) -> StartTag | None:
    """Read `name key="value" ...` several times as fast as `any_start_tag`; None for the rest."""
    pieces = inside.split('"')
    skeleton = '"'.join(pieces[::2])
    layout = len(pieces) & 1 and len(skeleton) <= _LONGEST_SKELETON and _layout(skeleton)
    if not layout:
        return None
    name, names, self_closing, href_piece = layout
    values = pieces[1::2]
    if "&" in inside or "\0" in inside or not inside.isascii():
        values = [decode_attribute(value) for value in values]
    span = None
    if href_piece:
        start = len('"'.join(pieces[:href_piece])) + len('<"')
        span = start, start + len(pieces[href_piece])
    return name, dict(zip(names, values, strict=False)), self_closing, span


@lru_cache(maxsize=1024)
def _layout(skeleton: str) -> _Layout | None:
    found = _TIDY_SKELETON.fullmatch(skeleton)
    names = found[2].replace('="', "").split() if found else []
    if not found or len(set(names)) < len(names):
        return None
    href_piece = 2 * names.index("href") + 1 if "href" in names else 0
    return _Layout(found[1], names, bool(found[3]), href_piece)


def _href_span(token: Token) -> Span | None:
    """The value inside its quotes. For a bare `href` it is the empty span after the name."""
    for found in ATTRIBUTE.finditer(token.attributes):
        if found[1].lower() == "href":
            start, end = (found.end(), found.end()) if found[2] is None else found.span(2)
            quote = 1 if found[2] and found[2][0] in "\"'" else 0
            before = len("<") + len(token.name)
            return before + start + quote, before + end - quote
    return None
