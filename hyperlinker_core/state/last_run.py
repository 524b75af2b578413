"""A note beside the report that says which site the last run linked, and how.

`explain` and `review` take no path, and this tells them where to look. No run reads it.
"""

import json
import os
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.plumbing.files import replace_file

FILE_NAME = "last-run.json"


class LastRun(NamedTuple):
    """A site's folder, its own name, and the name of its source in the database."""

    folder: Path
    name: str
    source: str
    out: Path | None = None
    """The folder of the linked copy, if the site itself was left as it is."""
    given: object = None
    """Its settings and pages, as `stages/replay.py` notes them."""


def path_from(start: Path, folder: Path) -> str:
    """A relative path where there is one, so that the project can be moved."""
    try:
        return os.path.relpath(folder.resolve(), start.resolve())
    except ValueError:  # on another drive
        return str(folder.resolve())


def save_last_run(run: LastRun, report_folder: Path) -> None:
    """Replace the note."""
    out = run.out and path_from(report_folder, run.out)
    fields = [path_from(report_folder, run.folder), run.name, run.source, out, run.given]
    replace_file(report_folder / FILE_NAME, json.dumps(fields).encode())


def load_last_run(report_folder: Path) -> LastRun | None:
    """None if the note is missing or broken."""
    try:
        fields = json.loads((report_folder / FILE_NAME).read_bytes())
        folder, name, source, *rest = fields
        out, given = [*rest, None, None][:2]
        copy = (report_folder / out).resolve() if out else None
        return LastRun((report_folder / folder).resolve(), str(name), str(source), copy, given)
    except (OSError, ValueError, TypeError):
        return None
