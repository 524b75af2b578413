"""From the author's `href` to ours."""

import html
import json
from pathlib import Path

import pytest

from tests.helpers import command, link_site, marked, page, warning_kinds, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

SITE_URL = ("--site-url", "https://example.net/lab/")
MENTION = "<p>Jan Novák</p>"
UNSAFE = [
    "javascript:alert(1)",
    " JaVaScRiPt:alert(1)",
    "java\tscript:alert(1)",
    "\x01javascript:alert(1)",
    "data:text/html,x",
    "vbscript:x",
    "file:///notes.txt",
    "http://[x",
]


def href_on(path):
    return marked(path).partition("[[Jan Novák|")[2].partition("]]")[0] or None


@pytest.mark.parametrize(
    ("href", "file", "expected"),
    [
        ("../jan/", "jan/index.html", "../../jan/"),
        ("../jan", "jan/index.html", "../../jan/"),
        ("./../x/../jan/index.html", "jan/index.html", "../../jan/"),
        ("..\\jan\\", "jan/index.html", "../../jan/"),
        (" ../jan/\n", "jan/index.html", "../../jan/"),
        ("/lab/jan/", "jan/index.html", "../../jan/"),
        ("//example.net/lab/jan/", "jan/index.html", "../../jan/"),
        ("HTTP://EXAMPLE.NET:80/lab/jan/", "jan/index.html", "../../jan/"),
        ("../jan/?a=1&amp;b=2#cv", "jan/index.html", "../../jan/?a=1&amp;b=2#cv"),
        ("../jan.htm", "jan.htm", "../../jan.htm"),
        ("../JAN.HTML", "JAN.HTML", "../../JAN.HTML"),
        ("../jan novák.html", "jan novák.html", "../../jan%20nov%C3%A1k.html"),
        ("../nov%c3%a1k/", "novák/index.html", "../../nov%C3%A1k/"),
        ("../novák/", "nova\u0301k/index.html", "../../nova%CC%81k/"),
        ("../nova\u0301k/", "novák/index.html", "../../nov%C3%A1k/"),
        ("../jan%23%3F%2520.html", "jan#?%20.html", "../../jan%23%3F%2520.html"),
        ("../c/d/jan:novak.html", "c/d/jan:novak.html", "jan%3Anovak.html"),
        ("../c/", "c/index.html", "../"),
        ("../c/d/", "c/d/index.html", "./"),
        ("../jan/", "Jan/index.html", None),
        ("../gone/", "jan/index.html", None),
        ("/jan/", "jan/index.html", "https://example.net/jan/"),
        ("/laboratory/jan/", "jan/index.html", "https://example.net/laboratory/jan/"),
        ("//example.org/jan", "x.html", "https://example.org/jan"),
        ("ftp://example.org/jan", "x.html", "ftp://example.org/jan"),
        ("https://example.org/jan novák", "x.html", "https://example.org/jan%20nov%C3%A1k"),
        ("https://example.org/&quot;&gt;&lt;jan", "x.html", "https://example.org/%22%3E%3Cjan"),
        ("https://example.org/?jan&copy=1", "x.html", "https://example.org/?jan&amp;copy=1"),
    ],
)
def test_a_harvested_address_is_written_for_the_page_at_hand(href, file, expected):
    teacher = f'<p><a href="{href}">Jan Novák</a></p>'
    bodies = {"a/b.html": teacher, "c/d/e.html": MENTION, file: "<p id=cv>Hello</p>"}
    link_site(bodies, *SITE_URL)
    assert href_on("c/d/e.html") == expected


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("/people/jan/", "../people/jan/"),
        ("people/jan", "../people/jan/"),
        ("people/jan.md", "../people/jan/"),
        ("/people/jan/index.html#cv", "../people/jan/#cv"),
        ("https://example.net/lab/people/jan/", "../people/jan/"),
        ("/", "../"),
        ("/cv novák.pdf", "../cv%20nov%C3%A1k.pdf"),
        ("/cv%20nov%C3%A1k.pdf", "../cv%20nov%C3%A1k.pdf"),
        ("/news/", None),
        ("mailto:jan@example.org?subject=A b", "mailto:jan@example.org?subject=A%20b"),
        ('https://example.org/"onclick="x', "https://example.org/%22onclick=%22x"),
    ],
)
def test_a_pin_names_its_target_in_several_ways(url, expected):
    write({"site/cv novák.pdf": b"%PDF"})
    bodies = {"index.html": "", "people/jan/index.html": "<p id=cv>", "news/index.html": MENTION}
    link_site(bodies, *SITE_URL, pins=f"- text: Jan Novák\n  url: '{url}'")
    assert href_on("news/index.html") == expected


@pytest.mark.parametrize(
    ("base", "flags", "expected"),
    [
        ('href="https://example.org/x/"', SITE_URL, "https://example.net/lab/jan/"),
        ('href="../"', SITE_URL, "https://example.net/lab/jan/"),
        ('href="/"', (), "/jan/"),
        ('href="https://example.org/x/"', (), None),
        ('target="_blank"', (), "../jan/"),
    ],
)
def test_a_link_is_absolute_on_a_page_with_a_base(base, flags, expected):
    write({"site/a/b.html": page(MENTION).replace("</head>", f"<base {base}></head>")})
    link_site({"jan/index.html": "<h1>Jan Novák</h1>"}, *flags)
    assert href_on("a/b.html") == expected


