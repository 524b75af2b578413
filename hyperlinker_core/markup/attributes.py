"""The attributes of a start tag."""

import re
from functools import lru_cache

from hyperlinker_core.markup.entities import decode_attribute
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.tokens import ATTRIBUTE, Token

# Decoded values by lower-case name.
Attributes = dict[str, str]
# Its name, its attributes, whether it ends in `/>`, and where in it the value of `href` stands.
StartTag = tuple[str, Attributes, bool, Span | None]

# The inside of a tag as generators write it, with each value and its first quote taken out.
_TIDY_SKELETON = re.compile(r'([a-z][a-z0-9]*+)((?: [-a-z]++=")++)( /)?')
_LONGEST_SKELETON = 200


def read_attributes(source: str) -> Attributes:
    """Read the part of a tag after its name. Of two attributes with one name, the first counts."""
    return {
        name.lower(): decode_attribute(value[1:-1] if value[:1] in "\"'" else value)
        for name, value in reversed(ATTRIBUTE.findall(source))
    }


def any_start_tag(token: Token) -> StartTag:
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
def _layout(skeleton: str) -> tuple[str, list[str], bool, int] | None:
    found = _TIDY_SKELETON.fullmatch(skeleton)
    names = found[2].replace('="', "").split() if found else []
    if not found or len(set(names)) < len(names):
        return None
    return found[1], names, bool(found[3]), 2 * names.index("href") + 1 if "href" in names else 0


def _href_span(token: Token) -> Span | None:
    """The value inside its quotes. For a bare `href` it is the empty span after the name."""
    for found in ATTRIBUTE.finditer(token.attributes):
        if found[1].lower() == "href":
            start, end = (found.end(), found.end()) if found[2] is None else found.span(2)
            quote = 1 if found[2] and found[2][0] in "\"'" else 0
            before = len("<") + len(token.name)
            return before + start + quote, before + end - quote
    return None
