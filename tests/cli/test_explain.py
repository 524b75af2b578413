import shutil
from pathlib import Path

import pytest

from hyperlinker_core import Settings, run
from tests.helpers import command, link_site, snapshot, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

PINS = """\
- {text: Quillon, link: false}
- {pattern: RFC $n( <NB> $n), url: "https://example.org/rfc$n$"}
- {text: Wumpus, url: /jan/, pages: b.html}
"""
SITE = {
    "jan/index.html": "<h1>Jan Novák</h1>",
    "jiri/index.html": "<h1>Jiří Novák</h1>",
    "a.html": '<p><a href="mailto:eva@example.org">Eva Malá</a>, <a href="https://example.org/">'
    'zde</a>, <a href="gone/">Zorblax</a></p>',
    "b.html": "<p>Píše J. Novák a Eva Malá, zde Zorblax, Quillon, Wumpus a RFC 822.</p>",
    "c.html": "<p>Děkujeme Janu Novákovi.</p>",
}


@pytest.mark.parametrize(
    ("text", "decision", "evidence"),
    [
        ("Jan Novák", "link", ["target: /jan/", "title", "1 mention linked"]),
        ("Janu Novákovi", "link", ["target: /jan/", "1 mention linked"]),
        (
            "J. Novák",
            "ask which target is meant",
            ["target: /jan/", "target: /jiri/", "1 mention ambiguous"],
        ),
        ("Eva Malá", "suggest", ["mailto:eva@example.org", "1 mention suggested"]),
        ("RFC 822", "link", ["https://example.org/rfc822", "line 2"]),
        ("Quillon", "never link", ["hyperlinker.pins.yml:1"]),
        ("Wumpus", "drop", ["on b.html", "1 mention linked"]),
        ("Zorblax", "drop", ["/gone/", "does not exist"]),
        ("zde", "drop", ["0 mentions linked"]),
        ("Fizzbang", "drop", ["no link, title, alias or pin"]),
        ("kniha Jana Nováka", "drop", ["a part of it is known: Jana Nováka"]),
        ("", "drop", []),
    ],
)
def test_explain_gives_the_decision_and_its_evidence(text, decision, evidence):
    link_site(SITE, pins=PINS, language="cs")
    before = snapshot()
    output = command("explain", *text.split(" "))
    assert output.startswith(f"decision: {decision}\nreason: ")
    assert [words for words in evidence if words not in output] == [], output
    assert snapshot() == before


def test_once_a_previews_folder_is_gone_the_configs_own_output_is_read(folder):
    write({"mkdocs.yml": "site_name: Press"})
    link_site(SITE, pins=PINS, language="cs")
    before = command("explain", "Jan Novák")
    shutil.copytree("site", "preview")
    run("preview", Settings(config=folder / "mkdocs.yml"))
    shutil.rmtree("preview")
    assert command("explain", "Jan Novák") == before


def test_explain_before_any_run_says_what_to_do():
    assert "harvest" in command("explain", "Jan Novák", status=2)


ORVANE = {
    "a.html": '<p>See <a href="https://orvane.example/">Orvane Labs</a>.</p>',
    "b.html": "<h1>Ada Quill</h1><p>Ask Orvane Labs.</p>",
    "c.html": "<p>Ask Ada Quill about Wumpus.</p>",
}


@pytest.mark.parametrize(
    ("flags", "text", "decision"),
    [
        ((), "Orvane Labs", "link"),
        (("--no-external",), "Orvane Labs", "drop"),
        (("--no-titles",), "Ada Quill", "drop"),
        (("--exclude", "b.html"), "Ada Quill", "drop"),
        (("--pins", "other.yml"), "Wumpus", "link"),
        (("--database", "other.db"), "Orvane Labs", "link"),
    ],
    ids=str,
)
def test_explain_knows_the_flags_of_the_last_run_even_in_a_moved_project(
    flags, text, decision, monkeypatch
):
    Path("old").mkdir()
    monkeypatch.chdir("old")
    write({"other.yml": "- {text: Wumpus, url: b.html}"})
    link_site(ORVANE, *flags)
    monkeypatch.chdir("..")
    monkeypatch.chdir(Path("old").rename("new"))
    assert command("explain", text).startswith(f"decision: {decision}\n")


def test_explain_knows_that_the_last_run_linked_code():
    api = '<dl class="py class"><dt class="sig sig-object py" id="orb.Client">Client</dt></dl>'
    report = link_site({"api.html": api, "a.html": "<p>A <code>orb.Client</code>.</p>"}, "--code")
    assert report["links_added"] == 1
    assert command("explain", "`orb.Client`").startswith("decision: link\n")


def test_a_flag_of_explain_overrules_the_last_run():
    link_site(ORVANE, "--no-titles")
    assert command("explain", "Ada Quill", "--titles").startswith("decision: link\n")


def test_explain_ignores_an_old_copy_of_the_site_as_the_run_does():
    flags = ("--site-url", "https://example.org/")
    link_site(ORVANE, *flags, site="copy")
    assert link_site(ORVANE | {"a.html": "<p>No link.</p>"}, *flags)["links_added"] == 1
    assert command("explain", "Orvane Labs").startswith("decision: drop\n")


def test_explain_knows_the_pages_metadata():
    source = "---\nhyperlinker_glossary: true\n---\n# Terms"
    write({"mkdocs.yml": "site_name: Lab", "docs/terms.md": source})
    terms = '<h1>Terms</h1><h2 id="drift">Tidal drift</h2><p>A slow change.</p>'
    link_site({"terms/index.html": terms, "a.html": "<p>Mind the tidal drift.</p>"})
    assert "target: /terms/#drift" in command("explain", "tidal drift")


def test_explain_after_a_harvest_alone_goes_by_the_database():
    write_site(ORVANE)
    command("harvest", "site")
    assert command("explain", "Orvane Labs").startswith("decision: link\n")
