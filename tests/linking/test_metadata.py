"""What a generator says about its pages, through the public API."""

from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from tests.helpers import marked, snapshot, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

TEACHER = '<p><a href="https://zorblax.example/">Zorblax</a></p>'
GLOSSARY = (
    '<h1 id="g">Glossary</h1><h2 id="a">A</h2><h3 id="hp">Heat pump</h3><p>It has a Rotor Hub.</p>'
    '<h3 id="cop é">Coefficient of performance (COP)</h3><h3>Thermal Sink</h3>'
    '<dl><dt id="hub">Rotor Hub<dd>A part.<dt>Blade Root<dd>Another.</dl>'
)


def link(text, target="", settings=None, site=None, **about_target):
    """The page `a.html` that holds `text`, linked beside a target page."""
    write_site({"a.html": f"<p>{text}</p>", "t/index.html": target})
    pages = [Page("a.html", source="notes/a.md"), Page("t/index.html", **about_target)]
    report = run(Site(Path("site"), pages=pages, **site or {}), Settings(**settings or {}))
    return marked("a.html").removeprefix("<p>").removesuffix("</p>"), report


def plain(expected):
    return "".join(piece.partition("|")[0] for piece in expected.replace("]]", "[[").split("[["))


@pytest.mark.parametrize(
    "expected",
    [
        "Two [[heat pumps|t/#hp]] and a [[rotor hub|t/#hub]].",
        "The [[COP|t/#cop%20%C3%A9]] is the coefficient of performance.",
        "A [[Blade Root|t/#a]] has an entry in the Glossary, unlike a Thermal Sink and plan A.",
    ],
)
def test_a_glossarys_headings_and_terms_are_targets(expected):
    assert link(plain(expected), GLOSSARY, metadata={"hyperlinker_glossary": True})[0] == expected


def test_headings_of_other_pages_are_no_targets():
    assert link("A heat pump", GLOSSARY)[0] == "A heat pump"


@pytest.mark.parametrize(
    "aliases", [["Big Blower", "KWT"], "Big Blower, KWT", "Big Blower; KWT", "[Big Blower, 'KWT']"]
)
@pytest.mark.parametrize("text", ["Big Blower", "KWT"])
def test_aliases_name_a_page_even_without_titles(aliases, text):
    about = {"title": "Karst Wind Tunnel", "metadata": {"hyperlinker_aliases": aliases}}
    linked, _ = link(f"Karst Wind Tunnel or {text}", settings={"titles": False}, **about)
    assert linked == f"Karst Wind Tunnel or [[{text}|t/]]"


@pytest.mark.parametrize(
    ("title", "kind", "expected"),
    [
        ("Tunde Okonkwo", "person", "As [[Okonkwo|t/]] says"),
        ("Tunde Okonkwo", None, "As Okonkwo says"),
        ("Tunde Okonkwo", None, "As [[Okonkwo, T.|t/]] says"),
        ("Martin Tower", "title", "As Tower, M. or Tower, Martin says"),
    ],
)
def test_the_kind_of_a_page_decides_the_forms_of_its_title(title, kind, expected):
    assert link(plain(expected), title=title, metadata={"hyperlinker_kind": kind})[0] == expected


@pytest.mark.parametrize("value", [False, "false", "No"])
def test_a_page_that_wants_no_links_still_teaches_and_is_a_target(value):
    body = f"<h1>Jan Novák</h1>{TEACHER}<p>Quillon</p>"
    write({"hyperlinker.pins.yml": "- {text: Quillon, url: /a.html}"})
    linked, _ = link("Jan Novák on Zorblax", body, metadata={"hyperlinker": value})
    assert linked == "[[Jan Novák|t/]] on [[Zorblax|https://zorblax.example/]]"
    assert marked("t/index.html") == body


