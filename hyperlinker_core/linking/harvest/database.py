"""Names a site's source, loads the database once, and writes to it at most once."""

import os
from contextlib import suppress
from pathlib import Path

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.records import Contents, Source
from hyperlinker_core.site import Site
from hyperlinker_core.store import NoDatabase, is_server, open_store


def default_source(owner: Path, settings: Settings) -> str:
    """The name of a source in SQLite: the path from the database's folder to `owner`.

    That is `../mkdocs.yml` by default, and so the same in every clone of the project.
    """
    database = Path(settings.database_location).resolve()
    try:
        return Path(os.path.relpath(owner.resolve(), database.parent)).as_posix()
    except ValueError:  # on another drive
        return owner.resolve().as_posix()


def source_name(site: Site, settings: Settings) -> str:
    """The name under which the database holds a site."""
    if settings.source:
        return settings.source
    if not is_server(settings.database_location):
        return default_source(settings.config or site.folder, settings)
    if not settings.site_url and writes(site, settings):
        problem = "harvesting into a database server needs a name; set `site_url` or `source`"
        raise HyperlinkerError(problem, settings.config)
    return settings.site_url or ""


def is_named_after_folder(name: str, site: Site, settings: Settings) -> bool:
    """Whether a source has its name for want of a better one, from a config file or the user."""
    is_private = not is_server(settings.database_location)
    return is_private and name == default_source(site.folder, settings)


def writes(site: Site, settings: Settings) -> bool:
    """Whether a run stores its harvest. A preview must not tell other sites about itself."""
    return "harvest" in settings.modes and (is_default(settings) or not site.preview)


def is_default(settings: Settings) -> bool:
    """Whether the database is the site's own file. Any other may be shared."""
    return settings.database_location == Settings(config=settings.config).database_location


def load_contents(settings: Settings) -> Contents:
    """What the database holds."""
    with _if_it_exists(settings), open_store(settings.database_location, writable=False) as store:
        return store.load()
    return Contents()


def check_database(settings: Settings) -> None:
    """Raise an error if the database cannot be opened."""
    with _if_it_exists(settings), open_store(settings.database_location, writable=False):
        pass


def _if_it_exists(settings: Settings) -> suppress:
    """The database may be absent if we are about to fill it, or need only pins and imports."""
    has_files = settings.imports or settings.pins_file.exists()
    files_only = settings.database == Settings.database and has_files
    return suppress(*([NoDatabase] if "harvest" in settings.modes or files_only else []))


def save_source(source: Source, settings: Settings) -> None:
    """Store a source in one transaction."""
    with open_store(settings.database_location, writable=True) as store:
        store.save(source)
