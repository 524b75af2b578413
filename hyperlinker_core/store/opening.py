"""Finding out what a database holds, and making our tables in an empty one."""

from sqlalchemy import Connection, func, insert, inspect, select

from hyperlinker_core.plumbing.errors import UPGRADE_REMEDY
from hyperlinker_core.plumbing.files import make_folder
from hyperlinker_core.store import failures, schema
from hyperlinker_core.store.connections import Database, FileDatabase, ServerDatabase
from hyperlinker_core.store.locations import is_server, parse_server, sqlite_file


def connect(location: str, writable: bool) -> Database:
    """The database at a location. Nothing is read from it yet."""
    if is_server(location):
        return ServerDatabase(parse_server(location), writable)
    file = sqlite_file(location)
    if writable:
        make_folder(file.parent)
    return FileDatabase(file, writable)


def prepare(database: Database) -> None:
    """Make sure that our tables are there, in a format that we know."""
    with database.reading() as connection:
        if _is_ready(database, connection):
            return
    if not database.writable:
        raise failures.NoDatabase(failures.NOTHING_YET, database.place)
    with database.writing() as connection:
        if not _is_ready(database, connection):
            _create_tables(connection)


def _create_tables(connection: Connection) -> None:
    # A server commits each table and index by itself, so a killed run may have made only some.
    # The version is written last. While it is missing, the next writer makes what is missing.
    schema.metadata.create_all(connection)
    for table in schema.metadata.sorted_tables:
        for index in table.indexes:
            index.create(connection, checkfirst=True)
    connection.execute(insert(schema.schema).values(version=schema.VERSION))


def _is_ready(database: Database, connection: Connection) -> bool:
    tables = inspect(connection).get_table_names()
    if schema.schema.name not in tables:
        if tables and isinstance(database, FileDatabase):
            raise database.error(failures.FOREIGN)
        return False
    version = connection.scalar(select(func.max(schema.schema.c.version)))
    if version is None:
        return False
    if not isinstance(version, int) or version < 1:
        raise database.error(failures.DAMAGED)
    if version > schema.VERSION:
        raise database.error(
            f"has format {version}, and this release knows formats up to {schema.VERSION}; "
            + UPGRADE_REMEDY
        )
    return True
