"""The objects of a backup file, from which msgspec checks it.

Each class has the fields of the record that its `record` method makes, in the same order.
Old backups must stay readable: never rename or remove a field, and give a new one a default.
"""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple

from hyperlinker_core.exchange.lists import ADDRESS_REMEDY, is_address
from hyperlinker_core.linking.addresses import is_safe_url
from hyperlinker_core.names.parsing import DECLARABLE_KINDS
from hyperlinker_core.plumbing.errors import nearest_hint, quoted
from hyperlinker_core.records import (
    STORED_ORIGINS,
    Check,
    Contents,
    Health,
    Link,
    Move,
    Origin,
    PageRecord,
    Source,
)
from hyperlinker_core.store.store import Backup
from hyperlinker_core.store.watches import Sighting, WatchedPage, WatchRecord, WatchRun

Record = TypeVar("Record")
Number = Annotated[int, Meta(ge=0, le=(1 << 63) - 1)]  # what every database can hold


class _Object(Struct, forbid_unknown_fields=True):
    """msgspec adds the object's place in the file to a ValueError from `__post_init__`."""


class _Link(_Object):
    text: str
    url: str
    origin: Origin
    kind: str = ""

    def __post_init__(self) -> None:
        _check_address("url", self.url)
        if self.origin not in STORED_ORIGINS:
            hint = nearest_hint(self.origin, sorted(STORED_ORIGINS))
            raise ValueError(f"`origin` cannot be {quoted(self.origin)}; {hint}")
        if self.kind and self.kind not in DECLARABLE_KINDS:
            hint = nearest_hint(self.kind, DECLARABLE_KINDS)
            raise ValueError(f"`kind` cannot be {quoted(self.kind)}; {hint}")


class _Page(_Object):
    path: str
    links: tuple[_Link, ...] = ()
    title: str = ""
    language: str = ""
    source_file: str = ""
    linkable: bool = True

    def record(self) -> PageRecord:
        links = tuple(Link(*astuple(link)) for link in self.links)
        return PageRecord(*astuple(self))._replace(links=links)


class _Move(_Object):
    old: str
    new: str
    reason: str

    def __post_init__(self) -> None:
        _check_address("new", self.new)


class _Source(_Object):
    name: str
    site_url: str = ""
    pages: tuple[_Page, ...] = ()
    moves: tuple[_Move, ...] = ()
    directory_urls: bool = True
    complete: bool = False

    def __post_init__(self) -> None:
        if (url := self.site_url) and not (url.lower().startswith("http") and is_safe_url(url)):
            remedy = "start it with https:// or http://"
            raise ValueError(f"`site_url` cannot be {quoted(url)}; {remedy}")

    def record(self) -> Source:
        pages = _by("path", (page.record() for page in self.pages))
        moves = tuple(_by("old", (Move(*astuple(move)) for move in self.moves)).values())
        return Source(self.name, self.site_url, pages, moves, self.directory_urls, self.complete)


class _Check(_Object):
    url: str
    health: Health
    detail: str
    checked_at: Number
    moved_to: str = ""

    def __post_init__(self) -> None:
        if self.moved_to:
            _check_address("moved_to", self.moved_to)


class _WatchRun(_Object):
    ran_at: Number
    pages: Number
    matches: Number
    errors: str = ""


class _WatchedPage(_Object):
    url: str
    etag: str = ""
    last_modified: str = ""
    links: tuple[str, ...] = ()
    search: str = ""


class _Sighting(_Object):
    fingerprint: str
    url: str
    left: str
    text: str
    right: str


class _Watch(_Object):
    name: str
    last_run: _WatchRun | None = None
    reported: tuple[str, ...] = ()
    pages: tuple[_WatchedPage, ...] = ()
    unsent: tuple[_Sighting, ...] = ()

    def record(self) -> WatchRecord:
        return WatchRecord(
            self.name,
            WatchRun(*astuple(self.last_run)) if self.last_run else None,
            self.reported,
            tuple(WatchedPage(*astuple(page)) for page in self.pages),
            tuple(Sighting(*astuple(sighting)) for sighting in self.unsent),
        )


class BackupFile(_Object):
    """The whole file, apart from the number of its format."""

    sources: tuple[_Source, ...]
    checks: tuple[_Check, ...] = ()
    watches: tuple[_Watch, ...] = ()

    def record(self) -> Backup:
        """The file's contents. Raises ValueError if a list holds the same thing twice."""
        sources = _by("name", (source.record() for source in self.sources))
        checks = _by("url", (Check(*astuple(check)) for check in self.checks))
        watches = _by("name", (watch.record() for watch in self.watches))
        return Backup(Contents(sources, checks), tuple(watches.values()))


def _check_address(key: str, url: str) -> None:
    if not is_address(url):
        raise ValueError(f"`{key}` cannot be {quoted(url)}; {ADDRESS_REMEDY}")


def _by(key: str, records: Iterable[Record]) -> dict[str, Record]:
    """The records by a field in which they must all differ."""
    found: dict[str, Record] = {}
    for record in records:
        if (value := getattr(record, key)) in found:
            raise ValueError(f"a list repeats {quoted(value)} as a `{key}`")
        found[value] = record
    return found
