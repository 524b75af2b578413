"""One run of Pelican, with its subsites."""

import logging
import os
from collections.abc import Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pelican.contents import Content
from pelican.log import console

from hyperlinker_core import HyperlinkerError, Page, Settings, Site, plugin_support
from hyperlinker_core.plugin_support import (
    BuildLog,
    Linker,
    Subsite,
    explaining_os_errors,
)
from pelican_plugin.invocation import command_line
from pelican_plugin.pages import guess, leftovers, other_paths, translate
from pelican_plugin.site_config import MAIN_CONFIG, site_config

LOCAL_HOSTS = ("localhost", "127.0.0.1", "0.0.0.0", "::1")

log = logging.getLogger(__name__)


@dataclass
class _Output:
    """A folder that is published under one address."""

    linker: Linker
    pages: dict[str, Page] = field(default_factory=dict)

    @property
    def site(self) -> Site:
        return self.linker.site

    def link(self, written: Set[Path]) -> BuildLog:
        pages = [*self.pages.values(), *leftovers(self.site.folder, written)]
        return self.linker.finish(pages, partial=False, saves_list=True)


class Build:
    """Checks the input at once, collects the pages, and links them when Pelican is done."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values
        self._arguments = command_line()
        self._reloads = bool(self._arguments and self._arguments.autoreload)
        self._outputs: list[_Output] = []
        self._written: set[Path] = set()
        with self._failing_cleanly():
            site, settings = self._site_of(values, Site)
            self._outputs.append(_Output(Linker(site, settings)))
            _hide_report(values, settings)

    def expect(self, content: Content) -> None:
        """Hand over the body of an article or a page of the main site that was just read."""
        if self._outputs and (page := guess(content)):
            self._outputs[0].linker.expect(page)

    def rehearse(self, context: dict[str, Any]) -> None:
        """Say that all of the main site is read."""
        if self._outputs:
            self._written.update(self._outputs[0].site.folder / p for p in other_paths(context))
            pages = filter(None, map(guess, context["generated_content"].values()))
            self._outputs[0].linker.rehearse([*pages], other_paths(context))

    def note(self, path: str, content: Any, values: dict[str, Any]) -> None:
        """Note a file that was just written by the site, or the subsite, with these settings."""
        self._written.add(Path(path))
        # Listings and template pages have no content.
        if self._outputs and hasattr(content, "relative_source_path"):
            with self._failing_cleanly():
                output = self._output_of(values)
                page = translate(Path(path), output.site.folder, content)
                output.pages[page.path] = page

    def finish(self) -> None:
        """Link everything before logging: under `--fatal warnings`, a warning raises."""
        with self._failing_cleanly():
            results = [
                each.link(self._written) for each in self._outputs if each.site.folder.is_dir()
            ]
            for result in results:
                for line in result.details:
                    log.info("hyperlinker: %s", line)
                # Pelican hides INFO by default, and prints its own summary likewise.
                if log.isEnabledFor(logging.WARNING):
                    lines = "\n".join(f"hyperlinker: {line}" for line in result.summary)
                    console.print(lines, markup=False, highlight=False, emoji=False, soft_wrap=True)
                for warning in result.warnings:
                    log.warning("hyperlinker: %s", warning)
            for failure in filter(None, (result.failure for result in results)):
                if not self._reloads:
                    raise HyperlinkerError(failure)
                log.warning("hyperlinker: %s", failure)

    def _site_of(self, values: dict[str, Any], kind: type[Site]) -> tuple[Site, Settings]:
        file = Path((self._arguments and self._arguments.settings) or MAIN_CONFIG).absolute()
        config = site_config(values, file if file.is_file() else None)
        address = self._values["SITEURL"]
        site = kind(
            _output_folder(values),
            name=config.name,
            directory_urls=config.directory_urls,
            preview=self._reloads or not address or urlsplit(address).hostname in LOCAL_HOSTS,
            copied=config.copied,
        )
        return site, config.settings

    def _output_of(self, values: dict[str, Any]) -> _Output:
        """A subsite in a folder of its main site is part of it; another is a site of its own."""
        main, folder = self._outputs[0], _output_folder(values)
        if folder.is_relative_to(main.site.folder):
            steps = folder.relative_to(main.site.folder).parts
            if values["SITEURL"].rstrip("/") == "/".join([self._values["SITEURL"], *steps]):
                return main
        for output in self._outputs:
            if output.site.folder == folder:
                return output
        (site, settings), language = self._site_of(values, Subsite), values["DEFAULT_LANG"]
        of_main = main.linker.settings
        lock = of_main.lock_file.with_suffix(f".{language}{of_main.lock_file.suffix}")
        settings = replace(
            settings,
            source=f"{plugin_support.source_name(main.site, of_main)}#{language}",
            report_dir=str(of_main.report_folder / language),
            lock=str(lock) if of_main.uses_lock or lock.exists() else None,
        )
        self._outputs.append(_Output(Linker(site, settings)))
        return self._outputs[-1]

    @contextmanager
    def _failing_cleanly(self) -> Iterator[None]:
        """Pelican would print a traceback, or with `--autoreload` retry without a pause."""
        try:
            with explaining_os_errors():
                yield
        except HyperlinkerError as error:
            if not self._arguments:
                raise
            log.critical("hyperlinker: %s", error)
            if not self._reloads:
                raise SystemExit(1) from None


def _output_folder(values: dict[str, Any]) -> Path:
    """Spelled as in the paths that Pelican reports: no `..`, and links not followed."""
    return Path(os.path.normpath(Path(values["OUTPUT_PATH"]).absolute()))


def _hide_report(values: dict[str, Any], settings: Settings) -> None:
    """`PATH` is the config's own folder by default, and the report is no article."""
    folder, content = settings.report_folder.resolve(), Path(values["PATH"]).resolve()
    if content in folder.parents:
        for key in ("ARTICLE_EXCLUDES", "PAGE_EXCLUDES", "STATIC_EXCLUDES"):
            values[key] = list(dict.fromkeys([*values[key], str(folder.relative_to(content))]))
