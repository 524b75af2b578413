"""Lists the ids and the links of a whole page, including those in its menus and footer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hyperlinker_core.markup.stack import Element
from hyperlinker_core.markup.tags import reader_for, trimmed_address
from hyperlinker_core.markup.walk import Walk

_ADDRESS_ATTRIBUTES = {"a": "href", "area": "href", "frame": "src", "iframe": "src"}


class PageLink(NamedTuple):
    """A link or a frame. `rel` is in lower case."""

    href: str
    rel: str


_OPEN_TAG = re.compile(rb'<[a-z0-9]+(?: [a-z-]+="[^"<>]*")*')
_NO_MARKUP = [(b"<!--", b"-->"), (b"<script", b"</script"), (b"<textarea", b"</textarea")]


def plainly_has_id(page: bytes, identifier: str) -> bool:
    """Whether a page has an id in the usual spelling. If not, only `element_ids` can tell."""
    at = page.find(f' id="{identifier}"'.encode(errors="replace")) if identifier.isascii() else -1
    if (
        at < 0
        or "&" in identifier
        or not _OPEN_TAG.fullmatch(page, max(0, page.rfind(b"<", 0, at)), at)
    ):
        return False
    # Templates nest, so the last one to start may have ended while another is still open.
    if page.count(b"<template", 0, at) > page.count(b"</template", 0, at):
        return False
    return all(page.rfind(start, 0, at) <= page.rfind(end, 0, at) for start, end in _NO_MARKUP)


def element_ids(source: str) -> set[str]:
    """Every fragment that leads somewhere in the page: the ids, and the names of anchors.

    What a `<template>` holds is no part of the page until a script copies it there.
    """
    fragments = set()
    for name, attributes, element in _noted_tags(source):
        if element.outer.find(("template",)):
            continue
        fragments.add(attributes.get("id", ""))
        if name == "a":
            fragments.add(attributes.get("name", ""))
    return fragments - {""}


def page_links(source: str) -> list[PageLink]:
    """Every link and frame of the page, in order."""
    return [
        PageLink(trimmed_address(address), attributes.get("rel", "").lower())
        for name, attributes, _ in _noted_tags(source)
        if (address := attributes.get(_ADDRESS_ATTRIBUTES.get(name, ""))) is not None
    ]


def _noted_tags(source: str) -> Iterator[tuple[str, dict[str, str], Element]]:
    for tag, element, *_ in Walk(source, reader_for(), sought="<").read_to(len(source)).notes:
        yield tag.shape.name, tag.attributes or {}, element