@pytest.mark.parametrize(
    ("metadata", "remedy"),
    [
        ({"hyperlinker_alias": "KWT"}, "did you mean `hyperlinker_aliases`"),
        ({"hyperlinker_kind": "persn"}, "did you mean `person`"),
        ({"hyperlinker": "never"}, "true or false"),
    ],
)
def test_bad_metadata_is_a_warning_about_the_source_file(metadata, remedy):
    (warning,) = link("", source="t.md", metadata=metadata)[1].warnings
    assert warning.message.startswith("t.md: ")
    assert remedy in warning.message


@pytest.mark.parametrize("state", ["draft", "hidden", "encrypted"])
def test_only_a_pin_links_a_page_that_is_not_public(state):
    write({"hyperlinker.pins.yml": "- {text: Quillon, url: /t/}\n- {pattern: Wumpus, url: /t/}"})
    about = {state: True, "metadata": {"hyperlinker_aliases": "KWT"}}
    text = "Jan Novák, Quillon, Wumpus and KWT"
    linked = "Jan Novák, [[Quillon|t/]], Wumpus and KWT"
    assert link(text, "<h1>Jan Novák</h1>", **about)[0] == linked
    assert link("Wumpus", "<h1>Jan Novák</h1>", **about)[0] == "[[Wumpus|t/]]"


@pytest.mark.parametrize("state", ["draft", "hidden", "encrypted"])
def test_nothing_of_a_page_that_is_not_public_is_stored(state):
    link("Hello", f"<h1>Zorblax Plans</h1>{TEACHER}", **{state: True})
    found = [name for name, data in snapshot(".hyperlinker").items() if b"orblax" in data]
    assert [name for name in found if state == "encrypted" or not name.startswith("cache/")] == []


def test_the_generators_title_beats_the_heading():
    linked, _ = link("Eva Malá and Jan Novák", "<h1>Eva Malá</h1>", title="Jan Novák")
    assert linked == "Eva Malá and [[Jan Novák|t/]]"


def test_the_sites_own_name_is_no_target():
    assert link("At Karst Lab", title="Karst Lab", site={"name": "Karst Lab"})[0] == "At Karst Lab"


def test_links_end_in_the_file_when_the_generator_is_set_so():
    linked, _ = link("Jan Novák", title="Jan Novák", site={"directory_urls": False})
    assert linked == "[[Jan Novák|t/index.html]]"


def test_pins_and_the_report_name_source_files():
    write({"hyperlinker.pins.yml": "- {text: Quillon, url: posts/q.md, pages: notes/*.md}"})
    linked, report = link("We met. We use Quillon daily. It works.", source="posts/q.md")
    assert "[[Quillon|t/]]" in linked
    (mention,) = report.linked[0].mentions
    assert (mention.page, mention.source) == ("a.html", "notes/a.md")
    assert (mention.context, mention.offset) == ("We use Quillon daily.", 7)


def test_the_language_setting_beats_the_pages_own():
    assert link("S Janem Novákem", title="Jan Novák")[0] == "S Janem Novákem"
    linked, _ = link("S Janem Novákem", title="Jan Novák", settings={"language": "cs"})
    assert linked == "S [[Janem Novákem|t/]]"


def test_an_ordinary_word_in_a_glossary_is_a_target_and_its_furniture_is_not():
    glossary = '<h2 id="p">Lease</h2><h2 id="r">References</h2>'
    expected = "Two [[leases|t/#p]] and their references"
    assert link(plain(expected), glossary, metadata={"hyperlinker_glossary": True})[0] == expected


def test_a_heading_that_a_menu_shortens_is_still_the_pages_name():
    expected = "Ask [[Sarah Lindqvist|t/]]"
    assert link(plain(expected), "<h1>Sarah Lindqvist</h1>", title="Sarah")[0] == expected


def test_a_glossary_without_terms_is_a_warning():
    _, report = link("A", "<p>Shard : A part.</p>", metadata={"hyperlinker_glossary": True})
    assert [notice.kind for notice in report.warnings] == ["bad-metadata"]
