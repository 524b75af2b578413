"""A note beside the report, for the command: `conf.py` names neither a builder nor its folders."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from hyperlinker_core import HyperlinkerError, Settings, Site
from hyperlinker_core.plugin_support import path_from, replace_file

FILE_NAME = "hyperlinker-sphinx.json"


class LastBuild(NamedTuple):
    """Its folders are relative to that of `conf.py`, so that the project can be moved."""

    sources: str
    output: str
    directory_urls: bool
    unlisted: list[str]


def save_last_build(site: Site, sources: Path, settings: Settings) -> None:
    """Replace the note. A build that only harvests must not fail for want of a report folder."""
    folders = path_from(settings.folder, sources), path_from(settings.folder, site.folder)
    build = LastBuild(*folders, site.directory_urls, [*site.unlisted])
    with suppress(HyperlinkerError):
        replace_file(settings.report_folder / FILE_NAME, msgspec.json.encode(build))


def load_last_build(report_folder: Path) -> LastBuild | None:
    """None if the note is missing or broken."""
    try:
        return msgspec.json.decode((report_folder / FILE_NAME).read_bytes(), type=LastBuild)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def built_at(report_folder: Path) -> int:
    """When the note was written, in nanoseconds; 0 if there is none."""
    try:
        return (report_folder / FILE_NAME).stat().st_mtime_ns
    except OSError:
        return 0
