"""The plugin notes each page as it is rendered, and links the files once all are written.

It changes nothing on the way, so other plugins see the same pages as they do without it.
"""

import atexit
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from jinja2 import Environment
from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage

from hyperlinker_core import HyperlinkerError, Page, Settings, Site, plugin_support
from hyperlinker_core.plugin_support import (
    OWN_FOLDER,
    Linker,
    VersionedSite,
    authors_files,
    explaining_os_errors,
)
from mkdocs_plugin.config_file import MKDOCS_NAMES, PROPERDOCS_NAMES, load_config_file
from mkdocs_plugin.pages import guess, theme_language, translate
from mkdocs_plugin.watcher import Stamps, signal_changes, stamps_of

if TYPE_CHECKING:  # slow to load, and a build does not need it
    from mkdocs.livereload import LiveReloadServer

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
    _linker: Linker | None = None
    # mkdocs-static-i18n builds each further language inside the first build.
    _depth = 0
    _serves = False
    _written_url: str | None = None
    _stamps_at_start: Stamps
    _stop_watching: Event | None = None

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
        # An author may write that address too, but only `serve` builds into such a folder.
        is_temporary = Path(config.site_dir).name.startswith("mkdocs_")
        self._serves |= is_temporary and address in (f"{host}:{port}", f"[{host}]:{port}")
        if self._depth == 0:
            self._written_url = config.site_url

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Refuse bad input while the last build's pages are still in place."""
        self._depth += 1
        if self._depth == 1:
            with _failing_cleanly():
                self._build = build = self._new_build(config)
                self._stamps_at_start = self._stamps()
                self._linker = Linker(build.site, build.settings, theme_language(config))

    def _new_build(self, config: MkDocsConfig) -> _Build:
        folder, settings = Path(config.site_dir), _settings(self._options, config, self._serves)
        kind = VersionedSite if os.environ.get(MIKE_VARIABLE) and not self._serves else Site
        site = kind(
            folder,
            name=config.site_name,
            directory_urls=config.use_directory_urls,
            preview=self._serves,
            unlisted=_patterns(config.not_in_nav),
            copied=_copied_folders(config, settings),
        )
        if kind is Site:
            return _Build(site, settings)
        # All versions are one source, with the name that a plain build gives it.
        plain = Settings.from_config(self._options, settings.config, self._written_url)
        return _Build(
            site, replace(settings, source=plugin_support.source_name(site, plain) or None)
        )

    @event_priority(-1000)  # after any plugin that changes the content
    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        """Hand over a page's body, long before the page is written."""
        if self._linker and (expected := translate(page, html, html)):
            self._linker.expect(expected)

    @event_priority(-1000)  # after any plugin that adds or drops pages
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Note which pages a whole build has."""
        pages = files.documentation_pages(inclusion=InclusionLevel.is_included)
        self._build.expected.update(file.dest_uri for file in pages)
        # `--dirty` leaves some pages without content, and a further language is not a whole site.
        is_whole = all(file.page and file.page.content is not None for file in pages)
        if self._linker and is_whole and self._depth == 1:
            built = [file for file in files if _is_built(file.inclusion, self._serves)]
            others = [*(file.dest_uri for file in built), *config.theme.static_templates]
            self._linker.rehearse([*filter(None, map(guess, built))], others)

    @event_priority(1000)  # before encryptcontent removes its mark, and anything is rewritten
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> None:
        """Note a page."""
        self._build.rendered[page.file.dest_uri] = translate(page, page.content or "", output)

    @event_priority(-150)  # after static-i18n's builds at -100, before encryptcontent signs at -200
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Link the site."""
        self._depth -= 1
        if self._depth == 0 and self._linker:
            if self._build.rendered:
                with _failing_cleanly():
                    _link(self._build, self._linker)
            self._linker.close()

    def on_build_error(self, *, error: Exception) -> None:
        """Start afresh."""
        self._depth = 0
        if self._linker:
            self._linker.close()

    def on_shutdown(self) -> None:
        """`serve` is about to delete its site, whose pages the report opens."""
        if self._stop_watching:
            self._stop_watching.set()
        if self._serves and self._linker:
            plugin_support.keep_preview(self._build.site.folder, self._build.settings.report_folder)

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        """Rebuild when one of the author's files changes, also if it does not exist yet."""
        signal = Path(_scratch_folder().name, "changed")
        self._stop_watching = signal_changes(signal, self._stamps_at_start, self._stamps)
        server.watch(str(signal))

    def _stamps(self) -> Stamps:
        # The build writes into its output, which would start the next build.
        files, output = authors_files(self._build.settings), self._build.site.folder
        return stamps_of(file for file in files if not file.is_relative_to(output))


