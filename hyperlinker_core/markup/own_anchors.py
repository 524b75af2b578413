"""Writes the tags of our links, `<a href="..." class="hyperlinker">`, and removes them again.

An author may use our class too, as in `class="hyperlinker big"`. So a link is ours only if it has
just those two attributes, or else also `data-hyperlinker`, which we write beside any further ones.
A list is ours if it has the class and stands in a placeholder.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import NamedTuple

from hyperlinker_core.markup.extents import end_tag_at
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.roles import PLACEHOLDER
from hyperlinker_core.markup.tags import Tag, reader_for
from hyperlinker_core.markup.tokens import Token, token_at, tokens
from hyperlinker_core.markup.walk import Walk

CLASS = "hyperlinker"
MARK = "data-hyperlinker"
END_TAG = "</a>"

LinkAttributes = tuple[tuple[str, str], ...]  # names and values, unescaped

_AS_A_VALUE = re.compile(rf"""{CLASS}(?<=[="'\s]{CLASS})["'\s>]""")


class Edit(NamedTuple):
    """Replace the source from `start` to `end`. If the two are equal, this is an insertion."""

    start: int
    end: int
    replacement: str


@lru_cache(maxsize=1 << 12)
def start_tag(href: str, attributes: LinkAttributes = ()) -> str:
    """A `class` among the further attributes is added to our own."""
    further = {**dict(attributes), MARK: ""} if attributes else {}
    classes = f"{CLASS} {escaped(further.pop('class', ''))}".rstrip()
    rest = "".join(f' {name}="{escaped(value)}"' for name, value in further.items())
    return f'<a href="{escaped(href)}" class="{classes}"{rest}>'


def has_class(tag: Tag, name: str) -> bool:
    return name in (tag.attributes or {}).get("class", "").split()


def escaped(text: str) -> str:
    """A text as it may stand between either kind of quotes, in any encoding."""
    return escape(text).encode("ascii", "xmlcharrefreplace").decode()


def strip_added(source: str) -> str:
    """The source without the anchors and lists that we added."""
    return without(source, added_tags(source))


def added_tags(source: str) -> list[Span]:
    """The tags of our anchors, and our lists, even after a minifier has respelled them."""
    if CLASS not in source or not _AS_A_VALUE.search(source):
        return []
    walk = Walk(source, reader_for(), sought=CLASS).read_to(len(source))
    spans: list[Span] = []
    for tag, element, position, _, _ in walk.notes:
        if not has_class(tag, CLASS) or (spans and position < spans[-1][1]):
            continue
        content_start = position + tag.length
        if _is_our_link(tag) and (end_tag := _end_tag(source, content_start)):
            spans += (position, content_start), (end_tag.start, end_tag.end)
        elif element.name == "ul" and any(e.labels & PLACEHOLDER for e in element.upwards()):
            end = end_tag_at(source, "ul", content_start)
            if end and (end_tag := token_at(source, end)):
                spans.append((position, end_tag.end))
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


def _is_our_link(tag: Tag) -> bool:
    attributes = tag.attributes or {}
    is_plain = attributes.keys() == {"href", "class"} and attributes["class"] == CLASS
    return bool(tag.link) and (is_plain or MARK in attributes)


def _end_tag(source: str, position: int) -> Token | None:
    following = next(
        (one for one in tokens(source, position, len(source)) if one.name == "a"), None
    )
    return following if following and following.closes else None
