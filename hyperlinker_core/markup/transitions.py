"""Works out the `Transition` for a tag on a stack: the new stack, and the effect on the text.

`<code>` in a paragraph, for example, opens a code range and a locked range. A site has few
different stacks and tags, so nearly every tag finds its transition in the cache.
"""

from hyperlinker_core.markup import roles
from hyperlinker_core.markup.elements import (
    BLOCKS,
    CELLS,
    HEADINGS,
    RAW_TEXT,
    READINGS,
    UNSEEN,
    VOID,
)
from hyperlinker_core.markup.nesting import after_end_tag, after_start_tag
from hyperlinker_core.markup.skip_blocks import SKIPPABLE
from hyperlinker_core.markup.stack import Element, Next, Shape, Transition
from hyperlinker_core.plumbing.text_marks import BREAK, OPAQUE

# Indices into `Walk.edges`, which holds lists of offsets. All but the last mark ranges, as
# start, end, start, end... A NAME range is the text of a heading or of a definition term.
# After those come the ranges of `Layout`.
EDGE_ROLES = (roles.LOCKED, roles.LINK, roles.CODE, roles.HEADING | roles.TERM, *roles.LAYOUT)
LOCKED_EDGES, LINK_EDGES, CODE_EDGES, NAME_EDGES = range(4)
BLOCK_STARTS = len(EDGE_ROLES)

# What becomes of the text after a tag.
DROPPED, LOCKED, FREE = range(3)


def new_transition(before: Element, shape: Shape) -> Transition:
    """Work out what a tag or comment does on the stack `before`, and cache it there."""
    top, opened = _stack_after(before, shape)
    mark = _mark(before, top, opened, shape.name) if shape.name else ""
    edges = _edges(before, top, opened)
    if mark == BREAK and _starts_block(before, top, shape.name):
        edges.append(BLOCK_STARTS)
    transition = Transition((top, tuple(edges), mark, _text_in(top)), opened, _follows(opened))
    before.setup.cache_limit.keep(before.transitions, shape, transition)
    return transition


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
    if opened.name in SKIPPABLE and opened.roles & ~opened.outer.roles & roles.LEFT_OUT:
        return Next.LEFT_OUT_BLOCK
    return Next.BETTER_PROSE if opened.wrapper > opened.setup.wrapper else None


def open_edges(top: Element) -> list[int]:
    """The indices of the edge lists that have an open range inside this element."""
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
    if (opened or top).roles & roles.LEFT_OUT and name not in UNSEEN and name not in READINGS:
        return OPAQUE
    return ""


def _edges(before: Element, top: Element, opened: Element | None) -> list[int]:
    was_open, is_open = open_edges(before), open_edges(top)
    edges = [index for index in range(len(EDGE_ROLES)) if (index in was_open) != (index in is_open)]
    # In `<a href=x>one<a href=y>two` the second tag ends one link and starts another, so it needs
    # two edges. The same holds for headings.
    if opened and not opened.roles & roles.UNREAD:
        if opened.labels & roles.LINK and LINK_EDGES in was_open:
            edges += [LINK_EDGES, LINK_EDGES]
        if (opened.name in HEADINGS or opened.name == "dt") and NAME_EDGES in was_open:
            edges += [NAME_EDGES, NAME_EDGES]
    return edges


def _starts_block(before: Element, top: Element, name: str) -> bool:
    return name in CELLS or (name != "br" and not before.roles & top.roles & roles.ONE_BLOCK)