def test_links_are_read_against_a_relative_base():
    teacher = '<base href="../people/"><a href="jan.html">Jan Novák</a>'
    link_site({"a/b.html": teacher, "people/jan.html": "", "c.html": MENTION})
    assert href_on("c.html") == "people/jan.html"


def test_a_link_that_climbs_out_of_a_site_without_an_address_is_not_copied():
    link_site(
        {"a.html": '<a href="../jan/">Jan Novák</a>', "jan/index.html": "", "c.html": MENTION}
    )
    assert href_on("c.html") is None


@pytest.mark.parametrize("address", UNSAFE)
def test_an_unsafe_address_is_not_harvested(address):
    href = html.escape(address).replace(":", "&colon;")
    report = link_site({"a.html": f'<a href="{href}">Jan Novák</a>', "b.html": MENTION})
    assert (marked("b.html"), report["suggested"]) == (MENTION, [])


@pytest.mark.parametrize("key", ["text", "pattern", "moved"])
@pytest.mark.parametrize("address", UNSAFE)
def test_an_unsafe_address_in_a_pin_is_refused(key, address):
    write_site({"a.html": MENTION}, f"- {key}: Jan\n  url: {json.dumps(address)}")
    assert "hyperlinker.pins.yml:2: " in command("run", "site", status=2)


def test_an_unsafe_base_makes_no_target():
    link_site(
        {"a.html": '<base href="javascript://x/"><a href="jan">Jan Novák</a>', "b.html": MENTION}
    )
    assert "script" not in marked("b.html")


def test_a_redirect_to_an_unsafe_address_is_not_followed():
    redirect = '<meta http-equiv="refresh" content="0; url=javascript:alert(1)">'
    link = '<a href="old.html">Jan Novák</a>'
    link_site(
        {"old.html": redirect, "a.html": link, "b.html": MENTION}, "--modes=harvest,update,create"
    )
    assert "script" not in marked("a.html") + marked("b.html")


def test_a_file_named_like_a_scheme_is_linked_as_a_file():
    link_site({"javascript:alert(1).html": "<h1>Jan Novák</h1>", "b.html": MENTION})
    assert href_on("b.html") == "javascript%3Aalert(1).html"


def test_a_wildcard_move_cannot_make_an_unsafe_address():
    link = '<a href="https://old.example/javascript:alert(1)">x</a>'
    link_site(
        {"a.html": link},
        "--modes=harvest,update",
        pins="- {moved: 'https://old.example/*', url: /*}",
    )
    assert marked("a.html") == link


def test_a_patterns_variable_cannot_make_an_unsafe_address():
    pins = "- {pattern: 'go $a( <MOT> $a) $b( <MOT> $b)', url: '$a$:$b$'}"
    assert link_site({"a.html": "<p>go javascript alert</p>"}, pins=pins)["links_added"] == 0


@pytest.mark.parametrize(
    ("output", "href", "warnings"),
    [
        ("https://example.org/jan", "https://example.org/jan", []),
        ("data:x", None, ["unsafe-address"]),
    ],
)
def test_a_graphs_output_is_the_address_if_it_is_safe(output, href, warnings):
    boxes = f'"<E>" 0 0 1 2 \n"" 0 0 0 \n"Jan Novák/{output}" 0 0 1 1 \n'
    write({"pins/jan.grf": f"#Unigraph\n#\n3\n{boxes}", "pins/p.yml": "- graph: jan.grf"})
    report = link_site({"a.html": MENTION}, "--pins", "pins/p.yml")
    assert (href_on("a.html"), warning_kinds(report)) == (href, warnings)


def test_an_unsafe_address_in_the_database_is_not_written():
    write_site({"a.html": '<a href="https://ab.test/jan">Jan Novák</a>'}, site="other")
    command("harvest", "other")
    database = Path(".hyperlinker/links.db")
    assert b"https://ab.test/jan" in database.read_bytes()
    database.write_bytes(
        database.read_bytes().replace(b"https://ab.test/jan", b"javascript:jan(123)")
    )
    link_site({"b.html": MENTION})
    assert marked("b.html") == MENTION


def test_without_external_only_links_inside_the_site_are_added():
    bodies = {
        "a.html": '<a href="https://zorblax.example/">Zorblax</a>',
        "jan.html": "<h1>Jan Novák</h1>",
        "b.html": "<p>Zorblax and Jan Novák</p>",
    }
    link_site(bodies, "--no-external")
    assert marked("b.html") == "<p>Zorblax and [[Jan Novák|jan.html]]</p>"


def test_a_new_link_goes_past_a_redirect_page():
    redirect = '<meta http-equiv="refresh" content="0; url=new.html">'
    teacher = '<a href="old.html">Jan Novák</a>'
    link_site({"old.html": redirect, "new.html": MENTION, "a.html": teacher, "b.html": MENTION})
    assert (href_on("b.html"), href_on("new.html"), marked("a.html")) == ("new.html", None, teacher)
