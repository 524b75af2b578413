"""Which elements a tag opens and closes, after the tree construction of the HTML standard.

A browser repairs bad HTML by moving elements in its tree; we keep only a stack. When in doubt, we
leave an element open for longer than a browser does. That may lose a link, but never puts one
inside another. In `<a href=x><table><td></a>y`, for example, the end tag cannot close an element
outside the cell, so `y` is still inside the link.
"""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import takewhile

from hyperlinker_core.markup.elements import (
    CELLS,
    CLOSES_PARAGRAPH,
    FORMATTING,
    HEADINGS,
    HTML_IN_FOREIGN,
    LEAVES_FOREIGN,
    MARKERS,
    ROW_GROUPS,
    SCOPE,
    SPECIAL,
    TABLE_FRAME,
    TABLE_PARTS,
)
from hyperlinker_core.markup.stack import Element, Shape

_PARAGRAPH_SCOPE = SCOPE | {"button"}
_ITEM_SCOPE = SCOPE | {"ol", "ul"}
_NEXT_ITEM_SCOPE = SPECIAL - {"address", "div", "p"}
_TABLE_SCOPE = ("table", "template")
_DEFINITIONS = ("dd", "dt")
_RUBY_TEXT = ("rb", "rp", "rt")
_END_TAG_IMPLIED = ("li", "optgroup", "option", "p", *_DEFINITIONS, *_RUBY_TEXT)

# Start tags that close an open element, as `<li>` closes the item before it. Each has the names
# that it closes, and the elements at which the search for them stops.
_CLOSED_BY_START: dict[str, tuple[Container[str], Container[str]]] = {
    "li": (("li",), _NEXT_ITEM_SCOPE),
    "dd": (_DEFINITIONS, _NEXT_ITEM_SCOPE),
    "dt": (_DEFINITIONS, _NEXT_ITEM_SCOPE),
    "button": (("button",), SCOPE),
    "input": (("select",), SCOPE),
    "table": (("table",), CELLS | {"template"}),
}
# The start tags that close an element only if it is the innermost.
_CLOSED_IF_INNERMOST: dict[str, Container[str]] = {
    **dict.fromkeys(HEADINGS, HEADINGS),
    **dict.fromkeys(("option", "optgroup"), ("option",)),
}
_END_TAG_SCOPES: dict[str, Container[str]] = {
    **dict.fromkeys(SPECIAL | {"dialog"}, SCOPE),
    **dict.fromkeys(TABLE_PARTS | {"table"}, _TABLE_SCOPE),
    "p": _PARAGRAPH_SCOPE,
    "li": _ITEM_SCOPE,
    "template": (),
}

# Two limits from the standard: how many copies of one formatting element are reopened, and how
# many open blocks its end tag may reach across.
_MAX_REOPENED = 3
_MAX_CROSSED = 7


def after_start_tag(top: Element, shape: Shape) -> tuple[Element, bool]:
    """The stack after a start tag, and whether the tag's element is now on top of it."""
    name = shape.name
    if not top.holds_html:
        if name not in LEAVES_FOREIGN and not (name == "font" and shape.acts_as_html):
            starts_svg = name == "svg" and top.name == "annotation-xml"
            return top.push(shape, name if starts_svg else top.foreign), True
        top = _out_of_foreign(top)
    if name in HTML_IN_FOREIGN:
        return top.push(shape, name), True
    if name in TABLE_PARTS:
        return _open_table_part(top, shape)
    if name == "select" and (select := top.find(("select",), SCOPE)):
        return _close(top, select), False
    if _is_ignored(top, name):
        return top, False
    return _make_room(top, name).push(shape), True


def after_end_tag(top: Element, name: str) -> Element:
    """The stack after an end tag."""
    if name in ("p", "br"):
        top = _out_of_foreign(top)
    for element in top.upwards():
        if not element.foreign:
            break
        if element.name == name:
            return element.outer
    if name in ("html", "body", "frameset"):
        return top
    if name in FORMATTING:
        return _close_formatting(top, name)
    names = HEADINGS if name in HEADINGS else (name,)
    found = top.find(names, _END_TAG_SCOPES.get(name, SPECIAL))
    if found and name == "form":
        return _close_form(top, found)
    return _close(top, found)


