"""Notes what a run was given, so that `explain` and `review --with` decide as that run did."""

from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any

import msgspec

from hyperlinker_core.config.own_config import FILE_NAMES
from hyperlinker_core.config.settings import SETTING_NAMES, Settings
from hyperlinker_core.linking.pages.body import SavedPage
from hyperlinker_core.linking.pages.saved_list import as_saved
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.site import Site, VersionedSite
from hyperlinker_core.state.last_run import LastRun, path_from
from hyperlinker_core.store import is_server

_PATH_SETTINGS = ("database", "pins", "lock", "report_dir")


class _Given(msgspec.Struct):
    settings: dict[str, Any]
    """Without the address of a database server, which may hold a password."""
    config: str
    """From the report's folder. It need not exist: relative paths start beside it."""
    pages: list[SavedPage] | None
    directory_urls: bool
    partial: bool
    versioned: bool
    unlisted: list[str]


def note_of(site: Site, settings: Settings) -> object:
    """What a run was given, as plain data."""
    values = {name: getattr(settings, name) for name in SETTING_NAMES}
    if is_server(settings.database_location):
        del values["database"]
    for name in _PATH_SETTINGS:  # so that the project can be moved
        if isinstance(path := values.get(name), str) and Path(path).is_absolute():
            values[name] = path_from(settings.folder, Path(path))
    config = settings.folder / (settings.config.name if settings.config else FILE_NAMES[0])
    given = _Given(
        values,
        str(Path(path_from(settings.report_folder, config.parent), config.name)),
        None if site.pages is None else sorted(map(as_saved, site.pages), key=attrgetter("path")),
        site.directory_urls,
        site.partial,
        isinstance(site, VersionedSite),
        [*site.unlisted],
    )
    return msgspec.to_builtins(given, enc_hook=str)


def given_to(last: LastRun, now: Settings) -> tuple[Site, Settings] | None:
    """The last run's site and settings. None if its note is broken, or is of another release."""
    try:
        given = msgspec.convert(last.given, _Given)
        config = (now.report_folder.resolve() / given.config).parent.resolve()
        values: dict[str, Any] = {"database": now.database_location, **given.settings}
        settings = Settings(**values, config=config / Path(given.config).name)
    except (msgspec.ValidationError, TypeError, HyperlinkerError):
        return None
    if "database" not in given.settings and not is_server(now.database_location):
        return None  # the question is about another database than that run's server
    site = (VersionedSite if given.versioned else Site)(
        last.folder,
        pages=given.pages,
        name=last.name,
        directory_urls=given.directory_urls,
        partial=given.partial,
        unlisted=given.unlisted,
    )
    return site, replace(settings, source=last.source or None, report_dir=str(now.report_folder))
