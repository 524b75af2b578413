"""Update mode: only the `href` changes, and only by the three rules."""

import shutil

import pytest

from tests.helpers import command, last_report, link_site, marked, warning_kinds, write_site

pytestmark = pytest.mark.usefixtures("folder")

UPDATE = ("--modes", "harvest,update")
JAN = '<h1>Jan Novák</h1><p id="cv">Hello</p>'
OLD, NEW = "https://old.example/", "https://new.example/"


def link(href, text="Jan Novák"):
    return f'<p><a href="{href}">{text}</a></p>'


def moves(*pairs):
    return "".join(f"- moved: {old}\n  url: {new}\n" for old, new in pairs)


def redirect(url):
    return f'<meta http-equiv="refresh" content="0; URL={url}">'


@pytest.mark.parametrize(
    "markup",
    [
        '<a href="{}">x</a>',
        "<a href='{}' title=\"href=y\">x</a>",
        "<A data-href=y HREF = {} >x</A>",
        '<a href="{0}">Jan</a><b><a href="{0}"> Novák</a></b>',
        '<a href="{0}"><img src=a.png></a> and <a href="{0}"><code>x</code></a>',
        '<h2><a href="{}">x</a></h2>',
        '<table><tr><th><a href="{}">x</a></table>',
    ],
)
def test_only_the_value_changes_in_every_part_of_a_link(markup):
    plain = f"<p>{OLD}<img src='{OLD}'><!-- <a href='{OLD}'> --></p>"
    link_site({"a.html": markup.format(OLD) + plain}, *UPDATE, pins=moves((OLD, NEW)))
    assert marked("a.html") == markup.format(NEW) + plain


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (f"<a href='{OLD}'>x</a>", f"<a href='{NEW}o&#x27;n?a=1&amp;b'>x</a>"),
        (f'<a href="{OLD}">x</a>', f'<a href="{NEW}o&#x27;n?a=1&amp;b">x</a>'),
    ],
)
def test_the_new_value_is_escaped(markup, expected):
    link_site({"a.html": markup}, *UPDATE, pins=moves((OLD, f"{NEW}o'n?a=1&b")))
    assert marked("a.html") == expected


@pytest.mark.parametrize(
    ("pairs", "old", "new"),
    [
        ([(OLD, NEW)], "http://OLD.example", NEW),
        ([(OLD, NEW)], f"{OLD}#cv", f"{NEW}#cv"),
        ([(OLD, f"{NEW}#top")], f"{OLD}#cv", f"{NEW}#top"),
        ([(f"{OLD}#a", f"{NEW}#b")], f"{OLD}#a", f"{NEW}#b"),
        ([(f"{OLD}#a", f"{NEW}#b")], f"{OLD}#c", None),
        ([(OLD, NEW)], f"{OLD}below", None),
        ([(f"{OLD}*", f"{NEW}*")], f"{OLD}a/B%20c?d=1#e", f"{NEW}a/B%20c?d=1#e"),
        ([(f"{OLD}*", NEW)], f"{OLD}a/b", NEW),
        ([(f"{OLD}*", f"{NEW}*")], "https://old.example.org/a", None),
        ([(f"{OLD}a/*", f"{NEW}*")], f"{OLD}ab/c", None),
        ([(f"{OLD}*", f"{NEW}*")], f"https://archive.example/{OLD}a", None),
        ([(f"{OLD}é/*", f"{NEW}*")], f"{OLD}%C3%A9/a", f"{NEW}a"),
        ([(f"{OLD}a/*", f"{NEW}x/*"), (f"{OLD}*", f"{NEW}*")], f"{OLD}a/b", f"{NEW}x/b"),
        ([(f"{OLD}*", f"{OLD}v2/*")], f"{OLD}a", f"{OLD}v2/a"),
        ([(f"{OLD}*", f"{OLD}v2/*")], f"{OLD}v2/a", None),
        ([("http://old.example/*", f"{OLD}*")], "http://old.example/a", f"{OLD}a"),
        ([(OLD, "https://www.old.example/")], OLD, "https://www.old.example/"),
        ([(f"{OLD}*", f"{NEW}*"), (f"{NEW}a", f"{NEW}b")], f"{OLD}a#x", f"{NEW}b#x"),
        ([(OLD, f"{NEW}a"), (OLD, f"{NEW}b")], OLD, f"{NEW}b"),
        ([("/staff/*", "/people/*")], "staff/jan/#cv", "people/jan/#cv"),
        ([("staff/jan.md", "people/jan.md")], "/staff/jan/index.html", "people/jan/"),
        ([(f"{OLD}*", "/*")], f"{OLD}people/jan/", "people/jan/"),
        ([("/staff/*", f"{NEW}*")], "staff/a%20b.pdf", f"{NEW}a%20b.pdf"),
        (
            [("mailto:a@old.example", "mailto:a@new.example")],
            "mailto:a@old.example",
            "mailto:a@new.example",
        ),
    ],
)
def test_moved_pins_repoint_links_once(pairs, old, new):
    bodies = {"a.html": link(old, "here"), "people/jan/index.html": JAN}
    report = link_site(bodies, *UPDATE, pins=moves(*pairs))
    assert marked("a.html") == link(new or old, "here")
    assert len(report["updated"]) == bool(new)
    command("run", "site", *UPDATE)
    assert last_report()["pages_changed"] == 0


