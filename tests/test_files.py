"""Odd pages and a hostile disk: nothing is lost, and nothing outside the site changes."""

import os
import signal
import stat
from pathlib import Path

import pytest

from hyperlinker_core import Page, Site, run
from hyperlinker_core.markup import MAX_DEPTH, MAX_PAGE_BYTES
from hyperlinker_core.plumbing.files import make_folder, replace_file
from tests.helpers import (
    command,
    last_report,
    link_site,
    marked,
    page,
    process,
    snapshot,
    warning_kinds,
    write,
    write_site,
)

pytestmark = pytest.mark.usefixtures("folder")

MENTION, LINKED = "<p>Jiří Žák</p>", "<p>[[Jiří Žák|zak.html]]</p>"
TARGET = {"zak.html": "<h1>Jiří Žák</h1>"}
SITE = TARGET | dict.fromkeys(["a.html", "b.html", "c.html"], MENTION)
ANCHOR = '<a href="zak.html" class="hyperlinker">Jiří Žák</a>'

# Root may write anywhere, until its process gives up that capability.
WITHOUT_PRIVILEGES = """
import ctypes, os
if os.geteuid() == 0:
    version_3, no_capabilities = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(version_3, no_capabilities) == 0
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))"
KILLED_AT_A_RENAME = """
import os, sys
def kill(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith("b.html"):
        os.kill(os.getpid(), 9)
sys.addaudithook(kill)
"""
KILLED_AT_THE_COMMIT = """
import os, sqlalchemy
sqlalchemy.event.listen(sqlalchemy.Engine, "commit", lambda _: os.kill(os.getpid(), 9))
"""


def finished(started):
    output, _ = started.communicate(timeout=120)
    assert "Traceback" not in output
    return started.returncode, output


@pytest.mark.parametrize(
    ("encoding", "start"),
    [
        ("utf-8", ""),
        ("utf-8", "\ufeff"),
        ("utf-8", "\ufeff<meta charset=windows-1250>"),
        ("utf-16-le", "\ufeff"),
        ("utf-16-be", "\ufeff"),
        ("cp1250", "<meta charset=windows-1250>"),
        ("iso-8859-2", '<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=ISO-8859-2">'),
    ],
)
def test_a_page_keeps_its_encoding_and_line_ends(encoding, start):
    source = start + "<HTML>\r\n<BODY><P>Píše\r{}.\r\n</BODY>\n"
    write({"site/a.HTM": source.format("Jiří Žák").encode(encoding)})
    link_site(TARGET)
    assert Path("site/a.HTM").read_bytes() == source.format(ANCHOR).encode(encoding)


@pytest.mark.parametrize(
    "content",
    [
        ("\ufeff" + MENTION).encode("utf-16-le") + b"\0",
        page("<div>" * 200_000 + MENTION).encode(),
        "<p>Plain ASCII".encode("utf-16-le"),
        MENTION.encode("utf-32"),
    ],
    ids=["cut short", "too deep", "UTF-16 with no mark", "UTF-32"],
)
def test_a_page_that_cannot_be_read_is_skipped_with_a_warning(content):
    write({"site/odd.html": content})
    (warning,) = link_site(SITE)["warnings"]
    assert warning["message"].startswith("odd.html: ")
    assert (Path("site/odd.html").read_bytes(), marked("a.html")) == (content, LINKED)


@pytest.mark.parametrize("text", ["Jiří Žák", "Zoë"])
def test_pins_in_an_encoding_that_would_have_to_be_guessed_are_refused(text):
    write_site(SITE)
    write({"hyperlinker.pins.yml": f"- text: {text}\n  url: zak.html\n".encode("cp1250")})
    output = " ".join(command("run", "site", status=2).split())
    assert "hyperlinker.pins.yml:1: " in output
    assert "save it as UTF-8" in output


def test_a_page_over_the_size_limit_is_skipped():
    write({"site/huge.html": MENTION})
    os.truncate("site/huge.html", 60 << 20)
    assert "limit of 50 MB" in link_site(SITE)["warnings"][0]["message"]
    os.truncate("site/huge.html", 600 << 20)
    assert "limit of 50 MB" in link_site(SITE)["warnings"][0]["message"]


@pytest.mark.parametrize(
    "body",
    [
        lambda: f"{MENTION}<!--{'x' * (MAX_PAGE_BYTES - len(page(MENTION).encode()) - 7)}-->",
        lambda: "<div>" * (MAX_DEPTH - 5) + "<p><b>Jiří</b> Žák",
    ],
    ids=["size", "depth"],
)
def test_a_page_at_a_limit_is_linked_and_can_be_unlinked(body):
    write_site(TARGET | {"a.html": body()})
    plain = snapshot("site")
    assert command("run", "site").startswith("1 link added")
    assert command("unlink", "site") == "1 page changed\n"
    assert snapshot("site") == plain


@pytest.mark.parametrize("name", ["{}.html", "{}/index.html"])
def test_of_two_names_that_differ_in_unicode_form_one_is_linked_and_one_is_a_warning(name):
    composed, decomposed = name.format("caf\u00e9"), name.format("cafe\u0301")
    (warning,) = link_site(TARGET | {composed: MENTION, decomposed: MENTION})["warnings"]
    assert warning["message"].startswith(f"{decomposed}: left as it is: another name")
    assert ("[[" in marked(composed), marked(decomposed)) == (True, MENTION)


def test_odd_files_do_not_stop_a_run():
    write({"site/empty.html": "", "site/image.html": bytes(range(256)), "site/folder.html/a": ""})
    write({os.fsdecode(b"site/nov\xe1k.html"): MENTION})
    Path("site/dangling.html").symlink_to("nowhere")
    Path("site/circle").symlink_to(".")
    Path("site/loop.html").symlink_to("loop.html")
    write_site({"d.html": '<a href="loop.html">Orbis Lab</a>'})
    assert link_site(SITE)["links_added"] == 3


@pytest.mark.parametrize("name", ["a\u00a0b.html", "می\u200cروم.html", "a\u3000b.html"])
def test_any_valid_file_name_is_a_page(name):
    assert link_site(TARGET | {name: MENTION})["warnings"] == []
    assert marked(name) == LINKED


@pytest.mark.parametrize(
    "filler",
    ["J. ", "Jiří-"],
)
def test_a_long_repetition_ends_and_spoils_nothing_before_it(filler):
    link_site(TARGET | {"a.html": f"{MENTION}<p>{filler * 200_000}Žák"}, language="cs")
    assert marked("a.html").startswith(LINKED)


def test_permissions_stay_and_an_unchanged_page_is_not_rewritten():
    write_site(SITE)
    Path("site/a.html").chmod(0o440)
    untouched = Path("site/zak.html").stat().st_ino
    command("run", "site")
    assert (marked("a.html"), stat.S_IMODE(Path("site/a.html").stat().st_mode)) == (LINKED, 0o440)
    assert Path("site/zak.html").stat().st_ino == untouched


@pytest.mark.parametrize("flags", [[], ["--out", "copy"]])
def test_links_out_of_the_site_are_not_written_through(folder, flags):
    write({"outside/a.html": page(MENTION), "outside/b.html": page(MENTION)})
    write_site(SITE)
    Path("site/soft.html").symlink_to(folder / "outside/a.html")
    Path("site/hard.html").hardlink_to("outside/b.html")
    Path("site/folder").symlink_to(folder / "outside")
    before = snapshot("outside")
    assert warning_kinds(link_site({}, *flags)) == ["skipped-page"]
    assert snapshot("outside") == before


def test_a_link_left_in_the_copy_is_not_written_through(folder):
    write({"outside/a.html": "mine", "copy/x": ""})
    Path("copy/news").symlink_to(folder / "outside")
    link_site(TARGET | {"news/a.html": MENTION}, "--out", "copy")
    assert snapshot("outside") == {"a.html": b"mine"}


def test_a_page_that_changes_during_the_run_is_left_to_its_writer():
    def meddle(items, description):
        if description == "Linking":
            write_site({"a.html": "<p>Newer</p>"})
        return items

    write_site(SITE)
    report = run("site", progress=meddle)
    assert (marked("a.html"), marked("b.html")) == ("<p>Newer</p>", LINKED)
    assert [notice.kind for notice in report.warnings] == ["skipped-page"]


@pytest.mark.parametrize("locked", ["site", "."])
def test_a_read_only_folder_is_named_and_loses_nothing(locked):
    write_site(SITE)
    before = snapshot("site")
    Path(locked).chmod(0o555)
    status, output = finished(process("run", "site", before=WITHOUT_PRIVILEGES))
    Path(locked).chmod(0o755)
    assert (status, snapshot("site")) == (2, before)
    assert "permissions" in output


def test_a_folder_that_cannot_be_read_is_a_warning():
    write_site(SITE | {"locked/a.html": MENTION})
    Path("site/locked").chmod(0)
    status, output = finished(process("run", "site", before=WITHOUT_PRIVILEGES))
    Path("site/locked").chmod(0o755)
    assert (status, marked("a.html")) == (0, LINKED)
    assert "Warning: locked" in output


@pytest.mark.parametrize("room", [1_000, 500_000], ids=["in the database", "in a page"])
def test_a_full_disk_loses_nothing(room):
    write_site(TARGET | {"a.html": f"{MENTION}<!--{'x' * 600_000}-->"})
    before = snapshot("site")
    status, output = finished(process("run", "site", before=FULL_DISK.format(room)))
    assert (status, snapshot("site")) == (2, before)
    assert "space" in output
    command("run", "site")
    assert marked("a.html").startswith(LINKED)


def test_a_run_killed_among_the_pages_leaves_each_whole_and_the_next_run_tidies_up():
    write_site(SITE)
    assert finished(process("run", "site", before=KILLED_AT_A_RENAME))[0] == -signal.SIGKILL
    assert [marked(f"{name}.html") for name in "abc"] == [LINKED, MENTION, MENTION]
    assert len(snapshot("site")) == len(SITE) + 1
    command("run", "site", "--out", "copy")
    command("run", "site")
    assert [marked(f"{name}.html") for name in "abc"] == [LINKED] * 3
    assert snapshot("site").keys() == snapshot("copy").keys() == SITE.keys()


@pytest.mark.parametrize(
    ("arguments", "file"),
    [
        (["run", "site"], ".hyperlinker/report.md"),
        (["run", "site", "--report-dir", "reports"], "reports/report.md"),
        (["lock"], "hyperlinker.lock"),
    ],
)
def test_what_a_killed_command_left_outside_the_site_is_removed_by_the_next(arguments, file):
    link_site(SITE)
    killed = process(*arguments, before=KILLED_AT_A_RENAME.replace("b.html", Path(file).name))
    assert finished(killed)[0] == -signal.SIGKILL
    folder = Path(file).parent
    assert len([*folder.glob(".*.tmp")]) == 1
    write({folder / ".hyperlinker-mine.tmp": "the user's"})
    command(*arguments)
    assert [each.name for each in folder.glob(".*.tmp")] == [".hyperlinker-mine.tmp"]


def test_tidying_spares_the_files_of_a_run_that_is_alive():
    def slowly():
        yield b"half"
        make_folder(Path())
        yield b" and half"

    replace_file(Path("report.md"), slowly())
    assert Path("report.md").read_bytes() == b"half and half"


def test_a_run_killed_in_the_harvest_leaves_the_earlier_harvest():
    link_site(SITE)
    earlier = command("list")
    write_site({"zak.html": "<h1>Eva Malá</h1>"})
    assert finished(process("run", "site", before=KILLED_AT_THE_COMMIT))[0] == -signal.SIGKILL
    assert command("list") == earlier


def test_two_runs_at_once_give_what_one_gives():
    bodies = TARGET | {f"{number}.html": MENTION for number in range(100)}
    write_site(bodies)
    runs = [process("run", "site") for _ in range(2)]
    assert [finished(each)[0] for each in runs] == [0, 0]
    link_site(bodies, "--database", "alone.db", site="alone")
    assert snapshot("site") == snapshot("alone")


def test_the_not_found_page_gets_no_link_even_when_a_generator_lists_it():
    write_site(TARGET | {"404.html": MENTION, "a.html": MENTION})
    run(Site(Path("site"), pages=[Page(path) for path in (*TARGET, "404.html", "a.html")]))
    assert (marked("404.html"), marked("a.html")) == (MENTION, LINKED)


@pytest.mark.parametrize("flags", [[], ["--content", "main"]])
def test_pages_that_are_all_one_form_are_a_warning_that_says_so(flags):
    write({f"site/{path}": f"<form><main>{body}</main></form>" for path, body in SITE.items()})
    assert "outside a <form>" in command("run", "site", *flags)
    assert warning_kinds(last_report()) == ["prose-not-found"]


def test_search_boxes_are_not_blamed_for_a_wrong_selector():
    write_site({"a.html": f"<form><input></form>{MENTION * 20}<form><input></form>"})
    assert "correct the selector" in command("run", "site", "--content", ".prose")


def test_a_pattern_that_a_yaml_comment_cuts_short_is_shown_as_it_was_read():
    write_site(SITE, pins="- pattern: RFC # - # $n( <NB> $n)\n  url: /rfc$n$\n")
    assert "in `RFC`, and put quotes round" in command("run", "site", status=2)


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        ("- text:\u00a0Zorblax\n  url: zak.html\n", "no-break space"),
        ("- text: Zorblax\n\u00a0 url: zak.html\n", "no-break space"),
        ("```yaml\n- text: Zorblax\n  url: zak.html\n```\n", "Markdown"),
    ],
)
def test_pins_that_were_copied_from_a_web_page_get_a_message_that_names_the_cause(pins, cause):
    write_site(SITE, pins)
    assert cause in command("run", "site", status=2)
