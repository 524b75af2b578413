"""`report.html`, opened from disk in Chromium."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from hyperlinker_core.linking.pins.writer import format_pin, pin_for_page, pin_with_url
from hyperlinker_core.report import Report, write_report
from hyperlinker_core.report.advice import Advice
from hyperlinker_core.report.model import Change, Decided, Notice, Repeat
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

SECTIONS = ("review", "changes", "linked", "decisions", "updated", "warnings", "orphans")
JAN, JIRI = (candidate.pin for candidate in small_report().ambiguous[0].candidates)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. Any script error, blocked resource or second request fails the test."""
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    page, faults = context.new_page(), []
    url = (tmp_path / "report.html").as_uri()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))

    def open_report(report, section="", pins_name="hyperlinker.pins.yml"):
        write_report(report, tmp_path, Advice(pins_name))
        page.goto("about:blank")
        page.goto(f"{url}#{section}")
        return page

    yield open_report
    context.close()
    assert faults == []


def pins(page):
    return page.locator("#pins").input_value()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def go_to(page, section):
    page.locator(f"nav [href='#{section}']").click()
    expect(page.locator("nav [aria-current]")).to_have_attribute("href", f"#{section}")


def test_a_choice_gives_its_pin_and_a_change_of_mind_replaces_it(show):
    card = (page := show(small_report())).locator("article").first
    assert card.locator("mark").all_inner_texts() == ["J. Novák", "J. Nováka", "Novák, J."]
    card.get_by_label("Jan Novák, linked on 4 pages").check()
    assert pins(page) == JAN
    expect(page.locator(".progress")).to_have_text("1 of 2 answered, settling 3 of 4 mentions")
    card.get_by_label("Never link it").check()
    assert pins(page) == "- text: J. Novák\n  link: false\n"
    card.get_by_label("Skip for now").check()
    assert pins(page) == ""


def test_the_queue_leads_with_its_scores_and_its_controls_agree_with_those_of_the_links(show):
    card = (page := show(doubtful_report())).locator("article").first
    expect(card).to_contain_text("/courses/álgebra/72% likely to be right")
    card.get_by_label("Never link it, and remove 2 links").check()
    go_to(page, "linked")
    expect(page.get_by_label("Never link “Linear Algebra”")).to_be_checked()
    go_to(page, "changes")
    expect(page.locator("tbody")).to_contain_text("retargetedLinear Algebra1 page/old/")
    page.get_by_text("1 page", exact=True).click()
    expect(page.locator("tbody")).to_contain_text("It builds on Linear Algebra.docs/plan.md")


@pytest.mark.parametrize("is_mistake", [False, True])
def test_a_loss_that_a_warning_explains_is_not_to_be_accepted(show, is_mistake):
    warning = Notice("missing-fragment", "hyperlinker.pins.yml:1: `a.md#setup` names a fragment")
    removed = Change("removed", "Zorblax", "", "/a/#setup", [], [])
    report = Report(changes=[removed], has_lock=True, warnings=[warning] * is_mistake)
    text = show(report, "changes").locator("main").inner_text()
    assert ("Mend the warnings first" in text) == is_mistake
    assert ("hyperlinker lock" in text) != is_mistake


def test_it_says_that_a_build_matches_the_lock(show):
    report = small_report()
    report.has_lock = True
    expect(show(report).locator("#summary")).to_contain_text("The build matches the lock.")


@pytest.mark.parametrize("url", ["/guests/novák/", "https://example.org/a: b #c", "staff/j.md"])
def test_an_address_of_the_authors_own_gives_the_pin_that_review_writes(show, url):
    page = show(small_report())
    press(page, "j", "a", *"example.org", "Enter")
    assert pins(page) == ""
    page.get_by_label("Another address").first.fill(url)
    press(page, "Enter")
    assert pins(page) == pin_with_url(JAN, url)
    press(page, "2")
    expect(page.get_by_label("Another address").first).to_have_value("")


