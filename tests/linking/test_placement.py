"""Which mention gets the link, the link's attributes, and the lists of mentions."""

from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from tests.helpers import command, marked, snapshot, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

LIST = '<div class="hyperlinker-mentions"></div>'
ADA = {"ada.html": "<h1>Ada Quill</h1>"}
LINKED = "[[Ada Quill|ada.html]]"
TABS = '<div class="tabbed-content"><div class="tabbed-block">{}</div>\n<div class="tabbed-block">'
RADIO = '<input type="radio" {}><label>One</label><div class="sd-tab-content docutils">'


@pytest.mark.parametrize(
    "around",
    [
        "<details><summary>More</summary><details open></details>{}</details>",
        "<details open><details class=note><p>{}</p></details></details>",
        "<p><del>Ask <b>{}</b></del></p>",
        "<p><s>{}</s></p>",
        TABS.format("") + "<div></div>{}</div></div>",
        TABS.format("") + '</div><div class="tabbed-block">{}</div></div>',
        RADIO.format("checked") + "</div>" + RADIO.format("") + "{}</div>",
        '<div class="tab-pane fade">{}</div>',
    ],
)
def test_a_mention_out_of_sight_gets_the_link_only_if_no_plain_one_follows(around):
    hidden = around.format("Ada Quill")
    write_site(ADA | {"a.html": f"{hidden}<p>Ask Ada Quill.</p>", "b.html": hidden})
    run("site")
    assert marked("a.html") == f"{hidden}<p>Ask {LINKED}.</p>"
    assert marked("b.html") == around.format(LINKED)


@pytest.mark.parametrize(
    "around",
    [
        "<details class=note open>{}</details>",
        "<p><span><strong>{}</strong></span></p>",
        TABS + "</div></div>",
        TABS.format("") + "</div></div>" + TABS + "</div></div>",
        RADIO.format('checked="checked"') + "{}</div>",
        '<div class="tab-pane active">{}</div>',
    ],
)
def test_an_open_details_and_a_first_tab_are_in_sight(around):
    write_site(ADA | {"a.html": around.format("Ada Quill") + "<p>Ask Ada Quill.</p>"})
    run("site")
    assert marked("a.html") == around.format(LINKED) + "<p>Ask Ada Quill.</p>"


def test_attributes_follow_the_class_are_escaped_and_come_off_again():
    write_site(
        ADA | {"a.html": "Ask Ada Quill on Zorb"}, "- {text: Zorb, url: 'https://z.example'}"
    )
    plain = snapshot("site")
    internal = {"data-preview": True, "class": ["term", "x"]}
    external = {"target": "_blank", "rel": "noopener", "data-note": '"><b>é'}
    settings = Settings(attributes={"internal": internal, "external": external})
    run("site", settings)
    assert marked("a.html") == (
        'Ask <a href="ada.html" class="hyperlinker term x" data-preview="" data-hyperlinker="">'
        "Ada Quill</a> on "
        '<a href="https://z.example" class="hyperlinker" target="_blank" rel="noopener" '
        'data-note="&quot;&gt;&lt;b&gt;&#233;" data-hyperlinker="">Zorb</a>'
    )
    assert run("site", settings).pages_changed == 0
    command("unlink", "site")
    assert snapshot("site") == plain


def listed_site():
    write_site(
        {
            "ada.html": f"<h1>Ada Quill</h1>{LIST}",
            "z/by-hand.html": '<h1>an &lt;b&gt; &amp; Orbit</h1><a href="../ada.html#x">her</a>',
            "by-us.html": "<h1>Zorblax Notes</h1>Ask Ada Quill.",
            "silent.html": "<h1>Silent</h1>Nothing.",
            **{f"{name}.html": "<h1>Secret</h1>Ask Ada Quill." for name in ("d", "h", "e")},
        }
    )
    pages = [Page(p) for p in ("ada.html", "z/by-hand.html", "by-us.html", "silent.html")]
    pages += Page("d.html", draft=True), Page("h.html", hidden=True), Page("e.html", encrypted=True)
    return Site(Path("site"), pages=pages)


FILLED = (
    '<h1>Ada Quill</h1><div class="hyperlinker-mentions"><ul class="hyperlinker">'
    '<li><a href="z/by-hand.html">an &lt;b&gt; &amp; Orbit</a></li>'
    '<li><a href="by-us.html">Zorblax Notes</a></li></ul></div>'
)


def test_a_placeholder_lists_the_published_pages_that_link_here_and_unlink_empties_it():
    site = listed_site()
    plain = snapshot("site")
    first = run(site)
    assert marked("ada.html") == FILLED
    second = run(site)
    assert (second.pages_changed, second.orphans) == (0, first.orphans)
    run(site, Settings(modes=["harvest", "update"]))
    assert marked("ada.html") == FILLED
    assert " linked on" not in command("explain", "Zorblax Notes")
    command("unlink", "site")
    assert snapshot("site") == plain


def test_a_partial_build_lists_the_other_pages_too():
    run(listed_site())
    write_site({"ada.html": f"<h1>Ada Quill</h1>{LIST}"})
    run(Site(Path("site"), pages=[Page("ada.html")], partial=True))
    assert marked("ada.html") == FILLED


def test_a_minified_list_is_replaced_and_the_authors_own_content_stays():
    own = "<div class=hyperlinker-mentions><div>See:</div><ul><li>Mine</ul>{}</div>"
    old = own.format("<ul class=hyperlinker><li><a href=gone.html>Gone</a></ul>")
    write_site({"ada.html": f"<h1>Ada Quill</h1>{old}", "a.html": "<h1>News</h1>Ask Ada Quill."})
    run("site")
    new = '<ul class="hyperlinker"><li><a href="a.html">News</a></li></ul>'
    assert marked("ada.html").endswith(own.format(new))


def test_a_placeholder_may_be_in_the_theme_but_not_in_a_comment_and_may_stay_empty():
    write({"site/ada.html": f"<main><h1>Ada Quill</h1><!--{LIST}--></main><nav>{LIST}</nav>"})
    write_site({"a.html": f"<h1>News</h1>Ask Ada Quill.{LIST}"})
    run("site")
    in_main, in_menu = Path("site/ada.html").read_text().split("<nav>")
    assert "News" in in_menu and "News" not in in_main
    assert marked("a.html").endswith(LIST)
