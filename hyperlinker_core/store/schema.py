"""The tables of format 1. A change needs a new `VERSION` and an upgrade from every earlier one.

No text is ever compared or indexed in SQL: servers differ on case, accents, trailing spaces and
the length of a key. A row is found by the `digest` of its text instead.
"""

import hashlib
import re
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)
from sqlalchemy.sql.schema import SchemaItem
from sqlalchemy.types import TypeEngine

from hyperlinker_core.store.failures import ForeignValue

VERSION = 1

# The tables may share a server's database with another program's.
PREFIX = "hyperlinker_"

_ESCAPE = "\uffff"
_UNSTORABLE = re.compile("[\0\ud800-\udfff\uffff]")
_ESCAPED = re.compile("\uffff([0-9a-f]{4})")


def digest(text: str) -> str:
    """The key of a text: the first half of its SHA-256."""
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:32]


def storable(text: str) -> str:
    """Escape the characters that a driver or a server would refuse, for an `AnyText` column."""
    if text.isprintable():
        return text
    return _UNSTORABLE.sub(lambda found: f"{_ESCAPE}{ord(found[0]):04x}", text)


class AnyText(TypeDecorator[str]):
    """A column for any string, even a file name that is not UTF-8 and so holds surrogates."""

    impl = Text
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        # A length makes a server choose LONGTEXT; its plain TEXT ends at 64 kB.
        return Text() if dialect.name == "sqlite" else Text(1 << 28)

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and storable(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        if isinstance(value, bytes):  # SQLite lets any column hold anything
            raise ForeignValue("bytes in place of a text")
        if value and _ESCAPE in value:
            return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), value)
        return value


metadata = MetaData()


def _table(name: str, *items: SchemaItem) -> Table:
    return Table(PREFIX + name, metadata, *items)


def add_server_options() -> None:
    """Give the tables their options for MySQL.

    Doing so imports SQLAlchemy's MySQL dialect, which is slow. So it waits until a server is used.
    """
    for table in metadata.tables.values():
        table.dialect_kwargs.update(
            mysql_engine="InnoDB", mysql_charset="utf8mb4", mysql_collate="utf8mb4_bin"
        )


def _number(name: str, *, key: bool = False) -> Column[int]:
    # Writers take turns and number new rows themselves, so that they can insert in bulk.
    number = BigInteger().with_variant(Integer, "sqlite")
    return Column(name, number, primary_key=key, autoincrement=False, nullable=False)


def _digest(*, key: bool = False, unique: bool = False) -> Column[str]:
    return Column("digest", String(32), primary_key=key, unique=unique, nullable=False)


def _reference(name: str, table: Table, *, key: bool = True, index: bool = False) -> Column[int]:
    return Column(name, ForeignKey(table.c.id), primary_key=key, index=index, nullable=False)


def _text(name: str) -> Column[str]:
    return Column(name, AnyText, nullable=False)


def _label(name: str, *, key: bool = False) -> Column[str]:
    return Column(name, String(32), primary_key=key, nullable=False)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False)


def _numbered(name: str, text: str, *columns: SchemaItem) -> Table:
    """A table with one row for each value of its column `text`."""
    return _table(name, _number("id", key=True), _digest(unique=True), _text(text), *columns)


schema = _table("schema", _number("version", key=True))

addresses = _numbered("addresses", "url")
texts = _numbered("texts", "text", _label("kind"))
words = _numbered("words", "word")
parts = _table(
    "parts",
    _reference("text_id", texts),
    _number("place", key=True),
    _reference("word_id", words, key=False, index=True),
    _label("role"),
)

sources = _numbered(
    "sources", "name", _text("site_url"), _flag("directory_urls"), _flag("complete")
)
pages = _table(
    "pages",
    _number("id", key=True),
    _reference("source_id", sources, key=False),
    _digest(),
    _text("path"),
    _text("title"),
    _text("language"),
    _text("source_file"),
    _flag("linkable"),
    UniqueConstraint("source_id", "digest"),
)
links = _table(
    "links",
    _reference("page_id", pages),
    _reference("text_id", texts, index=True),
    _reference("address_id", addresses, index=True),
    _label("origin", key=True),
    _label("kind", key=True),
)
moves = _table(
    "moves",
    _reference("source_id", sources),
    _digest(key=True),
    _text("old_url"),
    _text("new_url"),
    _text("reason"),
)
checks = _table(
    "checks",
    _digest(key=True),
    _text("url"),
    _label("health"),
    _text("detail"),
    _number("checked_at"),
    _text("moved_to"),
)

watches = _numbered("watches", "name")
watch_runs = _table(
    "watch_runs",
    _reference("watch_id", watches),
    _number("ran_at"),
    _number("pages"),
    _number("matches"),
    _text("errors"),
)
watch_reports = _table(
    "watch_reports", _reference("watch_id", watches), _digest(key=True), _text("fingerprint")
)
watch_outbox = _table(
    "watch_outbox",
    _reference("watch_id", watches),
    _digest(key=True),
    _number("place"),
    _text("fingerprint"),
    _text("url"),
    _text("left_context"),
    _text("text"),
    _text("right_context"),
)
watch_pages = _table(
    "watch_pages",
    _reference("watch_id", watches),
    _digest(key=True),
    _text("url"),
    _text("etag"),
    _text("last_modified"),
    _text("links"),  # a JSON list
    _text("search"),
)
