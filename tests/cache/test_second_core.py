"""A forked copy only fills the cache."""

import sys
from pathlib import Path

import pytest

from hyperlinker_core.state.second_core import PAGES_WORTH_SHARING, has_second_core
from tests.cache.random_site import RandomSite, outcome
from tests.helpers import process

pytestmark = [
    pytest.mark.usefixtures("folder"),
    pytest.mark.skipif(sys.platform != "linux" or not has_second_core(), reason="no fork here"),
]

# The original gives the copy a start, so that some results surely come from there.
FORKING = """
import os, signal, time
real_fork = os.fork
def fork():
    print("forking", flush=True)
    {}
    if copy := real_fork():
        time.sleep(0.05)
        {}
    return copy
os.fork = fork
"""
FATES = {
    "works": ("", ""),
    "a limit on processes": ("raise BlockingIOError", ""),
    "killed": ("", "os.kill(copy, signal.SIGKILL)"),
    "hangs": ("", "os.kill(copy, signal.SIGSTOP)"),
    "SIGCHLD is ignored": ("signal.signal(signal.SIGCHLD, signal.SIG_IGN)", ""),
}
ONE_CORE = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])"


def by_command(site, name, before):
    site.write(project := Path(name).absolute())
    output, _ = process("run", "site", before=before, cwd=project).communicate(timeout=120)
    assert "Traceback" not in output
    return outcome(project), "forking" in output


@pytest.mark.parametrize("fate", FATES)
def test_two_cores_give_what_one_does(fate):
    site = RandomSite(3, filler=PAGES_WORTH_SHARING)
    alone, _ = by_command(site, "one-core", ONE_CORE)
    assert alone[1]["links_added"] > 10
    assert by_command(site, "two-cores", FORKING.format(*FATES[fate])) == (alone, True)


def test_what_the_copy_looked_up_is_in_the_key_too():
    site = RandomSite(3, filler=PAGES_WORTH_SHARING)
    site.filler["zz.html"] = "<p>Only this last page has a Nightjar.</p>"
    site.own_files["hyperlinker.pins.yml"] = "- {pattern: Nightjar, url: /bird.pdf}"
    for files in ({}, {"bird.pdf": ""}):
        site.files = files
        by_command(site, "project", FORKING.format("", ""))
        assert ("bird.pdf" in Path("project/site/zz.html").read_text()) == bool(files)
