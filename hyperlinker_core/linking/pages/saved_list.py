"""The pages of a plugin's last build, saved so that the command can treat them as the plugin did.

A built page does not show that it is hidden, what its metadata is, or where its prose ends.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.pages.body import Fingerprint, SavedPage, is_removed
from hyperlinker_core.linking.pages.files import SiteFiles
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import replace_file
from hyperlinker_core.site import Page, Site, plain_page
from hyperlinker_core.state.report_folder import prepare_report_folder

FILE_NAME = "built-pages.json"


class _List(msgspec.Struct):
    files_checksum: int
    """Of the paths of all HTML files. Another build, or another folder, has others."""
    pages: list[SavedPage]


def as_saved(page: Page) -> SavedPage:
    """What we keep of a page. Of an encrypted one, that is nothing that it says."""
    removed, page = is_removed(page), plain_page(page)
    fingerprint = None if page.body is None else Fingerprint.of(page.body)
    return replace(SavedPage(**vars(page)), body=None, fingerprint=fingerprint, removed=removed)


def marking_removed(pages: Sequence[Page], settings: Settings) -> Sequence[Page]:
    """Mark the leftover files that were pages in an earlier build.

    Any other may be the work of another tool, such as an API reference, to which a pin may lead.
    """
    leftovers = {page.path for page in pages if page.encrypted and not page.source}
    if not leftovers or not (saved := _read(settings.report_folder / FILE_NAME)):
        return pages
    gone = leftovers & {page.path for page in saved.pages if page.source or page.removed}
    return [SavedPage(p.path, encrypted=True, removed=True) if p.path in gone else p for p in pages]


def save_page_list(site: Site, settings: Settings, files: SiteFiles) -> None:
    """Save a whole build's pages. A partial build leaves the earlier list untrue, so it goes."""
    file = settings.report_folder / FILE_NAME
    # A build that only harvests needs no report folder, and must not fail for the lack of one.
    with suppress(HyperlinkerError):
        prepare_report_folder(settings.report_folder)
        if site.partial:
            file.unlink(missing_ok=True)
        else:
            saved = _List(_files_checksum(files), list(map(as_saved, site.pages or ())))
            replace_file(file, json.dumps(msgspec.to_builtins(saved)).encode())


def load_page_list(
    folder: Path, settings: Settings, config: Path, sources: Path
) -> Sequence[Page] | None:
    """The saved pages of the site in `folder`; None if it was built without the plugin since."""
    file = settings.report_folder / FILE_NAME
    if not (saved := _read(file)):
        return None
    inputs = [config, *(sources / page.source for page in saved.pages if page.source)]
    edited_at = max(_times(inputs), default=0)
    built_at = _times(folder / page.path for page in saved.pages)
    # An edit alone changes nothing: the list describes the built pages, not their sources.
    is_rebuilt = edited_at > file.stat().st_mtime_ns and min(built_at, default=0) >= edited_at
    return (
        None
        if is_rebuilt or saved.files_checksum != _files_checksum(SiteFiles(folder))
        else saved.pages
    )


def _read(file: Path) -> _List | None:
    try:
        return msgspec.convert(json.loads(file.read_bytes()), _List)
    except (OSError, ValueError, msgspec.ValidationError):
        return None


def _files_checksum(files: SiteFiles) -> int:
    return zlib.crc32("\n".join(files.html).encode(errors="replace"))


def _times(files: Iterable[Path]) -> Iterator[int]:
    for file in files:
        with suppress(OSError):
            yield file.stat().st_mtime_ns
