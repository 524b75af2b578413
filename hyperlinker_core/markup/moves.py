"""What a tag does to the text: worked out once for each stack, then looked up.

A site has few different stacks and few different tags, so nearly every tag costs one look-up.
"""

from typing import Any, NamedTuple

from hyperlinker_core.markup import roles
from hyperlinker_core.markup.elements import BLOCKS, CELLS, HEADINGS, RAW_TEXT, UNSEEN, VOID
from hyperlinker_core.markup.nesting import after_end_tag, after_start_tag
from hyperlinker_core.markup.prose import BREAK, OPAQUE
from hyperlinker_core.markup.stack import Element, Shape

# The lists of text offsets that a walk fills. The first four hold starts and ends by turns.
LOCKED_EDGES, LINK_EDGES, CODE_EDGES, NAME_EDGES, BLOCK_STARTS = range(5)
EDGE_ROLES = (roles.LOCKED, roles.LINK, roles.CODE, roles.HEADING | roles.TERM)

# What becomes of the text after a tag.
DROPPED, LOCKED, FREE = range(3)


class Move(NamedTuple):
    """The effect of one tag on one stack."""

    top: Element
    moves: dict[str | Shape, Any]  # those of `top`
    edges: tuple[int, ...]  # the lists that get the present offset
    mark: str  # BREAK, OPAQUE or nothing
    text: int
    opened: Element | None  # set even if it is closed at once, as an image is
    interrupts: bool  # raw text follows, or a better wrapper starts


def stay(top: Element) -> Move:
    """The move of a comment."""
    return Move(top, top.moves, (), "", _text_in(top), None, False)


def work_out(before: Element, shape: Shape) -> Move:
    """The move of a tag."""
    opened, raw = None, False
    if not shape.name:
        return stay(before)
    if shape.closes:
        top = after_end_tag(before, shape.name)
    else:
        top, pushed = after_start_tag(before, shape)
        if pushed:
            opened, raw = top, not top.foreign and top.name in RAW_TEXT
            if raw or (shape.self_closing if top.foreign else top.name in VOID):
                top = top.outer
    mark = _mark(before, top, opened, shape.name)
    edges = _edges(before, top, opened)
    if mark == BREAK and _starts_block(before, top, shape.name):
        edges.append(BLOCK_STARTS)
    interrupts = raw or top.wrapper > top.setup.wrapper
    return Move(top, top.moves, tuple(edges), mark, _text_in(top), opened, interrupts)


def open_edges(top: Element) -> list[int]:
    """The edge lists whose ranges are open in this element."""
    if top.roles & roles.OUTSIDE:
        return []
    return [index for index, wanted in enumerate(EDGE_ROLES) if top.roles & wanted]


def _text_in(top: Element) -> int:
    if top.roles & roles.UNREAD:
        return DROPPED
    return LOCKED if top.roles & roles.LOCKED else FREE


def _mark(before: Element, top: Element, opened: Element | None, name: str) -> str:
    if before.roles & roles.UNREAD and top.roles & roles.UNREAD:
        return ""
    if name in BLOCKS or name == "br" or (before.roles ^ top.roles) & roles.OUTSIDE:
        return BREAK
    if (opened or top).roles & roles.LEFT_OUT and name not in UNSEEN:
        return OPAQUE
    return ""


def _edges(before: Element, top: Element, opened: Element | None) -> list[int]:
    was_open, is_open = open_edges(before), open_edges(top)
    edges = [index for index in range(len(EDGE_ROLES)) if (index in was_open) != (index in is_open)]
    # A link or heading that starts where another is open ends that one's range.
    if opened and not opened.roles & roles.UNREAD:
        if opened.labels & roles.LINK and LINK_EDGES in was_open:
            edges += [LINK_EDGES, LINK_EDGES]
        if (opened.name in HEADINGS or opened.name == "dt") and NAME_EDGES in was_open:
            edges += [NAME_EDGES, NAME_EDGES]
    return edges


def _starts_block(before: Element, top: Element, name: str) -> bool:
    return name in CELLS or (name != "br" and not before.roles & top.roles & roles.ONE_BLOCK)
