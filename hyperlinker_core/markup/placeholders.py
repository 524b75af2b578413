"""Finds the placeholders for a list of mentions, and writes the list that fills one."""

from collections.abc import Iterable

from hyperlinker_core.markup.extents import end_tag_at
from hyperlinker_core.markup.own_anchors import CLASS, escaped, has_class
from hyperlinker_core.markup.roles import ANCHOR, PLACEHOLDER_CLASS
from hyperlinker_core.markup.tags import reader_for
from hyperlinker_core.markup.walk import Walk


def placeholders(source: str) -> tuple[int, ...]:
    """The position at which each placeholder's list goes: after whatever its author put in it."""
    if PLACEHOLDER_CLASS not in source:
        return ()
    walk = Walk(source, reader_for(), sought=PLACEHOLDER_CLASS).read_to(len(source))
    starts = [
        position + tag.length
        for tag, element, position, _, _ in walk.notes
        if element.name == "div" and has_class(tag, PLACEHOLDER_CLASS)
        if not element.roles & ANCHOR
    ]
    return tuple(sorted({end_tag_at(source, "div", start) or start for start in starts}))


def list_of_links(links: Iterable[tuple[str, str]]) -> str:
    """The HTML for pairs of a text and an `href`; nothing for none."""
    items = "".join(f'<li><a href="{escaped(to)}">{escaped(text)}</a></li>' for text, to in links)
    return items and f'<ul class="{CLASS}">{items}</ul>'
