"""From a question to a pin to the rebuilt page, in Chromium: served, and from disk."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from hyperlinker_core import Settings, run
from tests.helpers import marked, write, write_site
from tests.report.serving import JAN, PINS, build, in_new_tab, on_disk, opened, serving

HIGHLIGHT = "rgb(253, 238, 179)"


def check_that_targets_and_mentions_open(report):
    target = report.locator(".target").first
    expect(target).to_contain_text("Jan Novák/staff/jan/He teaches graphs.")
    expect(target).not_to_contain_text("He is away")
    other = in_new_tab(report.get_by_role("link", name="/staff/jiří n/"))
    expect(other.locator("h1")).to_have_text("Jiří Novák")
    minutes = in_new_tab(report.get_by_role("link", name="minutes/index.html"))
    expect(minutes.get_by_text("The well-known")).to_be_in_viewport()
    return minutes


def test_from_disk_a_choice_outlives_its_tab_and_is_pasted_and_built(context):
    report = opened(context, on_disk())
    minutes = check_that_targets_and_mentions_open(report)
    assert report.get_by_role("button", name="Save").count() == 0
    report.locator(".target input").first.check()
    report.close()

    report = opened(context, on_disk())
    report.get_by_role("button", name="Copy").click()
    expect(report.locator("#pins-status")).to_have_text("1 copied")
    write({PINS: report.evaluate("navigator.clipboard.readText()")})
    build()
    minutes.reload()
    expect(minutes.get_by_role("link", name="J. Novák")).to_have_attribute("href", "../staff/jan/")
    report.reload()
    expect(report.locator("#pins")).to_have_value("")


def test_served_a_choice_is_saved_and_built(context):
    with serving() as address:
        report = opened(context, address)
        minutes = check_that_targets_and_mentions_open(report)
        report.locator(".target input").first.check()
        report.get_by_role("button", name="Save").click()
        expect(report.locator("#pins-status")).to_contain_text("1 pin saved")
        assert Path(PINS).read_text("utf-8") == JAN
        report.reload()
        expect(report.locator(".target input").first).to_be_checked()
        expect(report.get_by_role("button", name="Save")).to_be_disabled()

        build()
        minutes.reload()
        link = minutes.get_by_role("link", name="J. Novák")
        expect(link).to_have_css("background-color", HIGHLIGHT)
        link.click()
        link.click()
        expect(minutes.locator("h1")).to_have_text("Jan Novák")


@pytest.mark.parametrize(("button", "left"), [("Not on this page", 1), ("Never (2 links on", 0)])
def test_a_link_is_rejected_where_it_stands(context, button, left):
    with serving() as address:
        report = opened(context, address)
        home = in_new_tab(report.get_by_role("link", name="Open the site"))
        (link := home.get_by_role("link", name="Ada Lovelace")).click()
        home.get_by_role("button", name=button).click()
        expect(link).to_have_css("text-decoration-line", "line-through")
        expect(report.locator("#pins-count")).to_have_text("1")
        home.get_by_role("button", name="Save").click()
        expect(home.get_by_role("status")).to_contain_text("1 pin saved")
        expect(home.get_by_role("group")).to_be_hidden()
        report.get_by_role("link", name="Linked").click()
        expect(report.get_by_label("Never link “Ada Lovelace”")).to_be_checked(checked=not left)
        assert build()["links_added"] == left
        assert marked("index.html") == "<p>Ask Ada Lovelace.</p>"


@pytest.mark.parametrize("attributes", [None, {"internal": {"class": "term"}}])
def test_an_authors_link_with_our_class_is_not_taken_for_an_added_one(context, attributes):
    own = '<a href="#top" class="hyperlinker big">Ada Lovelace</a>'
    write_site({"index.html": f"<p>Ask Ada Lovelace.</p><nav>{own}</nav>"})
    run("site", Settings(attributes=attributes))
    with serving() as address:
        home = in_new_tab(opened(context, address).get_by_role("link", name="Open the site"))
        expect(home.get_by_role("status")).to_contain_text("1 added link:")
        expect(home.locator("main p a")).to_have_css("background-color", HIGHLIGHT)
        expect(home.locator("a.big")).not_to_have_css("background-color", HIGHLIGHT)


def test_the_panel_follows_its_link_and_closes_when_that_is_out_of_sight(context):
    with serving() as address:
        page = opened(context, address.replace(".hyperlinker/report.html", "minutes/"))
        (link := page.get_by_role("link", name="Ada Lovelace")).click()
        panel = page.get_by_role("group")
        gap = link.bounding_box()["y"] - panel.bounding_box()["y"]
        page.evaluate("scrollBy(0, -10); new Promise(requestAnimationFrame)")
        assert link.bounding_box()["y"] - panel.bounding_box()["y"] == pytest.approx(gap, abs=1)
        page.keyboard.press("Home")
        expect(panel).to_be_hidden()


def test_a_choice_is_kept_when_the_server_has_stopped(context):
    with serving() as address:
        report = opened(context, address)
    report.locator(".target input").first.check()
    report.keyboard.press("w")
    expect(report.locator("#pins-status")).to_contain_text("Not saved")
    expect(report.locator("#pins")).to_have_value(JAN)
