"""A note beside the report that says which site the last run linked.

`explain` takes no path, and this tells it where to look. No run reads it.
"""

import json
import os
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.files import replace_file

FILE_NAME = "last-run.json"


class LastRun(NamedTuple):
    """A site's folder, its own name, and the name of its source in the database."""

    folder: Path
    name: str
    source: str


def save_last_run(run: LastRun, report_folder: Path) -> None:
    """The folder is saved as a relative path, so that the project can be moved."""
    try:
        folder = os.path.relpath(run.folder.resolve(), report_folder.resolve())
    except ValueError:  # on another drive
        folder = str(run.folder.resolve())
    replace_file(report_folder / FILE_NAME, json.dumps([folder, run.name, run.source]).encode())


def load_last_run(report_folder: Path) -> LastRun | None:
    """None if the note is missing or broken."""
    try:
        folder, name, source = map(str, json.loads((report_folder / FILE_NAME).read_bytes()))
        return LastRun((report_folder / folder).resolve(), name, source)
    except (OSError, ValueError, TypeError):
        return None