@pytest.mark.parametrize(
    ("pairs", "warning"),
    [
        ([(OLD, NEW), (NEW, OLD)], "move-loop"),
        ([(f"{OLD}*", f"{NEW}a/*"), (f"{NEW}*", f"{OLD}*")], "move-loop"),
        ([(OLD, "/gone/")], "broken-link"),
        ([(NEW, "/a.html")], "unused-pin"),
    ],
)
def test_a_move_that_leads_nowhere_leaves_the_link_with_a_warning(pairs, warning):
    report = link_site({"a.html": link(OLD)}, *UPDATE, pins=moves(*pairs))
    assert (marked("a.html"), set(warning_kinds(report))) == (link(OLD), {warning})


def test_nothing_is_updated_unless_the_mode_is_on():
    link_site({"a.html": link(OLD) + link("gone/"), "jan.html": JAN}, pins=moves((OLD, NEW)))
    assert marked("a.html") == link(OLD) + link("gone/")


def test_a_chain_of_redirect_pages_is_followed():
    bodies = {"1/index.html": redirect("../2/"), "2/index.html": redirect("'../jan/'")}
    report = link_site(bodies | {"jan/index.html": JAN, "a.html": link("1/#cv", "he")}, *UPDATE)
    assert marked("a.html") == link("jan/#cv", "he")
    (updated,) = report["updated"]
    assert (updated["page"], updated["old"], updated["new"]) == ("a.html", "/1/#cv", "/jan/#cv")
    assert "redirect" in updated["reason"]


@pytest.mark.parametrize("content", ["300", "300; url=live.html", "600; url=login.html"])
def test_a_page_that_refreshes_after_minutes_has_not_moved(content):
    live = f'<meta http-equiv="refresh" content="{content}">{JAN}'
    link_site({"live.html": live, "login.html": "", "a.html": link("live.html")}, *UPDATE)
    assert marked("a.html") == link("live.html")


def test_a_fragment_that_no_longer_exists_is_dropped_and_reported():
    report = link_site({"a.html": link("gone/#old"), "jan.html": JAN}, *UPDATE)
    assert (marked("a.html"), warning_kinds(report)) == (link("jan.html"), ["missing-fragment"])


def test_a_page_that_keeps_its_title_is_followed_through_several_builds_and_back():
    for place in ["first", "second", "third", "third", "first"]:
        shutil.rmtree("site", ignore_errors=True)
        link_site({"a.html": link("first/#cv", "he"), f"{place}/index.html": JAN}, *UPDATE)
        assert marked("a.html") == link(f"{place}/#cv", "he")


def test_a_page_whose_title_goes_to_a_new_page_has_not_moved():
    link_site({"2024.html": "<h1>Current Timetable</h1>"}, *UPDATE)
    bodies = {"2024.html": "<h1>Timetable 2024</h1>", "2025.html": "<h1>Current Timetable</h1>"}
    link_site(bodies | {"a.html": link("2024.html", "last year")}, *UPDATE)
    assert marked("a.html") == link("2024.html", "last year")


@pytest.mark.parametrize(
    ("text", "new"),
    [
        ("Jan Novák", "jan.html"),
        ("Novák, J.", "jan.html"),
        ("<b>Jan</b>\n Novák ", "jan.html"),
        ("Setup", "setup.html"),
        ("Josef Novák", None),
        ("a talk by Jan Novák", None),
        ("here", None),
    ],
)
def test_a_broken_link_goes_to_the_one_target_that_its_text_names(text, new):
    bodies = {"a.html": link("gone/", text), "jan.html": JAN, "setup.html": "<h1>Setup</h1>"}
    report = link_site(bodies, *UPDATE)
    assert marked("a.html") == link(new or "gone/", text)
    assert warning_kinds(report) == ([] if new else ["broken-link"])


def test_a_broken_split_link_is_named_by_its_whole_text():
    split = '<p><b><a href="{0}">Jan</a></b><a href="{0}"> Novák</a></p>'
    link_site({"a.html": split.format("gone/"), "jan.html": JAN}, *UPDATE)
    assert marked("a.html") == split.format("jan.html")


def test_several_new_addresses_are_a_question_that_each_offered_pin_settles():
    bodies = {
        "a.html": link("gone/", "J. Novák"),
        "jan.html": JAN,
        "jiri.html": "<h1>Jiří Novák</h1>",
    }
    (question,) = link_site(bodies, *UPDATE)["ambiguous"]
    assert marked("a.html") == link("gone/", "J. Novák")
    assert sorted(each["url"] for each in question["candidates"]) == ["/jan.html", "/jiri.html"]
    for candidate in question["candidates"]:
        assert link_site(bodies, *UPDATE, pins=candidate["pin"])["ambiguous"] == []
        assert marked("a.html") == link(candidate["url"][1:], "J. Novák")


