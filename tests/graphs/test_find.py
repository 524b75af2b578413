import json

import pytest
from click.testing import CliRunner

from hyperlinker_core.cli import main
from tests.graphs.helpers import grf
from tests.helpers import command, page, write
from tests.loopback import Loopback, links

pytestmark = pytest.mark.usefixtures("folder")

LINKED = (
    '<p><a href="/x">RFC 1</a>, <a href="/y" class="hyperlinker">RFC 2</a>, '
    'RFC <a href="/z">3</a>, RFC 4</p>'
)


def hits(*arguments):
    return [json.loads(x) for x in command("find", *arguments, "--format", "json").splitlines()]


def texts(body, *arguments, language="en"):
    write({"page.html": page(body, language)})
    return [hit["text"] for hit in hits("page.html", *arguments)]


def test_json_has_one_object_a_line_with_context_from_the_block_alone():
    body = "<p>Before</p><p>\n Read <img> <b>R&shy;FC</b>&nbsp;\n2822   first.</p><p>After</p>"
    write({"site/a/index.html": page(body)})
    assert hits("site", "--query", "RFC <NB>") == [
        {
            "page": "a/index.html",
            "text": "RFC 2822",
            "left": "Read … ",
            "right": " first.",
            "output": "",
        }
    ]


def test_json_is_utf_8_on_any_terminal():
    write({"page.html": page("<p>Tadić</p>")})
    arguments = ["find", "page.html", "--query", "<WORD>", "--format", "json"]
    printed = CliRunner(charset="cp1252").invoke(main, arguments).stdout_bytes
    assert json.loads(printed.decode())["text"] == "Tadić"


def test_the_concordance_aligns_its_matches():
    body = f"<p>{'word ' * 20}RFC 1 {'x' * 60}</p><p>漢字 RFC 22.</p>"
    write({"site/a.html": page(body), "site/b.html": page("<p>none</p>")})
    assert command("find", "site", "--query", "RFC <NB>").splitlines() == [
        "a.html",
        f"  {'word ' * 8}[RFC 1] {'x' * 39}",
        f"{' ' * 37}漢字 [RFC 22].",
        "2 matches on 1 page",
    ]


def test_no_match_is_a_success():
    assert texts("<p>nothing</p>", "--query", "RFC") == []
    assert command("find", "page.html", "--query", "RFC") == "No matches\n"


def test_a_text_is_found_in_all_its_forms():
    body = "<p>S Janem Novákem mluvil J. Novák, ne Petr Novák.</p>"
    forms = texts(body, "--text", "Jan Novák", "--kind", "person", language="cs")
    assert forms == ["Janem Novákem", "J. Novák"]


def test_unlinked_leaves_out_whatever_touches_a_link_ours_included():
    assert len(texts(LINKED, "--query", "RFC <NB>")) == 4
    assert texts(LINKED, "--query", "RFC <NB>", "--unlinked") == ["RFC 4"]


def test_a_graph_takes_dictionaries_and_both_modes():
    write({"g.grf": grf(("<N>/+", 1, 2)), "a.dic": "cat,.N", "b.dic": "dog,.N"})
    write({"page.html": page("<p>cat dog</p>")})
    flags = ["--graph", "g.grf", "--dictionary", "a.dic", "--dictionary", "b.dic"]
    found = hits("page.html", *flags, "--match", "all", "--output", "merge")
    assert [hit["output"] for hit in found] == ["+cat", "+cat +dog", "+dog"]
    assert "[cat dog]  => ++" in command("find", "page.html", *flags, "--output", "replace")


def test_a_normalized_text_is_searched_and_shown_but_keeps_its_links():
    write({"n.grf": grf(("e.g./for example", 1), ("g. x/no", 1), ("um", 1), start=(2, 3, 4))})
    write({"page.html": page('<p>um e.g. x <a href="/">e.g.</a> y e.g. z</p>')})
    found = hits("page.html", "--query", "example", "--normalize", "n.grf", "--unlinked")
    assert [(hit["left"], hit["right"][:2]) for hit in found] == [
        ("for ", " x"),
        ("for example x for example y for ", " z"),
    ]


def test_normalizing_to_lexical_tags_gives_their_forms_and_readings():
    write({"n.grf": grf("jel'/{je,biti.V} {li,.PAR}")})
    assert texts("<p>jel' tu</p>", "--query", "<biti> <PAR>", "--normalize", "n.grf") == ["je li"]


def test_the_settings_choose_the_prose():
    body = "<p>RFC 1</p><aside>RFC 2</aside>"
    assert texts(body, "--query", "RFC <NB>", "--skip", "aside") == ["RFC 1"]


@pytest.mark.parametrize("layout", ["text", "json"])
def test_a_page_cannot_steer_the_terminal(layout):
    write({"page.html": page("<p>\x1b]0;x\x07 \x9b2J \u202e RFC 1</p>")})
    shown = command("find", "page.html", "--query", "RFC", "--format", layout)
    assert "RFC" in shown
    assert shown.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("query", "warning"), [("TCP/IP", "write `\\/` for a slash"), ("<NUM>", "needs a dictionary")]
)
def test_a_likely_slip_gets_a_warning(query, warning):
    write({"page.html": page("<p>TCP/IP</p>")})
    assert warning in command("find", "page.html", "--query", query)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["page.html"], "one of --text, --query and --graph"),
        (["page.html", "--text", "a", "--query", "a"], "one of --text, --query and --graph"),
        (["page.html", "--query", "a", "--kind", "person"], "--kind describes a --text"),
        (["page.html", "--text", " "], "no letter or digit"),
        (["page.html", "--query", "(a"], "never closed"),
        (["page.html", "--graph", "none.grf"], "none.grf: cannot be read"),
        (["page.html", "--query", "a+", "--match", "all"], "on page.html, the pattern meets"),
        (["nowhere", "--query", "a"], "nowhere"),
    ],
)
def test_bad_input_is_exit_2(arguments, message):
    write({"page.html": page("a " * 350)})
    assert message in command("find", *arguments, status=2)


def test_a_url_is_one_page_unless_depth_says_more():
    pages = {"/": page(LINKED + links("/more", "/bad")), "/more": page("RFC 5"), "/bad": 403}
    with Loopback(pages) as site:
        search = [site.url, "--query", "RFC <NB>", "--unlinked"]
        assert [(hit["page"], hit["text"]) for hit in hits(*search)] == [(site.url, "RFC 4")]
        assert site.paths == ["/"]
        deeper = command("find", *search, "--depth", 2)
    assert "[RFC 5]" in deeper
    assert f"Warning: {site.url}bad was skipped" in deeper


def test_a_crawl_that_meets_a_limit_names_its_flag():
    with Loopback({"/": page("RFC 1" + links("/a", "/b")), "*": page("RFC 2")}) as site:
        shown = command("find", site.url, "--query", "RFC", "--depth", 2, "--max-pages", 2)
        assert site.paths == ["/", "/a"]
    assert "after 2 pages; raise --max-pages" in shown
