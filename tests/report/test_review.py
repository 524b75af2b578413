import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hyperlinker_core.report import Report, write_report
from hyperlinker_core.report.advice import Advice
from tests.helpers import command, write
from tests.report.reports import (
    doubtful_report,
    hostile_report,
    moved_question,
    small_report,
)

PINS = Path("hyperlinker.pins.yml")
JAN = "- text: J. Novák\n  url: /people/jan-novak/\n"
JIRI = "- text: J. Novák\n  url: /people/jiri-novak/\n"
NEVER_OCTAVE = "- text: Octave\n  link: false\n"
MARCH, APRIL = (f"  pages: docs/minutes/{month}.md\n" for month in ("march", "april"))


def save(report):
    write_report(report, Path(".hyperlinker"), Advice())


def review(answers, *arguments, status=0):
    typed = "".join(f"{answer}\n" for answer in answers)
    return command("review", *arguments, input=typed, status=status)


def pins():
    return PINS.read_text("utf-8")


@pytest.fixture(autouse=True)
def last_report(folder):
    save(small_report())


def test_answers_are_appended_after_what_the_file_holds():
    write({PINS: (mine := "# mine\n- {text: Search,   link: false}  # too common\n")})
    output = review("2n")
    assert pins() == mine + JIRI + NEVER_OCTAVE
    assert "2 pins added to hyperlinker.pins.yml, 0 questions left." in output


def test_a_question_shows_its_sentences_sources_and_evidence():
    output = review("q")
    assert "1/2 J. Novák (3 mentions on 2 pages)\nseveral people fit" in output
    assert "docs/minutes/march.md\n    The budget was presented by J. Novák and" in output
    assert "2  /people/jiri-novak/  Jiří Novák, the title of a page" in output


def test_the_queue_leads_and_a_no_on_a_doubtful_link_says_what_it_removes():
    save(doubtful_report())
    output = review("nq")
    assert "1/3 Linear Algebra" in output
    assert "/courses/álgebra/  72% likely to be right; linked on 1 page" in output
    assert "n never (removes 2 links)" in output
    assert pins() == "- text: Linear Algebra\n  link: false\n"


def test_the_author_can_give_an_address_of_their_own():
    output = review(["a", "example.org/x", "javascript:x", "/guests/j: novak/", "a", "", "q"])
    assert "Start with https://" in output
    assert "cannot be linked" in output
    assert pins() == '- text: J. Novák\n  url: "/guests/j: novak/"\n'
    assert "1/1 Octave" in review("q")


@pytest.mark.parametrize("answers", ["ss", ["", ""], "q", ["QUIT"], "", "pssq"])
def test_skipping_quitting_and_the_end_of_input_write_nothing(answers):
    assert "0 pins added to hyperlinker.pins.yml, 2 questions left." in review(answers)
    assert not PINS.exists()


def test_an_answer_that_is_not_offered_is_asked_again():
    assert review(["3", "0", "b", "1"]).count("Answer with one of: 1-2, a, n, p, s, q.") == 3
    assert pins() == JAN


def test_each_page_can_have_its_own_answer():
    review("p2n")
    assert pins() == f"{JIRI}{MARCH}- text: J. Novák\n  link: false\n{APRIL}"


def test_going_back_answers_for_the_remaining_pages_at_once():
    assert "J. Novák (1 mention on 1 page)" in review("p2b1")
    assert pins() == JIRI + MARCH + JAN


def test_a_second_review_asks_only_what_is_still_open():
    review("p2sn")
    output = review("p1")
    assert "march" not in output
    assert "Octave" not in output
    assert pins() == JIRI + MARCH + NEVER_OCTAVE + JAN + APRIL
    assert review("") == "Nothing to review. Build again to apply your pins.\n"


def test_a_pin_pasted_by_hand_counts_however_it_is_written():
    write({PINS: "- {url: '/people/jan-novak/', text: \"J.\xa0Nova\u0301k\"}\n"})
    assert "1/1 Octave" in review("q")


def test_a_pin_that_declares_one_of_the_people_is_no_answer():
    write({PINS: JAN + "  kind: person\n"})
    assert "1/2 J. Novák" in review("q")


def test_a_moved_address_is_offered_neither_by_page_nor_never():
    save(Report(review=[moved := moved_question()]))
    assert "1-2 link everywhere, a another address, s skip, q quit" in review("pn2")
    assert pins() == moved.candidates[1].pin


def test_page_text_cannot_steer_the_terminal():
    save(hostile_report("a\x1b]0;b\x07\r\x9b2J\u202e\udc80"))
    assert review("pn").replace("\n", "").isprintable()


def test_flags_name_another_report_and_pins_file():
    Path(".hyperlinker").rename("reports")
    review("1", "--report-dir", "reports", "--pins", "config/pins.yml")
    assert Path("config/pins.yml").read_text("utf-8") == JAN


def test_an_empty_report_leaves_nothing_to_review():
    save(Report())
    assert review("") == "Nothing to review.\n"


def test_a_missing_report_is_bad_input():
    assert "does not exist; build the site" in review("", "--report-dir", "none", status=2)


def test_a_broken_pins_file_stops_the_review_before_its_first_question():
    write({PINS: '- text: "open\n'})
    assert review("1", status=2).startswith("Error: hyperlinker.pins.yml:1: is not valid YAML")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_an_answer_is_saved_at_once_and_outlives_ctrl_c():
    with subprocess.Popen(
        [sys.executable, "-m", "hyperlinker_core", "review"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    ) as process:
        print("1", file=process.stdin, flush=True)
        next(line for line in process.stdout if "Octave" in line)
        assert pins() == JAN
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=20) == 0
        assert "1 pin added to hyperlinker.pins.yml, 1 question left." in process.stdout.read()
