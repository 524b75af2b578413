import multiprocessing
import os
import socket
import sys
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import Engine, event

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.store import connections, open_store
from hyperlinker_core.store.opening import connect
from tests.store.samples import DEPARTMENT, PEOPLE, load, save, source

PROCESSES = multiprocessing.get_context("spawn")
LONG_URL = "https://example.org/".ljust(2000, "x")


@contextmanager
def before_statement(words, action):
    """Call `action` with the connection, once, before the first statement that has the words."""
    pending = [action]

    def listener(connection, cursor, statement, *_):
        if words in statement and pending:
            pending.pop()(connection)

    event.listen(Engine, "before_cursor_execute", listener)
    try:
        yield
    finally:
        event.remove(Engine, "before_cursor_execute", listener)
    assert not pending


def site(number):
    links = {"Novák": LONG_URL, "Novak": LONG_URL + "y", f"Site {number}": "/"}
    return source(f"site {number}", {"index.html": links})


def harvest_into_each(databases, number, start):
    for database in databases:
        start.wait(60)
        save(database, site(number))


def test_four_processes_harvest_at_once_into_an_empty_database_twenty_times(new_database):
    databases, start = [new_database() for _ in range(20)], PROCESSES.Barrier(4)
    writers = [
        PROCESSES.Process(target=harvest_into_each, args=(databases, number, start))
        for number in range(4)
    ]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert [writer.exitcode for writer in writers] == [0, 0, 0, 0]
    for database in databases:
        assert list(load(database).sources.values()) == [site(number) for number in range(4)]


def die_while_saving(database):
    # More than SQLite's cache holds, so that the file itself is half written.
    links = {f"Text {number}": LONG_URL + str(number) for number in range(2000)}
    with before_statement("INSERT INTO hyperlinker_links", lambda _: os._exit(9)):
        save(database, source("department", {"a": links}))


def test_a_killed_harvest_leaves_the_earlier_one_whole_and_blocks_nobody(database):
    save(database, DEPARTMENT)
    writer = PROCESSES.Process(target=die_while_saving, args=(database,))
    writer.start()
    writer.join()
    assert writer.exitcode == 9
    assert load(database).sources == {"department": DEPARTMENT}
    assert save(database, PEOPLE) == [True]


def test_a_lost_connection_leaves_the_earlier_harvest_whole(database_server, server_database):
    def cut(connection):
        database_server.execute(f"KILL {connection.connection.thread_id()}")

    with open_store(server_database, writable=True) as store:
        store.save(DEPARTMENT)
        with (
            before_statement("INSERT INTO hyperlinker_links", cut),
            pytest.raises(HyperlinkerError, match="stopped answering"),
        ):
            store.save(source("department", {"a": {"New": "/new"}}))
        assert store.load().sources == {"department": DEPARTMENT}
        assert store.save(PEOPLE)


def test_a_reader_does_not_see_a_harvest_that_ends_while_it_reads(server_database):
    save(server_database, DEPARTMENT)
    emptied = source("department", {})
    with before_statement("hyperlinker_links", lambda _: save(server_database, emptied)):
        assert load(server_database).sources == {"department": DEPARTMENT}
    assert load(server_database).sources == {"department": emptied}


def test_a_writer_that_waits_too_long_says_so_while_readers_go_on(database, monkeypatch):
    save(database, PEOPLE)
    monkeypatch.setattr(connections, "TURN_SECONDS", 0.05)
    with closing(connect(database, True)) as other, other.writing():
        assert load(database).sources == {"people.csv": PEOPLE}
        with pytest.raises(HyperlinkerError, match="another run"):
            save(database, DEPARTMENT)


def test_a_full_disk_is_named_and_loses_nothing(tmp_path):
    database = str(tmp_path / "links.db")
    save(database, DEPARTMENT)

    def fill_disk(connection):
        connection.connection.execute("PRAGMA max_page_count = 1")

    with (
        before_statement("BEGIN IMMEDIATE", fill_disk),
        pytest.raises(HyperlinkerError, match=r"links\.db: .*free some space"),
    ):
        save(database, source("department", {"a": {"Long": LONG_URL * 50}}))
    assert load(database).sources == {"department": DEPARTMENT}


def test_an_account_that_may_only_select_reads_and_is_told_what_writing_needs(database_server):
    name = database_server.new_database()
    save(database_server.url(name), PEOPLE)
    reader = database_server.url(name, database_server.new_account(name, "sesame") + ":sesame")
    assert load(reader).sources == {"people.csv": PEOPLE}
    with pytest.raises(HyperlinkerError, match="writing also INSERT"):
        save(reader, DEPARTMENT)


def test_the_documented_rights_suffice_with_a_password_of_any_characters(database_server):
    name, password = database_server.new_database(), "p@ss:/#?žluť"
    rights = "SELECT, INSERT, UPDATE, DELETE, CREATE, INDEX, REFERENCES"
    user = database_server.new_account(name, password, rights)
    writer = database_server.url(name, f"{user}:{password}")
    assert save(writer, DEPARTMENT, source("department", {})) == [True, True]


def test_a_silent_server_is_given_up(monkeypatch):
    assert connections.CONNECT_SECONDS + connections.SILENCE_SECONDS < 15
    monkeypatch.setattr(connections, "SILENCE_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        place = f"127.0.0.1:{silent.getsockname()[1]}/links"
        with pytest.raises(HyperlinkerError, match=f"^mysql://me@{place}: .*stopped answering"):
            load(f"mysql://me:sesame@{place}")


def test_a_server_that_is_down_is_named():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(HyperlinkerError, match="cannot be reached"):
            load(f"mariadb://me@127.0.0.1:{not_listening.getsockname()[1]}/links")


def test_a_missing_driver_is_named(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "pymysql", None)
    with pytest.raises(HyperlinkerError, match=r"pip install .PyMySQL\[rsa\]"):
        load(f"mysql://me@localhost/links?unix_socket={tmp_path}/socket")
