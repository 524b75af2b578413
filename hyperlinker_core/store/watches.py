"""What `hyperlinker watch` remembers between runs."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, Table, delete, insert, select

from hyperlinker_core.store import rows
from hyperlinker_core.store.connections import Database
from hyperlinker_core.store.schema import digest, watch_pages, watch_reports, watch_runs, watches


class WatchRun(NamedTuple):
    """How a run of a watch went."""

    ran_at: int
    """Seconds since the epoch."""
    pages: int
    matches: int
    errors: str = ""


class WatchedPage(NamedTuple):
    """What it takes to ask whether a page has changed, and to crawl on when it has not."""

    url: str
    etag: str = ""
    last_modified: str = ""
    links: tuple[str, ...] = ()
    search: str = ""
    """Identifies what the page was searched for: a new search must read it again."""


class WatchRecord(NamedTuple):
    """The whole state of a watch, for a backup."""

    name: str
    last_run: WatchRun | None = None
    reported: tuple[str, ...] = ()
    pages: tuple[WatchedPage, ...] = ()


class WatchState:
    """One watch's rows. Each call is a transaction of its own, and any thread may make it."""

    def __init__(self, database: Database, name: str):
        self._database, self._name = database, name

    def last_run(self) -> WatchRun | None:
        """The last run, if there was one."""
        with self._database.reading() as connection:
            return _read_run(connection, self._name)

    def save_run(self, run: WatchRun) -> None:
        """Replace the last run."""
        with self._writing() as (connection, watch_id):
            _write_run(connection, watch_id, run)

    def unreported(self, fingerprints: Iterable[str]) -> set[str]:
        """Those of the fingerprints that were never marked as reported."""
        asked = set(fingerprints)
        known = self._find(watch_reports, asked)
        return asked - {row.fingerprint for row in known}

    def mark_reported(self, fingerprints: Iterable[str]) -> None:
        """Remember that their alert has gone out."""
        with self._writing() as (connection, watch_id):
            _write_reports(connection, watch_id, fingerprints)

    def page(self, url: str) -> WatchedPage | None:
        """What was last saved of a page."""
        return next(map(_page, self._find(watch_pages, [url])), None)

    def save_pages(self, pages: Iterable[WatchedPage]) -> None:
        """Replace what is known of these pages."""
        with self._writing() as (connection, watch_id):
            _write_pages(connection, watch_id, pages)

    def _find(self, table: Table, keys: Iterable[str]) -> list[Row[Any]]:
        found: list[Row[Any]] = []
        with self._database.reading() as connection:
            for batch in rows.batches(map(digest, keys)):
                query = _rows_of(table, self._name).where(table.c.digest.in_(batch))
                found += connection.execute(query)
        return found

    @contextmanager
    def _writing(self) -> Iterator[tuple[Connection, int]]:
        with self._database.writing() as connection:
            yield connection, _watch_id(connection, self._name)


def read_watches(connection: Connection) -> tuple[WatchRecord, ...]:
    """The state of every watch, in a stable order."""
    return tuple(
        _read_watch(connection, name) for name in sorted(connection.scalars(select(watches.c.name)))
    )


def write_watch(connection: Connection, watch: WatchRecord) -> None:
    """Add a backup to a watch's state. What has been reported stays reported."""
    watch_id = _watch_id(connection, watch.name)
    if watch.last_run:
        _write_run(connection, watch_id, watch.last_run)
    _write_reports(connection, watch_id, watch.reported)
    _write_pages(connection, watch_id, watch.pages)


def _watch_id(connection: Connection, name: str) -> int:
    return rows.store_values(connection, watches.c.name, [name])[name]


def _rows_of(table: Table, name: str) -> Select[Any]:
    return select(table).join(watches).where(watches.c.digest == digest(name))


def _read_watch(connection: Connection, name: str) -> WatchRecord:
    reported = sorted(row.fingerprint for row in connection.execute(_rows_of(watch_reports, name)))
    pages = sorted(map(_page, connection.execute(_rows_of(watch_pages, name))))
    return WatchRecord(name, _read_run(connection, name), tuple(reported), tuple(pages))


def _read_run(connection: Connection, name: str) -> WatchRun | None:
    row = connection.execute(_rows_of(watch_runs, name)).first()
    return WatchRun(row.ran_at, row.pages, row.matches, row.errors) if row else None


def _page(row: Row[Any]) -> WatchedPage:
    links = tuple(json.loads(row.links))
    return WatchedPage(row.url, row.etag, row.last_modified, links, row.search)


def _write_run(connection: Connection, watch_id: int, run: WatchRun) -> None:
    connection.execute(delete(watch_runs).where(watch_runs.c.watch_id == watch_id))
    connection.execute(insert(watch_runs).values(watch_id=watch_id, **run._asdict()))


def _write_reports(connection: Connection, watch_id: int, fingerprints: Iterable[str]) -> None:
    new_rows = (
        {"watch_id": watch_id, "digest": digest(fingerprint), "fingerprint": fingerprint}
        for fingerprint in fingerprints
    )
    rows.replace_rows(connection, watch_reports, new_rows, watch_reports.c.watch_id == watch_id)


def _write_pages(connection: Connection, watch_id: int, pages: Iterable[WatchedPage]) -> None:
    new_rows = (
        page._asdict()
        | {"watch_id": watch_id, "digest": digest(page.url), "links": json.dumps(page.links)}
        for page in pages
    )
    rows.replace_rows(connection, watch_pages, new_rows, watch_pages.c.watch_id == watch_id)
