"""Our settings in `pelicanconf.py`, for the command."""

import runpy
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hyperlinker_core import HyperlinkerError, Page
from hyperlinker_core.plugin_support import ConfigReader, SiteConfig, load_page_list
from pelican_plugin.site_config import MAIN_CONFIG, site_config

if TYPE_CHECKING:
    from pelican_plugin.dialect import PelicanDialect


def read(file: Path) -> SiteConfig:
    """The settings and the site that a settings file describes. As in Pelican, the file is run."""
    values = _run_file(file)
    content = file.parent / str(values.get("PATH") or ".")
    config = site_config(values, file)

    def describe(folder: Path) -> Sequence[Page]:
        from pelican_plugin.built_pages import built_pages

        saved = load_page_list(folder, config.settings, file, content)
        return saved or built_pages(folder, file, bool(values.get("I18N_SUBSITES")))

    def dialect() -> "PelicanDialect":
        from pelican_plugin.dialect import PelicanDialect

        with _importing_from(file.parent):
            return PelicanDialect(file)

    return replace(config, describe=describe, sources=content, dialect=dialect)


def _run_file(file: Path) -> dict[str, Any]:
    try:
        # What the file prints must not get into the command's own output.
        with chdir(file.parent), _importing_from(file.parent), redirect_stdout(sys.stderr):
            return runpy.run_path(str(file))
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == str(file)]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        remedy = "correct it, or run hyperlinker in the environment that builds the site"
        problem = f"cannot be run ({type(error).__name__}: {error}); {remedy}"
        raise HyperlinkerError(problem, file, line) from None


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Let `publishconf.py` import this folder's `pelicanconf`, and leave no trace of it."""
    path = sys.path.copy()
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path[:] = path
        sys.modules.pop(Path(MAIN_CONFIG).stem, None)


READER = ConfigReader((MAIN_CONFIG,), read)
