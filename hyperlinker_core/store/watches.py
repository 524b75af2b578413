"""What `hyperlinker watch` remembers between runs."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, Table, delete, func, insert, select

from hyperlinker_core.store import rows
from hyperlinker_core.store.connections import Database
from hyperlinker_core.store.failures import decoding
from hyperlinker_core.store.schema import (
    digest,
    watch_outbox,
    watch_pages,
    watch_reports,
    watch_runs,
    watches,
)

# Refused matches wait in the outbox of a second watch, whose name has this suffix and which never
# runs. No real name can hold a line break.
_ASIDE = "\nset aside"


class WatchRun(NamedTuple):
    """How a run of a watch went."""

    ran_at: int
    """Seconds since the epoch."""
    pages: int
    matches: int
    errors: str = ""


class WatchedPage(NamedTuple):
    """A page's HTTP validators, and its links, which a crawl follows if the page is unchanged."""

    url: str
    etag: str = ""
    last_modified: str = ""
    links: tuple[str, ...] = ()
    search: str = ""
    """The signature of the search that read the page. Another search must read it again."""


class Sighting(NamedTuple):
    """A match with the text on each side. It waits in the outbox until its alert is sent."""

    fingerprint: str
    url: str
    left: str
    text: str
    right: str


class SetAside(NamedTuple):
    """The matches whose alerts a mail server refused for good, and its last answer."""

    sightings: tuple[Sighting, ...]
    reason: str


class WatchRecord(NamedTuple):
    """The whole state of a watch, for a backup."""

    name: str
    last_run: WatchRun | None = None
    reported: tuple[str, ...] = ()
    pages: tuple[WatchedPage, ...] = ()
    unsent: tuple[Sighting, ...] = ()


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

    def unseen(self, fingerprints: Iterable[str]) -> set[str]:
        """Those of the fingerprints that are neither reported nor in the outbox."""
        with self._database.reading() as connection:
            return _unseen(connection, self._name, set(fingerprints))

    def add_unsent(self, sightings: Iterable[Sighting]) -> None:
        """Put matches in the outbox, unless they are there already or were reported."""
        with self._database.writing() as connection:
            _write_unsent(connection, self._name, sightings)

    def unsent(self) -> tuple[Sighting, ...]:
        """The outbox, oldest first."""
        with self._database.reading() as connection:
            return _read_unsent(connection, self._name)

    def count_reported(self) -> int:
        """How many matches were ever reported."""
        query = _rows_of(watch_reports, self._name).with_only_columns(func.count())
        with self._database.reading() as connection:
            return connection.scalar(query) or 0

    def mark_reported(self, fingerprints: Iterable[str]) -> None:
        """Record these matches as reported, and take them out of the outbox."""
        with self._writing() as (connection, watch_id):
            _write_reports(connection, watch_id, fingerprints)

    def set_aside(self, sightings: Sequence[Sighting], reason: str) -> None:
        """Move matches out of the outbox, to where `aside` finds them. They count as reported."""
        with self._writing() as (connection, watch_id):
            _write_reports(connection, watch_id, [each.fingerprint for each in sightings])
            _write_unsent(connection, self._name + _ASIDE, sightings)
            refusal = WatchRun(0, 0, len(sightings), reason)
            _write_run(connection, _watch_id(connection, self._name + _ASIDE), refusal)

    def aside(self) -> SetAside:
        """What was set aside, oldest first."""
        with self._database.reading() as connection:
            refusal = _read_run(connection, self._name + _ASIDE)
            sightings = _read_unsent(connection, self._name + _ASIDE)
        return SetAside(sightings, refusal.errors if refusal else "")

    def page(self, url: str) -> WatchedPage | None:
        """What was last saved of a page."""
        with self._database.reading() as connection:
            return next(map(_page, _find(connection, watch_pages, self._name, [url])), None)

    def save_pages(self, pages: Iterable[WatchedPage]) -> None:
        """Replace what is known of these pages."""
        with self._writing() as (connection, watch_id):
            _write_pages(connection, watch_id, pages)

    def keep_pages(self, urls: Iterable[str]) -> None:
        """Forget every page but these."""
        kept = set(map(digest, urls))
        with self._writing() as (connection, watch_id):
            ours = watch_pages.c.watch_id == watch_id
            stored = set(connection.scalars(select(watch_pages.c.digest).where(ours)))
            rows.delete_rows(connection, watch_pages.c.digest, stored - kept, ours)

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
    _write_unsent(connection, watch.name, watch.unsent)


