"""Applies a page's edits to its file."""

import os
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.linking.pages.document import notice_about
from hyperlinker_core.linking.pages.reader import Reading
from hyperlinker_core.markup import Anchor, NewLink, splice, without
from hyperlinker_core.markup.limits import MAX_LINKED_PAGE_BYTES
from hyperlinker_core.plumbing.files import read_bytes, replace_file
from hyperlinker_core.report.model import Notice
from hyperlinker_core.site import Page

# A web server may send `a.html.gz` in the place of `a.html`.
_COMPRESSED_SUFFIXES = (".gz", ".br", ".zst")
_CLOCK_SLACK_SECONDS = 2


class NewHref(NamedTuple):
    """An author's link, and the address that it gets in update mode."""

    anchor: Anchor
    href: str


class Edits(NamedTuple):
    """The changes to one page."""

    links: tuple[NewLink, ...] = ()
    hrefs: tuple[NewHref, ...] = ()
    lists: tuple[str, ...] = ()
    """The HTML for each placeholder in the prose, and last for any that the theme has."""


class Edited(NamedTuple):
    """A page after its edits."""

    data: bytes | None
    """None if the file stays as it is."""
    notices: tuple[Notice, ...] = ()


def edit_page(reading: Reading, edits: Edits, folder: Path) -> Edited:
    """Apply the edits to the bytes of a page's file. Nothing is written."""
    page, file = reading.page, reading.file
    if not reading.document or not (any(edits) or file.old_tags):
        return Edited(None)
    data = read_bytes(folder / page.path, MAX_LINKED_PAGE_BYTES)
    if zlib.crc32(data) != file.checksum:
        return _skipped(page, "something else wrote it meanwhile; build again")
    markup = without(file.encoding.decode(data), file.old_tags)
    prose = replace(reading.document.prose, positions=file.positions)
    in_prose = dict(zip(file.positions.placeholders, edits.lists, strict=False))
    lists = [(at, in_prose.get(at, edits.lists[-1])) for at in file.placeholders if edits.lists]
    linked = file.encoding.encode(splice(markup, prose, edits.links, edits.hrefs, lists))
    if len(linked) > MAX_LINKED_PAGE_BYTES:
        return _skipped(page, "its links would make it too large to be read again; split it")
    return Edited(None if linked == data else linked)


def replace_page(page: Page, folder: Path, data: bytes) -> tuple[Notice, ...]:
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
    replace_file(file, data)
    return tuple(notices)


def _skipped(page: Page, problem: str) -> Edited:
    return Edited(None, (notice_about(page, "skipped-page", f"left as it is: {problem}"),))
