import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from hyperlinker_core.report import Report
from hyperlinker_core.report.advice import Advice
from hyperlinker_core.report.markdown_view import render_markdown
from hyperlinker_core.report.model import Notice
from tests.report.reports import (
    HOSTILE,
    doubtful_report,
    hostile_report,
    large_report,
    linked,
    mention,
    moved_question,
    question,
    small_report,
)


def rendered(report):
    markdown = render_markdown(report, Advice())
    return LexborHTMLParser(MarkdownIt().enable("strikethrough").render(markdown))


def texts(document, selector):
    return [node.text() for node in document.css(selector)]


def test_changes_and_the_queue_come_first_and_links_last():
    document = rendered(doubtful_report())
    headings = ["Changes (1)", "Review (3)", "Warnings (1)", "Updated (1)", "Linked (2)"]
    assert texts(document, "h2") == headings
    assert " ".join(texts(document, "li")[0].split()) == (
        "retargeted “Linear Algebra” → /courses/algebra/, was /old/, on 1 page "
        "docs/plan.md: It builds on Linear Algebra."
    )
    paragraphs = texts(document, "p")
    assert "Link to /courses/álgebra/ (72% likely to be right; linked on 1 page):" in paragraphs
    assert "Never link it, and remove 2 links:" in paragraphs


def test_a_question_shows_its_sentences_sources_evidence_and_pins():
    [novak] = small_report().ambiguous
    document = rendered(Report(review=[novak]))
    assert texts(document, "li")[:2] == [
        "docs/minutes/march.md: The budget was presented by J. Novák and approved.",
        "docs/minutes/april.md: Na návrh J. Nováka se seminář přesouvá na čtvrtek.",
    ]
    assert texts(document, "li strong") == ["J. Novák", "J. Nováka", "Novák, J."]
    assert "Link to /people/jan-novak/ (Jan Novák, linked on 4 pages):" in texts(document, "p")
    assert texts(document, "pre") == [*(each.pin for each in novak.candidates), novak.never_pin]


def test_a_moved_address_offers_no_never_pin():
    moved = moved_question()
    assert texts(rendered(Report(review=[moved])), "pre") == [c.pin for c in moved.candidates]


@pytest.mark.parametrize("text", [HOSTILE, "``` a", "1. ~~a~~ _b_ ![c](d) <http://e> \\* &lt; #"])
def test_page_text_stays_text(text):
    document = rendered(report := hostile_report(text))
    assert {node.tag for node in document.css("body *")} <= set(
        "h1 h2 h3 p a ul li strong pre code".split()
    )
    assert texts(document, "a") == ["report.html"]
    assert texts(document, "h3") == [text]
    assert texts(document, "li")[1] == f"{text}: {text} {text} {text}"
    assert texts(document, "pre")[-1] == report.ambiguous[0].never_pin


def test_line_breaks_and_control_characters_do_not_reach_the_file():
    markdown = render_markdown(hostile_report("a\n\n# b\x1b[2J\u202e\udc80"), Advice())
    assert markdown.replace("\n", "").isprintable()
    assert "\n# b" not in markdown


def test_a_long_sentence_is_cut_between_words_round_the_mention():
    place = mention("Ada", "a", "before " * 100 + "{}" + " after" * 100)
    [line] = texts(rendered(Report(review=[question("Ada", [], [place])])), "li")
    assert line == f"docs/a.md: …{'before ' * 17}Ada{' after' * 19}…"


def test_a_large_report_stays_short_and_says_what_it_leaves_out():
    report = large_report()
    report.linked.append(linked("Rare", "/rare/", [mention("Rare", "a")], "4 of 5 pages", True))
    report.warnings = [Notice("dead-target", "gone")] * 500 + [Notice("unused-pin", "pins.yml:3")]
    markdown = render_markdown(report, Advice())
    assert markdown.count("\n") < 1200
    assert "### 280 more" in markdown
    assert "report.html has 1,951 more." in markdown
    assert "- “Rare” → `/rare/`, 1 link, **by majority** (4 of 5 pages)" in markdown
    assert "**unused-pin**: pins.yml:3" in markdown


def test_an_empty_report_says_that_nothing_is_left():
    assert render_markdown(Report(), Advice()).endswith("Nothing is left to decide.\n")
