"""The report folder may be one that holds the user's own files. We replace only what we wrote."""

import re
from pathlib import Path

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import OWN_FOLDER, make_folder

NEXT_LOCK = "next-lock.txt"
"""The lock that would accept the last whole build. `hyperlinker lock` copies it."""

# How each of our files begins, in this release and in every earlier one.
_BEGINNINGS = {
    "report.md": rb"# hyperlinker report\r?\n",
    "report.html": rb"<!DOCTYPE html>.*<title>hyperlinker report</title>",
    "report.json": rb'\{\s*"pages_read":',
    "built-pages.json": rb'\{"files_checksum":',
    "built-sources.json": rb'\{"is_whole":',
    NEXT_LOCK: rb"hyperlinker lock \d",
    "last-run.json": rb'\[".*", ".*", "',
}
_BEGINNING_BYTES = 4096
FILE_NAMES = tuple(_BEGINNINGS)


def prepare_report_folder(folder: Path) -> None:
    """Create the folder, or raise an error if a file in it has one of our names and is not ours."""
    make_folder(folder)
    if folder.name != OWN_FOLDER:
        for name, beginning in _BEGINNINGS.items():
            if not _may_replace(folder / name, beginning):
                remedy = "move it away, or set `report_dir` to another folder"
                raise HyperlinkerError(f"is not hyperlinker's own file; {remedy}", folder / name)


def _may_replace(file: Path, beginning: bytes) -> bool:
    if not file.is_file():
        return not (file.exists() or file.is_symlink())
    with file.open("rb") as stream:
        content = stream.read(_BEGINNING_BYTES)
    return not content or bool(re.match(beginning, content, re.DOTALL))
