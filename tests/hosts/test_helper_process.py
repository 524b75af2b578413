"""The helper process and the memory change the time that a build takes, and nothing else."""

import json
import random
import shutil
import signal
import time
from pathlib import Path

import psutil
import pytest

from hyperlinker_core import Settings, Site, run
from hyperlinker_core.builds import helper, linker, memory
from hyperlinker_core.builds.linker import Linker
from hyperlinker_core.builds.session import Session
from hyperlinker_core.cores import has_second_core
from hyperlinker_core.site import RenderedPage
from hyperlinker_core.two_cores import PAGES_WORTH_SHARING
from tests.graphs.helpers import grf
from tests.helpers import marked, process, snapshot, wait_until, write, write_site
from tests.hosts.builds import mkdocs, mkdocs_site

pytestmark = pytest.mark.usefixtures("folder")

NAMES = ["Ada Quill", "A. Quill", "Zorblax", "Brindle", "Karst Wind Tunnel", "Robust Telemetry"]
WORDS = ["we", "use", "brindle", "zorblax", "Tunnel", "tunnel", "with", "Wumpus", "wumpus", ". "]
HREFS = [
    "1.html",
    "2.html#top-bar",
    "3.html#x",
    "files/a.pdf",
    "old.html",
    "https://zorblax.example/",
]
THEMES = [
    '<html lang="en"><body><main>{}</main>',
    '<html lang="en"><body><div id="top-bar">Menu</div><h1>Site</h1><article>{}</article>',
    '<html lang="cs"><body><details>{}</details>',
    '<html lang="en"><body><nav>{}</nav>',
]
SETTINGS = [
    {},
    {"modes": ["harvest", "update", "create"], "once_per": "mention"},
    {"tooltips": True, "code": True},
]
PINS = "- {moved: /old.html, url: /1.html}\n"


