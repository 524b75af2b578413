"""Real MariaDB and MySQL servers, each started once on a private socket.

`database` is an empty database's location on each of the three engines, `server_database` on the
two servers, and `database_server` the server itself. MARIADB_SERVER and MYSQL_SERVER name a
server's program when it is not on PATH.
"""

import itertools
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

SERVERS = ("mariadb", "mysql")
SYSTEM_FOLDERS = ("/usr/sbin", "/usr/local/sbin", "/usr/libexec", "/usr/local/mysql/bin")
START_SECONDS = 120


class DatabaseServer:
    """A running server whose root account has no password."""

    def __init__(self, socket):
        self.socket = socket
        self._numbers = itertools.count()

    def url(self, database, account="root"):
        return f"mysql://{account}@localhost/{database}?unix_socket={self.socket}"

    def execute(self, *statements, database=None):
        """Run statements as root, and return the rows of the last."""
        import pymysql

        options = {"unix_socket": str(self.socket), "database": database, "autocommit": True}
        with pymysql.connect(user="root", **options) as connection, connection.cursor() as cursor:
            for statement in statements:
                cursor.execute(statement)
            return list(cursor.fetchall())

    def new_database(self):
        """The name of an empty database, in the character set of an unconfigured MariaDB."""
        name = f"links_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} CHARACTER SET latin1")
        return name

    def new_account(self, database, password, rights="SELECT"):
        """The name of a user with these rights alone."""
        user = f"user_{next(self._numbers)}"
        self.execute(
            f"CREATE USER {user}@localhost IDENTIFIED BY '{password}'",
            f"GRANT {rights} ON {database}.* TO {user}@localhost",
        )
        return user


def find_server(engine):
    """The server's program. Debian's `mysqld` is MariaDB, so each is asked what it is."""
    folders = [*os.get_exec_path(), *SYSTEM_FOLDERS]
    usual = [Path(folder, name) for folder in folders for name in ("mariadbd", "mysqld")]
    named = os.environ.get(f"{engine.upper()}_SERVER")
    for program in filter(None, map(shutil.which, [named] if named else usual)):
        version = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
        if version and ("MariaDB" in version) == (engine == "mariadb"):
            return Path(program)
    pytest.skip(f"{engine} is not installed; put it on PATH or set {engine.upper()}_SERVER")


@contextmanager
def running_server(engine, *further_options):
    pytest.importorskip("pymysql", reason="PyMySQL is not installed")
    program = find_server(engine)
    # Not under tmp_path: a socket's path may have about 100 characters.
    with tempfile.TemporaryDirectory(prefix="db-", dir="/tmp") as name:
        folder = Path(name)
        options = ["--no-defaults", f"--datadir={folder / 'data'}"]
        # A server that starts deletes the temporary tables that it finds, even another server's.
        options += [f"--tmpdir={folder}"]
        options += ["--user=root"] if os.geteuid() == 0 else []
        _initialize(engine, program, options)
        options += [f"--socket={folder / 'socket'}", f"--pid-file={folder / 'pid'}"]
        options += ["--skip-networking", "--skip-log-bin", "--innodb-flush-log-at-trx-commit=0"]
        options += ["--performance-schema=OFF", "--innodb-file-per-table=OFF"]
        options += ["--mysqlx=OFF"] if engine == "mysql" else []
        with (folder / "log").open("w") as log:
            process = subprocess.Popen(
                [program, *options, *further_options], stdout=log, stderr=log
            )
        try:
            yield _wait_for(process, folder)
        finally:
            process.kill()
            process.wait()


def _initialize(engine, program, options):
    if engine == "mysql":
        command = [program, *options, "--initialize-insecure"]
    else:
        folders = os.pathsep.join([str(program.parents[1] / "bin"), *os.get_exec_path()])
        if not (installer := shutil.which("mariadb-install-db", path=folders)):
            pytest.skip("mariadb-install-db is not installed")
        command = [installer, *options, "--auth-root-authentication-method=normal"]
        command.append("--skip-test-db")
    result = subprocess.run(command, capture_output=True, text=True, timeout=START_SECONDS)
    assert result.returncode == 0, result.stdout + result.stderr


def _wait_for(process, folder):
    import pymysql

    server = DatabaseServer(folder / "socket")
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            server.execute("SELECT 1")
        except pymysql.OperationalError:
            time.sleep(0.1)
        else:
            return server
    pytest.fail(f"the server did not start:\n{(folder / 'log').read_text()}")


def on_server(engine):
    """A parameter whose tests run in one worker under `--dist loadgroup`, and so share a server."""
    return pytest.param(engine, marks=pytest.mark.xdist_group(engine))


@pytest.fixture(scope="session")
def mariadb_server():
    with running_server("mariadb") as server:
        yield server


@pytest.fixture(scope="session")
def mysql_server():
    with running_server("mysql") as server:
        yield server


@pytest.fixture(params=list(map(on_server, SERVERS)))
def database_server(request):
    return request.getfixturevalue(f"{request.param}_server")


@pytest.fixture
def server_database(database_server):
    return database_server.url(database_server.new_database())


@pytest.fixture(params=["sqlite", *map(on_server, SERVERS)])
def new_database(request, tmp_path_factory):
    """Makes the location of another empty database at each call."""
    if request.param == "sqlite":
        return lambda: str(tmp_path_factory.mktemp("database") / "links.db")
    server = request.getfixturevalue(f"{request.param}_server")
    return lambda: server.url(server.new_database())


@pytest.fixture
def database(new_database):
    return new_database()
