"""Lists the ids and the links of a whole page, including those in its menus and footer."""

from collections.abc import Iterator
from typing import NamedTuple

from hyperlinker_core.markup.tags import reader_for, trimmed_address
from hyperlinker_core.markup.walk import Walk

_ADDRESS_ATTRIBUTES = {"a": "href", "area": "href", "frame": "src", "iframe": "src"}


class PageLink(NamedTuple):
    """A link or a frame. `rel` is in lower case."""

    href: str
    rel: str


def element_ids(source: str) -> set[str]:
    """Every fragment that leads somewhere in the page: the ids, and the names of anchors."""
    fragments = set()
    for name, attributes in _noted_tags(source):
        fragments.add(attributes.get("id", ""))
        if name == "a":
            fragments.add(attributes.get("name", ""))
    return fragments - {""}


def page_links(source: str) -> list[PageLink]:
    """Every link and frame of the page, in order."""
    return [
        PageLink(trimmed_address(address), attributes.get("rel", "").lower())
        for name, attributes in _noted_tags(source)
        if (address := attributes.get(_ADDRESS_ATTRIBUTES.get(name, ""))) is not None
    ]


def _noted_tags(source: str) -> Iterator[tuple[str, dict[str, str]]]:
    for tag, *_ in Walk(source, reader_for(), sought="<").read_to(len(source)).notes:
        yield tag.shape.name, tag.attributes or {}
