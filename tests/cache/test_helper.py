"""A build's helper process only fills the cache."""

import shutil
import signal
import threading
from pathlib import Path

import psutil
import pytest

from hyperlinker_core import Settings, Site, run
from hyperlinker_core.builds import helper
from hyperlinker_core.builds.linker import PAGES_PER_MESSAGE, Linker
from hyperlinker_core.site import RenderedPage
from hyperlinker_core.state.second_core import has_second_core
from tests.cache.random_site import SETTINGS, RandomSite, outcome, settings_of
from tests.graphs.helpers import grf
from tests.helpers import command, marked, snapshot, wait_until, write, write_site
from tests.hosts.builds import added, mkdocs, mkdocs_site, pelican, pelican_site

pytestmark = pytest.mark.usefixtures("folder")
needs_helper = pytest.mark.skipif(not has_second_core(), reason="one core gets no helper")

FILLER = {f"more/{n}.md": f"Title: More {n}\n\nText." for n in range(PAGES_PER_MESSAGE)}
DOCS = FILLER | {"index.md": "[Zorblax](https://zorblax.example/)", "a.md": "We use Zorblax."}
ZORBLAX = {"Zorblax": "https://zorblax.example/"}


def build(site, values, guessed, meanwhile=lambda: None):
    project = Path("helped-project").absolute()
    write(site.own_files, project)
    linker = Linker(Site(project / "site"), settings_of(project, values), "en")
    for page in guessed:
        linker.expect(page)
    meanwhile()
    linker.rehearse(guessed, [])
    site.write(project)
    return linker.finish(site.pages(), partial=False, saves_list=False), outcome(project)


@needs_helper
@pytest.mark.parametrize("seed", range(3))
def test_after_random_edits_a_helped_build_gives_what_a_cold_run_does(seed):
    site, values = RandomSite(seed, filler=PAGES_PER_MESSAGE), SETTINGS[seed]
    for step in range(8):
        site.edit()
        guessed = site.pages()
        if step % 3 == 0:  # another plugin changes the site after the rehearsal
            site.edit()
        log, helped = build(site, values, guessed)
        assert log.details == []
        assert helped == site.link("cold-project", values, cold=True), step


@needs_helper
@pytest.mark.parametrize("generator", ["mkdocs", "pelican"])
def test_a_real_build_finds_its_results_in_the_cache(generator):
    check = """
import sys
def check():
    print("planned here:", "hyperlinker_core.stages.surveying" in sys.modules)
def on_shutdown(): check()
def note(_): check()
def register():
    from pelican import signals
    signals.finalized.connect(note)
"""
    write({"check.py": check})
    if generator == "mkdocs":
        mkdocs_site(DOCS, hooks=["check.py"], theme={"name": "material", "font": False})
        output, page = mkdocs(), "site/a/index.html"
    else:
        content = FILLER | {f"{n}.md": f"Title: {n}\n\n{DOCS[f'{n}.md']}" for n in ("index", "a")}
        content["index.md"] = content["index.md"].replace("index", "home")
        pelican_site(content, PLUGIN_PATHS=["."], PLUGINS=["hyperlinker", "check"])
        output, page = pelican(), "output/a.html"
    assert added(page) == ZORBLAX
    assert "planned here: False" in output


@needs_helper
@pytest.mark.parametrize(
    ("blow", "trouble"), [(signal.SIGKILL, "the helper"), (signal.SIGSTOP, "got no further")]
)
def test_a_helper_that_fails_changes_no_byte_and_leaves_no_process(blow, trouble, monkeypatch):
    monkeypatch.setattr(helper, "PATIENCE_SECONDS", 0.2)
    site, before = RandomSite(2, filler=PAGES_PER_MESSAGE), set(psutil.Process().children())
    threads = threading.active_count()

    def strike():
        (child,) = set(psutil.Process().children()) - before
        assert threading.active_count() == threads
        child.send_signal(blow)

    log, helped = build(site, {}, site.pages(), strike)
    assert helped == site.link("cold-project", {})
    assert trouble in log.details[0]
    assert set(psutil.Process().children()) == before


