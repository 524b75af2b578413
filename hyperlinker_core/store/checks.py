"""What `check` last found out about each address."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from hyperlinker_core.records import Check, Health
from hyperlinker_core.store import rows
from hyperlinker_core.store.failures import decoding
from hyperlinker_core.store.schema import checks, digest


def read_checks(connection: Connection) -> dict[str, Check]:
    """Every check, in the order of their URLs."""
    stored = connection.execute(select(checks)).all()
    with decoding():
        found = sorted(
            Check(row.url, Health(row.health), row.detail, int(row.checked_at), row.moved_to)
            for row in stored
        )
    return {check.url: check for check in found}


def write_checks(connection: Connection, results: Iterable[Check]) -> None:
    """Store checks in place of the earlier ones of the same URLs."""
    new_rows = (
        {**check._asdict(), "digest": digest(check.url), "health": str(check.health)}
        for check in results
    )
    rows.replace_rows(connection, checks, new_rows)
