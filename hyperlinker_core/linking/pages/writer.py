"""Applies a page's edits to its file."""

import zlib
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.files import read_bytes, replace_file
from hyperlinker_core.linking.pages.document import Document, notice_about
from hyperlinker_core.markup import MAX_PAGE_BYTES, Anchor, NewLink, splice, without
from hyperlinker_core.report.model import Notice


class NewHref(NamedTuple):
    """An author's link, and the address that it gets in update mode."""

    anchor: Anchor
    href: str


class Edits(NamedTuple):
    """The changes to one page."""

    links: tuple[NewLink, ...] = ()
    hrefs: tuple[NewHref, ...] = ()


class Written(NamedTuple):
    """What became of a page's file."""

    changed: bool
    notices: tuple[Notice, ...] = ()


def write_page(document: Document, edits: Edits, folder: Path, out: Path | None) -> Written:
    """Write the edited page below `out`. Without `out`, only find out whether it would change."""
    if not (edits.links or edits.hrefs or document.old_tags):
        return Written(False)
    path = document.page.path
    data = read_bytes(folder / path, MAX_PAGE_BYTES)
    if zlib.crc32(data) != document.checksum:
        problem = "left as it is: something else wrote it meanwhile; build again"
        return Written(False, (notice_about(document.page, "skipped-page", problem),))
    markup = without(document.encoding.decode(data), document.old_tags)
    linked = document.encoding.encode(splice(markup, document.prose, edits.links, edits.hrefs))
    if linked != data and out:
        replace_file(out / path, linked)
    return Written(linked != data)
