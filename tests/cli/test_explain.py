import shutil

import pytest

from hyperlinker_core import Settings, run
from tests.helpers import command, link_site, snapshot, write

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
