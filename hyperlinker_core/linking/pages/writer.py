"""Putting the edits into the files."""

import shutil
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import read_bytes, replace_file
from hyperlinker_core.linking.pages.document import Document, notice_about
from hyperlinker_core.markup import MAX_PAGE_BYTES, Anchor, NewLink, splice, without
from hyperlinker_core.report.model import Notice


@dataclass(slots=True)
class Edits:
    """The changes to one page."""

    document: Document
    links: list[NewLink] = field(default_factory=list)
    hrefs: list[tuple[Anchor, str]] = field(default_factory=list)


def check_out_folder(folder: Path, out: Path) -> None:
    """Refuse a copy that would land in the site, or on top of it."""
    site, copy = folder.resolve(), out.resolve()
    if copy.is_relative_to(site) or site.is_relative_to(copy):
        raise HyperlinkerError("overlaps the site; name a folder beside it", out)


def copy_site(folder: Path, out: Path, only: Iterable[str] | None) -> None:
    """Copy a site, or `only` some of its files, over whatever `out` holds."""
    try:
        if only is None:
            only = [str(path.relative_to(folder)) for path in folder.rglob("*") if _is_leaf(path)]
        for path in map(Path, only):
            # Never write through a link that an earlier copy left.
            for step in (*reversed(path.parents[:-1]), path):
                if (out / step).is_symlink() or step == path:
                    (out / step).unlink(missing_ok=True)
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(folder / path, out / path, follow_symlinks=False)
    except OSError as error:
        problem = f"cannot be copied ({error.strerror}); check the free space and the permissions"
        raise HyperlinkerError(problem, error.filename or out) from None


def _is_leaf(path: Path) -> bool:
    return path.is_symlink() or path.is_file()


def write_page(edits: Edits, folder: Path, out: Path | None, warnings: list[Notice]) -> bool:
    """Whether the page changes. It is written below `out`, unless that is None."""
    document = edits.document
    if not (edits.links or edits.hrefs or document.old_tags):
        return False
    path = document.page.path
    data = read_bytes(folder / path, MAX_PAGE_BYTES)
    if zlib.crc32(data) != document.checksum:
        problem = "left as it is: something else wrote it meanwhile; build again"
        warnings.append(notice_about(document.page, "skipped-page", problem))
        return False
    source = without(document.encoding.decode(data), document.old_tags)
    linked = document.encoding.encode(splice(source, document.prose, edits.links, edits.hrefs))
    if linked != data and out:
        replace_file(out / path, linked)
    return linked != data
