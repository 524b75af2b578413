"""The cache changes the time that a run takes, and nothing else."""

import errno
import io
import os
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from hyperlinker_core.state.cache import Cache
from hyperlinker_core.state.keys import derived, lookup
from tests.cache.random_site import SETTINGS, RandomSite
from tests.helpers import command, link_site, marked, process, snapshot, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

CACHE = Path(".hyperlinker/cache")
SITE = {"a.html": "<h1>Ada Quill</h1>", "b.html": "<p>Ask Ada Quill.</p>"}
LINKED = "<p>Ask [[Ada Quill|a.html]].</p>"


@pytest.mark.parametrize("seed", range(6))
def test_after_random_edits_a_warm_run_gives_what_a_cold_one_does(seed):
    site, values, links = RandomSite(seed), SETTINGS[seed % len(SETTINGS)], 0
    for step in range(30):
        site.edit()
        cold = site.link("cold-project", values, cold=True)
        assert site.link("warm-project", values) == cold, step
        links += cold[1]["links_added"]
    assert links > 30


def test_a_stage_runs_again_only_if_an_argument_or_an_answer_that_it_got_has_changed():
    calls = Counter()

    def lengths(words, sizes, factor=1):
        def stage(word, size_of):
            calls[word] += 1
            return size_of(word)

        scaled = derived(lambda size, n: lambda word: n * size(word), lookup(sizes.get), factor)
        return [*Cache(Path("c/c")).each("lengths", stage, bool | str, words, tuple, scaled)]

    assert lengths("ab", {"a": "x", "b": "y", "c": "z"}) == ["x", "y"]
    assert lengths("abc", {"a": "x", "b": "y", "c": "other"}) == ["x", "y", "other"]
    assert calls == {"a": 1, "b": 1, "c": 1}
    assert lengths("abc", {"a": "new", "b": "y", "c": "other"}) == ["new", "y", "other"]
    assert lengths("a", {"a": "new"}, factor=2) == ["newnew"]


def test_an_edit_to_prose_leaves_the_other_pages_work_in_place():
    def entries():
        names = ("readings", "records", "mentions", "plans")
        return [set(Cache(CACHE).shelf(name).results) for name in names]

    link_site(SITE | {"c.html": "<p>Text.</p>"})
    before = entries()
    write({"site/new.png": ""})
    link_site(SITE | {"c.html": "<p>More text, with fresh words.</p>"})
    assert [(len(new), len(new - old)) for old, new in zip(before, entries(), strict=True)] == [
        (3, 1)
    ] * 4


def test_a_repeated_run_loads_neither_the_database_nor_the_planner():
    show_modules = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    for _ in range(2):
        link_site(SITE)
    write_site(SITE)
    output, _ = process("run", "site", before=show_modules).communicate()
    assert marked("b.html") == LINKED
    assert {"sqlalchemy", "hyperlinker_core.linking.trust.scorer"}.isdisjoint(output.split())


def flip_a_byte(file):
    data = bytearray(file.read_bytes())
    data[random.Random(1).randrange(len(data))] ^= 1
    file.write_bytes(data)


@pytest.mark.parametrize(
    "damage",
    [
        flip_a_byte,
        lambda file: file.write_bytes(file.read_bytes()[:-5]),
        lambda file: file.write_bytes(b""),
        lambda file: (file.unlink(), file.mkdir()),
        lambda file: (
            shutil.copy(CACHE / "database-check.bin", CACHE / "x") and (CACHE / "x").replace(file)
        ),
    ],
    ids=["a byte", "cut short", "empty", "a folder", "another stage's"],
)
def test_a_damaged_cache_changes_nothing(damage):
    report = link_site(SITE)
    for file in sorted(CACHE.iterdir()):
        damage(file)
    assert link_site(SITE) == report
    assert marked("b.html") == LINKED


