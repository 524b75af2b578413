"""Tooltips from the first sentence at the place that a link leads to."""

from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from tests.helpers import write_site
from tests.linking.test_glossaries import titles

pytestmark = pytest.mark.usefixtures("folder")

TITLE = "<h1>Storage</h1>"
NOTE = '<div class="admonition"><p>This page is being rewritten.</p></div>'


def tooltip(target, fragment="", about=None, **settings):
    pins = f"- {{text: shard, url: 'b.html{fragment}'}}"
    write_site({"a.html": "<p>A shard.</p>", "b.html": target}, pins)
    pages = [Page("a.html"), Page("b.html", **about or {})]
    run(Site(Path("site"), pages=pages), Settings(tooltips=True, **settings))
    return titles().get("shard")


@pytest.mark.parametrize(
    ("target", "fragment", "expected"),
    [
        ("<p>It holds data. It is big.</p>", "", "It holds data."),
        (
            f"<p>3 May, by Ada</p>{NOTE}<p>It holds 10<sup>6</sup> rows.</p>",
            "",
            "It holds 10⁶ rows.",
        ),
        ("<details><p>Folded.</p></details><p><del>Old.</del></p><p>New.</p>", "", "New."),
        ('<p>See <a href="a.html">the guide</a>.</p><p>Ours.</p>', "", "Ours."),
        ("<p>Page.</p><h2 id=s>Shards</h2><p>A slice. More.</p>", "#s", "A slice."),
        ("<h2 id=s>Shards</h2><h3>Size</h3><p>Small.</p>", "#s", "Small."),
        ("<h2 id=s>Shards</h2><h2>Other</h2><p>Not ours.</p>", "#s", None),
        ("<p>Page.</p><p id=s>A paragraph.</p>", "#s", None),
        ("<dl><dt id=s>Shard<dt>Slice<dd>A part<dt>Node<dd>A host.</dl>", "#s", "A part"),
        (
            "<p>Data grows. A <dfn id=s>shard</dfn> is a slice. Add more.</p>",
            "#s",
            "A shard is a slice.",
        ),
        ("<p>It grows. So. <dfn id=s>Shards</dfn> are slices.</p>", "#s", "Shards are slices."),
        (
            "<h2 id=s>Parts</h2><p>Many.</p><p>We call it a <dfn>shard</dfn>.</p>",
            "#s",
            "We call it a shard.",
        ),
    ],
)
def test_a_tooltip_is_the_first_sentence_at_the_links_place(target, fragment, expected):
    assert tooltip(TITLE + target, fragment) == expected


def test_a_sphinx_signature_gives_its_own_description_and_not_the_next_ones():
    fields = "<dl><dt>Type:</dt><dd>int</dd></dl>"
    target = (
        '<dl><dt class="sig" id="a">a</dt><dd></dd></dl>'
        f'<dl><dt class="sig" id="b">b</dt><dd>{fields}<p>How many.</p></dd></dl>'
    )
    assert tooltip(target, "#b", code=True) == "How many."
    assert tooltip(target, "#a", code=True) is None


def test_a_description_comes_before_the_first_sentence():
    assert tooltip("<p>First.</p>", about={"metadata": {"description": "Ours"}}) == "Ours"


@pytest.mark.parametrize("state", ["draft", "encrypted"])
def test_a_page_that_is_not_public_lends_no_sentence(state):
    assert tooltip("<p>Secret.</p>") == "Secret."
    tooltip("<p>Secret.</p>", about={state: True})
    assert "Secret" not in Path("site/a.html").read_text()


def test_an_edit_to_the_sentence_reaches_a_page_whose_plan_is_cached():
    assert tooltip(f"{TITLE}<p>Before.</p>") == "Before."
    assert tooltip(f"{TITLE}<p>After.</p>") == "After."
