"""The pins file, and the pins that the report offers."""

from pathlib import Path

import pytest

from tests.helpers import command, link_site, marked, snapshot, warning_kinds, write, write_site

pytestmark = pytest.mark.usefixtures("folder")

PINS = "hyperlinker.pins.yml"
ZORBLAX = "- text: Zorblax\n  url: https://example.org/z\n"
ALIAS_BOMB = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("pins", "line", "remedy"),
    [
        ("text: A\nurl: /a/", 1, "- text:"),
        ("- Zorblax", 1, "key: value"),
        ("- text:Zorblax", 1, "space after the colon"),
        ("- text: A", 1, "url"),
        ("- url: /a/", 1, "text"),
        ("- text: A\n  ulr: /a/", 2, "did you mean `url`"),
        ("- text: A\n  url:", 2, "empty"),
        ("- text: A\n  url: #top", 2, "quotes"),
        ("- text: A\n  url: /a/\n  text: B", 3, "twice"),
        ("- text: A\n\turl: /a/", 2, "spaces"),
        ('- text: "A\n  url: /a/\n', 1, "quote"),
        ("- text: A: B\n  url: /a/", 1, "quote"),
        ("- text: [A]\n  url: /a/", 1, "quote"),
        ("- text: A\n  link: flase", 2, "did you mean `false`"),
        ("- text: A\n  url: /a/\n  kind: persn", 3, "did you mean `person`"),
        ("- text: A\n  url: /a/\n  pages: *.html", 3, "quote"),
        ("- text: Jan Novák\n  url: /a/\n  surname: Dvořák", 3, "no word of the text"),
        ("- text: A\n  moved: /b/\n  url: /a/", 1, "exactly one"),
        ("- moved: /b/\n  url: /a/\n  kind: person", 3, "url"),
        ("- moved: /b/*/c\n  url: /a/", 1, "`*`"),
        ("- moved: /b/\n  url: /a/*", 1, "`*`"),
        ("- text: '!!'\n  url: /a/", 1, "pattern"),
        ("- text: A\x07\n  url: /a/", 1, "control character"),
        (f"- text: {'A' * 501}\n  url: /a/", 1, "shorten"),
        ("- pattern: (RFC\n  url: /a/", 1, ")"),
        ("- pattern: RFC?\n  url: /a/", 1, "empty"),
        ("- pattern: RFC <NB>\n  url: /a/$n$", 1, "n"),
        (f"{ZORBLAX}---\n{ZORBLAX}", 4, "---"),
        (f"<<<<<<< HEAD\n{ZORBLAX}=======\n", 2, "YAML"),
        ("- text: Novák\n  url: /a/".encode("cp1250"), 1, "UTF-8"),
        ("[" * 100_000, 1, "nest"),
        (ALIAS_BOMB, 19, "aliases"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_broken_pins_file_stops_the_run_with_line_and_remedy(pins, line, remedy):
    write_site({"index.html": "<p>Zorblax</p>"}, pins)
    before = snapshot()
    message = command("run", "site", status=2)
    assert message.startswith(f"Error: {PINS}:{line}: ")
    assert remedy in message
    assert snapshot() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_pins_are_read_however_they_are_saved(encoding, line_end):
    pins = "---\n# staff\n- text: Nova\u0301k a syn \n  url: https://example.org/n # ours\n\n"
    saved = pins.replace("\n", line_end).encode(encoding)
    link_site({"a.html": "<p>Novák a syn</p>"}, pins=saved)
    assert marked("a.html") == "<p>[[Novák a syn|https://example.org/n]]</p>"
    assert Path(PINS).read_bytes() == saved


@pytest.mark.parametrize("pins", ["", "# none yet\n", "[]", "---\n"])
def test_a_pins_file_may_be_empty(pins):
    assert link_site({"a.html": "<p>Hello</p>"}, pins=pins)["warnings"] == []


def test_a_named_pins_file_must_exist():
    write_site({"a.html": ""})
    assert "mine.yml: does not exist" in command("run", "site", "--pins", "mine.yml", status=2)


def test_a_value_is_never_run_as_python():
    pins = "- text: !!python/name:os.getcwd Zorblax\n  url: https://example.org/z"
    link_site({"a.html": "<p>Zorblax</p>"}, pins=pins)
    assert marked("a.html") == "<p>[[Zorblax|https://example.org/z]]</p>"


@pytest.mark.parametrize(
    ("glob", "linked"),
    [
        ("news/*", ["news/2024/a.html", "news/[old].html", "news/index.html"]),
        ("/news/2024/*", ["news/2024/a.html"]),
        ("*a.html", ["a.html", "news/2024/a.html"]),
        ("a.html", ["a.html"]),
        ("news/[old].html", ["news/[old].html"]),
    ],
)
def test_pages_limits_a_pin(glob, linked):
    paths = ["a.html", "news/2024/a.html", "news/[old].html", "news/index.html"]
    link_site(dict.fromkeys(paths, "<p>Zorblax</p>"), pins=f"{ZORBLAX}  pages: '{glob}'")
    assert [path for path in paths if "[[" in marked(path)] == linked


def test_an_overridden_pin_is_reported_with_both_lines():
    pins = f"{ZORBLAX}\n\n- text: Zorblax\n  url: https://example.org/later"
    (warning,) = link_site({"a.html": "<p>Zorblax</p>"}, pins=pins)["warnings"]
    assert warning["kind"] == "overridden-pin"
    assert f"{PINS}:1" in warning["message"]
    assert "5" in warning["message"]


@pytest.mark.parametrize(
    ("pin", "kind"),
    [
        ("{text: Zorblax, url: /gone/}", "missing-target"),
        ("{text: Zorblax, url: gone.md}", "missing-target"),
        ("{text: Zorblax, url: ../hyperlinker.pins.yml}", "missing-target"),
        ("{pattern: Zorblax, url: /gone/}", "missing-target"),
        ("{text: Quillon, url: 'https://example.org/'}", "unused-pin"),
        ("{text: Quillon, link: false}", "unused-pin"),
        ("{text: Zorblax, url: 'https://example.org/', pages: other/*}", "unused-pin"),
        ("{pattern: RFC <NB>, url: 'https://example.org/'}", "unused-pin"),
    ],
)
def test_a_pin_without_effect_is_a_warning(pin, kind):
    report = link_site({"a.html": "<p>Zorblax</p>"}, pins=f"# one pin\n- {pin}")
    assert (report["links_added"], warning_kinds(report)) == (0, [kind])
    assert f"{PINS}:2" in report["warnings"][0]["message"]


@pytest.mark.parametrize("earlier", ["", "# Ptáček 😀\r\n\r\n"])
@pytest.mark.parametrize(
    ("fields", "is_cut"),
    [
        ("text: Zorblax #5", True),
        ("text: Quillon\n  aliases: Zorblax #5", True),
        ("text: Quillon\n  aliases:\n    - Zorblax #5", True),
        ('text: "Zorblax #5"', False),
        ('text: "Zorblax" #5', False),
        ("text: Zorblax # 5 pages use it", False),
    ],
)
def test_a_number_that_yaml_takes_for_a_comment_is_a_warning(earlier, fields, is_cut):
    pins = f"{earlier}- {fields}\n  url: https://example.org/"
    warnings = link_site({"a.html": "<p>Zorblax #5</p>"}, pins=pins)["warnings"]
    named = [(each["kind"], "`Zorblax #5` is read as" in each["message"]) for each in warnings]
    assert named == [("cut-pin", True)] * is_cut


@pytest.mark.parametrize("earlier", ["Start", "Start.", "word " * 1000 + "end."], ids=len)
@pytest.mark.parametrize("title", ["Professor", "Dr", "Dr."])
def test_a_title_makes_a_surname_a_persons_whatever_the_block_before_holds(earlier, title):
    pins = "- text: Zorbal Whitlock\n  url: https://example.org/w"
    link_site({"a.html": f"<p>{earlier}</p><p>{title} Whitlock spoke</p>"}, pins=pins)
    assert marked("a.html").endswith("Whitlock|https://example.org/w]] spoke</p>")


def test_a_pattern_that_explodes_does_not_hang_the_build():
    pins = f"{ZORBLAX}- {{pattern: '($a( <MOT>+ $a) | $b( <MOT>+ $b))+ end', url: /$a$$b$}}"
    link_site({"a.html": f"<p>{'word ' * 300}end</p><p>Zorblax</p>"}, pins=pins)
    assert marked("a.html").endswith("<p>[[Zorblax|https://example.org/z]]</p>")


def two_targets(text):
    links = (f'<a href="https://{host}.example/zorblax">{text}</a>' for host in ("one", "two"))
    return {f"{number}.html": f"<p>{link}</p>" for number, link in enumerate(links)}


def one_target(text, url, rel=""):
    return {"0.html": f'<p><a rel="{rel}" href="{url}">{text}</a></p>'}


NOVAKS = {"jan/index.html": "<h1>Jan Novák</h1>", "jiří n/index.html": "<h1>Jiří Novák</h1>"}
TWINS = "".join(f"- {{text: Eva Malá, kind: person, url: /{n}.html}}\n" for n in range(2))
TUNNELS = dict.fromkeys(["a#1.html", "100%.html"], "<h1>Karst Wind Tunnel</h1>")
QUESTIONS = {
    "two addresses": (two_targets("Zorblax"), "", "Máme Zorblax."),
    "signs of YAML": (two_targets("Zorblax: O'Neil #1"), "", "Máme Zorblax: O'Neil #1 zde."),
    "an initial": (NOVAKS, "", "Píše J. Novák.</p><p>Viz Novák, J. zde."),
    "an inflected initial": (NOVAKS, "", "Děkujeme J. Novákovi."),
    "an ending that two cases share": (NOVAKS, "", "Vítáme J. Nováka."),
    "a surname": (NOVAKS, "", "Jak píše Novák, ano."),
    "an inflected surname": (NOVAKS, "", "Mluvil s Novákem."),
    "both named in full": (
        NOVAKS,
        "",
        "<h2>Jan Novák a Jiří Novák</h2>Píše J. Novák.",
    ),
    "namesakes": ({"0.html": "", "1.html": ""}, TWINS, "Píše Eva Malá."),
    "namesakes by initial": ({"0.html": "", "1.html": ""}, TWINS, "Děkujeme E. Malé."),
    "one title twice": (TUNNELS, "", "Máme Karst Wind Tunnel."),
    "an abbreviation": (
        {"0.html": "<h1>Dynamické systémy</h1>", "1.html": "<h1>Dynastické systémy</h1>"},
        "",
        "Učí Dyn. systémy.",
    ),
    "mailto": (one_target("Eva Malá", "mailto:eva@example.org"), "", "Píše Eva Malá."),
    "nofollow": (
        one_target("Zorblax", "https://zorblax.example/", "nofollow"),
        "",
        "Máme Zorblax.",
    ),
    "a guessed surname": (one_target("Jan Novák", "https://example.org/n"), "", "Jak píše Novák."),
    "a surname in capitals": pytest.param(
        {"0.html": "<h1>Jan NOVÁK</h1>"},
        "",
        "Mluvil s Novákem.",
    ),
    "a stored initial": (one_target("J. Novák", "https://example.org/n"), "", "Píše Josef Novák."),
}


@pytest.mark.parametrize(("pages", "pins", "sentence"), QUESTIONS.values(), ids=QUESTIONS)
def test_every_offered_pin_settles_its_question(pages, pins, sentence):
    def answer(pin):
        bodies = pages | {"ask.html": f"<p>{sentence}</p>"}
        report = link_site(bodies, pins=f"{pins}{pin}\n", language="cs")
        linked = [each["url"] for each in report["linked"]]
        return report["ambiguous"] + report["suggested"], linked, warning_kinds(report)

    (question,), linked, _ = answer("")
    assert linked == []
    assert question["candidates"]
    for candidate in question["candidates"]:
        still_open, linked, warnings = answer(candidate["pin"])
        assert (still_open, linked) == ([], [candidate["url"]]), candidate["pin"]
        assert "unused-pin" not in warnings or pins
    assert answer(question["never_pin"])[:2] == ([], []), question["never_pin"]


@pytest.mark.parametrize("text", ["Jan Novák", "Janu Novákovi", "Novák, Jan", "ing. Jan Novák"])
def test_the_pin_that_rejects_a_link_removes_it(text):
    bodies = NOVAKS | {"ask.html": f"<p>Viz {text} a Jiří Novák.</p>"}
    linked = link_site(bodies, language="cs")["linked"]
    (pin,) = [each["never_pin"] for each in linked if each["url"] == "/jan/"]
    write({PINS: pin})
    command("run", "site")
    assert marked("ask.html") == f"<p>Viz {text} a [[Jiří Novák|ji%C5%99%C3%AD%20n/]].</p>"


@pytest.mark.parametrize("text", ["null", "1e3", "Yes", "007", "2024-01-02", "1:30"])
def test_every_value_is_a_string(text):
    pins = f"- text: {text}\n  url: https://example.org/"
    link_site({"a.html": f"<p>Say {text} now</p>"}, pins=pins)
    assert marked("a.html") == f"<p>Say [[{text}|https://example.org/]] now</p>"
