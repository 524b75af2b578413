"""The pages of a site that was built without our plugin, as Pelican itself describes them."""

import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hyperlinker_core import HyperlinkerError, Page


def built_pages(folder: Path, settings_file: Path, has_subsites: bool) -> list[Page]:
    """The articles and pages in `folder`. Only Pelican knows which of them are hidden."""
    pages, problem = _ask_pelican(folder, settings_file)
    remedy = "build the site with the plugin"
    if not pages:
        problem = f"Pelican describes no page of this site ({problem})"
        remedy += ", or run hyperlinker where the site is built"
        raise HyperlinkerError(f"{problem}; {remedy}", settings_file)
    if has_subsites:
        problem = "Pelican describes a subsite only by building it, so its pages stay as they are"
        print(f"Warning: {settings_file.name}: {problem}; {remedy}", file=sys.stderr)
    return pages


def _ask_pelican(folder: Path, settings_file: Path) -> tuple[list[Page], str]:
    """The pages, and what to say if there are none."""
    with TemporaryDirectory() as scratch:
        result = Path(scratch, "pages.pickle")
        program = [sys.executable, "-B", "-m", "pelican_plugin.list_content"]
        done = subprocess.run(
            [*program, settings_file, folder.resolve(), result],
            cwd=settings_file.parent,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        if result.exists():
            return pickle.loads(result.read_bytes()), "none of its content is in that folder"
    return [], done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
