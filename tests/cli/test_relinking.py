"""`run --watch`."""

import shutil
import signal
import sys
from pathlib import Path

import pytest

from hyperlinker_core import Site
from hyperlinker_core.cli.relinking import Relinker
from hyperlinker_core.config.readers import read_config
from hyperlinker_core.pipeline import run_stages
from tests.helpers import WAIT_SECONDS, command, marked, process, wait_until, write, write_site
from tests.hosts.builds import running

pytestmark = pytest.mark.usefixtures("folder")

SITE = {"ada.html": "<h1>Ada Quill</h1>", "a.html": "<p>Ask Ada Quill at Corvid Press.</p>"}
ADA = "[[Ada Quill|ada.html]]"


def watching(*flags):
    return running("hyperlinker_core", "run", "site", "--watch", *flags)


def shows(words, site="site"):
    def is_shown():
        try:
            return words in marked("a.html", site)
        except FileNotFoundError:  # not written yet, or being copied again
            return False

    wait_until(is_shown)


def test_the_links_follow_the_generator_the_pins_and_the_config():
    with watching() as log:
        wait_until(lambda: "Watching site" in log())
        write_site(SITE)
        shows(ADA)

        shutil.rmtree("site")
        write_site(SITE | {"a.html": "<p>Ada Quill left Corvid Press.</p>"})
        shows(f"{ADA} left")
        write_site({"a.html": "<p>Ada Quill joined Corvid Press.</p>"})
        shows(f"{ADA} joined")

        write({"hyperlinker.pins.yml": "- {text: [broken"})
        wait_until(lambda: "Error: hyperlinker.pins.yml" in log())
        write({"hyperlinker.pins.yml": "- {text: Corvid Press, url: 'https://corvid.example/'}"})
        shows("[[Corvid Press|https://corvid.example/]]")
        assert "Traceback" not in log()


def test_a_changed_config_counts_and_a_copy_is_kept_linked():
    write_site(SITE)
    write({"hyperlinker.yml": "titles: false"})
    with watching("--out", "copy") as log:
        wait_until(lambda: "report" in log())
        write({"hyperlinker.yml": "titles: true"})
        shows(ADA, "copy")
    assert ADA not in marked("a.html")


def test_watching_is_a_preview_and_so_writes_to_no_shared_database():
    write_site(SITE)
    with watching("--database", "shared.db"):
        shows(ADA)
    assert not Path("shared.db").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_the_watching_quietly():
    write_site(SITE)
    with process("run", "site", "--watch") as watcher:
        try:
            shows(ADA)
            watcher.send_signal(signal.SIGINT)
            assert "Traceback" not in watcher.communicate(timeout=WAIT_SECONDS)[0]
        finally:
            watcher.kill()
    assert watcher.returncode == 0


def relinker(runs, before_a_write=lambda: None):
    def link(config, write_page):
        def write_later(*arguments):
            before_a_write()
            return write_page(*arguments)

        runs.append(run_stages(Site(Path("site")), config.settings, write_page=write_later))

    return Relinker(Path("site"), False, lambda: read_config(None), link)


def test_our_own_writes_start_no_run():
    write_site(SITE)
    watcher = relinker(runs := [])
    watcher.link_if_changed()
    watcher.link_if_changed()
    assert [run.pages_changed for run in runs] == [1]


def test_a_page_that_is_rewritten_during_a_run_is_kept_and_linked_by_the_next():
    write_site(SITE)
    edits = [{}, {"a.html": "<p>Ada Quill is back.</p>"}]
    watcher = relinker([], lambda: write_site(edits.pop()))
    watcher.link_if_changed()
    assert marked("a.html") == "<p>Ada Quill is back.</p>"
    watcher.link_if_changed()
    assert marked("a.html") == f"<p>{ADA} is back.</p>"


def test_no_run_starts_while_the_generator_is_writing(monkeypatch):
    write_site(SITE)
    pages = [{}, {"c.html": "<p>Last.</p>"}, {"b.html": "<p>Next.</p>"}]
    monkeypatch.setattr("time.sleep", lambda _: write_site(pages.pop()))
    relinker(runs := []).link_if_changed()
    assert [run.pages_read for run in runs] == [4]


@pytest.mark.parametrize("arguments", [("site", "--dry-run"), ("site/a.html",)], ids=str)
def test_what_cannot_be_watched_is_refused(arguments):
    write_site(SITE)
    assert "whole site's folder" in command("run", "--watch", *arguments, status=2)
