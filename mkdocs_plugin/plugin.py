"""The plugin notes each page as it is rendered, and links the files once all are written.

It changes nothing on the way, so other plugins see the same pages as they do without it.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment
from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage

from hyperlinker_core import HyperlinkerError, Page, Settings, Site, run
from hyperlinker_core.plugin_support import (
    VersionedSite,
    build_failure,
    check_inputs,
    explaining_os_errors,
    logged_summary,
    logged_warnings,
    save_page_list,
    source_name,
)
from mkdocs_plugin.config_file import CONFIG_NAMES, load_config_file
from mkdocs_plugin.pages import translate

# mike sets this while it builds one version, and adds the version to `site_url`.
MIKE_VARIABLE = "MIKE_DOCS_VERSION"

log = get_plugin_logger("hyperlinker")


@dataclass
class _Build:
    site: Site
    settings: Settings
    expected: set[str] = field(default_factory=set)
    """The output paths of all pages, of which `--dirty` renders only some."""
    rendered: dict[str, Page | None] = field(default_factory=dict)


class HyperlinkerPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """`plugins: [hyperlinker]`"""

    _options: dict[str, Any]
    _build: _Build
    # mkdocs-static-i18n builds each further language inside the first build.
    _depth = 0
    _serves = False
    _written_url: str | None = None

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """Keep the options for the core, which validates them for every host alike."""
        self._options = dict(options)
        return super().load_config({}, config_file_path)

    # Before another plugin changes `site_url`, but not before Material's `group` at 150: a member
    # that comes before its group makes the group load its members again, for ever.
    @event_priority(150)
    def on_config(self, config: MkDocsConfig) -> None:
        """`serve --clean` calls itself `build`, but it too puts its address in `site_url`."""
        host, port = config.dev_addr
        address = urlsplit(config.site_url or "").netloc
        self._serves |= address in (f"{host}:{port}", f"[{host}]:{port}")
        if self._depth == 0:
            self._written_url = config.site_url

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Refuse bad input while the last build's pages are still in place."""
        self._depth += 1
        if self._depth == 1:
            with _failing_cleanly():
                self._build = self._new_build(config)
                check_inputs(self._build.site, self._build.settings)

    def _new_build(self, config: MkDocsConfig) -> _Build:
        folder, settings = Path(config.site_dir), _settings(self._options, config, self._serves)
        if self._serves or not os.environ.get(MIKE_VARIABLE):
            return _Build(Site(folder, name=config.site_name, preview=self._serves), settings)
        # All versions are one source, with the name that a plain build gives it.
        site = VersionedSite(folder, name=config.site_name)
        plain = Settings.from_config(self._options, settings.config, self._written_url)
        return _Build(site, replace(settings, source=source_name(site, plain) or None))

    @event_priority(-1000)  # after any plugin that adds or drops pages
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Note which pages a whole build has."""
        pages = files.documentation_pages(inclusion=InclusionLevel.is_included)
        self._build.expected.update(file.dest_uri for file in pages)

    @event_priority(1000)  # before encryptcontent removes its mark, and anything is rewritten
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> None:
        """Note a page."""
        self._build.rendered[page.file.dest_uri] = translate(page, output)

    @event_priority(-150)  # after static-i18n's builds at -100, before encryptcontent signs at -200
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Link the site."""
        self._depth -= 1
        if self._depth == 0 and self._build.rendered:
            with _failing_cleanly():
                _link(self._build, config)

    def on_build_error(self, *, error: Exception) -> None:
        """Start afresh."""
        self._depth = 0

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        """Rebuild when a pin or a list changes. Watching a missing file would crash the server."""
        settings = self._build.settings
        for file in (
            *settings.pins_files,
            settings.lock_file,
            *(each.file for each in settings.imported_files),
        ):
            # The build writes into its output, which would start the next build.
            if file.is_file() and not file.is_relative_to(config.site_dir):
                server.watch(str(file))


def _settings(options: dict[str, Any], config: MkDocsConfig, serves: bool) -> Settings:
    file = _config_file(config)
    if not serves:
        return Settings.from_config(options, file, config.site_url)
    real_url = load_config_file(file).get("site_url") if file else None
    settings = Settings.from_config(options, file, real_url)
    if settings.report_folder.resolve().is_relative_to(Path(config.docs_dir).resolve()):
        # Each report would start another build.
        return replace(settings, report_dir=str(Path(config.site_dir, ".hyperlinker")))
    return settings


def _config_file(config: MkDocsConfig) -> Path | None:
    named = Path(config.config_file_path or "").absolute()
    if named.name.startswith("mike-mkdocs"):  # mike's copy, which has a new name each time
        usual = [named.with_name(name) for name in CONFIG_NAMES]
        return next((file for file in usual if file.is_file()), usual[0])
    return named if named.is_file() else None  # the config may have come through a pipe


def _link(build: _Build, config: MkDocsConfig) -> None:
    site, settings = build.site, build.settings
    pages = [
        page for page in build.rendered.values() if page and (site.folder / page.path).exists()
    ]
    partial = not build.expected.issubset(build.rendered)
    site = replace(site, pages=pages, partial=partial, directory_urls=config.use_directory_urls)
    report = run(site, settings)
    if not site.preview:  # which is built in a temporary folder
        save_page_list(site, settings)
    for line in logged_summary(report, settings):
        log.info(line)
    for warning in logged_warnings(report):
        log.warning(warning)
    if failure := build_failure(report, settings):
        if not site.preview:
            raise HyperlinkerError(failure)
        log.warning(failure)  # the author needs the preview to settle them


@contextmanager
def _failing_cleanly() -> Iterator[None]:
    try:
        with explaining_os_errors():
            yield
    except HyperlinkerError as error:
        raise PluginError(f"hyperlinker: {error}") from None
