"""Reads all that a run needs beside the site's own files."""

from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.exchange.imports import Imports, read_imports
from hyperlinker_core.linking.harvest import database
from hyperlinker_core.linking.pins.lock import LockLine, read_lock
from hyperlinker_core.linking.pins.model import Pins
from hyperlinker_core.linking.pins.patterns import CompiledPatterns, compile_patterns
from hyperlinker_core.linking.pins.reader import read_pins
from hyperlinker_core.linking.privacy.own_files import refuse_published_files
from hyperlinker_core.plumbing.files import OWN_FOLDER, noting_reads
from hyperlinker_core.records import Contents, Source
from hyperlinker_core.site import Site
from hyperlinker_core.state.cache import Cache
from hyperlinker_core.state.keys import Keyed, key_of

PARTIAL = "partial-"
"""Starts the cache's files of a partial build, which would displace those of the whole site."""


class Inputs(NamedTuple):
    """The author's files."""

    settings: Settings
    pins: Pins
    patterns: Keyed[CompiledPatterns]
    imports: Imports
    lock: list[LockLine] | None


def cache_of(site: Site, settings: Settings, *, writes: bool = True) -> Cache:
    """The site's cache. It holds the text of drafts, so there is none if it would be published."""
    # A subsite's report is in `.hyperlinker/cs/`, and it needs a cache of its own.
    is_ours = OWN_FOLDER in settings.report_folder.parts[-2:]
    folder = (settings.report_folder if is_ours else settings.folder / OWN_FOLDER) / "cache"
    is_safe = is_ours or not folder.resolve().is_relative_to(site.folder.resolve())
    prefix = PARTIAL if site.partial else ""
    return Cache(folder if is_safe else None, prefix=prefix, writes=writes)


def authors_files(settings: Settings) -> list[Path]:
    """The pins, a model's answers, the lock and the imports. Some need not exist."""
    imports = (each.file for each in settings.imported_files)
    return [*settings.pins_files, settings.answers_file, settings.lock_file, *imports]


def read_inputs(settings: Settings) -> Inputs:
    """Read the author's files."""
    pins = read_pins(settings)
    with noting_reads() as graphs_and_dictionaries:
        compiled = compile_patterns(pins.patterns)
    patterns = Keyed(key_of(pins.patterns, graphs_and_dictionaries), lambda: compiled)
    imports = read_imports(settings.imported_files)
    return Inputs(settings, pins, patterns, imports, read_lock(settings))


def check_inputs(site: Site, settings: Settings) -> None:
    """Raise now what the run would raise after the generator has cleaned the last build away."""
    refuse_published_files(site, settings)
    compile_patterns(read_pins(settings).patterns)
    read_lock(settings)
    # A file in the output folder, such as mkdocstrings' inventory, is yet to be written.
    folder = site.folder.resolve()
    read_imports(i for i in settings.imported_files if not i.file.resolve().is_relative_to(folder))
    database.source_name(site, settings)
    # A first build may still fail, and then leaves no folder behind.
    _check_database(settings, cache_of(site, settings, writes=settings.report_folder.is_dir()))


def load_database(settings: Settings, cache: Cache) -> Contents:
    """What the database holds. The cache spares loading SQLAlchemy for a file that it knows."""
    if state := _state_of_file(settings):

        def load(_state: bytes) -> tuple[Contents, bytes | None]:
            return database.load_contents(settings), _state_of_file(settings)

        contents, after = cache.one("database", load, tuple[Contents, bytes | None], state)
        if after == state:  # or else another run has written it meanwhile
            return contents
    return database.load_contents(settings)


def save_database(source: Source, settings: Settings, cache: Cache) -> None:
    """Store a source, and note for the next build's `check_inputs` that the file is sound."""
    database.save_source(source, settings)
    if _state_of_file(settings):
        _check_database(settings, cache)


def _check_database(settings: Settings, cache: Cache) -> None:
    if state := _state_of_file(settings):
        cache.one("database-check", lambda _: database.check_database(settings), None, state)
    else:
        database.check_database(settings)


def _state_of_file(settings: Settings) -> bytes | None:
    """A key of a SQLite file's content. None for a server, or while a journal lies beside it."""
    location = settings.database_location
    try:
        is_busy = any(Path(location + ending).exists() for ending in ("-journal", "-wal"))
        return None if is_busy else key_of(Path(location).read_bytes(), settings.modes)
    except (OSError, ValueError):
        return None
