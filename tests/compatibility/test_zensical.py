"""The command beside the real Zensical."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.chromium import browser
from tests.helpers import WAIT_SECONDS, command, last_report, wait_until, write
from tests.hosts.builds import added, fetch, free_port, mkdocs, mkdocs_site, running, unlinked
from tests.hosts.sites import DOCS, PINS, TARN

__all__ = ["browser"]

CONFIG = """\
[project]
site_name = "Department"
{}
[project.theme]
font = false
"""


@pytest.fixture
def zensical():
    if not (program := shutil.which(os.environ.get("ZENSICAL", "zensical"))):
        pytest.skip("zensical is not installed; put it on PATH or set ZENSICAL")
    return program


@contextmanager
def previewing(zensical):
    """`zensical serve`, with `run --watch` beside it. Gives the port."""
    port = free_port()
    with subprocess.Popen([zensical, "serve", "-a", f"127.0.0.1:{port}"]) as server:
        try:
            wait_until(lambda: Path("site/index.html").exists() or server.poll() is not None)
            assert server.poll() is None
            with running("hyperlinker_core", "run", "site", "--watch"):
                yield port
        finally:
            server.kill()


def test_our_settings_in_mkdocs_yml(zensical):
    docs = DOCS | {"a.md": "---\nhyperlinker: false\n---\nAda Quill", "b.md": "See Lunar Atlas."}
    config = {"theme": {"font": False}, "copyright": "Ada Quill"}
    mkdocs_site(docs, {"once_per": "mention"}, **config)
    write({PINS: "- {text: Lunar Atlas, url: a.md}"})
    subprocess.run([zensical, "build"], check=True)
    plain = unlinked("site")

    # Its own environment has no MkDocs.
    subprocess.run([Path(zensical).with_name("hyperlinker"), "run", "site"], check=True)

    assert added("site/index.html") == {"Ada Quill": "people/ada/"}
    assert added("site/people/ada/index.html") == TARN
    assert added("site/b/index.html") == {"Lunar Atlas": "../a/"}
    assert last_report()["links_added"] == 3
    assert unlinked("site") == plain


def test_zensical_toml_gives_the_links_that_the_mkdocs_plugin_does(zensical):
    docs = DOCS | {
        "a.md": "---\nhyperlinker: false\n---\nAda Quill",
        "b.md": "Ask Ada Quill about the Vela Array.\n\nAda Quill knows the Orbit Team.",
        "c.md": "---\nhyperlinker_aliases: [Orbit Team]\n---\n# Overview",
        "d.md": "# Details",
    }
    nav = ["index.md", {"Vela Array": "d.md"}]
    mkdocs_site(docs, {"once_per": "block"}, nav=nav, use_directory_urls=False)
    mkdocs()
    pages = ["index.html", "a.html", "b.html", "people/ada.html"]
    expected = [added(f"site/{page}") for page in pages], last_report()["links_added"]
    assert list(expected[0][2]) == ["Ada Quill", "Vela Array", "Orbit Team"]

    lines = """nav = ["index.md", {"Vela Array" = "d.md"}]
[project.plugins.offline]
[project.plugins.hyperlinker]
once_per = "block"
"""
    write({"zensical.toml": CONFIG.format(lines), "mkdocs.yml": "site_name: Outdated"})
    subprocess.run([zensical, "build"], check=True)
    command("run", "site")

    assert ([added(f"site/{page}") for page in pages], last_report()["links_added"]) == expected


def test_a_preview_spreads_nothing_from_drafts_or_unlisted_pages(zensical):
    lines = 'draft_docs = "draft.md"\nnot_in_nav = "unlisted.md"\nexclude_docs = "gone.md"\n'
    post = "---\ndate: 2025-01-01\ndraft: {}\n---\n# {}\n\nBy Ada Quill."
    docs = DOCS | {
        "draft.md": "# Secret Plans\n\n[Hidden Valley](https://valley.example/), by Ada Quill.",
        "unlisted.md": "# Quiet Corner",
        "gone.md": "# Lost Chapter",
        "blog/index.md": "# Blog",
        "blog/posts/a.md": post.format("true", "Coming Merger"),
        "blog/posts/b.md": post.format("false", "Lunar Atlas"),
        "b.md": "Secret Plans, Hidden Valley, Quiet Corner, Lost Chapter, Coming Merger"
        " and the Lunar Atlas.",
    }
    write({"zensical.toml": CONFIG.format(f"{lines}[project.plugins.blog]")})
    write(docs, Path("docs"))
    with previewing(zensical):
        for page in ("draft", "blog/2025/01/01/coming-merger", "b"):
            file = Path("site", page, "index.html")
            wait_until(lambda file=file: file.exists() and added(file))
        assert list(added("site/b/index.html")) == ["Lunar Atlas"]
    stored = command("list")
    assert [name for name in ("Secret", "Valley", "Quiet", "Merger") if name in stored] == []


def test_a_browser_shows_the_links_of_an_edited_page_after_a_reload(zensical, browser):
    from playwright.sync_api import Error, expect

    write({"zensical.toml": CONFIG.format("")})
    write(DOCS | {"b.md": "Ask Ada Quill."}, Path("docs"))
    with previewing(zensical) as port, browser.new_page() as tab:
        origin = f"http://127.0.0.1:{port}/"
        tab.route(lambda url: not url.startswith(origin), lambda route: route.abort())
        wait_until(lambda: 'class="hyperlinker"' in fetch(port, "/b/"))
        tab.goto(f"{origin}b/")
        links = tab.locator("a.hyperlinker")
        expect(links).to_have_text(["Ada Quill"])

        write({"docs/b.md": "Visit the Tarn Observatory."})
        # Zensical reloads the page by itself, but before we have linked it.
        expect(tab.locator("article")).to_contain_text("Visit", timeout=WAIT_SECONDS * 1000)
        wait_until(lambda: 'class="hyperlinker">Tarn' in fetch(port, "/b/"))
        # Zensical may be reloading it again just now, which cuts our reload short.
        with suppress(Error):
            tab.reload()
        expect(links).to_have_text(["Tarn Observatory"])

        write({"docs/b.md": "---\nhyperlinker: false\n---\nVisit the Tarn Observatory."})
        wait_until(lambda: "Visit the Tarn Observatory." in fetch(port, "/b/"))
