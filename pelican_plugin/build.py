"""One run of Pelican, with its subsites."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pelican.contents import Content
from pelican.log import console

from hyperlinker_core import HyperlinkerError, Page, Report, Settings, Site, run
from hyperlinker_core.plugin_support import (
    build_failure,
    check_inputs,
    explaining_os_errors,
    logged_summary,
    logged_warnings,
    save_page_list,
    source_name,
)
from pelican_plugin.invocation import command_line
from pelican_plugin.pages import translate
from pelican_plugin.site_config import MAIN_CONFIG, site_config

LOCAL_HOSTS = ("localhost", "127.0.0.1", "0.0.0.0", "::1")

log = logging.getLogger(__name__)


@dataclass
class _Output:
    """A folder that is published under one address."""

    site: Site
    settings: Settings
    pages: dict[str, Page] = field(default_factory=dict)

    def link(self) -> Report:
        site = replace(self.site, pages=[*self.pages.values()])
        report = run(site, self.settings)
        save_page_list(site, self.settings)
        return report


class Build:
    """Checks the input at once, collects the pages, and links them when Pelican is done."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values
        self._arguments = command_line()
        self._reloads = bool(self._arguments and self._arguments.autoreload)
        self._outputs: list[_Output] = []
        with self._failing_cleanly():
            main = self._new_output(values)
            check_inputs(main.site, main.settings)
            self._outputs.append(main)
            _hide_report(values, main.settings)

    def note(self, path: str, content: Content, values: dict[str, Any]) -> None:
        """Note a file that was just written by the site, or the subsite, with these settings."""
        if self._outputs:
            output = self._output_of(values)
            page = translate(Path(path), output.site.folder, content)
            output.pages[page.path] = page

    def finish(self) -> None:
        """Link everything before logging: under `--fatal warnings`, a warning raises."""
        with self._failing_cleanly():
            results = [
                (each.link(), each.settings) for each in self._outputs if each.site.folder.is_dir()
            ]
            for report, settings in results:
                # Pelican hides INFO by default, and prints its own summary likewise.
                if log.isEnabledFor(logging.WARNING):
                    lines = (f"hyperlinker: {line}" for line in logged_summary(report, settings))
                    console.print(
                        "\n".join(lines), markup=False, highlight=False, emoji=False, soft_wrap=True
                    )
                for warning in logged_warnings(report):
                    log.warning("hyperlinker: %s", warning)
            for report, settings in results:
                if failure := build_failure(report, settings):
                    if not self._reloads:
                        raise HyperlinkerError(failure)
                    log.warning("hyperlinker: %s", failure)

    def _new_output(self, values: dict[str, Any]) -> _Output:
        file = Path((self._arguments and self._arguments.settings) or MAIN_CONFIG).absolute()
        config = site_config(values, file if file.is_file() else None)
        address = self._values["SITEURL"]
        site = Site(
            _output_folder(values),
            name=config.name,
            directory_urls=config.directory_urls,
            preview=self._reloads or not address or urlsplit(address).hostname in LOCAL_HOSTS,
        )
        return _Output(site, config.settings)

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
        output, language = self._new_output(values), values["DEFAULT_LANG"]
        lock = main.settings.lock_file
        output.settings = replace(
            output.settings,
            source=f"{source_name(main.site, main.settings)}#{language}",
            report_dir=str(main.settings.report_folder / language),
            lock=str(lock.with_suffix(f".{language}{lock.suffix}"))
            if main.settings.uses_lock
            else None,
        )
        self._outputs.append(output)
        return output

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
        for key in ("ARTICLE_EXCLUDES", "PAGE_EXCLUDES"):
            values[key] = list(dict.fromkeys([*values[key], str(folder.relative_to(content))]))