@needs_helper
@pytest.mark.parametrize("is_terminated", [False, True])
def test_a_helper_removes_its_folder_without_the_generator(is_terminated, monkeypatch):
    (temporary := Path("temporary").absolute()).mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    pages, before = RandomSite(2, PAGES_PER_MESSAGE).pages(), set(psutil.Process().children())
    linker = Linker(Site(Path("site")), settings_of(Path.cwd(), {}), "en")
    for page in pages:
        linker.expect(page)
    (child,) = set(psutil.Process().children()) - before
    (steps,) = temporary.glob("*/steps")
    wait_until(lambda: steps.stat().st_size)

    if is_terminated:
        child.terminate()
    else:
        linker.rehearse(pages, [])

    wait_until(lambda: not steps.parent.exists())
    linker.close()


@needs_helper
@pytest.mark.parametrize(
    ("hook", "trouble"),
    [
        ("import sys; sys.executable = None", "TypeError"),
        ("import sys; sys.executable = 'no such program'", "FileNotFoundError"),
        (
            "import sys\ndef on_config(_): sys.path.insert(0, 'broken')",
            "a crash",
        ),
        ("class S(str): __str__ = lambda s: s\ndef on_page_content(html, **_): return S(html)", ""),
    ],
    ids=["no executable", "a missing one", "a crash", "a subclass of str"],
)
def test_a_build_goes_on_and_its_verbose_log_says_why_it_had_no_help(hook, trouble):
    write({"hook.py": hook, "broken/msgspec.py": "raise SystemExit('a crash')"})
    mkdocs_site(DOCS, hooks=["hook.py"])
    output = mkdocs("--strict", "-v")
    assert added("site/a/index.html") == ZORBLAX
    assert trouble in output and ("the helper" in output) == bool(trouble)


HOOK = """
import os, pathlib, psutil

def on_post_page(output, page, config):
    (child,) = psutil.Process().children()
    pathlib.Path("helper").write_text(str(child.pid))
    {}
"""


@needs_helper
@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("import mkdocs.exceptions as e; raise e.PluginError('no')", 1),
        ("os.kill(os.getpid(), 2)", 1),
        ("os.kill(os.getpid(), 9)", -9),
    ],
    ids=["an error", "Ctrl-C", "kill -9"],
)
def test_a_build_that_fails_stores_nothing_and_leaves_no_process(ending, status, monkeypatch):
    (scratch := Path("scratch").absolute()).mkdir()
    mkdocs_site(DOCS, hooks=["hook.py"])
    write(
        {"hook.py": f"import tempfile; tempfile.tempdir = {str(scratch)!r}" + HOOK.format(ending)}
    )
    mkdocs(status=status)
    wait_until(lambda: has_ended(int(Path("helper").read_text())))
    assert not Path(".hyperlinker/links.db").exists()
    assert b"Text." not in b"".join(snapshot(scratch).values())


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_names_that_reach_the_database_during_the_build_are_linked(database):
    """Pelican links a main site just before its subsites, whose builds have begun long before."""
    write_site({"a.html": "<p>We use Zorblax.</p>"}, site="cs")
    write_site({"index.html": '<a href="https://zorblax.example/">Zorblax</a>'})
    linker = Linker(Site(Path("cs").absolute()), Settings(database=database, source="cs"))
    run("site", Settings(database=database, source="main"))
    linker.finish([RenderedPage("a.html")], partial=False, saves_list=False)
    assert "[[Zorblax|" in marked("a.html", "cs")


@pytest.mark.parametrize("file", ["g.grf", "hyperlinker.pins.yml", ".hyperlinker/links.db"])
def test_a_file_that_breaks_fails_before_the_last_build_is_cleaned_away(file):
    mkdocs_site({"index.md": "We use Zorblax."})
    pins = "- {graph: g.grf, url: 'https://zorblax.example/'}"
    write({"hyperlinker.pins.yml": pins, "g.grf": grf("Zorblax"), "other.yml": pins})
    assert "1 link added" in mkdocs()
    write({file: "- [broken"})
    if file.endswith(".yml"):
        command("run", "site", "--pins", "other.yml")
    built = snapshot("site")
    assert file in mkdocs(status=1)
    assert snapshot("site") == built


def test_a_build_that_has_lost_its_cache_spares_the_next_one_the_database():
    check = "assert 'hyperlinker_core.store.opening' not in sys.modules"
    write({"hook.py": f"import sys\ndef on_shutdown(): {check}"})
    docs = {"index.md": "Ask [Ada Quill](https://ada.example/).", "b.md": "Ask Ada Quill."}
    mkdocs_site(docs)
    mkdocs()
    shutil.rmtree(".hyperlinker/cache")
    mkdocs()
    mkdocs_site(docs, hooks=["hook.py"])
    mkdocs()
    assert added("site/b/index.html") == {"Ada Quill": "https://ada.example/"}
