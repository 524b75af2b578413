"""The files that a run reads beside the site's own, and checking them before a long build."""

import re
from pathlib import Path

from hyperlinker_core.files import read_text
from hyperlinker_core.last_run import FILE_NAME as LAST_RUN
from hyperlinker_core.linking.privacy.own_files import refuse_published_files
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Site
from hyperlinker_core.yaml_files import MAX_BYTES

_KEY_OF_FILE = re.compile(r"""(?:graph|dictionaries)["']? *:""")


def authors_files(settings: Settings) -> list[Path]:
    """The pins, the lock and the imports. Some need not exist."""
    return [*settings.pins_files, settings.lock_file, *(i.file for i in settings.imported_files)]


def changed_at(file: Path) -> int:
    """In nanoseconds, or 0 for a missing file. A file restored with an old date counts as new."""
    try:
        status = file.stat()
    except (OSError, ValueError):
        return 0
    return max(status.st_mtime_ns, status.st_ctime_ns)


def check_inputs(site: Site, settings: Settings) -> None:
    """Raise now what the run would raise at the end about the author's files or the database.

    The code that reads them is slow to load. So we pass over a file that the last run has read as
    it is now, and one that need not exist and does not.
    """
    refuse_published_files(site, settings)
    last_run = changed_at(settings.report_folder / LAST_RUN)
    if settings.config and changed_at(settings.config) >= last_run:
        last_run = 0
    names_files = settings.pins or settings.lock or settings.imports
    files = authors_files(settings)
    is_new = any(_needs_check(file, last_run, bool(names_files)) for file in files)
    if is_new or any(map(_may_name_other_files, settings.pins_files)):
        _check_authors_files(site, settings)
    is_named = settings.database != Settings.database or "harvest" not in settings.modes
    if _needs_check(Path(settings.database_location), last_run, is_named):
        _check_database(site, settings)


def _needs_check(file: Path, last_run: int, is_named: bool) -> bool:
    changed = changed_at(file)
    return changed >= last_run if changed else is_named


def _may_name_other_files(pins_file: Path) -> bool:
    """A pin's graph or dictionary can break while the pins file stays as it is."""
    return pins_file.is_file() and bool(_KEY_OF_FILE.search(read_text(pins_file, MAX_BYTES)))


def _check_authors_files(site: Site, settings: Settings) -> None:
    from hyperlinker_core.exchange.imports import read_imports
    from hyperlinker_core.linking.pins.lock import read_lock
    from hyperlinker_core.linking.pins.patterns import compile_patterns
    from hyperlinker_core.linking.pins.reader import read_pins

    compile_patterns(read_pins(settings).patterns)
    read_lock(settings)
    # A file in the output folder, such as mkdocstrings' inventory, is yet to be written.
    folder = site.folder.resolve()
    read_imports(i for i in settings.imported_files if not i.file.resolve().is_relative_to(folder))


def _check_database(site: Site, settings: Settings) -> None:
    from hyperlinker_core.linking.harvest import database

    database.source_name(site, settings)
    database.check_database(settings)