def _is_ignored(top: Element, name: str) -> bool:
    if name == "form":
        return top.name in TABLE_FRAME or top.find(("form",)) is not None
    if name == "html":
        return top.depth > 0
    if name == "body":
        return top.name not in ("", "html")
    return name == "head"


def _make_room(top: Element, name: str) -> Element:
    if name in _CLOSED_BY_START:
        top = _close(top, top.find(*_CLOSED_BY_START[name]))
    if name in CLOSES_PARAGRAPH:
        top = _close(top, top.find(("p",), _PARAGRAPH_SCOPE))
    if name in ("a", "nobr"):
        top = _close_formatting(top, name)
    if top.name in _CLOSED_IF_INNERMOST.get(name, ()) and not top.foreign:
        top = top.outer
    if name in _RUBY_TEXT and top.find(("ruby",), SCOPE):
        while top.name in _END_TAG_IMPLIED:
            top = top.outer
    return top


def _out_of_foreign(top: Element) -> Element:
    while not top.holds_html:
        top = top.outer
    return top


def _open_table_part(top: Element, shape: Shape) -> tuple[Element, bool]:
    if not top.find(("table",), ("template",)):
        return top, False
    # The parts that this one stands in, outermost first; a browser supplies the missing ones.
    holders = {"td": ("tbody", "tr"), "th": ("tbody", "tr"), "tr": ("tbody",)}.get(shape.name, ())
    names = {"table", *holders, *(ROW_GROUPS if holders else ())}
    holder = top.find(names) or top
    top = _reopen(holder, top.upwards(until=holder))
    present = {"table": 0, "tr": 2}.get(holder.name, 1)
    for name in holders[present:]:
        top = top.push(Shape(name, fitting=top.setup.matcher.fitting(name, {})))
    return top.push(shape), True


def _close(top: Element, element: Element | None) -> Element:
    """Close an element, if there is one, with all that is open inside it."""
    return _reopen(element.outer, top.upwards(until=element.outer)) if element else top


def _reopen(base: Element, closed: Iterable[Element]) -> Element:
    """Push again the formatting elements that were closed without their own end tag.

    In `<p><a href=x>one<p>two`, the link goes on in the second paragraph. `closed` has the
    innermost element first. Formatting that fits no selector cannot matter, and is dropped.
    """
    carried: list[Element] = []
    for element in closed:
        if element.foreign:
            continue
        if element.name in MARKERS:
            # A cell ends the formatting inside it. An `object` does so only if it is the element
            # being closed, not if it is merely closed along with the table around it.
            if element.name in CELLS or element.parent is base:
                carried.clear()
        elif element.name in FORMATTING and element.shape.fitting:
            carried.append(element)
    formatting = takewhile(lambda element: element.name in FORMATTING, base.upwards())
    repeats = Counter(element.name for element in formatting)
    for element in reversed(carried):
        repeats[element.name] += 1
        if repeats[element.name] <= _MAX_REOPENED:
            base = base.push(element.shape)
    return base


def _close_formatting(top: Element, name: str) -> Element:
    """Close a formatting element. The blocks that were opened inside it stay open."""
    found = top.find((name,), SCOPE)
    if not found:
        return top
    inside = [element for element in top.upwards(until=found) if not element.foreign]
    if sum(element.name in SPECIAL for element in inside) > _MAX_CROSSED:
        return top
    top = found.outer
    for element in reversed(inside):
        if element.name in SPECIAL or element.name in FORMATTING:
            top = top.push(element.shape)
    return top


def _close_form(top: Element, form: Element) -> Element:
    """`</form>` closes nothing but paragraphs and items; what else is open stays in the form."""
    only_implied = all(one.name in _END_TAG_IMPLIED for one in top.upwards(until=form))
    return form.outer if only_implied else top
