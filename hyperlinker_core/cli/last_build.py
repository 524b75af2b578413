"""The site and the settings of the last run, for a command that takes its steps again."""

import os
from dataclasses import replace
from pathlib import Path

from hyperlinker_core.cli.options import given_flags
from hyperlinker_core.cli.output import warn
from hyperlinker_core.config.readers import SiteConfig
from hyperlinker_core.config.settings import DATABASE_VARIABLE, Settings
from hyperlinker_core.linking.harvest.database import load_contents, source_name
from hyperlinker_core.plumbing.errors import HyperlinkerError, shown_path
from hyperlinker_core.records import Source
from hyperlinker_core.report.preview import last_site
from hyperlinker_core.site import Site
from hyperlinker_core.stages.replay import given_to
from hyperlinker_core.state.last_run import load_last_run


def last_build(config: SiteConfig) -> tuple[Site, Settings] | None:
    """None if that run has left no note, or if its pages are gone. Flags overrule its settings."""
    if not (given := _given(config.settings)):
        return None
    site, settings = given
    # `mkdocs serve` builds into a temporary folder, whose pages are moved when it stops.
    folder = site.folder if site.folder.is_dir() else last_site(config.settings.report_folder)
    return (replace(site, folder=folder, preview=True), settings) if folder else None


def _given(now: Settings) -> tuple[Site, Settings] | None:
    last, flags = load_last_run(now.report_folder), given_flags()
    given = given_to(last, now) if last and now.source in (None, last.source) else None
    if os.environ.get(DATABASE_VARIABLE):
        flags["database"] = now.database
    return (given[0], replace(given[1], **flags)) if given else None


def stored_build(config: SiteConfig) -> tuple[Site, Settings]:
    """A partial build of no page, which reads those that the database lists."""
    settings = given[1] if (given := _given(config.settings)) else config.settings
    sources = load_contents(settings).sources
    if not (sources or settings.pins_file.exists()):
        raise HyperlinkerError("nothing is known yet; harvest the site, with a build or `run`")
    # In SQLite, a source is named by the path from the database to its folder or its config.
    folders = {name: Path(settings.database_location).parent / name for name in sources}
    if config.output:
        own = source_name(Site(config.output, preview=True), config.settings)
        folders = {own: config.output} | {n: f for n, f in folders.items() if n != own}
    built = (name for name in folders if name in sources and folders[name].is_dir())
    name = settings.source or next(built, next(iter(folders), ""))
    folder = folders.get(name, settings.folder / name).resolve()
    source = sources.get(name) or Source(name)
    if source.complete and not folder.is_dir():
        warn(f"{shown_path(folder)}: the built site is not there; build it to get a true answer")
    site = Site(folder, pages=[], name=config.name, partial=True, preview=True)
    site = replace(site, directory_urls=source.directory_urls)
    return site, replace(settings, source=name or None, site_url=source.site_url or None)