class RandomSite:
    """A site, and the edits that an author or another plugin might make to it."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.bodies = {f"{n}.html": self.body() for n in range(8)}
        self.themes = dict.fromkeys(self.bodies, THEMES[0])
        self.files, self.pins = {}, PINS

    def piece(self):
        name, href = self.dice.choice(NAMES), self.dice.choice(HREFS)
        rare = [f'<a href="{href}">{name}</a>', '<p id="x">', f"<code>{name}</code>"]
        return self.dice.choice([name, name, *self.dice.sample(WORDS, 5), self.dice.choice(rare)])

    def body(self):
        pieces = (self.piece() for _ in range(25))
        return f"<h1>{self.dice.choice(NAMES + WORDS)}</h1><p>{' '.join(pieces)}</p>"

    def edit(self):
        path, kind = self.dice.choice(sorted(self.bodies)), self.dice.randrange(10)
        if kind == 0:
            self.files = {} if self.files else {"files/a.pdf": "", "old.html": ""}
        elif kind == 1:
            self.themes[path] = self.dice.choice(THEMES)
        elif kind == 2:
            self.pins = PINS + f"- {{text: {self.dice.choice(NAMES)}, link: false}}\n"
        elif kind == 3:
            path = f"{self.dice.randrange(10)}.html"
            if not self.bodies.pop(path, None):
                self.bodies[path], self.themes[path] = self.body(), THEMES[0]
        else:
            self.bodies[path] += f"<p>{self.piece()} {self.piece()} {self.piece()}</p>"

    def pages(self):
        return [RenderedPage(path, title="", body=body) for path, body in self.bodies.items()]

    def write(self, project):
        shutil.rmtree(project / "site", ignore_errors=True)
        pages = {path: self.themes[path].format(body) for path, body in self.bodies.items()}
        write(pages | self.files, project / "site")
        write({"hyperlinker.pins.yml": self.pins}, project)


def place(project, values):
    return Site(project / "site"), Settings(config=project / "config", **values)


def outcome(project):
    report = (project / ".hyperlinker/report.json").read_text("utf-8")
    return snapshot(project / "site"), json.loads(report.replace(project.name, ""))


def build_with(its_linker, site, project, values, guessed):
    write({"hyperlinker.pins.yml": site.pins}, project)
    its_linker.begin(*place(project, values), "en")
    for page in guessed:
        its_linker.expect(page)
    its_linker.rehearse(guessed, [])
    site.write(project)
    for page in site.pages():
        its_linker.note_written(page)
    return its_linker.finish(site.pages(), partial=False, saves_list=False)


def build_unhurried(session, site, project, values, guessed):
    """A helper leaves out the early steps once the generator waits. This takes them all."""
    write({"hyperlinker.pins.yml": site.pins}, project)
    session.begin(*place(project, values), "en")
    session.expect(guessed)
    session.rehearse(guessed, [])
    site.write(project)
    session.read_ahead(site.pages())
    session.finish(site.pages(), False, False, Path.write_bytes)


def cold_run(site, project, values):
    site.write(project)
    _, settings = place(project, values)
    run(Site(project / "site", pages=site.pages()), settings)
    return outcome(project)


@pytest.fixture
def with_helper(monkeypatch):
    monkeypatch.setattr(linker, "has_second_core", lambda: True)
    monkeypatch.setattr(linker, "_PAGES_PER_MESSAGE", 3)


@pytest.mark.parametrize("seed", range(6))
def test_helper_inline_warm_and_cold_runs_give_the_same_bytes(seed, monkeypatch, with_helper):
    site, values = RandomSite(seed), SETTINGS[seed % len(SETTINGS)]
    helped, inline, links = Linker(rebuilds=True), Linker(rebuilds=True), 0
    session = Session()
    for step in range(25):
        # Now and then another plugin changes the site after the rehearsal.
        guessed = site.pages()
        site.edit()
        guessed = site.pages() if step % 3 else guessed
        cold = cold_run(site, Path("cold-project").absolute(), values)
        with monkeypatch.context() as patch:
            patch.setattr(Linker, "_finish_here", None)  # to fall back is to fail
            build_with(helped, site, Path("helped-project").absolute(), values, guessed)
        with monkeypatch.context() as patch:
            patch.setattr(linker, "has_second_core", lambda: False)
            build_with(inline, site, Path("inline-project").absolute(), values, guessed)
        build_unhurried(session, site, Path("unhurried-project").absolute(), values, guessed)
        assert outcome(Path("unhurried-project")) == cold, step
        assert outcome(Path("helped-project")) == cold, step
        assert outcome(Path("inline-project")) == cold, step
        links += cold[1]["links_added"]
    helped.close()
    assert links > 10


def test_only_the_pages_that_differ_from_the_rehearsal_are_planned_again(monkeypatch):
    site, project, planned = RandomSite(1), Path("project").absolute(), []
    plan_page = memory.plan_page

    def noting(document, *others):
        planned.append(document.page.path)
        return plan_page(document, *others)

    monkeypatch.setattr(memory, "plan_page", noting)
    session = Session()
    site.write(project)
    session.begin(*place(project, {}), "en")
    session.rehearse(site.pages(), [])
    assert len(planned) == len(site.bodies)
    assert not (project / ".hyperlinker").exists()

    planned.clear()
    site.bodies["4.html"] += "<p>One more sentence.</p>"
    site.write(project)
    session.finish(site.pages(), False, False, lambda file, data: None)
    assert planned == ["4.html"]


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "hangs"])
def test_a_helper_that_fails_changes_no_byte_and_leaves_no_process(blow, monkeypatch, with_helper):
    monkeypatch.setattr(helper, "PATIENCE_SECONDS", 0.2)
    site, project, its_linker = RandomSite(2), Path("project").absolute(), Linker()
    before = psutil.Process().children()
    site.write(project)
    its_linker.begin(*place(project, {}), "en")
    (child,) = set(psutil.Process().children()) - set(before)
    child.send_signal(blow)
    its_linker.rehearse(site.pages(), [])
    its_linker.finish(site.pages(), partial=False, saves_list=False)
    assert outcome(project) == cold_run(site, Path("cold-project").absolute(), {})
    assert not child.is_running()


HOOK = """
import os, pathlib, psutil

def on_post_page(output, page, config):
    children = [str(child.pid) for child in psutil.Process().children()]
    pathlib.Path("helpers").write_text(" ".join(children))
    {}
