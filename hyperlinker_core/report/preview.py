"""Gives a preview's pages one lasting address in the report's folder.

`mkdocs serve` builds into a temporary folder, which has a new name on each start and is deleted
at the end. While it runs, the address is a symbolic link to it, and afterwards it holds the pages.
"""

import shutil
from contextlib import suppress
from pathlib import Path

from hyperlinker_core.report.linked_site import LinkedSite
from hyperlinker_core.state.last_run import load_last_run

PREVIEW = "hyperlinker-preview"


def lasting_folder(site: LinkedSite, report_folder: Path) -> Path:
    """The folder through which the report opens the site's pages. An earlier preview is dropped."""
    preview = report_folder / PREVIEW
    if site.folder.resolve().is_relative_to(report_folder.resolve() / PREVIEW):
        return site.folder
    _remove(preview)
    if site.is_preview and not _is_inside(report_folder, site.folder):
        with suppress(OSError):  # Windows may not allow the link
            preview.symlink_to(site.folder.absolute(), target_is_directory=True)
            return preview
    return site.folder


def keep_preview(site_folder: Path, report_folder: Path) -> None:
    """Save a preview's pages from being deleted, if the last report is about them."""
    last = load_last_run(report_folder)
    if last and last.folder == site_folder.resolve() and not _is_inside(report_folder, site_folder):
        _remove(report_folder / PREVIEW)
        with suppress(OSError):  # they are only a convenience
            shutil.move(site_folder, report_folder / PREVIEW)


def last_site(report_folder: Path) -> Path | None:
    """The folder that now holds the pages of the last report."""
    last = load_last_run(report_folder)
    folders = (last.out or last.folder, report_folder / PREVIEW) if last else ()
    return next((folder.resolve() for folder in folders if folder.is_dir()), None)


def _is_inside(folder: Path, outer: Path) -> bool:
    return folder.resolve().is_relative_to(outer.resolve())


def _remove(preview: Path) -> None:
    if preview.is_symlink():
        preview.unlink()
    else:
        shutil.rmtree(preview, ignore_errors=True)
