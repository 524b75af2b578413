"""The same rules in real builds of both generators, and for the command on their output."""

import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from tests.helpers import command, snapshot, wait_until, write, write_site
from tests.hosts.builds import (
    added,
    fetch,
    free_port,
    mkdocs,
    mkdocs_site,
    pelican,
    pelican_site,
    running,
)

pytestmark = pytest.mark.usefixtures("folder")

THANKS = "Thanks to Greta Lunmox, Hugo Vortal and Ada Quill."
SECRET = 'By [Hugo Vortal](https://a.example/vortal "To be dismissed"), for Ada Quill.'
AT_HOME = "[Greta Lunmox](http://localhost:8000/g), [Hugo Vortal](https://a.example/h?token=1)"

by_either = pytest.mark.parametrize("by_plugin", [True, False], ids=["plugin", "command"])


def build(generator, by_plugin, folder):
    generator()
    if not by_plugin:
        command("run", folder)


@by_either
@pytest.mark.parametrize("status", ["draft", "hidden"])
def test_a_pelican_post_that_is_withdrawn(status, by_plugin):
    content = {
        "ada.md": "Title: Ada Quill\n\nText.",
        "a.md": f"Title: A\n\n{THANKS}",
        "b.md": f"Title: B\n\nSee [Greta Lunmox](/g.html). {AT_HOME}",
        "g.md": f"Title: Greta Lunmox\nSlug: g\n\n{SECRET}",
    }
    pelican_site(content, PLUGINS=["hyperlinker"][:by_plugin])
    build(pelican, by_plugin, "output")
    assert len(added("output/a.html")) == 3
    write({"content/g.md": f"Status: {status}\n{content['g.md']}"})
    shutil.rmtree(".hyperlinker")
    build(pelican, by_plugin, "output")
    assert list(added("output/a.html")) == ["Ada Quill"]
    assert "Ada Quill" in added(f"output/{'drafts/' * (status == 'draft')}g.html")


@by_either
@pytest.mark.parametrize(
    ("config", "front_matter", "is_public"),
    [
        ({"not_in_nav": "# ours\nsecret-*"}, "", False),
        ({}, "---\nrobots: noindex\n---\n", False),
        ({"not_in_nav": "secret-*\n!secret-1.md"}, "", True),
        ({}, "", True),
    ],
)
def test_a_mkdocs_page_that_is_out_of_the_menu(config, front_matter, is_public, by_plugin):
    docs = {
        "index.md": THANKS,
        "ada.md": '# Ada Quill\n\n<div class="hyperlinker-mentions"></div>',
        "b.md": AT_HOME,
        "secret-1.md": f"{front_matter}# Greta Lunmox\n\n{SECRET}",
    }
    mkdocs_site(docs, by_plugin and None, nav=["index.md"], **config)
    build(mkdocs, by_plugin, "site")
    assert len(added("site/index.html")) == (3 if is_public else 1)
    assert ("secret-1" in Path("site/ada/index.html").read_text()) == is_public
    assert "Ada Quill" in added("site/secret-1/index.html")


def test_a_plugins_own_mark_is_not_the_authors():
    post = "---\ndate: 2025-01-01\n---\n# Greta Lunmox"
    docs = {"index.md": THANKS, "blog/index.md": "# Blog", "blog/posts/a.md": post}
    mkdocs_site(docs, None, ["blog"], theme={"name": "material", "font": False})
    mkdocs()
    assert list(added("site/index.html")) == ["Greta Lunmox"]


def test_a_preview_of_either_generator_leaves_a_shared_file_alone():
    shared = {"database": "shared.db"}
    pelican_site({"g.md": "Title: Greta Lunmox\n\nText."}, SITEURL="", HYPERLINKER=shared)
    pelican()
    mkdocs_site({"index.md": THANKS, "g.md": "# Greta Lunmox"}, shared)
    with running("mkdocs", "serve", "-a", f"127.0.0.1:{(port := free_port())}") as log:
        wait_until(lambda: "Serving on" in log())
        assert 'class="hyperlinker"' in fetch(port, "/")
    assert not Path("shared.db").exists()


@pytest.mark.parametrize(
    "settings",
    [{"report_dir": "docs/report"}, {"report_dir": "site/.r"}, {"database": "docs/links.db"}],
    ids=str,
)
def test_mkdocs_refuses_to_publish_our_files(settings):
    mkdocs_site({"index.md": THANKS}, settings)
    before = snapshot()
    assert "would be published" in mkdocs(status=1)
    assert snapshot() == before
    write_site({"index.html": ""})
    assert "would be published" in command("run", "site", status=2)


@pytest.mark.parametrize("place", ["docs/.report", "docs/report"])
def test_a_report_that_mkdocs_leaves_out_may_be_among_the_docs(place):
    mkdocs_site({"index.md": THANKS}, {"report_dir": place}, exclude_docs="report/")
    mkdocs()
    mkdocs()
    assert Path(place, "report.md").exists() and not [*Path("site").rglob("report*")]


@pytest.mark.parametrize("place", ["output/report", "content/images/report"])
def test_pelican_refuses_to_publish_the_report(place):
    pelican_site({"a.md": "Title: A\n\nText."}, HYPERLINKER={"report_dir": place})
    assert "would be published" in pelican(status=1)
    assert not Path("output").exists()


@pytest.mark.parametrize("flags", [[], ["--report-dir", "notes", "--database", "links.db"]])
def test_a_copy_has_none_of_our_files_and_a_run_in_place_is_refused(flags):
    write_site({"a.html": "<h1>Ada Quill</h1>", "b.html": THANKS})
    with chdir("site"):
        write({"hyperlinker.pins.yml": "", "notes/report.txt": ""})
        for _ in range(2):
            command("run", ".", "--out", "../public", *flags)
        before = snapshot()
        assert "from the folder above" in command("run", ".", status=2)
        assert snapshot() == before
    assert sorted(snapshot("public")) == ["a.html", "b.html", "notes/report.txt"]
