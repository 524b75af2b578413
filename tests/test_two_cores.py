"""The command's forked copy changes the time that a run takes, and nothing else."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from hyperlinker_core import Settings, run
from hyperlinker_core.cores import has_second_core
from hyperlinker_core.report.json_view import read_report
from hyperlinker_core.store import open_store
from hyperlinker_core.two_cores import PAGES_WORTH_SHARING
from tests.helpers import process, snapshot, wait_until, write_site
from tests.hosts.test_helper_process import RandomSite, has_ended

pytestmark = pytest.mark.usefixtures("folder")
needs_a_copy = pytest.mark.skipif(
    sys.platform != "linux" or not has_second_core(), reason="the command does not fork here"
)

NOTING_FORKS = """
import os
real_fork = os.fork
def fork():
    print("forking", flush=True)
    {}
os.fork = fork
"""

# The original waits at its first page until the copy has searched a few, and has met its fate.
FAILING_IN_THE_SEARCH = """
import itertools, os, pathlib, time
from hyperlinker_core import two_cores
original, searched, real_find = os.getpid(), itertools.count(), two_cores.find_mentions
fate = pathlib.Path("fate")
def find(*arguments):
    while os.getpid() == original and not fate.exists():
        time.sleep(0.01)
    if os.getpid() != original and next(searched) == 30:
        time.sleep(0.1)  # for its answers so far to be sent
        fate.touch()
        {}
    return real_find(*arguments)
two_cores.find_mentions = find
"""


def stored_pages(database):
    with open_store(database) as store:
        (source,) = store.load().sources.values()
    return source.pages


def output_with_the_same_results(before):
    site = RandomSite(3)
    bodies = {f"{n}.html": site.body() for n in range(PAGES_WORTH_SHARING + 1)}
    write_site(bodies, "- {text: Brindle, url: 'https://example.org/'}")
    write_site(bodies, site="alone")
    alone = run("alone", Settings(database="alone.db", report_dir="alone-report"))
    assert alone.links_added > 50
    output, _ = process("run", "site", before=before).communicate(timeout=120)
    assert snapshot("site") == snapshot("alone")
    assert read_report(Path(".hyperlinker")) == alone
    assert stored_pages(".hyperlinker/links.db") == stored_pages("alone.db")
    return output


@pytest.mark.parametrize(
    "ending", ["return real_fork()", "raise BlockingIOError", "return real_fork() or os._exit(1)"]
)
def test_the_command_gives_a_large_site_the_same_bytes_on_two_cores(ending):
    output = output_with_the_same_results(NOTING_FORKS.format(ending))
    assert ("forking" in output) == (sys.platform == "linux" and has_second_core())


@needs_a_copy
@pytest.mark.parametrize("fate", ["os._exit(1)", "raise MemoryError", "time.sleep(600)"])
def test_a_copy_that_fails_halfway_through_the_pages_changes_nothing(fate):
    output_with_the_same_results(FAILING_IN_THE_SEARCH.format(fate))
    assert Path("fate").exists()


@pytest.fixture
def locked_database():
    """A large site with a new link to store, while another run is writing the database."""
    write_site({f"{n}.html": "<p>We use Zorblax.</p>" for n in range(PAGES_WORTH_SHARING)})
    run("site")
    write_site({"new.html": '<a href="https://zorblax.example/">Zorblax</a>'})
    with closing(sqlite3.connect(".hyperlinker/links.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


NOTING_WRITES = """
from hyperlinker_core.store import connections
connections.TURN_SECONDS = {}
take_turn = connections.FileDatabase._take_turn
def noting(*arguments):
    print("waiting for the database", flush=True)
    take_turn(*arguments)
connections.FileDatabase._take_turn = noting
"""


@needs_a_copy
def test_a_busy_database_is_waited_for_once_and_no_page_changes(locked_database):
    before = snapshot("site")
    command = process("run", "site", before=NOTING_WRITES.format(0.1))
    output = "".join(filter(None, command.communicate()))
    assert command.returncode == 2
    assert output.count("waiting for the database") == 1
    assert "is being written by another run" in output
    assert snapshot("site") == before


@needs_a_copy
def test_the_copy_ends_when_the_command_is_killed(locked_database):
    with process("run", "site", before=NOTING_WRITES.format(120)) as command:
        assert command.stdout.readline() == "waiting for the database\n"
        copies = psutil.Process(command.pid).children()
        command.kill()
    assert copies
    wait_until(lambda: all(has_ended(each.pid) for each in copies))


@needs_a_copy
@pytest.mark.xdist_group("mariadb")
def test_the_copy_stores_a_harvest_on_a_database_server(mariadb_server):
    database = mariadb_server.url(mariadb_server.new_database())
    site = RandomSite(3)
    write_site({f"{n}.html": site.body() for n in range(PAGES_WORTH_SHARING)})
    run("site", Settings(database="alone.db", modes=("harvest",)))
    noting = NOTING_FORKS.format("return real_fork()")
    command = process("run", "site", "--database", database, "--source", "notes", before=noting)
    output, _ = command.communicate(timeout=120)
    assert command.returncode == 0, output
    assert "forking" in output
    stored = stored_pages(database)
    assert len(stored) == PAGES_WORTH_SHARING
    assert stored == stored_pages("alone.db")
