"""Where the prose is: wrappers, `content`, `region` and `skip`."""

import subprocess
import sys

import pytest

from hyperlinker_core.markup import scan
from tests.helpers import write

from .marked import shown

TEXT = "Only these words are [prose](https://example.org/).\n"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a<article>b</article>c<article>d</article>", "b|d"),
        ("<article>a</article><main>b<article>c</article></main>d", "b|c"),
        ("<main>a<article class='md-content__inner md-typeset'>b</article>c</main>", "b"),
        ("<div role=main>a<div itemprop=articleBody>b<div>c</div></div>d</div>", "b|c"),
        ("<main><article class=bd-article>a</article>b</main>", "a"),
        ("<!--<main>--><script>'<main>'</script><p title='<main>'>a<template><main>", "a*"),
        ("<main>a<!--</main>--><script>'</main>'</script>b</main>c", "ab"),
        ("<body class='post math mermaid'><main>a</main>", "a"),
        ("<a href=x><main>a</main>", "{a}"),
        ("<body class=no-hyperlinker><main>a</main>", "{a}"),
    ],
)
def test_the_prose_is_in_the_best_wrapper(source, expected):
    assert shown(scan(source)) == expected


def test_content_beats_region_and_wrappers():
    prose = scan("<main>a</main><i class=x>b</i>c<i class=x>d</i>", content=".x", region=(0, 9))
    assert (shown(prose), prose.found) == ("b|d", True)


def test_content_that_matches_nothing_is_not_found():
    prose = scan("<h1>A</h1><a href=x>b</a>", content=".x")
    assert (prose.text, prose.found, prose.links, prose.title) == ("", False, (), "A")
    assert scan("<p class=x></p>", content=".x").found


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<main>a[b<article>c</article>d]e</main>", "b|c|d"),
        ("<a href=x>a[b</a> c]", "{b} c"),
        ("<div class=no-hyperlinker>[<p>a</p>]</div>", "{a}"),
        ("<div class=x>[<p>a</p>b]</div>", "b"),
        ("<nav><a href=x>a</a></nav>[b <code>c]d</code>", "b {c}"),
    ],
)
def test_a_region_is_read_with_what_is_open_around_it(source, expected):
    region = source.index("["), source.index("]") - 1
    source = source.replace("[", "").replace("]", "")
    assert shown(scan(source, region=region, skip=[".x > p"])) == expected


def test_skip_leaves_out_text_and_links():
    source = "<div id=top><main>a <i class=x>b</i> <p><a href=y>c</a></p>d</main></div>"
    prose = scan(source, skip=[".x", "#top p"])
    assert (shown(prose), prose.links) == ("a *|d", ())


def build(*command):
    subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)


def assert_only_the_body_is_read(page):
    prose = scan(page.read_text(encoding="utf-8"))
    assert shown(prose).replace("{Heading*}|", "").replace("{Heading}|", "") == (
        "Only these words are {prose}."
    )
    assert [link.href for link in prose.links] == ["https://example.org/"]
    assert (prose.title, prose.language) == ("Heading", "en")


@pytest.mark.parametrize("theme", ["material", "readthedocs", "mkdocs"])
def test_the_prose_of_mkdocs_themes_is_found(folder, theme):
    config = f"site_name: Site\ntheme: {theme}\nmarkdown_extensions: [toc: {{permalink: true}}]"
    write({"mkdocs.yml": config, "docs/index.md": f"# Heading\n{TEXT}", "docs/other.md": "Other"})
    build("mkdocs", "build")
    assert_only_the_body_is_read(folder / "site/index.html")


@pytest.mark.parametrize("theme", ["notmyidea", "simple"])
def test_the_prose_of_pelican_themes_is_found(folder, theme):
    post = f"Title: Heading\nDate: 2020-01-01\nAuthor: Ada\nTags: one\n\n{TEXT}"
    config = f"PATH = 'content'\nTHEME = {theme!r}\nTIMEZONE = 'UTC'\nPLUGINS = []"
    write({"pelicanconf.py": config, "content/post.md": post, "content/pages/page.md": post})
    build("pelican")
    assert_only_the_body_is_read(folder / "output/heading.html")
    assert_only_the_body_is_read(folder / "output/pages/heading.html")
