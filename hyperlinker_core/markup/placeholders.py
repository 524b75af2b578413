"""Finds the placeholders for a list of mentions, and writes the list that fills one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hyperlinker_core.markup.extents import end_tag_at
from hyperlinker_core.markup.own_anchors import CLASS, escaped, has_class
from hyperlinker_core.markup.roles import ANCHOR, OUTSIDE, PLACEHOLDER_CLASS
from hyperlinker_core.markup.tags import reader_for
from hyperlinker_core.markup.walk import Note, Walk


class Placeholder(NamedTuple):
    """A place for a list of mentions."""

    offset: int
    position: int  # at which the list goes


def placeholders(source: str) -> tuple[int, ...]:
    """The position at which each placeholder's list goes: after whatever its author put in it."""
    if PLACEHOLDER_CLASS not in source:
        return ()
    walk = Walk(source, reader_for(), sought=PLACEHOLDER_CLASS).read_to(len(source))
    return tuple(sorted({each.position for each in _among(walk.notes, source)}))


def placeholders_in_prose(source: str, walk: Walk) -> tuple[Placeholder, ...]:
    """Those that stand in the text which a walk has read."""
    if PLACEHOLDER_CLASS not in source:
        return ()
    notes = walk.notes[walk.first_prose_note :]
    return tuple(_among((note for note in notes if not note[1].roles & OUTSIDE), source))


def _among(notes: Iterable[Note], source: str) -> Iterator[Placeholder]:
    for tag, element, position, offset, _ in notes:
        is_placeholder = element.name == "div" and has_class(tag, PLACEHOLDER_CLASS)
        if is_placeholder and not element.roles & ANCHOR:
            start = position + tag.length
            yield Placeholder(offset, end_tag_at(source, "div", start) or start)


def list_of_links(links: Iterable[tuple[str, str]]) -> str:
    """The HTML for pairs of a text and an `href`; nothing for none."""
    items = "".join(f'<li><a href="{escaped(to)}">{escaped(text)}</a></li>' for text, to in links)
    return items and f'<ul class="{CLASS}">{items}</ul>'
