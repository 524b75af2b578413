"""Our settings in `pelicanconf.py`, for the command."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from hyperlinker_core import Page
from hyperlinker_core.plugin_support import (
    ConfigReader,
    SiteConfig,
    explaining_os_errors,
    load_page_list,
    run_config_file,
)
from pelican_plugin.site_config import MAIN_CONFIG, site_config

if TYPE_CHECKING:
    from pelican_plugin.dialect import PelicanDialect

# A line that sets a name such as `SITEURL`, or that takes every name from another file.
_SETTING = re.compile(
    rb"^(?:\xef\xbb\xbf)?[ \t]*"
    rb"(?:[A-Z][A-Z\d_]*[ \t]*(?::[^=\n]*)?=(?!=)|from[ \t]+[\w.]+[ \t]+import[ \t]*\*)",
    re.MULTILINE,
)


def is_own(file: Path) -> bool:
    """Reading a settings file means running it, so any other program is refused."""
    if file.name == MAIN_CONFIG:
        return True
    with explaining_os_errors():
        return bool(_SETTING.search(file.read_bytes()))


def read(file: Path) -> SiteConfig:
    """The settings and the site that a settings file describes. As in Pelican, the file is run."""
    with _importing_from(file.parent):
        values = run_config_file(file)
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


READER = ConfigReader((MAIN_CONFIG,), read, is_own)
