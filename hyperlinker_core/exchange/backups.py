"""A whole database as JSON. The keys are the fields of the records, and are kept for ever."""

import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

from hyperlinker_core.errors import HyperlinkerError, quoted
from hyperlinker_core.exchange.lists import ADDRESS_REMEDY, is_address
from hyperlinker_core.exchange.shapes import (
    WrongShape,
    keyed,
    number,
    one_of,
    record,
    sequence,
    text,
    truth,
)
from hyperlinker_core.files import read_text
from hyperlinker_core.linking.addresses import is_safe_url
from hyperlinker_core.names.parsing import DECLARABLE_KINDS
from hyperlinker_core.records import Check, Contents, Health, Link, Move, Origin, PageRecord, Source
from hyperlinker_core.store import Backup
from hyperlinker_core.store.watches import Sighting, WatchedPage, WatchRecord, WatchRun

FORMAT_KEY, FORMAT = "hyperlinker_format", 1
MAX_BYTES = 1 << 30


def write_backup(backup: Backup) -> bytes:
    """The same contents give the same bytes, from any database."""
    document = {FORMAT_KEY: FORMAT, **_plain(backup.contents), "watches": _plain(backup.watches)}
    written = json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    # A surrogate, which UTF-8 cannot hold, becomes what is also its escape in JSON.
    return written.encode("utf-8", "backslashreplace")


def read_backup(file: Path) -> Backup:
    """A backup, checked as if anyone might have written it."""
    document = _parse(file)
    if not isinstance(document, dict) or not isinstance(document.get(FORMAT_KEY), int):
        problem = "was not written by `hyperlinker export`; import a list of your own as CSV"
        raise HyperlinkerError(problem, file)
    if (found := document.pop(FORMAT_KEY)) != FORMAT:
        remedy = "run: pip install --upgrade hyperlinker"
        problem = f"has format {found}, and this release knows {FORMAT}; {remedy}"
        raise HyperlinkerError(problem, file)
    try:
        return _BACKUP(document)
    except WrongShape as error:
        raise HyperlinkerError(f"{error.place[1:]} {error.problem}".strip(), file) from None


def _parse(file: Path) -> object:
    remedy = "mend it, or export it again"
    try:
        return json.loads(read_text(file, MAX_BYTES))
    except json.JSONDecodeError as error:
        problem = f"is not valid JSON ({error.msg}); {remedy}"
        raise HyperlinkerError(problem, file, error.lineno) from None
    except (RecursionError, ValueError):
        problem = f"is nested too deeply or has an endless number; {remedy}"
        raise HyperlinkerError(problem, file) from None


def _plain(value: Any) -> Any:
    """Records become objects, and a mapping becomes the list of its records."""
    if isinstance(value, str | int | None):
        return value
    if is_dataclass(value) or hasattr(value, "_asdict"):
        fields = vars(value) if is_dataclass(value) else value._asdict()
        return {name: _plain(field) for name, field in fields.items()}
    return list(map(_plain, value.values() if isinstance(value, Mapping) else value))


def _address(value: object) -> str:
    if not is_address(url := text(value)):
        raise WrongShape(f"cannot be {quoted(url)}; {ADDRESS_REMEDY}")
    return url


def _web_address_or_empty(value: object) -> str:
    if (url := text(value)) and not (url.lower().startswith("http") and is_safe_url(url)):
        raise WrongShape(f"cannot be {quoted(url)}; start it with https:// or http://")
    return url


def _backup(
    sources: Mapping[str, Source],
    checks: Mapping[str, Check] | None = None,
    watches: Mapping[str, WatchRecord] | None = None,
) -> Backup:
    return Backup(Contents(sources, checks or {}), tuple((watches or {}).values()))


_KINDS = ["", *map(str, DECLARABLE_KINDS)]
_LINK = record(Link, text=text, url=_address, origin=one_of(Origin), kind=one_of(_KINDS))
_PAGE = record(
    PageRecord,
    path=text,
    links=sequence(_LINK),
    title=text,
    language=text,
    source_file=text,
    linkable=truth,
)
_MOVES = keyed("old", record(Move, old=text, new=_address, reason=text))
_SOURCE = record(
    Source,
    name=text,
    site_url=_web_address_or_empty,
    pages=keyed("path", _PAGE),
    moves=lambda value: tuple(_MOVES(value).values()),
    directory_urls=truth,
    complete=truth,
)
_CHECK = record(
    Check,
    url=text,
    health=one_of(Health),
    detail=text,
    checked_at=number,
    moved_to=lambda value: text(value) and _address(value),
)
_RUN = record(WatchRun, ran_at=number, pages=number, matches=number, errors=text)
_WATCHED_PAGE = record(
    WatchedPage, url=text, etag=text, last_modified=text, links=sequence(text), search=text
)
_WATCH = record(
    WatchRecord,
    name=text,
    last_run=lambda value: None if value is None else _RUN(value),
    reported=sequence(text),
    pages=sequence(_WATCHED_PAGE),
    unsent=sequence(record(Sighting, fingerprint=text, url=text, left=text, text=text, right=text)),
)
_BACKUP = record(
    _backup,
    sources=keyed("name", _SOURCE),
    checks=keyed("url", _CHECK),
    watches=keyed("name", _WATCH),
)
