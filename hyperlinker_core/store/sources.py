"""Sources and their moves.

Early databases and backups may hold a `site_url` with a password, and names and addresses that
were made from it. The password is dropped on reading and on writing, so it reaches no page.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, insert, select, update

from hyperlinker_core.config.passwords import without_account
from hyperlinker_core.records import Move, Source
from hyperlinker_core.store import rows
from hyperlinker_core.store.pages import read_pages, write_pages
from hyperlinker_core.store.schema import digest, moves, sources


def read_sources(connection: Connection) -> dict[str, Source]:
    """Every source, in the order of their names."""
    found = (_read_source(connection, same[0]) for same in _rows_by_name(connection).values())
    return {source.name: source for source in map(_without_passwords, found)}


def write_source(connection: Connection, source: Source) -> bool:
    """Replace a source. True if anything differed."""
    source = _without_passwords(source)
    stored = _rows_by_name(connection).get(source.name, [])
    for twin in stored[1:]:
        _delete(connection, twin.id)
    source_id, details_differed = _write_details(connection, source, stored[0] if stored else None)
    pages_differed = write_pages(connection, source_id, source.pages.values())
    moves_differed = _write_moves(connection, source_id, source.moves)
    return details_differed or pages_differed or moves_differed


def delete_source(connection: Connection, name: str) -> bool:
    """Delete a source, and the texts and addresses that no other uses. True if it existed."""
    stored = _rows_by_name(connection).get(name, [])
    for row in stored:
        _delete(connection, row.id)
    return bool(stored)


def _rows_by_name(connection: Connection) -> dict[str, list[Row[Any]]]:
    """The rows under each name, newest first. There are two if only a password told them apart."""
    found: dict[str, list[Row[Any]]] = {}
    for row in connection.execute(select(sources).order_by(sources.c.id.desc())):
        found.setdefault(without_account(row.name), []).append(row)
    return dict(sorted(found.items()))


def _read_source(connection: Connection, row: Row[Any]) -> Source:
    return Source(
        name=row.name,
        site_url=row.site_url,
        pages={page.path: page for page in sorted(read_pages(connection, row.id).values())},
        moves=tuple(sorted(_read_moves(connection, row.id))),
        directory_urls=row.directory_urls,
        complete=row.complete,
    )


def _without_passwords(source: Source) -> Source:
    pages = source.pages
    # An inventory's addresses start with the `--site-url` of its import.
    if (imported := pages.get("")) and any("@" in link.url for link in imported.links):
        links = {link._replace(url=without_account(link.url)) for link in imported.links}
        pages = {**pages, "": imported._replace(links=tuple(sorted(links)))}
    moved = (
        Move(without_account(old), without_account(new), why) for old, new, why in source.moves
    )
    return replace(
        source,
        name=without_account(source.name),
        site_url=without_account(source.site_url),
        pages=pages,
        moves=tuple(sorted({move.old: move for move in moved}.values())),
    )


def _delete(connection: Connection, source_id: int) -> None:
    write_pages(connection, source_id, ())
    _write_moves(connection, source_id, ())
    connection.execute(delete(sources).where(sources.c.id == source_id))


class _WrittenRow(NamedTuple):
    source_id: int
    differed: bool


def _write_details(connection: Connection, source: Source, stored: Row[Any] | None) -> _WrittenRow:
    details = {
        "digest": digest(source.name),
        "name": source.name,
        "site_url": source.site_url,
        "directory_urls": source.directory_urls,
        "complete": source.complete,
    }
    if stored is None:
        source_id = rows.next_id(connection, sources)
        connection.execute(insert(sources).values(id=source_id, **details))
        return _WrittenRow(source_id, True)
    if differs := any(getattr(stored, key) != value for key, value in details.items()):
        connection.execute(update(sources).where(sources.c.id == stored.id).values(details))
    return _WrittenRow(stored.id, differs)


def _read_moves(connection: Connection, source_id: int) -> set[Move]:
    query = select(moves.c.old_url, moves.c.new_url, moves.c.reason)
    return {Move(*row) for row in connection.execute(query.where(moves.c.source_id == source_id))}


def _write_moves(connection: Connection, source_id: int, wanted: Iterable[Move]) -> bool:
    stored = _read_moves(connection, source_id)
    kept = set({move.old: move for move in wanted}.values())
    gone = (digest(move.old) for move in stored - kept)
    rows.delete_rows(connection, moves.c.digest, gone, moves.c.source_id == source_id)
    new_rows = (
        {
            "source_id": source_id,
            "digest": digest(old),
            "old_url": old,
            "new_url": new,
            "reason": why,
        }
        for old, new, why in sorted(kept - stored)
    )
    rows.insert_rows(connection, moves, new_rows)
    return stored != kept