def test_one_spelling_of_a_row_can_be_rejected(show):
    forms = [mention("fat", "a"), mention("FAT", "b")]
    page = show(Report(linked=[linked("fat", "/fat/", forms)]))
    page.get_by_text("2 spellings").click()
    page.get_by_label("Not this spelling").first.check()
    assert pins(page) == format_pin(text="fat", exact=True, link=False)


def test_an_answer_says_what_else_it_may_link(show):
    report, further = small_report(), Repeat("a/index.html", "a.md", "Algebra")
    report.review[0].candidates[0].also_links.append(further)
    report.linked[0].links_instead.append(further)
    for section in ("review", "linked"):
        (page := show(report, section)).get_by_text("may also link “Algebra” on 1 page").click()
        expect(page.get_by_text("Algebra: a.md")).to_be_visible()
        assert pins(page) == ""


def test_a_long_address_is_shortened_in_the_middle(show):
    url = f"https://example.org/{'x' * 200}/%C5%BElu%C5%A5%E2%80%AE"
    link = show(Report(linked=[linked("Ada", url, [mention("Ada", "a")])])).locator("main a")
    assert re.fullmatch(r"https://example.org/x+…x+/žluť%E2%80%AE", link.inner_text())
    assert link.get_attribute("href") == url


def test_search_covers_all_sections_with_the_exact_phrase_first(show):
    def row(text, sentence="Ask {} about it."):
        return linked(text, "/a/", [mention(text, "a", sentence)])

    asked = question("Drive", [], [mention("Drive", "a", "A hard {} fails.")])
    rows = [row("drive that is hard"), row("hard drive bay"), row("Hard Drive")]
    page = show(Report(review=[asked], linked=rows))
    page.get_by_role("searchbox").fill("hard drive")
    found = ["Hard Drive", "hard drive bay", "drive that is hard", "Drive"]
    assert page.locator("mark").all_inner_texts() == found


def test_an_exact_name_in_any_section_comes_before_loose_questions(show):
    asked = [question(f"Q{n}", [], [mention(f"Q{n}", "a", "{} has a hash.")]) for n in range(60)]
    asked.append(question("hash", [], [mention("hash", "a")]))
    page = show(Report(review=asked, linked=[linked("Hash", "/a/", [mention("Hash", "a")])]))
    page.get_by_role("searchbox").fill("hash")
    assert page.locator("mark").all_inner_texts()[:3] == ["hash", "Hash", "Q0"]


def test_a_reload_keeps_the_place_and_u_goes_to_the_next_unanswered_question(show):
    page = show(large_report(texts=0, links_each=1, questions=53))
    current = page.locator("article:focus h3")
    page.get_by_role("button", name="Show 3 more").click()
    press(page, "j", "1", "j", "n", "k", "k")
    page.reload()
    expect(current).to_have_text("Name 50")
    press(page, "u")
    expect(current).to_have_text("Name 0")
    press(page, "j", "1", "k", "u")
    expect(current).to_have_text("Name 2")


def test_tab_arrows_and_enter_are_enough_to_choose_and_copy(show):
    page = show(small_report())
    press(page, "j", "Tab", "Tab", "ArrowUp", "ArrowUp")
    page.get_by_role("button", name="Clear").focus()
    press(page, "Tab", "Enter")
    expect(page.locator("#pins-status")).to_have_text("1 copied")
    assert page.evaluate("navigator.clipboard.readText()") == JIRI


def test_shortcuts_move_search_answer_and_copy(show):
    page = show(report := large_report(texts=0, questions=12))
    press(page, "j", "2", "j", "j", "k", "n", "/", *"name 11", "Enter", "1", "c")
    expect(page.locator("#pins-status")).to_have_text("3 copied")
    first, second, *_, last = report.ambiguous
    assert pins(page) == first.candidates[1].pin + second.never_pin + last.candidates[0].pin


@pytest.mark.parametrize("name", ["minutes/březen", "2024/a: b #c", 'a*"\\\x7f\x85\u2028\udc80😀'])
def test_a_choice_for_one_page_is_the_pin_that_review_writes(show, name):
    asked = question("Ada", [("/a/", ""), ("/b/", "")], [place := mention("Ada", name)])
    page = show(Report(review=[asked]))
    page.get_by_text("Choose page by page").click()
    page.locator("select").select_option(label="/b/")
    expected = pin_for_page(asked.candidates[1].pin, place.source)
    assert yaml.safe_load(pins(page)) == yaml.safe_load(expected)


