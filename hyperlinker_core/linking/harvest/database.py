"""A run's dealings with the database: one read, and at most one write."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.harvest.merge import merge_harvest
from hyperlinker_core.records import Contents, Source
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Site
from hyperlinker_core.store import NoDatabase, is_server, open_store


def default_source(owner: Path, settings: Settings) -> str:
    """On SQLite, a site goes by the way from the database to it, which no machine changes."""
    database = Path(settings.database_location).resolve()
    try:
        return Path(os.path.relpath(owner.resolve(), database.parent)).as_posix()
    except ValueError:  # on another drive
        return owner.resolve().as_posix()


def source_name(site: Site, settings: Settings) -> str:
    """The name of a site's rows."""
    if settings.source:
        return settings.source
    if not is_server(settings.database_location):
        return default_source(settings.config or site.folder, settings)
    if not settings.site_url and writes(site, settings):
        problem = "harvesting into a database server needs a name; set `site_url` or `source`"
        raise HyperlinkerError(problem, settings.config)
    return settings.site_url or ""


def writes(site: Site, settings: Settings) -> bool:
    """Whether a run stores its harvest. A preview must not tell other sites about itself."""
    is_private = not is_server(settings.database_location)
    return "harvest" in settings.modes and (is_private or not site.preview)


def load_contents(settings: Settings) -> Contents:
    """What the database holds."""
    with _if_it_exists(settings), open_store(settings.database_location, writable=False) as store:
        return store.load()
    return Contents()


def check_database(settings: Settings) -> None:
    """Open the database, and no more."""
    with _if_it_exists(settings), open_store(settings.database_location, writable=False):
        pass


def _if_it_exists(settings: Settings) -> suppress:
    """The database may be absent if we are about to fill it, or need only the pins."""
    pins_only = settings.database == Settings.database and settings.pins_file.exists()
    return suppress(*([NoDatabase] if "harvest" in settings.modes or pins_only else []))


def with_harvest(contents: Contents, harvest: Source, partial: bool) -> Contents:
    """The contents as they are once a harvest is stored."""
    merged = merge_harvest(contents.sources.get(harvest.name), harvest, partial)
    others = {name: each for name, each in contents.sources.items() if not _is_copy(each, merged)}
    return replace(contents, sources={**others, merged.name: merged})


def _is_copy(source: Source, own: Source) -> bool:
    """A run on a copy of the site leaves a second source, which would keep deleted links alive."""
    if not own.site_url or source.site_url != own.site_url:
        return False
    return 2 * len(source.pages.keys() & own.pages.keys()) > max(len(source.pages), 2)


def save_source(source: Source, settings: Settings) -> None:
    """Store a source in one transaction."""
    with open_store(settings.database_location, writable=True) as store:
        store.save(source)
