"""sphinx-autobuild builds again after any write among the sources, where our report would go."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import psutil
from platformdirs import user_cache_path

from hyperlinker_core import Settings
from hyperlinker_core.plugin_support import OWN_FOLDER

_PROGRAMS = ("sphinx-autobuild", "sphinx_autobuild")


def is_autobuild() -> bool:
    """Whether sphinx-autobuild started this build. It passes on no flag or variable to say so."""
    with suppress(psutil.Error):
        for process in psutil.Process().parents():
            with suppress(psutil.Error):  # another user's
                if _program(process.cmdline()) in _PROGRAMS:
                    return True
    return False


def _program(command: list[str]) -> str:
    """The name of what a command runs: for `python -u -m x` and `python bin/x`, that is `x`."""
    names = (Path(word).stem.lower() for word in command if not word.startswith("-"))
    return next((name for name in names if not name.startswith(("python", "pypy"))), "")


def preview_folder(settings: Settings) -> Path:
    """Where a site's previews keep their report and cache. Each build is a new process."""
    site = sha256(bytes(settings.folder.resolve())).hexdigest()[:16]
    return user_cache_path("hyperlinker", appauthor=False) / site / OWN_FOLDER


def in_preview_folder(settings: Settings) -> Settings:
    """The settings of a preview. The database stays, since it is written only if a link changes."""
    folder = preview_folder(settings)
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the report quotes private pages
    return replace(settings, report_dir=str(folder))
