"""Our settings in `conf.py`, and the site that the extension last built, for the command."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hyperlinker_core import HyperlinkerError, Page, plugin_support
from hyperlinker_core.plugin_support import OWN_FOLDER, ConfigReader, SiteConfig, run_config_file
from sphinx_plugin.site_config import CONFIG_NAME, site_config

EXTENSION = "sphinxcontrib.hyperlinker"

_FOLDERS = (".", "source", "docs", "docs/source", "doc", "doc/source")
_NAMES_US = re.compile(rb"sphinxcontrib\.hyperlinker|\bhyperlinker\s*(?::[^=\n]*)?=")


def is_own(file: Path) -> bool:
    """Reading a `conf.py` means running it, and other programs have a file of that name too."""
    if file.name != CONFIG_NAME:
        return False
    from sphinx_plugin.last_build import built_at

    # It may import its values from a file that several manuals share.
    return bool(_NAMES_US.search(file.read_bytes()) or built_at(file.parent / OWN_FOLDER))


def read(file: Path) -> SiteConfig:
    """The settings and the site that a `conf.py` describes. As in Sphinx, the file is run."""
    from sphinx_plugin.last_build import built_at, load_last_build

    values = run_config_file(file, **_given_by_sphinx())
    config = site_config(values, file)
    settings = config.settings
    if EXTENSION not in values.get("extensions", ()):
        return config
    with suppress(ImportError):  # the extension does not run in this environment
        from sphinx_plugin.preview import preview_folder

        if built_at(preview := preview_folder(settings)) > built_at(settings.report_folder):
            settings = replace(settings, report_dir=str(preview))
    if not (build := load_last_build(settings.report_folder)):
        return config

    def describe(folder: Path) -> Sequence[Page]:
        pages = plugin_support.load_page_list(folder, settings, file, file.parent / build.sources)
        if pages is None:  # and only Sphinx knows which pages are private
            problem = "has changed since Sphinx built it with the extension; build it again"
            raise HyperlinkerError(problem, folder)
        return pages

    return replace(
        config,
        settings=settings,
        output=(file.parent / build.output).resolve(),
        directory_urls=build.directory_urls,
        unlisted=build.unlisted,
        describe=describe,
    )


def _given_by_sphinx() -> dict[str, object]:
    try:
        from sphinx.util.tags import Tags
    except ImportError:  # few files use `tags`
        return {}
    return {"tags": Tags()}


READER = ConfigReader([f"{folder}/{CONFIG_NAME}" for folder in _FOLDERS], read, is_own)
