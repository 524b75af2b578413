"""Writes the tags of our links, `<a href="..." class="hyperlinker">`, and removes them again."""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.tags import reader_for
from hyperlinker_core.markup.tokens import Token, tokens
from hyperlinker_core.markup.walk import Walk

CLASS = "hyperlinker"
END_TAG = "</a>"

_ATTRIBUTES = {"href": "", "class": CLASS}
_AS_A_VALUE = re.compile(rf"""{CLASS}(?<=[="'\s]{CLASS})["'\s>]""")


class Edit(NamedTuple):
    """Replace the source from `start` to `end`. If the two are equal, this is an insertion."""

    start: int
    end: int
    replacement: str


def start_tag(href: str) -> str:
    return f'<a href="{escaped(href)}" class="{CLASS}">'


def escaped(href: str) -> str:
    """An address as it may stand between either kind of quotes, in any encoding."""
    return escape(href).encode("ascii", "xmlcharrefreplace").decode()


def strip_added(source: str) -> str:
    """The source without the anchors that we added."""
    return without(source, added_tags(source))


def added_tags(source: str) -> list[Span]:
    """The start and end tags of our anchors, even after a minifier has respelled them."""
    if CLASS not in source or not _AS_A_VALUE.search(source):
        return []
    walk = Walk(source, reader_for(), sought=CLASS).read_to(len(source))
    spans: list[Span] = []
    for tag, _, position, _, _ in walk.notes:
        is_ours = tag.link and {**(tag.attributes or {}), "href": ""} == _ATTRIBUTES
        if is_ours and (end_tag := _end_tag(source, position + tag.length)):
            spans += (position, position + tag.length), (end_tag.start, end_tag.end)
    return spans


def without(source: str, spans: Iterable[Span]) -> str:
    """The source with these stretches taken out."""
    return edited(source, (Edit(start, end, "") for start, end in spans))


def edited(source: str, edits: Iterable[Edit]) -> str:
    """The source after edits that are in order and do not overlap."""
    pieces: list[str] = []
    position = 0
    for start, end, replacement in edits:
        pieces += source[position:start], replacement
        position = end
    return "".join([*pieces, source[position:]])


def _end_tag(source: str, position: int) -> Token | None:
    following = next(
        (one for one in tokens(source, position, len(source)) if one.name == "a"), None
    )
    return following if following and following.closes else None
