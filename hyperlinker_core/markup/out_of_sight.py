"""Finds the parts of a page that a reader does not see at first, or is told to disregard.

These are a closed `details`, a tab behind the open one, and struck-out text. They only decide
which of two mentions gets the link, so patterns are exact enough.
"""

import re
from collections.abc import Iterable

from hyperlinker_core.markup.extents import extents
from hyperlinker_core.markup.prose import Ranges, Span

_REST = "[^<>]*+>"
_CLASS = r"""[^<>]*?[\s"'=]"""  # up to the start of a class's name
_CLOSED_OR_STRUCK = re.compile(
    rf"<(?P<name>details(?![^<>]*?\sopen[\s=>])|del|strike|s)(?=[\s>]){_REST}"
)
# Each pattern is tried only on a page that holds its key.
_LATER_TABS = {
    # Material: a tab that directly follows another.
    "tabbed-block": re.compile(rf"</div>\s*+<(?P<name>div){_CLASS}tabbed-block{_REST}"),
    # sphinx-design and PyMdown's older style: the tab of a radio button that is not checked.
    "radio": re.compile(
        rf"<input(?![^<>]*?\schecked){_REST}\s*+(?:</input>\s*+)?<label(?:[^<]|<(?!/?label))*+"
        rf"</label>\s*+<(?P<name>div){_CLASS}(?:sd-)?tab(?:bed)?-content{_REST}"
    ),
    # Bootstrap
    "tab-pane": re.compile(rf"<(?P<name>div)(?![^<>]*?\bactive\b){_CLASS}tab-pane{_REST}"),
}


def out_of_sight(source: str, starts: Iterable[tuple[int, int]], length: int) -> Ranges:
    """Their offsets. `starts` has the offset and the position of each piece that may be linked."""
    patterns = [_CLOSED_OR_STRUCK, *(tabs for key, tabs in _LATER_TABS.items() if key in source)]
    unseen = _union([span for pattern in patterns for span in extents(source, pattern)])
    edges: list[int] = []
    for offset, position in sorted(starts) if unseen else ():
        if unseen.overlap(position, position + 1) != len(edges) % 2:
            edges.append(offset)
    return Ranges([*edges, length] if len(edges) % 2 else edges)


def _union(spans: list[Span]) -> Ranges:
    edges: list[int] = []
    for start, end in sorted(spans):
        if edges and start <= edges[-1]:
            edges[-1] = max(edges[-1], end)
        else:
            edges += start, end
    return Ranges(edges)
