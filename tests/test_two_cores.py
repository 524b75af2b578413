"""The command's forked copy changes the time that a run takes, and nothing else."""

import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from hyperlinker_core import Settings, run
from hyperlinker_core.cores import has_second_core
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


@pytest.mark.parametrize("ending", ["return real_fork()", "raise BlockingIOError"])
def test_the_command_gives_a_large_site_the_same_bytes_on_two_cores(ending):
    site = RandomSite(3)
    bodies = {f"{n}.html": site.body() for n in range(PAGES_WORTH_SHARING + 1)}
    write_site(bodies, "- {text: Brindle, url: 'https://example.org/'}")
    write_site(bodies, site="alone")
    assert run("alone", Settings(database="alone.db", report_dir="alone-report")).links_added > 50
    output, _ = process("run", "site", before=NOTING_FORKS.format(ending)).communicate()
    assert ("forking" in output) == (sys.platform == "linux" and has_second_core())
    assert snapshot("site") == snapshot("alone")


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
