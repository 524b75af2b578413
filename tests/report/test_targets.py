"""How the review shows the site's places, opens them, and lets the author pick one."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hyperlinker_core import Page, Site, run
from hyperlinker_core.report.preview import PREVIEW, keep_preview
from tests.helpers import command, write, write_site
from tests.report.serving import JAN, PINS, SITE, build, in_new_tab, on_disk, opened, serving

GUESTS = {
    "brno/josef.html": "<h1>Map</h1>",
    "guests/index.html": "<h1>Guests</h1><p>Many came.</p><h2 id=empty>Nobody</h2>"
    "<h2 id=josef>Josef from Brno</h2><p id=note>He stayed a week.</p>",
}


def build_with_guests():
    write_site(GUESTS)
    write({"site/list.pdf": ""})
    build("--site-url", "https://example.org/dept/")


def pin_to(url):
    return JAN.replace("/staff/jan/", url)


def give(report, typed):
    report.get_by_label("Another address").fill(typed)
    report.keyboard.press("Enter")


def test_a_page_or_heading_is_picked_by_its_words(context):
    build_with_guests()
    report = opened(context, on_disk())
    give(report, "BRNO josef")
    expect(report.locator("#pins")).to_have_value(pin_to("/guests/#josef"))
    report.get_by_label("Another address").fill("guests")
    expect(report.get_by_role("option")).to_contain_text(["Guests/guests/", "Nobody", "Josef"])
    report.get_by_role("option").first.click()
    expect(report.locator("#pins")).to_have_value(pin_to("/guests/"))
    give(report, Path("site/ada/index.html").absolute().as_uri())
    expect(report.locator("#pins")).to_have_value(pin_to("/ada/index.html"))


def test_a_picked_place_is_named_by_its_source(context):
    write_site(bodies := SITE | GUESTS, language="cs")
    pages = [Page(path, source=path.replace(".html", ".ipynb")) for path in bodies]
    run(Site(Path("site"), pages=pages))
    expected = pin_to("guests/index.ipynb#josef")
    give(report := opened(context, on_disk()), "BRNO josef")
    expect(report.locator("#pins")).to_have_value(expected)
    command("review", input="a\nbrno josef\n1\n")
    assert Path(PINS).read_text("utf-8") == expected


def test_a_copied_address_becomes_a_path_and_a_mistyped_one_is_refused(context):
    build_with_guests()
    with serving() as address:
        report = opened(context, address)
        give(report, "/gests/")
        expect(report.get_by_role("alert")).to_have_text("The site has no page at /gests/")
        expect(report.locator("#pins")).to_have_value("")
        for typed in ("/guests/#josf", "/lst.pdf"):
            give(report, typed)
            report.keyboard.press("w")
            expect(report.locator("#pins-status")).to_contain_text(f"has nothing at `{typed}`")
        give(report, "http://localhost:8000/dept/guests/#note")
        expect(report.locator("#pins")).to_have_value(pin_to("/guests/#note"))
        give(report, address.partition(".hyperlinker")[0] + "guests/#:~:text=came")
        report.keyboard.press("w")
        expect(report.locator("#pins-status")).to_contain_text("1 pin saved")
    assert Path(PINS).read_text("utf-8") == pin_to("/guests/")


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("brno\n1", "/guests/#josef"),
        ("/guests/#josf\nhttp://127.0.0.1:8000/dept/guests/#note", "/guests/#note"),
        ("/lst.pdf\n/list.pdf", "/list.pdf"),
        ("guest.md\nguests.md", "guests.md"),
    ],
)
def test_the_terminal_offers_places_and_checks_addresses(folder, typed, url):
    build_with_guests()
    command("review", input=f"a\n{typed}\n")
    assert Path(PINS).read_text("utf-8") == pin_to(url)


@pytest.mark.parametrize(
    "entry", ["<h2 id={0}>{0}</h2><p>{1}</p>", "<dl><dt>{0}</dt><dd>{1}</dd></dl>"]
)
def test_a_target_shows_the_sentence_at_its_own_place(context, entry):
    terms = {"Quorum": "Enough voters.", "Zorblax": "A kind of ballot."}
    bodies = GUESTS | {
        "terms.html": "<h1>Terms</h1>" + "".join(entry.format(*each) for each in terms.items()),
        "a.html": "<p>Ask Josef for a Zorblax, or the Visitor for a Quorum.</p>",
    }
    write_site(
        bodies, "- {text: Josef, url: /guests/#josef}\n- {text: Visitor, url: /guests/#empty}"
    )
    pages = [Page(path, metadata={"hyperlinker_glossary": path == "terms.html"}) for path in bodies]
    run(Site(Path("site"), pages=pages))
    report = opened(context, f"{on_disk()}#linked")
    expect(report.locator(".opening")).to_have_text(["He stayed a week.", *terms.values()])
    expect(report.locator(".destination strong").first).to_have_text("Guests › Josef from Brno")


def test_the_pages_of_a_preview_open_after_it_restarts_and_after_it_stops(context):
    def preview(name):
        write_site(SITE, site=name)
        run(Site(Path(name), preview=True))

    def check():
        for report in reports:
            page = in_new_tab(report.get_by_role("link", name="/staff/jan/"))
            expect(page.locator("h1")).to_have_text("Jan Novák")

    preview("first")
    with serving() as address:
        reports = [opened(context, address), opened(context, on_disk())]
        shutil.rmtree("first")
        page = in_new_tab(reports[0].get_by_role("link", name="/staff/jan/"))
        expect(page.locator("body")).to_contain_text("Build it again")
        preview("second")
        check()
        keep_preview(Path("second"), Path(".hyperlinker"))
        assert not Path("second").exists()
        check()
    build()
    assert not Path(".hyperlinker", PREVIEW).exists()
