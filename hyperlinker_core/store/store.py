"""What the rest of the program may do with a database."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from hyperlinker_core.records import Check, Contents, Source
from hyperlinker_core.store.checks import read_checks, write_checks
from hyperlinker_core.store.connections import Database
from hyperlinker_core.store.sources import delete_source, read_sources, write_source
from hyperlinker_core.store.texts import Guess, read_guesses
from hyperlinker_core.store.watches import WatchRecord, WatchState, read_watches, write_watch


class Backup(NamedTuple):
    """A whole database, except the guessed kinds and parts, which are worked out again."""

    contents: Contents
    watches: tuple[WatchRecord, ...] = ()


class Store:
    """An open database. Each call is one transaction, and any thread may make it."""

    def __init__(self, database: Database):
        self._database = database

    def load(self) -> Contents:
        """Everything that a run needs, as it was at one moment."""
        with self._database.reading() as connection:
            return _read_contents(connection)

    def save(self, source: Source) -> bool:
        """Replace a source whole. When nothing differs, write nothing and return False."""
        with self._database.writing() as connection:
            return write_source(connection, source)

    def forget(self, name: str) -> bool:
        """Delete a source. False when there is none of that name."""
        with self._database.writing() as connection:
            return delete_source(connection, name)

    def save_checks(self, checks: Iterable[Check]) -> None:
        """Store checks in place of the earlier ones of the same URLs."""
        finished = list(checks)  # run a slow generator before taking the write lock
        with self._database.writing() as connection:
            write_checks(connection, finished)

    def guesses(self) -> dict[str, Guess]:
        """The guessed kind and the parts of every text."""
        with self._database.reading() as connection:
            return read_guesses(connection)

    def watch(self, name: str) -> WatchState:
        """The state of a watch, which need not have run yet."""
        return WatchState(self._database, name)

    def back_up(self) -> Backup:
        """The whole database, as it was at one moment."""
        with self._database.reading() as connection:
            return Backup(_read_contents(connection), read_watches(connection))

    def restore(self, backup: Backup) -> None:
        """Store a backup. Its sources replace those of the same names; the others stay."""
        with self._database.writing() as connection:
            for source in backup.contents.sources.values():
                write_source(connection, source)
            write_checks(connection, backup.contents.checks.values())
            for watch in backup.watches:
                write_watch(connection, watch)


def _read_contents(connection: Connection) -> Contents:
    return Contents(read_sources(connection), read_checks(connection))
