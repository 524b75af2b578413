"""Saving, taking back and keeping choices, in Chromium and in the terminal."""

import socket
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hyperlinker_core import Page, Settings, Site, run
from tests.helpers import command, write, write_site
from tests.report.serving import JAN, PINS, build, in_new_tab, on_disk, opened, serving

NO_ADA = "- link: no  # too famous\n  text: 'Ada Lovelace'\n"


def pins():
    return Path(PINS).read_text("utf-8")


def save(page, outcome):
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#pins-status")).to_contain_text(outcome)


def test_a_rejected_name_is_listed_and_taken_back(context):
    write({PINS: f"# Ours\n{NO_ADA}{JAN}"})
    assert build()["decisions"][0] == {
        "text": "Ada Lovelace",
        "url": "",
        "pages": [],
        "by": "author",
        "file": PINS,
        "line": 2,
        "pin": "- text: Ada Lovelace\n  link: false\n",
        "reason": "",
        "offered": [],
    }
    row = opened(context, f"{on_disk()}#decisions").locator("tbody tr").last
    expect(row).to_have_text(f"Ada Lovelace{PINS}:2Never linked")
    with serving() as address:
        report = opened(context, f"{address}#decisions")
        report.get_by_label("Remove the pin for “Ada Lovelace”").check()
        report.reload()
        save(report, "1 pin removed")
        expect(report.locator("tbody tr")).to_have_count(1)
    assert pins() == f"# Ours\n# too famous\n{JAN}"
    assert build()["links_added"] == 3


def test_a_saved_answer_is_changed_and_withdrawn_before_any_build(context):
    with serving() as address:
        report = opened(context, address)
        report.locator(".target input").last.check()
        save(report, "1 pin saved")
        report.locator(".target input").first.check()
        save(report, "1 pin saved")
        assert pins() == JAN
        report.get_by_role("link", name="Decisions 1").click()
        report.get_by_role("checkbox", name="Never link it").check()
        save(report, "1 pin saved")
        assert pins() == "- text: J. Novák\n  link: false\n"
        report.get_by_role("link", name="Review").click()
        report.get_by_label("Skip for now").check()
        save(report, "1 pin removed")
        assert pins() == ""


def test_a_saved_rejection_is_taken_back_on_its_page(context):
    with serving() as address:
        home = in_new_tab(opened(context, address).get_by_role("link", name="Open the site"))
        for outcome in ("1 pin saved", "1 pin removed"):
            home.get_by_role("link", name="Ada Lovelace").click()
            home.get_by_role("button", name="Not on this page").click()
            home.get_by_role("button", name="Save").click()
            expect(home.get_by_role("status")).to_contain_text(outcome)
    assert pins() == ""


def test_a_change_of_mind_about_never_leaves_the_authors_pin_alone(context):
    write({PINS: JAN})
    build()
    with serving() as address:
        report = opened(context, f"{address}#linked")
        (never := report.get_by_label("Never link “J. Novák”")).check()
        never.uncheck()
        expect(report.get_by_role("button", name="Save")).to_be_disabled()


def test_the_pins_of_a_shared_file_are_listed_and_left_alone(context):
    config = f"site_name: A\nplugins:\n- hyperlinker:\n    pins: [shared/{PINS}, {PINS}]\n"
    write({f"shared/{PINS}": NO_ADA, PINS: JAN, "mkdocs.yml": config})
    run("site", Settings(pins=[f"shared/{PINS}", PINS]))
    with serving() as address:
        rows = opened(context, f"{address}#decisions").locator("tbody tr")
        expect(rows).to_contain_text(["Remove", f"shared/{PINS}:1"])
        expect(rows.last.locator("input")).to_have_count(0)


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("2\nr\n\n", NO_ADA),
        ("2\nn\n\n", f"{NO_ADA}- text: J. Novák\n  link: false\n"),
        ("1\na\nlovelace\n1\n\n", f"# too famous\n{JAN}- text: Ada Lovelace\n  url: /ada/\n"),
        ("7\n1\n\nq\n", NO_ADA + JAN),
    ],
)
def test_the_terminal_removes_or_changes_a_decision(folder, typed, left):
    write({PINS: NO_ADA + JAN})
    build()
    output = command("review", "--decisions", input=typed)
    assert "1  Ada Lovelace: never linked\n  2  J. Novák: /staff/jan/" in output
    assert pins() == left


def test_of_two_people_with_one_name_only_one_is_changed(folder):
    write({PINS: (jan := f"{JAN}  kind: person\n") + jan.replace("/staff/jan/", "/")})
    build()
    command("review", "--decisions", input="2\na\n/ada/\n\n")
    assert pins() == f"{jan}- text: J. Novák\n  kind: person\n  url: /ada/\n"


def test_a_double_click_saves_once(context):
    with serving() as address:
        report = opened(context, address)
        report.locator(".target input").first.check()
        report.get_by_role("button", name="Save").dblclick()
        expect(report.locator("#pins-status")).to_contain_text("1 pin saved")
    assert pins() == JAN


def test_unsaved_choices_outlast_the_review_on_its_port_or_another(context):
    with serving() as address:
        report = opened(context, address)
    report.locator(".target input").first.check()
    with serving() as address:
        with context.expect_event("response", lambda response: "unsaved" in response.url):
            report = opened(context, address)
        expect(report.locator("#pins")).to_have_value(JAN)
    port = int(address.split(":")[2].split("/")[0])
    with socket.create_server(("127.0.0.1", port)), serving() as address:
        assert f":{port}/" not in address
        save(opened(context, address), "1 pin saved")
    assert pins() == JAN


@pytest.mark.parametrize(("other_source", "name"), [("b.md", "a.md"), ("a.md", "a/index.html")])
def test_not_on_this_page_names_the_source_unless_other_pages_have_it(context, other_source, name):
    def link(path):
        write_site({path: "Ask Ada Lovelace.", "b.html": "Ask Ada Lovelace."})
        sources = {"ada/index.html": "ada.md", path: "a.md", "b.html": other_source}
        pages = [Page(path, source=source) for path, source in sources.items()]
        (row,) = run(Site(Path("site"), pages=pages)).linked
        return [mention.page for mention in row.mentions]

    assert link("a/index.html") == ["a/index.html", "b.html"]
    with serving() as address:
        report = opened(context, address)
        report.get_by_text("2 links on 2 pages").click()
        report.get_by_label("Not on this page").first.check()
        page = opened(context, address.replace(".hyperlinker/report.html", "a/"))
        page.get_by_role("link", name="Ada Lovelace").click()
        expect(page.get_by_role("button", name="Not on this page", pressed=True)).to_be_visible()
        save(report, "1 pin saved")
    assert pins().endswith(f"  pages: {name}\n")
    assert link("a.html" if name == "a.md" else "a/index.html") == ["b.html"]


def test_a_models_answer_is_shown_with_its_reason_and_overruled(context):
    answer = "- {text: Ada Lovelace, link: false, offered: /ada/, reason: <b>A ship</b>}"
    write({"hyperlinker.answers.yml": answer})
    assert build()["links_added"] == 0
    with serving() as address:
        report = opened(context, f"{address}#decisions")
        expect(report.locator("tbody tr")).to_contain_text("model<b>A ship</b>")
        report.get_by_role("checkbox", name="Link it to /ada/").check()
        save(report, "1 pin saved")
    assert pins() == "- text: Ada Lovelace\n  url: /ada/\n"
    assert build()["links_added"] == 2
