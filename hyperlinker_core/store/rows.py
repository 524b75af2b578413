"""Working on many rows, in statements short enough for any driver and any timeout."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Column, ColumnElement, Connection, Table, delete, func, insert, select

from hyperlinker_core.store.schema import AnyText, digest, storable

Item = TypeVar("Item")
Values = Mapping[str, Any]

# SQLite before 3.32 takes 999 parameters in one statement.
BATCH_SIZE = 900


def batches(items: Iterable[Item], size: int = BATCH_SIZE) -> Iterator[list[Item]]:
    """The items, some at a time."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def insert_rows(connection: Connection, table: Table, rows: Iterable[Values]) -> None:
    """Insert any number of whole rows."""
    # The rows go straight to the driver: SQLAlchemy's binding takes longer than SQLite's storing.
    statement = str(insert(table).compile(connection))
    for batch in batches(rows):
        columns = (_bound(column, batch) for column in table.columns)
        connection.exec_driver_sql(statement, list(zip(*columns, strict=True)))


def _bound(column: Column[Any], rows: list[Values]) -> Iterable[Any]:
    values = map(itemgetter(column.name), rows)
    return map(storable, values) if isinstance(column.type, AnyText) else values


def delete_rows(
    connection: Connection, column: Column[Any], values: Iterable[Any], *where: ColumnElement[bool]
) -> None:
    """Delete the rows that have one of the values."""
    for batch in batches(values):
        connection.execute(delete(column.table).where(column.in_(batch), *where))


def replace_rows(
    connection: Connection, table: Table, rows: Iterable[Values], *where: ColumnElement[bool]
) -> None:
    """Insert rows, replacing stored ones with the same digest. If two share one, the later wins."""
    for batch in batches(rows):
        by_digest = {row["digest"]: row for row in batch}
        delete_rows(connection, table.c.digest, by_digest, *where)
        insert_rows(connection, table, by_digest.values())


def next_id(connection: Connection, table: Table) -> int:
    """The first free id. It is safe to use only inside `Database.writing`."""
    return (connection.scalar(select(func.max(table.c.id))) or 0) + 1


class AssignedIds(NamedTuple):
    """An id for each text, and the rows to insert for the texts that are new."""

    ids: dict[str, int]
    new_rows: list[Values]


def assign_ids(connection: Connection, column: Column[Any], texts: Iterable[str]) -> AssignedIds:
    """Look up the ids of stored texts, and give free ids to the others."""
    table = column.table
    ids: dict[str, int] = {}
    new_rows: list[Values] = []
    first_id = next_id(connection, table)
    for batch in batches(dict.fromkeys(texts)):
        missing = {digest(text): text for text in batch}
        if first_id > 1:  # else the table is empty, as in every first build
            query = select(table.c.digest, table.c.id).where(table.c.digest.in_(missing))
            ids |= {missing.pop(key): found for key, found in connection.execute(query).all()}
        for key, text in missing.items():
            ids[text] = first_id + len(new_rows)
            new_rows.append({"id": ids[text], "digest": key, column.name: text})
    return AssignedIds(ids, new_rows)


def store_values(
    connection: Connection, column: Column[Any], texts: Iterable[str]
) -> dict[str, int]:
    """The id of each text in a table that holds nothing else, adding those that are new."""
    ids, new_rows = assign_ids(connection, column, texts)
    insert_rows(connection, column.table, new_rows)
    return ids


def unused(
    connection: Connection, table: Table, reference: Column[Any], ids: Iterable[int]
) -> list[int]:
    """Those of `ids` to which no row refers in the column `reference`."""
    # MySQL may answer DISTINCT or NOT EXISTS by reading the whole index, for every batch.
    first_use = select(reference).where(reference == table.c.id).limit(1).scalar_subquery()
    query = select(table.c.id).where(first_use.is_(None))
    found: list[int] = []
    for batch in batches(sorted(ids)):
        found += connection.scalars(query.where(table.c.id.in_(batch)))
    return found
