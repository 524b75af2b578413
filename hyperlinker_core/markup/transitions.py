"""What a tag does to the text: worked out once for each stack, then looked up.

A site has few different stacks and few different tags, so nearly every tag costs one look-up.
"""

from enum import Enum, auto
from typing import NamedTuple

from hyperlinker_core.markup import roles
from hyperlinker_core.markup.elements import BLOCKS, CELLS, HEADINGS, RAW_TEXT, UNSEEN, VOID
from hyperlinker_core.markup.nesting import after_end_tag, after_start_tag
from hyperlinker_core.markup.skip_blocks import LEAPT
from hyperlinker_core.markup.stack import Element, Shape
from hyperlinker_core.text_marks import BREAK, OPAQUE

# The lists of text offsets that a walk fills. The first four hold starts and ends by turns.
LOCKED_EDGES, LINK_EDGES, CODE_EDGES, NAME_EDGES, BLOCK_STARTS = range(5)
EDGE_ROLES = (roles.LOCKED, roles.LINK, roles.CODE, roles.HEADING | roles.TERM)

# What becomes of the text after a tag.
DROPPED, LOCKED, FREE = range(3)


# The new stack, the lists that get the present offset, a BREAK or OPAQUE to write, and what becomes
# of the text. A plain tuple, because that unpacks several times as fast as a named one.
Effect = tuple[Element, tuple[int, ...], str, int]


class Next(Enum):
    """What a start tag may be followed by, other than ordinary content."""

    RAW_TEXT = auto()
    LEFT_OUT_BLOCK = auto()
    BETTER_PROSE = auto()


class Move(NamedTuple):
    """What one tag does on one stack. `opened` is set even for an image, which closes at once."""

    effect: Effect
    opened: Element | None = None
    follows: Next | None = None


def work_out(before: Element, shape: Shape) -> Move:
    """The move of a tag or comment, which is then kept in `before.moves`."""
    top, opened = _stack_after(before, shape)
    mark = _mark(before, top, opened, shape.name) if shape.name else ""
    edges = _edges(before, top, opened)
    if mark == BREAK and _starts_block(before, top, shape.name):
        edges.append(BLOCK_STARTS)
    move = Move((top, tuple(edges), mark, _text_in(top)), opened, _follows(opened))
    before.setup.memory.keep(before.moves, shape, move)
    return move


def _stack_after(before: Element, shape: Shape) -> tuple[Element, Element | None]:
    if not shape.name:
        return before, None
    if shape.closes:
        return after_end_tag(before, shape.name), None
    top, is_opened = after_start_tag(before, shape)
    if not is_opened:
        return top, None
    ends_at_once = shape.self_closing if top.foreign else top.name in VOID or top.name in RAW_TEXT
    return (top.outer if ends_at_once else top), top


def _follows(opened: Element | None) -> Next | None:
    if not opened:
        return None
    if opened.name in RAW_TEXT and not opened.foreign:
        return Next.RAW_TEXT
    if opened.name in LEAPT and opened.roles & ~opened.outer.roles & roles.LEFT_OUT:
        return Next.LEFT_OUT_BLOCK
    return Next.BETTER_PROSE if opened.wrapper > opened.setup.wrapper else None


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