def _watch_id(connection: Connection, name: str) -> int:
    return rows.store_values(connection, watches.c.name, [name])[name]


def _rows_of(table: Table, name: str) -> Select[Any]:
    return select(table).join(watches).where(watches.c.digest == digest(name))


def _find(connection: Connection, table: Table, name: str, keys: Iterable[str]) -> list[Row[Any]]:
    found: list[Row[Any]] = []
    for batch in rows.batches(map(digest, keys)):
        found += connection.execute(_rows_of(table, name).where(table.c.digest.in_(batch)))
    return found


def _unseen(connection: Connection, name: str, fingerprints: set[str]) -> set[str]:
    return fingerprints - {
        row.fingerprint
        for table in (watch_reports, watch_outbox)
        for row in _find(connection, table, name, fingerprints)
    }


def _read_unsent(connection: Connection, name: str) -> tuple[Sighting, ...]:
    found = connection.execute(_rows_of(watch_outbox, name))
    return tuple(
        Sighting(row.fingerprint, row.url, row.left_context, row.text, row.right_context)
        for row in sorted(found, key=lambda row: row.place)
    )


def _write_unsent(connection: Connection, name: str, sightings: Iterable[Sighting]) -> None:
    watch_id = _watch_id(connection, name)
    by_fingerprint = {sighting.fingerprint: sighting for sighting in sightings}
    unseen = _unseen(connection, name, set(by_fingerprint))
    last = select(func.max(watch_outbox.c.place)).where(watch_outbox.c.watch_id == watch_id)
    numbered = enumerate(by_fingerprint.values(), (connection.scalar(last) or 0) + 1)
    new_rows = (
        {
            "watch_id": watch_id,
            "digest": digest(fingerprint),
            "place": place,
            "fingerprint": fingerprint,
            "url": url,
            "left_context": left,
            "text": text,
            "right_context": right,
        }
        for place, (fingerprint, url, left, text, right) in numbered
        if fingerprint in unseen
    )
    rows.insert_rows(connection, watch_outbox, new_rows)


def _read_watch(connection: Connection, name: str) -> WatchRecord:
    reported = sorted(row.fingerprint for row in connection.execute(_rows_of(watch_reports, name)))
    pages = sorted(map(_page, connection.execute(_rows_of(watch_pages, name))))
    last_run, unsent = _read_run(connection, name), _read_unsent(connection, name)
    return WatchRecord(name, last_run, tuple(reported), tuple(pages), unsent)


def _read_run(connection: Connection, name: str) -> WatchRun | None:
    row = connection.execute(_rows_of(watch_runs, name)).first()
    return WatchRun(row.ran_at, row.pages, row.matches, row.errors) if row else None


def _page(row: Row[Any]) -> WatchedPage:
    with decoding():
        links = tuple(json.loads(row.links))
    return WatchedPage(row.url, row.etag, row.last_modified, links, row.search)


def _write_run(connection: Connection, watch_id: int, run: WatchRun) -> None:
    connection.execute(delete(watch_runs).where(watch_runs.c.watch_id == watch_id))
    connection.execute(insert(watch_runs).values(watch_id=watch_id, **run._asdict()))


def _write_reports(connection: Connection, watch_id: int, fingerprints: Iterable[str]) -> None:
    new_rows = [
        {"watch_id": watch_id, "digest": digest(fingerprint), "fingerprint": fingerprint}
        for fingerprint in fingerprints
    ]
    sent = (row["digest"] for row in new_rows)
    rows.delete_rows(connection, watch_outbox.c.digest, sent, watch_outbox.c.watch_id == watch_id)
    rows.replace_rows(connection, watch_reports, new_rows, watch_reports.c.watch_id == watch_id)


def _write_pages(connection: Connection, watch_id: int, pages: Iterable[WatchedPage]) -> None:
    new_rows = (
        page._asdict()
        | {"watch_id": watch_id, "digest": digest(page.url), "links": json.dumps(page.links)}
        for page in pages
    )
    rows.replace_rows(connection, watch_pages, new_rows, watch_pages.c.watch_id == watch_id)
