"""Transactions. Readers see one snapshot; writers take turns, so they cannot deadlock."""

import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, QueuePool, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.store import failures
from hyperlinker_core.store.locations import Server, sqlite_uri
from hyperlinker_core.store.schema import add_server_options, digest
from hyperlinker_core.store.tls import tls_arguments

TURN_SECONDS = 120
CONNECT_SECONDS = 4
SILENCE_SECONDS = 10

# If a writer vanishes without closing its connection, the server frees its lock after this long.
_IDLE_SECONDS = 100


class Database(ABC):
    """Starts transactions for any thread, and turns the driver's errors into HyperlinkerError."""

    def __init__(self, engine: Engine, place: Path | str, writable: bool):
        self.place, self.writable = place, writable
        self._engine = engine
        self._writer = threading.Lock()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that sees the database as it was at one moment."""
        with self._connection() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that waits for other writers, then stores all of its changes or none."""
        if not self.writable:
            raise self.error("was opened for reading only; open it with `writable=True`")
        with self._writer, self._connection() as connection:
            try:
                self._take_turn(connection)
                yield connection
                connection.commit()
                self._end_turn(connection)
            except BaseException:
                # Closing the connection rolls back and frees the lock, even on a silent server.
                connection.invalidate()
                raise

    def close(self) -> None:
        """Close every connection."""
        self._engine.dispose()

    def error(self, problem: str) -> HyperlinkerError:
        """An error that names this database."""
        return HyperlinkerError(f"the database {problem}", self.place)

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._connect() as connection:
                yield connection
        except DBAPIError as error:
            raise self.error(failures.describe(error.orig or error)) from None
        except failures.ForeignValue as error:
            raise self.error(f"{failures.DAMAGED} ({error})") from None

    def _connect(self) -> Connection:
        return self._engine.connect()

    @abstractmethod
    def _take_turn(self, connection: Connection) -> None: ...

    @abstractmethod
    def _end_turn(self, connection: Connection) -> None: ...


class FileDatabase(Database):
    """SQLite."""

    def __init__(self, file: Path, writable: bool):
        def connect() -> sqlite3.Connection:
            # Not `ro`: a reader must be able to roll back what a killed writer left behind.
            uri = f"{sqlite_uri(file)}?mode={'rwc' if writable else 'rw'}"
            connection = sqlite3.connect(
                uri, timeout=TURN_SECONDS, isolation_level=None, check_same_thread=False, uri=True
            )
            connection.execute("PRAGMA foreign_keys = ON")
            return connection

        engine = create_engine("sqlite://", creator=connect, poolclass=QueuePool, max_overflow=-1)
        super().__init__(engine, file, writable)

    def _take_turn(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _end_turn(self, connection: Connection) -> None:
        """The commit has freed the lock."""


class ServerDatabase(Database):
    """MySQL or MariaDB."""

    def __init__(self, server: Server, writable: bool):
        add_server_options()
        super().__init__(_server_engine(server), str(server), writable)
        self._lock_name = "hyperlinker-" + digest(str(server.url.database).lower())

    def _connect(self) -> Connection:
        try:
            return super()._connect()
        except DBAPIError:
            raise
        except Exception as error:  # PyMySQL hands the URL's options on unchecked
            raise _bad_options(self.place, error) from None

    def _take_turn(self, connection: Connection) -> None:
        deadline = time.monotonic() + TURN_SECONDS
        # Wait a second at a time: one long wait would run into the read timeout.
        while not connection.scalar(select(func.get_lock(self._lock_name, 1))):
            if time.monotonic() > deadline:
                raise self.error(failures.BUSY)

    def _end_turn(self, connection: Connection) -> None:
        connection.execute(select(func.release_lock(self._lock_name)))


def _server_engine(server: Server) -> Engine:
    timeouts = {
        "connect_timeout": str(CONNECT_SECONDS),
        "read_timeout": str(SILENCE_SECONDS),
        "write_timeout": str(SILENCE_SECONDS),
    }
    tls = {key: value for key, value in server.url.query.items() if key.startswith("ssl")}
    others = {key: value for key, value in server.url.query.items() if key not in tls}
    try:
        return create_engine(
            server.url.set(query=timeouts | others),
            connect_args={
                **tls_arguments(tls),
                "password": server.password.encode(),  # as text, PyMySQL would send Latin-1
                "charset": "utf8mb4",
                "autocommit": False,
                "init_command": f"SET SESSION wait_timeout = {_IDLE_SECONDS}",
            },
            isolation_level="REPEATABLE READ",
            paramstyle="format",  # by position, as in SQLite, for `insert_rows`
            pool_recycle=_IDLE_SECONDS // 2,
            max_overflow=-1,
        )
    except HyperlinkerError as error:
        raise HyperlinkerError(error.problem, str(server)) from None
    except ImportError:
        problem = 'a database server needs PyMySQL; run: pip install "PyMySQL[rsa]"'
        raise HyperlinkerError(problem, str(server)) from None
    except Exception as error:
        raise _bad_options(str(server), error) from None


def _bad_options(place: Path | str, error: Exception) -> HyperlinkerError:
    # The error's own words may quote an option, and an option may be a piece of the password.
    cause = error.strerror if isinstance(error, OSError) else type(error).__name__
    remedy = "check the URL's port and its options after `?`, and install PyMySQL[rsa]"
    return HyperlinkerError(f"the database cannot be opened; {remedy} ({cause})", place)
