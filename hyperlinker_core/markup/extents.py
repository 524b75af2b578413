"""Finds how far a few rare elements reach, by counting their own start and end tags.

The walk notes where an element starts, but not where it ends, which would slow every page.
"""

import re
from collections.abc import Iterator
from functools import cache

from hyperlinker_core.markup.prose import Span


def extents(source: str, start_tag: re.Pattern[str]) -> Iterator[Span]:
    """The outermost elements whose start tag ends a match. Its group `name` names the element."""
    position = 0
    while found := start_tag.search(source, position):
        end = end_tag_at(source, found["name"].lower(), found.end())
        position = len(source) if end is None else end
        yield found.end(), position


def end_tag_at(source: str, name: str, content_start: int) -> int | None:
    """The position of the tag that ends an element; None if it is never closed."""
    depth = 1
    for found in _tags_named(name).finditer(source, content_start):
        if found["slash"] is not None:
            depth += -1 if found["slash"] else 1
        if not depth:
            return found.start()
    return None


@cache
def _tags_named(name: str) -> re.Pattern[str]:
    """It matches comments too, so that a tag inside one is passed over."""
    return re.compile(rf"<(?:!--(?s:.*?)(?:-->|\Z)|(?P<slash>/?)(?i:{name})(?=[\s/>]))")
