"""The pages of a site that was built without our plugin, as Pelican itself describes them."""

import pickle
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from hyperlinker_core import Page
from hyperlinker_core.plugin_support import SiteFiles

# Where Pelican puts listings and the theme's files, unless it is told otherwise.
_NO_CONTENT = re.compile(
    r"(?:theme|tag|category|author)/.*|(?:index\d*|tags|categories|authors|archives)\.html"
)


def built_pages(folder: Path, settings_file: Path, subsites: Iterable[str]) -> list[Page]:
    """The articles and pages in `folder`."""
    pages, problem = _ask_pelican(folder, settings_file)
    if not pages:
        remedy = "run hyperlinker where the site is built, or hidden pages may become targets"
        warning = f"Pelican describes no page of this site ({problem}); {remedy}"
        print(f"Warning: {settings_file.name}: {warning}", file=sys.stderr)
        return _by_default_paths(folder, "")
    # Pelican learns of a subsite's pages only by building it.
    return pages + [page for name in subsites for page in _by_default_paths(folder, f"{name}/")]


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


def _by_default_paths(folder: Path, prefix: str) -> list[Page]:
    return [
        Page(path, draft=path.startswith(f"{prefix}drafts/"))
        for path in SiteFiles(folder).html
        if path.startswith(prefix) and not _NO_CONTENT.fullmatch(path, len(prefix))
    ]
