"""The extension changes nothing while Sphinx writes, and links the files once all are written.

It notes nothing on the way: with `-j` the pages are written by other processes, and an incremental
build writes only some. Sphinx's environment describes them all, so each build links the whole site.
"""

import os
import sys
from collections.abc import Iterator, Set
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util.logging import getLogger
from sphinx.util.typing import ExtensionMetadata

from hyperlinker_core import HyperlinkerError, Settings, Site
from hyperlinker_core.plugin_support import BuildLog, Linker, explaining_os_errors
from sphinx_plugin.exclusions import own_file_patterns
from sphinx_plugin.last_build import save_last_build
from sphinx_plugin.pages import documents, file_times, leftovers, unlisted
from sphinx_plugin.preview import in_preview_folder, is_autobuild
from sphinx_plugin.site_config import CONFIG_NAME, SETTINGS, site_config

# `epub` is packed before we could link it, and `singlehtml` has no pages to link between.
BUILDERS = ("html", "dirhtml")
# After other extensions, which may change the config, write redirects or minify the pages.
_LATE = 900

log = getLogger(__name__)


def setup(app: Sphinx) -> ExtensionMetadata:
    """`extensions = ["sphinxcontrib.hyperlinker"]`"""
    # With "html" here, or an `env_version` below, `.buildinfo` or the search index would change.
    app.add_config_value(SETTINGS, None, "env")
    app.connect("config-inited", _configure, _LATE)
    return {
        "version": version("hyperlinker"),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }


def _configure(app: Sphinx, config: Config) -> None:
    file = Path(app.confdir, CONFIG_NAME)
    with _refusing_bad_input():
        ours = site_config({each.name: each.value for each in config}, file)
    # Sphinx pickles its config, by default into the output folder, and `database` may hold a
    # password. The modes stay, so that turning update mode off brings the author's addresses back.
    config[SETTINGS] = {"modes": list(ours.settings.modes)}
    # For every builder: to MyST, our `report.md` beside `conf.py` is one more document.
    hidden = own_file_patterns(ours.settings, [Path(app.srcdir), *ours.copied])
    config.exclude_patterns = [*config.exclude_patterns, *hidden]
    site = Site(Path(app.outdir), name=ours.name, copied=ours.copied)
    app.connect("builder-inited", _Build(site, ours.settings).start)


class _Build:
    def __init__(self, site: Site, settings: Settings) -> None:
        self._site, self._settings = site, settings
        self._earlier_files: dict[str, int] = {}

    def start(self, app: Sphinx) -> None:
        """Refuse bad input before Sphinx spends minutes on the site."""
        if app.builder.name not in BUILDERS:
            return
        has_folders = app.builder.name == "dirhtml"
        self._site = replace(self._site, directory_urls=has_folders, preview=is_autobuild())
        with _refusing_bad_input():
            if self._site.preview:
                self._settings = in_preview_folder(self._settings)
            Linker(self._site, self._settings).close()
        app.connect("env-updated", self._before_writing)
        app.connect("build-finished", self._finish, _LATE)

    def _before_writing(self, app: Sphinx, env: BuildEnvironment) -> Set[str]:
        """The documents to write again. We can take back a link, but not a changed address."""
        self._earlier_files = file_times(self._site.folder)
        return env.found_docs if "update" in self._settings.modes else set()

    def _finish(self, app: Sphinx, error: Exception | None) -> None:
        if error or not isinstance(app.builder, StandaloneHTMLBuilder):
            return
        try:
            with explaining_os_errors(), _keeping_pages_outdated(app.builder):
                result = self._link(app.builder)
        except HyperlinkerError as problem:
            result = BuildLog([], [], str(problem), [])
        for line in result.details:
            log.verbose("hyperlinker: %s", line)
        for line in result.summary:
            log.info("hyperlinker: %s", line)
        for warning in result.warnings:
            log.warning("hyperlinker: %s", warning, type="hyperlinker")
        if result.failure:
            # An exception would make Sphinx ask for a bug report, and read every source again.
            app.statuscode = 1
            log.error("hyperlinker: %s", result.failure)

    def _link(self, builder: StandaloneHTMLBuilder) -> BuildLog:
        site = replace(self._site, unlisted=unlisted(builder.env))
        pages = [*documents(builder), *leftovers(builder, self._earlier_files)]
        result = Linker(site, self._settings).finish(pages, partial=False, saves_list=True)
        save_last_build(site, Path(builder.srcdir), self._settings)
        if site.preview and result.failure:  # the author needs the preview to settle it
            return result._replace(warnings=[*result.warnings, result.failure], failure=None)
        return result


@contextmanager
def _keeping_pages_outdated(builder: StandaloneHTMLBuilder) -> Iterator[None]:
    """Sphinx writes a page that is older than its source. Linking must not make it look new.

    Such pages remain after a build of named files, as in `sphinx-build . _build index.rst`.
    """
    files = (Path(builder.get_outfilename(name)) for name in builder.get_outdated_docs())
    before = {file: file.stat() for file in files if file.is_file()}
    try:
        yield
    finally:
        for file, status in before.items():
            os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))


@contextmanager
def _refusing_bad_input() -> Iterator[None]:
    """`sphinx-build` would bury an exception's message under a traceback."""
    try:
        with explaining_os_errors():
            yield
    except HyperlinkerError as error:
        if "sphinx.cmd.build" not in sys.modules:  # a program that uses Sphinx's classes
            raise ConfigError(f"hyperlinker: {error}") from None
        log.error("hyperlinker: %s", error)
        raise SystemExit(2) from None
