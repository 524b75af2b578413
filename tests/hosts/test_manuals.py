"""Glossaries, tooltips, attributes, code, imports and lists of mentions, in real builds."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from tests.exchange.test_inventories import inventory
from tests.helpers import command, last_report, snapshot, write
from tests.hosts.builds import mkdocs, mkdocs_site, pelican, pelican_site
from tests.hosts.test_sample_sites import copy_sample

SETTINGS = {
    "tooltips": True,
    "code": True,
    "attributes": {"external": {"target": "_blank"}, "internal": {"class": "term"}},
    "imports": ["lists/staff.csv", {"file": "objects.inv", "url": "https://rivers.example/"}],
    "pins": ["shared.yml", "own.yml"],
}
FILES = {
    "lists/staff.csv": "text,url\nBen Okafor,https://ben.example/",
    "objects.inv": inventory(),
    "shared.yml": "- {text: Zorblax, url: 'https://old.example/'}",
    "own.yml": "- {text: Zorblax, url: 'https://new.example/', title: Our tool}",
}
DEFINITION = 'A "slice" of <script>alert(1)</script> & <img src=x onerror=alert(2)> data.'
GLOSSARY = f"""\
## General

Shard, partition
:   {DEFINITION.replace("<", "&lt;")} One shard is enough.

## Replica set

The copies of a shard.

## Lease

A lock on a replica set.
"""
GUIDE = """\
<details><summary>More</summary>Ada Quill knows.</details>

In general, ask **Ada Quill** or Ben Okafor to move a partition of a replica set in Zorblax.
A `Client` calls `rivers.flow()`, unlike `Client(1)`.
"""
ADA = '<div class="hyperlinker-mentions"></div>'
API = "## `Client`\n\nIt connects."


def build_mkdocs():
    docs = {
        "guide.md": f"# Guide\n\n{GUIDE}",
        "glossary.md": f"---\nhyperlinker_glossary: true\n---\n# Glossary\n\n{GLOSSARY}",
        "ada.md": f"---\ndescription: Our astronomer\n---\n# Ada Quill\n\n{ADA}",
        "api.md": f"# Reference\n\n{API}",
        "plan.md": "# Secret\n\nAsk Ada Quill.",
    }
    config = {"markdown_extensions": ["def_list"], "use_directory_urls": False}
    mkdocs_site(docs, SETTINGS, draft_docs="plan.md", **config)
    mkdocs("--strict")


def build_pelican():
    content = {
        "guide.md": f"Title: Guide\n\n{GUIDE}",
        "glossary.md": f"Title: Glossary\nHyperlinker_glossary: true\n\n{GLOSSARY}",
        "ada.md": f"Title: Ada Quill\nSlug: ada\nDescription: Our astronomer\n\n{ADA}",
        "api.md": f"Title: Reference\nSlug: api\n\n{API}",
        "plan.md": "Title: Secret\nStatus: draft\n\nAsk Ada Quill.",
        "aside.md": "Title: Aside\nStatus: hidden\n\nAsk Ada Quill.",
    }
    extensions = {f"markdown.extensions.{name}": {} for name in ("extra", "meta", "toc")}
    markdown = {"extension_configs": extensions}
    pelican_site(content, HYPERLINKER=SETTINGS, MARKDOWN=markdown, OUTPUT_PATH="site")
    pelican("--fatal", "warnings")


def select(path, selector):
    return LexborHTMLParser(Path("site", path).read_text("utf-8")).css(selector)


@pytest.mark.parametrize("build", [build_mkdocs, build_pelican])
def test_all_that_a_manual_asks_for(build):
    write(FILES)
    build()
    inside = {"class": "hyperlinker term", "data-hyperlinker": ""}
    outside = {"class": "hyperlinker", "target": "_blank", "data-hyperlinker": ""}
    assert {a.text(): a.attributes for a in select("guide.html", "a.hyperlinker")} == {
        "Ada Quill": inside | {"href": "ada.html", "title": "Our astronomer"},
        "Ben Okafor": outside | {"href": "https://ben.example/"},
        "partition": inside | {"href": "glossary.html#general", "title": DEFINITION},
        "replica set": inside
        | {"href": "glossary.html#replica-set", "title": "The copies of a shard."},
        "Zorblax": outside | {"href": "https://new.example/", "title": "Our tool"},
        "Client": inside | {"href": "api.html#client", "title": "It connects."},
        "rivers.flow()": outside | {"href": "https://rivers.example/api.html#rivers.flow"},
    }
    assert select("guide.html", "strong > a.hyperlinker") and not select("guide.html", "details a")
    within = [a.attributes["href"] for a in select("glossary.html", "a.hyperlinker")]
    assert within == ["#general", "#replica-set"]
    assert [a.text() for a in select("ada.html", ".hyperlinker-mentions a")] == ["Guide"]
    assert last_report()["warnings"] == []

    linked = snapshot("site")
    assert "0 pages changed" in command("run", "site")
    command("unlink", "site")
    assert not any(b"hyperlinker term" in data for data in snapshot("site").values())
    assert ADA in Path("site/ada.html").read_text("utf-8")
    shutil.rmtree(".hyperlinker")
    build()
    assert snapshot("site") == linked


@pytest.fixture
def tab(browser):
    with browser.new_context(offline=True) as context:
        yield context.new_page()


def test_the_mkdocs_sample_shows_a_definition_on_hover(tab):
    copy_sample("mkdocs")
    mkdocs("--strict")
    tab.goto(Path("site/courses/computer-networks/index.html").absolute().as_uri())
    tab.get_by_role("link", name="latency").hover()
    shown = tab.locator(".md-tooltip2--active")
    expect(shown).to_have_text("The time that a packet needs to reach its receiver.")


def test_material_shows_markup_in_a_definition_as_text_and_one_tooltip_on_an_abbreviation(tab):
    docs = {
        "index.md": "A partition has a lease.\n\n*[lease]: The author's words",
        "glossary.md": f"---\nhyperlinker_glossary: true\n---\n# Glossary\n\n{GLOSSARY}",
    }
    theme = {"name": "material", "font": False, "features": ["content.tooltips"]}
    mkdocs_site(docs, {"tooltips": True}, theme=theme, markdown_extensions=["abbr", "def_list"])
    mkdocs("--strict")
    tab.goto(Path("site/index.html").absolute().as_uri())
    for text, tooltip in (("partition", DEFINITION), ("lease", "The author's words")):
        tab.get_by_role("link", name=text).hover()
        expect(tab.locator(".md-tooltip2--active")).to_have_text([tooltip])