"""


@pytest.mark.skipif(not has_second_core(), reason="one core gets no helper")
@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("import mkdocs.exceptions as e; raise e.PluginError('no')", 1),
        ("os.kill(os.getpid(), 2)", 1),
        ("os.kill(os.getpid(), 9)", -9),
    ],
    ids=["an error", "Ctrl-C", "kill -9"],
)
def test_a_build_that_fails_stores_nothing_and_leaves_no_process(ending, status):
    docs = {"index.md": "[Zorblax](https://zorblax.example/)", "a.md": "We use Zorblax."}
    mkdocs_site(docs, hooks=["hook.py"])
    write({"hook.py": HOOK.format(ending)})
    mkdocs(status=status)
    (pid,) = map(int, Path("helpers").read_text().split())
    wait_until(lambda: has_ended(pid))
    assert not Path(".hyperlinker/links.db").exists()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_an_encrypted_pages_text_is_not_sent_to_the_helper(monkeypatch, with_helper):
    sent, its_linker = [], Linker()
    monkeypatch.setattr(helper.Helper, "send", lambda self, *message: sent.append(message))
    secret = RenderedPage("a.html", title="Secret", body="Secret", encrypted=True)
    its_linker.begin(*place(Path.cwd(), {}))
    its_linker.rehearse([secret], [])
    its_linker.close()
    assert "a.html" in repr(sent)
    assert all("Secret" not in repr(vars(page)) for page in sent[-1][1])


def test_of_two_pages_with_one_path_the_written_one_is_linked(with_helper):
    project, its_linker = Path("project").absolute(), Linker()
    home = RenderedPage("index.html", body='<a href="https://zorblax.example/">Zorblax</a>')
    replaced = RenderedPage("a.html", body="<p>Old.</p>", metadata={"hyperlinker": False})
    written = RenderedPage("a.html", body="<p>We use Zorblax.</p>")
    write({each.path: THEMES[0].format(each.body) for each in (home, written)}, project / "site")
    its_linker.begin(*place(project, {}), "en")
    for page in (home, replaced, written):
        its_linker.expect(page)
    its_linker.rehearse([home, replaced, written], [])
    assert its_linker.finish([home, written], partial=False, saves_list=False).warnings == []
    assert "[[Zorblax|" in marked("a.html", project / "site")


def test_names_that_reach_the_database_during_the_build_are_linked(database, with_helper):
    """Pelican links a main site just before its subsites, whose builds have begun long before."""
    subsite, its_linker = Site(Path("cs").absolute()), Linker(rebuilds=True)
    write_site({"a.html": "<p>We use Zorblax.</p>"}, site="cs")
    write_site({"index.html": '<a href="https://zorblax.example/">Zorblax</a>'})
    pages = [RenderedPage("a.html")]
    its_linker.begin(subsite, Settings(database=database, source="cs"))
    its_linker.finish(pages, partial=False, saves_list=False)  # now the helper is up and idle
    its_linker.begin(subsite, Settings(database=database, source="cs"))
    time.sleep(0.5)  # to let it read the database too early
    run("site", Settings(database=database, source="main"))
    its_linker.finish(pages, partial=False, saves_list=False)
    its_linker.close()
    assert "[[Zorblax|" in marked("a.html", "cs")


def test_a_previews_helper_does_not_grow_with_each_rebuild(with_helper):
    site, project, its_linker = RandomSite(1), Path("project").absolute(), Linker(rebuilds=True)
    before, sizes = psutil.Process().children(), []
    for step in range(40):
        site.bodies["1.html"] = f'<a href="https://zorblax.example/{step}">Zorblax</a>'
        build_with(its_linker, site, project, {}, site.pages())
        (child,) = set(psutil.Process().children()) - set(before)
        sizes.append(child.memory_info().rss)
    its_linker.close()
    assert sizes[-1] - sizes[9] < 4_000_000


def test_a_graph_that_breaks_fails_before_the_last_build_is_cleaned_away():
    mkdocs_site({"index.md": "We use Zorblax."})
    pins = "- {graph: g.grf, url: 'https://zorblax.example/'}"
    write({"hyperlinker.pins.yml": pins, "g.grf": grf("Zorblax")})
    assert "1 link added" in mkdocs()
    built = snapshot("site")
    write({"g.grf": "no graph"})
    assert "g.grf" in mkdocs(status=1)
    assert snapshot("site") == built


def test_the_command_works_where_its_caller_ignores_the_end_of_child_processes():
    write_site({f"{n}.html": "<p>Text.</p>" for n in range(PAGES_WORTH_SHARING)})
    ignoring = "import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN)"
    with process("run", "site", before=ignoring) as running:
        output, _ = running.communicate()
    assert running.returncode == 0, output