def test_a_moved_address_is_offered_neither_by_page_nor_never(show):
    page = show(Report(review=[moved := moved_question()]))
    page.get_by_text("Every mention").click()
    expect(page.locator("details li")).to_have_count(1)
    assert page.locator("select, .never").count() == 0
    press(page, "2")
    assert pins(page) == moved.candidates[1].pin


def test_a_link_is_rejected_everywhere_or_on_one_page(show):
    page = show(small_report(), "linked")
    assert "Knihovna" in page.locator("tr", has_text="by majority").inner_text()
    page.get_by_label("Never link “Knihovna”").check()
    page.get_by_text("2 links on 2 pages").click()
    page.get_by_label("Not on this page").last.check()
    assert yaml.safe_load(pins(page)) == [
        {"text": "Knihovna", "link": False},
        {"text": "Linear Algebra", "link": False, "pages": "docs/exams.md"},
    ]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("OTEVRENA", ["1 link on docs/contact.md"]),
        ("majority", ["1 link on docs/contact.md"]),
        ("algebra exams", ["1 of 2 links on docs/exams.md"]),
        ("false", []),
    ],
)
def test_search_reads_sentences_pages_and_targets_without_case_or_accents(show, query, found):
    page = show(small_report(), "linked")
    page.get_by_role("searchbox").fill(query)
    assert page.locator("tr summary").all_inner_texts() == found


def test_choices_outlive_a_rebuild_until_the_pins_file_has_them(show):
    page = show(report := small_report())
    press(page, "j", "1")
    press(page, "j", "n")
    never = report.review[1].never_pin
    assert pins(show(Report())) == JAN + never  # as after `mkdocs build --dirty`
    report.review.pop()
    report.decisions = [Decided("Octave", "", [], "author", "pins.yml", 1, never)]
    assert pins(show(report)) == JAN
    expect(page.get_by_label("Jan Novák, linked")).to_be_checked()
    page.get_by_role("button", name="Clear").click()
    expect(page.get_by_label("Skip for now")).to_be_checked()


def test_page_text_stays_text_and_only_web_addresses_are_links(show):
    page = show(hostile_report(), pins_name=HOSTILE)
    assert (
        page.locator("h3").inner_text() == page.locator("aside code").first.inner_text() == HOSTILE
    )
    for section in SECTIONS:
        go_to(page, section)
        assert "</script><!--<img src=x" in page.locator("main").inner_text()
        assert page.locator("img, main a").count() == 0
    link = show(small_report()).locator("main a")
    assert link.get_attribute("href") == "https://example.org/octave"


def test_the_highlight_counts_characters_as_python_does(show):
    asked = question("𝒜da", [], [mention("𝒜da", "a", "😀😀 met {} today.")])
    sentence = show(Report(review=[asked])).locator(".sentence")
    assert sentence.inner_text() == "😀😀 met 𝒜da today."
    assert sentence.locator("mark").inner_text() == "𝒜da"


def test_ten_thousand_links_are_drawn_in_batches_and_all_searched(show):
    page = show(large_report(), "linked")
    assert page.locator("tbody tr").count() == 50
    page.get_by_role("button", name="Show 50 more of 1,950").click()
    expect(page.locator("tbody tr").nth(50)).to_be_focused()
    page.get_by_role("searchbox").fill("topics/1999/")
    assert page.locator("mark").all_inner_texts() == ["Topic 1999"]


def test_no_section_scrolls_sideways_on_a_phone(show):
    page = show(hostile_report("w" * 200))
    page.set_viewport_size({"width": 320, "height": 640})
    for section in SECTIONS:
        go_to(page, section)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_colours_follow_the_system(show):
    page = show(Report())
    assert "No link was added." in page.locator("main").inner_text()
    for scheme, background in (("light", "rgb(248, 247, 244)"), ("dark", "rgb(22, 24, 27)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_css("background-color", background)
