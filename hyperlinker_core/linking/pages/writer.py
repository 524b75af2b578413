"""Applies a page's edits to its file."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.files import read_bytes, replace_file
from hyperlinker_core.linking.pages.document import Document, notice_about
from hyperlinker_core.markup import Anchor, NewLink, splice, without
from hyperlinker_core.markup.limits import MAX_LINKED_PAGE_BYTES
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page

# A web server may send `a.html.gz` in the place of `a.html`.
_COMPRESSED_SUFFIXES = (".gz", ".br", ".zst")
_CLOCK_SLACK_SECONDS = 2

PutPage = Callable[[Path, bytes], None]
"""Gives a file its new content."""


class NewHref(NamedTuple):
    """An author's link, and the address that it gets in update mode."""

    anchor: Anchor
    href: str


class Edits(NamedTuple):
    """The changes to one page."""

    links: tuple[NewLink, ...] = ()
    hrefs: tuple[NewHref, ...] = ()
    insertions: tuple[tuple[int, str], ...] = ()
    """The position and the HTML of each list of mentions."""


class Edited(NamedTuple):
    """A page after its edits."""

    data: bytes | None
    """None if the file stays as it is."""
    notices: tuple[Notice, ...] = ()


def edit_page(document: Document, edits: Edits, folder: Path) -> Edited:
    """Apply the edits to the bytes of a page's file. Nothing is written."""
    if not (any(edits) or document.old_tags):
        return Edited(None)
    page = document.page
    data = read_bytes(folder / page.path, MAX_LINKED_PAGE_BYTES)
    if zlib.crc32(data) != document.checksum:
        return _skipped(page, "something else wrote it meanwhile; build again")
    markup = without(document.encoding.decode(data), document.old_tags)
    edits = edits._replace(hrefs=_placed(edits.hrefs, document))
    linked = document.encoding.encode(splice(markup, document.prose, *edits))
    if len(linked) > MAX_LINKED_PAGE_BYTES:
        return _skipped(page, "its links would make it too large to be read again; split it")
    return Edited(None if linked == data else linked)


def _placed(hrefs: tuple[NewHref, ...], document: Document) -> tuple[NewHref, ...]:
    """The plan may be from an earlier reading, in which the same prose stood elsewhere."""
    anchors = {each._replace(href_spans=()): each for each in document.prose.links} if hrefs else {}
    return tuple(NewHref(anchors[anchor._replace(href_spans=())], href) for anchor, href in hrefs)


def replace_page(
    page: Page, folder: Path, data: bytes, put: PutPage = replace_file
) -> tuple[Notice, ...]:
    """Write a page's file, and warn of each compressed copy that this makes stale."""
    file, notices = folder / page.path, []
    for suffix in _COMPRESSED_SUFFIXES:
        # Most pages have no such copy, and `os.access` finds that out fastest.
        if not os.access(f"{file}{suffix}", os.F_OK):
            continue
        with suppress(OSError):
            # A copy that is older than the page is from an earlier build, and is yet to be made.
            compressed_at = Path(f"{file}{suffix}").stat().st_mtime
            if compressed_at + _CLOCK_SLACK_SECONDS >= file.stat().st_mtime:
                problem = f"{page.path}{suffix} holds the page as it was; compress it again"
                notices.append(notice_about(page, "stale-copy", problem))
    put(file, data)
    return tuple(notices)


def _skipped(page: Page, problem: str) -> Edited:
    return Edited(None, (notice_about(page, "skipped-page", f"left as it is: {problem}"),))
