"""Sources and their moves."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from hyperlinker_core.records import Move, Source
from hyperlinker_core.store import rows
from hyperlinker_core.store.pages import read_pages, write_pages
from hyperlinker_core.store.schema import digest, moves, sources


def read_sources(connection: Connection) -> dict[str, Source]:
    """Every source, in the order of their names."""
    return {
        row.name: Source(
            name=row.name,
            site_url=row.site_url,
            pages={page.path: page for page in sorted(read_pages(connection, row.id).values())},
            moves=tuple(sorted(_read_moves(connection, row.id))),
            directory_urls=row.directory_urls,
            complete=row.complete,
        )
        for row in sorted(connection.execute(select(sources)), key=lambda row: row.name)
    }


def write_source(connection: Connection, source: Source) -> bool:
    """Replace a source. True if anything differed."""
    source_id, details_differed = _write_details(connection, source)
    pages_differed = write_pages(connection, source_id, source.pages.values())
    moves_differed = _write_moves(connection, source_id, source.moves)
    return details_differed or pages_differed or moves_differed


def delete_source(connection: Connection, name: str) -> bool:
    """Delete a source, and the texts and addresses that no other uses. True if it existed."""
    source_id = rows.find_id(connection, sources, name)
    if source_id is None:
        return False
    write_pages(connection, source_id, ())
    _write_moves(connection, source_id, ())
    connection.execute(delete(sources).where(sources.c.id == source_id))
    return True


class _WrittenRow(NamedTuple):
    source_id: int
    differed: bool


def _write_details(connection: Connection, source: Source) -> _WrittenRow:
    details = {
        "digest": digest(source.name),
        "name": source.name,
        "site_url": source.site_url,
        "directory_urls": source.directory_urls,
        "complete": source.complete,
    }
    query = select(sources).where(sources.c.digest == details["digest"])
    stored = connection.execute(query).mappings().first()
    if stored is None:
        source_id = rows.next_id(connection, sources)
        connection.execute(insert(sources).values(id=source_id, **details))
        return _WrittenRow(source_id, True)
    if differs := any(stored[key] != value for key, value in details.items()):
        connection.execute(update(sources).where(sources.c.id == stored["id"]).values(details))
    return _WrittenRow(stored["id"], differs)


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
