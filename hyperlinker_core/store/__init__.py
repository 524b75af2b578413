"""The database, on SQLite, MySQL or MariaDB. Nothing outside this package imports SQLAlchemy.

SQLAlchemy is slow to load, so that waits until there is a database to open.
"""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from hyperlinker_core.store.failures import NOTHING_YET, NoDatabase
from hyperlinker_core.store.locations import is_server, sqlite_file

if TYPE_CHECKING:
    from hyperlinker_core.store.store import Store

__all__ = ["NoDatabase", "is_server", "open_store"]


@contextmanager
def open_store(location: str, *, writable: bool = False) -> Iterator["Store"]:
    """Open `Settings.database_location`.

    A writable store creates its folder and its tables. A read-only store creates nothing, and
    raises `NoDatabase` when they are missing.
    """
    # `Path.exists` raises on a name that is too long.
    if not (writable or is_server(location) or os.path.exists(sqlite_file(location))):  # noqa: PTH110
        raise NoDatabase(NOTHING_YET, sqlite_file(location))

    from hyperlinker_core.store.opening import connect, prepare
    from hyperlinker_core.store.store import Store

    with closing(connect(location, writable)) as database:
        prepare(database)
        yield Store(database)