def test_a_file_that_mixes_two_versions_gives_nothing_of_the_old_one():
    def results(word):
        stage = "{} {}".format
        return [*Cache(CACHE).each("s", stage, str, range(99), lambda n: [n], word, forks=False)]

    results("old")
    old = (CACHE / "s.bin").read_bytes()
    expected = results("new")
    new = (CACHE / "s.bin").read_bytes()
    for copied in range(0, len(new), 37):  # as a restore that was interrupted leaves it
        (CACHE / "s.bin").write_bytes(new[:copied] + old[copied:])
        assert results("new") == expected


def test_a_cache_that_cannot_be_written_changes_nothing():
    write({CACHE: "a file in the folder's place"})
    assert link_site(SITE)["warnings"] == []
    assert marked("b.html") == LINKED


class FillingDisk(io.FileIO):
    """Its fourth write is cut short and the fifth fails. Then there is room again."""

    writes = 0

    def write(self, data):
        self.writes += 1
        if self.writes == 5:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(data[:-1] if self.writes == 4 else data)


def no_folder(**_):
    raise FileNotFoundError("No usable temporary directory found")


@pytest.mark.parametrize(
    ("temporary_file", "kept"), [(lambda **_: FillingDisk("spool", "w+"), 1), (no_folder, 9)]
)
def test_a_full_or_missing_temporary_folder_changes_nothing(temporary_file, kept, monkeypatch):
    def results():
        return [*Cache(CACHE).each("s", "{:99}".format, str, range(9), lambda n: [n], forks=False)]

    with monkeypatch.context() as patch:
        patch.setattr("tempfile.TemporaryFile", temporary_file)
        assert [*map(int, results())] == [*range(9)]
    assert len(Cache(CACHE).shelf("s").results) == kept
    assert [*map(int, results())] == [*range(9)]
    assert len(Cache(CACHE).shelf("s").results) == 9


NEAR = "daemon registry kernel namespace overlay runtime socket volume sandbox manifest " * 3
FAR = "saddle bridle gallop stallion meadow harness pasture hoof stirrup paddock " * 3


@pytest.mark.parametrize(
    "target",
    ["<h1>Zorblax</h1><p>{}", '<p>{} with <a href="https://zorblax.example/">Zorblax</a>'],
    ids=["a page's opening", "the sentence of a link"],
)
def test_an_edit_to_what_is_said_of_a_target_plans_its_mentions_again(target):
    def report(words):
        return link_site({"a.html": target.format(words), "b.html": f"<p>{NEAR} use Zorblax now."})

    before, warm = report(NEAR), report(FAR)
    shutil.rmtree(CACHE)
    assert warm == report(FAR)
    assert warm["linked"] != before["linked"]


def test_two_builds_use_one_cache_at_once():
    names = {"one": "Ada Quill", "two": "Eva Tarn"}
    for _ in range(3):
        for site, name in names.items():
            write_site({"a.html": f"<h1>{name}</h1>", "b.html": "Ada Quill, Eva Tarn"}, site=site)
        runs = [process("run", site, "--database", f"{site}.db") for site in names]
        assert [each.communicate()[0][:12] for each in runs] == ["1 link added"] * 2
        assert all(f"[[{name}|" in marked("b.html", site) for site, name in names.items())


def test_it_keeps_only_what_the_last_whole_run_used():
    link_site(SITE | {"c.html": "<h1>Zorblax Plans</h1><p>Ask Ada Quill about Wumpus.</p>"})
    command("run", "site/c.html")
    assert b"Wumpus" in b"".join(snapshot(CACHE).values())
    pages = [*map(Page, SITE), Page("c.html", title="Wumpus", body="Wumpus", encrypted=True)]
    run(Site(Path("site"), pages=pages))
    assert b"Wumpus" not in b"".join(snapshot(CACHE).values())


def test_a_dry_run_writes_no_cache_and_none_is_put_into_the_site():
    write_site(SITE)
    command("run", "site", "--dry-run")
    assert not CACHE.parent.exists()
    run("site", Settings(config=Path("site/config"), report_dir="../report", database="../a.db"))
    assert sorted(os.listdir("site")) == sorted(SITE)  # noqa: PTH208
