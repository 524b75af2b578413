"""`run` and the single modes: flags, output and exit status."""

import os
import pty
from pathlib import Path

import pytest

from tests.helpers import (
    command,
    last_report,
    link_site,
    marked,
    process,
    snapshot,
    write,
    write_site,
)

pytestmark = pytest.mark.usefixtures("folder")

MENTION, LINKED = "<p>Jan Novák</p>", "<p>[[Jan Novák|jan.html]]</p>"
SITE = {"jan.html": "<h1>Jan Novák</h1>", "a.html": MENTION}
AMBIGUOUS = SITE | {"jiri.html": "<h1>Jiří Novák</h1>", "b.html": "<p>Ask J. Novák</p>"}


def test_a_run_prints_one_line_and_leaves_a_report_that_git_ignores():
    write_site(AMBIGUOUS)
    (line,) = command("run", "site").splitlines()
    assert all(part in line for part in ["1 link", "1 page", "1 open", ".hyperlinker/report."])
    files = snapshot(".hyperlinker")
    assert {"report.md", "report.html", "report.json", "links.db"} <= files.keys()
    assert files[".gitignore"] == b"*\n"


def test_a_terminal_gets_a_progress_bar():
    write_site(SITE)
    screen, terminal = pty.openpty()
    to_terminal = f"import os; os.dup2({terminal}, 2)"
    environment = os.environ | {"TERM": "xterm"}
    process("run", "site", before=to_terminal, pass_fds=[terminal], env=environment).communicate()
    os.close(terminal)
    assert b"Reading" in os.read(screen, 1 << 16)
    os.close(screen)


def test_an_open_ambiguity_fails_on_request_after_the_work_is_done():
    write_site(AMBIGUOUS)
    assert "hyperlinker review" in command("run", "site", "--fail-on-ambiguity", status=1)
    assert (marked("a.html"), len(last_report()["ambiguous"])) == (LINKED, 1)
    command("run", "site", "--fail-on-ambiguity", "--dry-run", status=1)
    write({"hyperlinker.pins.yml": "- {text: J. Novák, link: false}"})
    command("run", "site", "--fail-on-ambiguity")


@pytest.mark.parametrize("arguments", [["run"], ["run", "--out", "copy"], ["harvest"]])
def test_a_dry_run_writes_nothing(arguments):
    write_site(SITE)
    before = snapshot()
    command(*arguments, "site", "--dry-run")
    assert (snapshot(), [path.name for path in Path().iterdir()]) == (before, ["site"])


def test_a_dry_run_shows_each_change():
    write_site(AMBIGUOUS | {"c.html": '<a href="gone.html">Jiří Novák</a>'})
    assert command("run", "site", "--dry-run", "--modes", "harvest,update,create").splitlines() == [
        "a.html: + Jan Novák -> /jan.html",
        "b.html: ? J. Novák",
        "c.html: ~ Jiří Novák: /gone.html -> /jiri.html",
        "2 pages would change; nothing was written",
    ]


def test_out_gets_the_whole_site_as_a_run_in_place_would_leave_it():
    write_site(SITE)
    write({"site/img/a.png": b"\x89PNG", "site/.nojekyll": "", "copy/a.html": "old"})
    before = snapshot("site")
    command("run", "site", "--out", "copy")
    assert snapshot("site") == before
    command("run", "site")
    assert snapshot("copy") == snapshot("site") != before


def test_out_gets_only_the_file_that_was_named():
    link_site(SITE)
    write_site(SITE)
    command("run", "site/a.html", "--out", "copy")
    assert (list(snapshot("copy")), marked("a.html", "copy")) == (["a.html"], LINKED)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run nowhere", "nowhere"),
        ("harvest nowhere", "nowhere"),
        ("create site", "harvest"),
        ("update site", "harvest"),
        ("run site --modes harvest,craete", "did you mean `create`"),
        ("run site --modes ,", "modes"),
        ("run site --once-per pgae", "did you mean `page`"),
        ("run site --once-pre page", "--once-per"),
        ("run site --site-url example.org", "https://"),
        ("run site --language czech", "cs"),
        ("run site --skip p[", "skip"),
        ("run site --content p:has(a)", "content"),
        ("run site --config nowhere.yml", "nowhere.yml"),
        ("run site --pins site", "site"),
        ("run site --database notes.txt", "notes.txt"),
        ("run site --database site", "site"),
        ("run site --database notes.txt/links.db", "notes.txt"),
        ("run site --database nosuch://x", "database"),
        ("run site --report-dir notes.txt", "notes.txt"),
        ("run site --out notes.txt", "notes.txt"),
        ("run site --out site/copy", "overlaps"),
        ("run site --out .", "overlaps"),
        ("run notes.txt", "notes.txt"),
        ("unlink site --out site", "overlaps"),
    ],
)
def test_bad_input_is_exit_2_before_any_page_is_written(arguments, words):
    write_site(SITE, pins=None if "create" in arguments or "update" in arguments else "")
    write({"notes.txt": "Jan Novák wrote these notes, and they are no database. " * 9})
    before = snapshot("site"), Path("notes.txt").read_bytes()
    assert words in command(*arguments.split(), status=2)
    assert (snapshot("site"), Path("notes.txt").read_bytes()) == before


