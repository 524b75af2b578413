"""The command gives a generator's output the links that the plugin gives it."""

import os
import shutil
from pathlib import Path

import pytest

from tests.helpers import command, last_report, snapshot, write
from tests.hosts.builds import added, mkdocs, mkdocs_site, pelican, pelican_site
from tests.hosts.sites import CONTENT, DOCS

SAVED_LIST = Path(".hyperlinker/built-pages.json")
MATERIAL = {"name": "material", "font": False}

either_way = pytest.mark.parametrize("saved", [True, False], ids=["saved list", "no list"])


def assert_the_command_agrees(site, saved):
    """Take the plugin's links out, forget them, and let the command add its own."""
    by_plugin, report = snapshot(site), last_report()
    command("unlink", site)
    Path(".hyperlinker/links.db").unlink()
    if not saved:
        SAVED_LIST.unlink()
    assert "Warning" not in command("run", site)
    assert snapshot(site) == by_plugin
    assert last_report() == report


@either_way
@pytest.mark.parametrize("relative", [False, True])
def test_pelicans_slugs_languages_and_statuses(saved, relative):
    names = "Paweł Kowalski, Nightjar Plan, Vela Array, Orbis Lab, Lunar Atlas and Ada Quill."
    content = CONTENT | {
        "pages/pawel.md": "Title: Paweł Kowalski\nStatus: hidden\n\nText.",
        "pages/secret.md": "Title: Nightjar Plan\n\nText.",
        "list.rst": "Sky\n===\n\n:hyperlinker_aliases:\n   - Vela Array\n   - Orbis Lab\n\nText.",
        "a.md": f"Title: A\nSlug: a\n\n{names} [More]({{filename}}/news.md)",
        "a-pt.md": "Title: Lunar Atlas\nSlug: a\nLang: pt-br\nHyperlinker: false\n\nAda Quill.",
    }
    hidden = {"pages/secret.md": {"status": "hidden"}}
    pelican_site(content, EXTRA_PATH_METADATA=hidden, RELATIVE_URLS=relative)
    pelican("--fatal", "warnings")
    links = added("output/a.html")
    assert {"Vela Array": "sky.html", "Ada Quill": "pages/ada-quill.html"}.items() <= links.items()
    assert not {"Paweł Kowalski", "Nightjar Plan"} & links.keys()
    assert added("output/a-pt-br.html") == {}
    assert_the_command_agrees("output", saved)


@either_way
def test_mkdocs_metadata_nav_titles_and_relative_paths(saved):
    docs = DOCS | {
        "a.md": "# Tour\n\nVela Array, Orbis Lab, Lunar Atlas, Corvid Press and Ada Quill.",
        "bare.md": "Title: Vela Array\nhyperlinker: false\n\n# Overview\n\nAda Quill.",
        "lab.md": "# Introduction\n\nText.",
        "maps/.meta.yml": "hyperlinker: false\nhyperlinker_aliases: [Lunar Atlas]",
        "maps/old/moon.md": "---\nhyperlinker_aliases: [Moon Maps]\n---\n# Moon\n\nAda Quill.",
    }
    nav = ["index.md", {"More": [{"Orbis Lab": "lab.md"}]}]
    mkdocs_site(docs, {"pins": "PINS"}, ["meta"], theme=MATERIAL, nav=nav)
    config = Path("mkdocs.yml")
    config.write_text(config.read_text().replace("PINS", "!relative $config_dir/my-pins.yml"))
    write({"my-pins.yml": "- {text: Corvid Press, url: 'https://corvid.example/'}"})
    mkdocs()
    assert len(added("site/a/index.html")) == 5
    assert added("site/bare/index.html") == added("site/maps/old/moon/index.html") == {}
    assert_the_command_agrees("site", saved)


def test_the_saved_list_knows_the_prose_of_an_unknown_theme_and_a_blogs_sources():
    mkdocs_site(DOCS, {"once_per": "mention"})
    mkdocs()
    assert_the_command_agrees("site", saved=True)
    post = "---\ndate: 2025-01-01\nhyperlinker: false\n---\n# First Light\n\nAda Quill."
    mkdocs_site({"blog/posts/a.md": post}, None, ["blog"], theme=MATERIAL)
    mkdocs()
    assert_the_command_agrees("site", saved=True)


def test_the_saved_list_outlives_an_edit_but_not_a_build_without_the_plugin():
    page = "---\nhyperlinker: {}\n---\n# Tour\n\nAsk Ada Quill."
    mkdocs_site(DOCS | {"a.md": page.format("false")})
    mkdocs()
    os.utime(SAVED_LIST, (1000, 1000))
    mkdocs_site({"a.md": page.format("true")}, False)
    command("run", "site")
    assert added("site/a/index.html") == {}
    mkdocs()
    command("run", "site")
    assert added("site/a/index.html") == {"Ada Quill": "../people/ada/"}


@pytest.mark.parametrize("content", ["", "[]", '{"files_checksum": 1, "pages": [{"path": "a"}]}'])
def test_a_broken_or_foreign_list_is_passed_over(content):
    mkdocs_site(DOCS, False, theme="mkdocs")
    mkdocs()
    write({SAVED_LIST: content})
    assert command("run", "site").startswith("2 links added")


def test_asking_pelican_writes_nothing():
    config = {"DELETE_OUTPUT_DIRECTORY": True, "CACHE_CONTENT": True}
    pelican_site(CONTENT, **config)
    pelican()
    for folder in (".hyperlinker", "cache"):
        shutil.rmtree(folder)
    before = snapshot()
    assert "0 pages would change" in command("run", "output", "--dry-run")
    assert snapshot() == before


def test_if_pelican_cannot_say_which_pages_are_hidden_nothing_is_linked():
    pelican_site(CONTENT, PLUGINS=[])
    pelican()
    shutil.rmtree("content")
    before = snapshot()
    assert "pelicanconf.py: Pelican describes no page" in command("run", "output", status=2)
    assert snapshot() == before


OWN_LINK = '<a href="https://vela.example/" class="hyperlinker">the array</a>'


def test_mkdocs_keeps_an_authors_link_with_our_class():
    mkdocs_site(DOCS | {"a.md": f"Ask Ada Quill about {OWN_LINK}."})
    mkdocs("--strict")
    assert list(added("site/a/index.html")) == ["Ada Quill", "the array"]


def test_pelican_keeps_an_authors_link_with_our_class():
    pelican_site(CONTENT | {"a.md": f"Title: A\n\nAsk Ada Quill about {OWN_LINK}."})
    for _ in range(2):
        pelican("--fatal", "warnings")
        assert list(added("output/a.html")) == ["Ada Quill", "the array"]