def _settings(options: dict[str, Any], config: MkDocsConfig, serves: bool) -> Settings:
    file = _config_file(config)
    if not serves:
        return Settings.from_config(options, file, config.site_url)
    real_url = load_config_file(file).get("site_url") if file else None
    settings = Settings.from_config(options, file, real_url)
    if settings.report_folder.resolve().is_relative_to(Path(config.docs_dir).resolve()):
        # Each report would start another build.
        return replace(settings, report_dir=str(Path(_scratch_folder().name, OWN_FOLDER)))
    return settings


@cache
def _scratch_folder() -> TemporaryDirectory[str]:
    """It is removed when the server ends."""
    folder = TemporaryDirectory(prefix="hyperlinker-")
    atexit.register(folder.cleanup)
    return folder


def _patterns(spec: Any) -> list[str]:
    """The author's own lines. Plugins mark their generated pages as not in the menu too."""
    return [each.pattern for each in spec.patterns if each.include is not None] if spec else []


def _copied_folders(config: MkDocsConfig, settings: Settings) -> list[Path]:
    """The folders from which MkDocs would publish our report."""
    docs, report = Path(config.docs_dir).resolve(), settings.report_folder.resolve() / "report.md"
    is_excluded = (
        config.exclude_docs
        and report.is_relative_to(docs)
        and config.exclude_docs.match_file(report.relative_to(docs))
    )
    return [*([] if is_excluded else [docs]), *map(Path, filter(None, [config.theme.custom_dir]))]


def _is_built(inclusion: InclusionLevel, serves: bool) -> bool:
    return inclusion is not InclusionLevel.EXCLUDED and (
        serves or inclusion is not InclusionLevel.DRAFT
    )


def _config_file(config: MkDocsConfig) -> Path | None:
    named = Path(config.config_file_path or "").absolute()
    if named.name.startswith("mike-mkdocs"):  # mike's copy, which has a new name each time
        is_properdocs = type(config).__module__.startswith("properdocs")
        usual = [*map(named.with_name, PROPERDOCS_NAMES if is_properdocs else MKDOCS_NAMES)]
        return next((file for file in usual if file.is_file()), usual[0])
    return named if named.is_file() else None  # the config may have come through a pipe


def _link(build: _Build, linker: Linker) -> None:
    site = build.site
    pages = [
        page for page in build.rendered.values() if page and (site.folder / page.path).exists()
    ]
    partial = not build.expected.issubset(build.rendered)
    # A preview is built in a temporary folder, on which nobody runs the command.
    result = linker.finish(pages, partial, saves_list=not site.preview)
    for line in result.details:
        log.debug(line)
    for line in result.summary:
        log.info(line)
    for warning in result.warnings:
        log.warning(warning)
    if result.failure:
        if not site.preview:
            raise HyperlinkerError(result.failure)
        log.warning(result.failure)  # the author needs the preview to settle them


@contextmanager
def _failing_cleanly() -> Iterator[None]:
    try:
        with explaining_os_errors():
            yield
    except HyperlinkerError as error:
        raise PluginError(f"hyperlinker: {error}") from None