@pytest.mark.parametrize(
    ("more", "text", "new"),
    [
        ("update: true", "Jan Novák", NEW),
        ("update: true", "Novák, Jan", NEW),
        ("update: true, aliases: [Honza]", "Honza", NEW),
        ("update: true", "Jiří Novák", OLD),
        ("update: true", "Jan Novák’s thesis", OLD),
        ("update: true, pages: b.html", "Jan Novák", OLD),
        ("update: false", "Jan Novák", OLD),
        ("kind: person", "Jan Novák", OLD),
    ],
)
def test_a_working_link_is_the_authors_choice_unless_a_pin_says_update(more, text, new):
    pins = f"- {{text: Jan Novák, url: '{NEW}', {more}}}"
    link_site({"a.html": link(OLD, text)}, *UPDATE, pins=pins)
    assert marked("a.html") == link(new, text)


@pytest.mark.parametrize(
    "href",
    [
        "#cv",
        "mailto:jan@example.org",
        "tel:+123",
    ],
)
def test_a_link_that_is_no_other_page_is_not_stale(href):
    write_site({"a.html": link(NEW)}, site="truth")
    command("harvest", "truth")
    write_site({"a.html": link(href) + "<p id=cv>"})
    command("update", "site")
    assert marked("a.html") == link(href) + "<p id=cv>"


def test_a_run_that_does_not_harvest_takes_the_database_as_the_truth():
    write_site({"a.html": link(NEW) + link(f"{NEW}x", "here")}, site="truth")
    command("harvest", "truth")
    write_site({"a.html": link(OLD) + link(OLD, "here") + link(f"{NEW}#cv")})
    command("update", "site")
    assert marked("a.html") == link(NEW) + link(OLD, "here") + link(f"{NEW}#cv")


def test_an_updated_link_counts_as_the_one_link():
    bodies = {"a.html": f"<p>Jan Novák</p>{link('gone/')}", "jan.html": JAN}
    link_site(bodies, "--modes", "create,update,harvest")
    assert marked("a.html") == f"<p>Jan Novák</p>{link('jan.html')}"


@pytest.mark.parametrize("wrapper", ['<div class="no-hyperlinker">{}</div>', "<nav>{}</nav>"])
def test_links_in_places_to_leave_alone_are_not_updated(wrapper):
    body = wrapper.format(link(OLD))
    link_site({"a.html": body}, *UPDATE, pins=moves((OLD, NEW)))
    assert marked("a.html") == body


def test_without_a_site_url_a_link_under_a_sub_path_is_not_taken_for_broken():
    body = link("/lab/jan.html")
    link_site({"a.html": body, "jan.html": "<h1>Jan Novák</h1>"}, *UPDATE)
    assert marked("a.html") == body


def test_an_update_alone_keeps_the_added_links_and_repoints_them():
    link_site({"a.html": link(OLD), "b.html": "<p>Ask Jan Novák.</p>"})
    link_site({}, *UPDATE, pins=moves((OLD, NEW)))
    assert marked("b.html") == f"<p>Ask [[Jan Novák|{NEW}]].</p>"


def test_a_surname_alone_does_not_repoint_a_working_link():
    pins = f"- {{text: Paul Grant, url: '{NEW}', update: true}}"
    link_site({"a.html": link(OLD, "Grant")}, *UPDATE, pins=pins)
    assert marked("a.html") == link(OLD, "Grant")


@pytest.mark.parametrize(
    ("known", "expected"),
    [
        (["mailto:jan@new.example"], "mailto:jan@new.example"),
        (["mailto:jan@new.example", NEW], "mailto:jan@new.example"),
        (["mailto:jan@new.example", "mailto:jan@old.example"], "mailto:jan@old.example"),
        (["mailto:jan@new.example", "mailto:jan@other.example"], "mailto:jan@old.example"),
    ],
)
def test_an_old_e_mail_address_becomes_the_one_that_the_database_has(known, expected):
    write_site({"a.html": "".join(map(link, known))}, site="truth")
    command("harvest", "truth")
    write_site({"a.html": link("mailto:jan@old.example")})
    command("update", "site")
    assert marked("a.html") == link(expected)


@pytest.mark.parametrize("address", ["mailto:z@example.md", "MAILTO:z@example.rst"])
def test_a_pinned_e_mail_address_is_no_source_file(address):
    pins = f"- text: Jan Novák\n  url: {address}\n" + moves(("mailto:old@example.md", address))
    body = link("mailto:old@example.md", "us")
    link_site({"a.html": body, "b.html": "Ask Jan Novák."}, "--modes", "update,create", pins=pins)
    assert marked("a.html") == link(address, "us")
    assert marked("b.html") == f"Ask [[Jan Novák|{address}]]."


def test_a_broken_link_is_not_repointed_to_its_own_page():
    page = JAN + link("gone.html")
    report = link_site({"jan.html": page}, *UPDATE)
    assert (report["updated"], warning_kinds(report)) == ([], ["broken-link"])
