"""Real builds in which a theme or a plugin repeats or changes the body that the author wrote."""

from pathlib import Path

import pytest

from tests.helpers import write
from tests.hosts.builds import added, mkdocs, mkdocs_site

CORVID = "https://corvidpress.example/"
PAGES = {"a.md": f"By [Corvid Press]({CORVID}).", "b.md": "Printed by Corvid Press."}


@pytest.mark.parametrize("copy", ["<template>{}</template>", '<div class="print">{}</div>'])
def test_a_theme_that_repeats_the_body_keeps_its_links(copy):
    mkdocs_site(PAGES)
    body = "{{ page.content }}"
    write({"theme/main.html": f"<html><body><div>{body}</div><hr>{copy.format(body)}</body>"})
    mkdocs("--strict")
    seen, repeated = Path("site/b/index.html").read_text("utf-8").split("<hr>")
    assert CORVID in seen and CORVID not in repeated


def test_a_theme_that_only_has_the_body_in_a_template_fails_a_strict_build():
    mkdocs_site(PAGES)
    write({"theme/main.html": "<html><body><template>{{ page.content }}</template></body>"})
    assert "its text is not in the built page" in mkdocs("--strict", status=1)


@pytest.mark.parametrize("settings", [{}, {"content": "article"}])
@pytest.mark.parametrize("rel", ["nofollow", "external"])
def test_only_the_authors_own_rel_counts_beside_the_privacy_plugin(settings, rel):
    advert = '<a href="https://zorblaxlabs.example/" rel="sponsored">Zorblax Labs</a>'
    pages = {"c.md": f"Paid by {advert}.", "d.md": "We thank Zorblax Labs and Corvid Press."}
    privacy = {"privacy": {"assets": False, "links_attr_map": {"rel": rel}}}
    mkdocs_site(PAGES | pages, settings, [privacy], theme={"name": "material", "font": False})
    mkdocs("--strict")
    assert f'rel="{rel}">Zorblax Labs' in Path("site/c/index.html").read_text("utf-8")
    assert added("site/d/index.html") == {"Corvid Press": CORVID}