@pytest.mark.parametrize("files", [{"index.md": "# Jan Novák"}, {"404.html": "<p>Gone</p>"}])
def test_a_folder_without_pages_is_an_error(files):
    write(files, Path("docs"))
    assert "holds no HTML page" in command("run", "docs", status=2)
    assert "no report of a whole build" in command("lock", status=2)


@pytest.mark.parametrize("flags", [("--exclude", "*"), ("--content", ".absent")], ids=str)
def test_a_run_that_finds_no_prose_does_not_empty_the_lock(flags):
    write({"site/a.html": "<h1>Ada Quill</h1>", "site/b.html": "<p>Ask Ada Quill.</p>"})
    command("run", "site")
    command("lock")
    command("run", "site", *flags)
    command("lock")
    assert "Ada Quill" in Path("hyperlinker.lock").read_text("utf-8")


def test_a_content_selector_that_matches_nothing_is_pointed_out():
    write_site(SITE)
    assert "content" in command("run", "site", "--content", ".prose")


def test_create_needs_only_pins():
    write_site(SITE, pins="- {text: Jan Novák, url: jan.html}")
    command("create", "site")
    assert marked("a.html") == LINKED


def test_only_the_content_is_read_and_changed():
    outside = '<p><a href="https://zorblax.example/">Zorblax</a>, Jan Novák</p>'
    body = '{}<div id="text">{}<p>Zorblax</p></div>'
    bodies = {"a.html": body.format(outside, MENTION)}
    link_site(bodies, "--content", "#text", pins="- {text: Jan Novák, url: 'https://example.org/'}")
    assert marked("a.html") == body.format(outside, "<p>[[Jan Novák|https://example.org/]]</p>")


def test_excluded_pages_are_neither_read_nor_changed():
    excluded = {"old/2019/a.html": MENTION, "old/eva.html": "<h1>Eva Malá</h1>"}
    link_site(SITE | excluded | {"b.html": "<p>Eva Malá</p>"}, "--exclude", "old/*")
    assert [marked(path) for path in ["old/2019/a.html", "b.html"]] == [MENTION, "<p>Eva Malá</p>"]
    assert marked("a.html") == LINKED


def test_a_page_without_a_heading_goes_by_its_title_element():
    write({"site/jan.html": "<title>Jan Novák</title><p>Hello"})
    link_site({"a.html": MENTION})
    assert marked("a.html") == LINKED
    link_site({}, "--no-titles")
    assert marked("a.html") == MENTION


def test_a_flag_beats_the_variable_which_beats_the_config(monkeypatch):
    write_site(SITE)
    write({"mkdocs.yml": "site_name: Lab\nplugins:\n  - hyperlinker:\n      database: config.db\n"})
    write({"docs/index.md": ""})
    monkeypatch.setenv("HYPERLINKER_DATABASE", "variable.db")
    command("run", "site", "--database", "flag.db")
    assert [file.name for file in Path().glob("*.db")] == ["flag.db"]
    command("run", "site")
    assert sorted(file.name for file in Path().glob("*.db")) == ["flag.db", "variable.db"]


def test_control_characters_do_not_reach_the_terminal():
    pins = '- {text: "Red\\e[31m", url: /gone/}\n- {text: Zorblax, url: "https://example.org/"}'
    write_site({"a\x1b[2J.html": "", "b.html": "<p>Red\x1b[31m Zorblax</p>"}, pins)
    output, _ = process("run", "site", "--dry-run").communicate()
    assert "Warning" in output
    assert "\x1b" not in output


def test_control_characters_do_not_reach_the_terminal_in_an_error():
    write_site(SITE, '- {text: A, "\\e]0;title\\a": b}')
    assert "\x1b" not in command("run", "site", status=2)


def test_the_report_puts_most_mentions_first_and_marks_a_majority():
    teachers = {f"{n}.html": '<a href="https://zorblax.example/">Zorblax</a>' for n in range(4)}
    teachers["4.html"] = '<a href="https://zorblax.test/">Zorblax</a>'
    mentions = dict.fromkeys(["y.html", "z.html"], "<p>We use Zorblax.</p>")
    linked = link_site(SITE | teachers | mentions)["linked"]
    assert [(each["text"], len(each["mentions"]), each["by_majority"]) for each in linked] == [
        ("Zorblax", 2, True),
        ("Jan Novák", 1, False),
    ]


def test_a_text_that_is_nowhere_unlinked_is_no_question():
    bodies = {f"{end}.html": f'<a href="https://zorblax.{end}/">Zorblax</a>' for end in ["a", "b"]}
    assert link_site(bodies)["ambiguous"] == []
