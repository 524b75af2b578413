"""What the database remembers between builds, and between sites that share it."""

import shutil
from pathlib import Path

import pytest

from tests.helpers import command, last_report, link_site, marked, snapshot, write_site

pytestmark = pytest.mark.usefixtures("folder")

JAN = "<h1>Jan Novák</h1>"
MENTION = "<p>Jan Novák</p>"
TEACHER = '<p><a href="https://example.org/jan">Jan Novák</a></p>'
LINKED = "<p>[[Jan Novák|https://example.org/jan]]</p>"


def build(site, bodies, url=None):
    """A clean build of one of several sites, with all three modes."""
    shutil.rmtree(site, ignore_errors=True)
    flags = ["--modes=harvest,update,create", "--site-url", url or f"https://{site}.example/"]
    return link_site(bodies, *flags, site=site)


def test_a_deleted_link_is_forgotten_and_our_own_links_teach_nothing():
    link_site({"a.html": TEACHER, "b.html": MENTION})
    assert marked("b.html") == LINKED
    link_site({"a.html": ""})
    assert marked("b.html") == MENTION
    assert "Novák" not in command("list")


def test_one_file_is_a_partial_build_that_replaces_only_its_own_rows():
    link_site({"a.html": TEACHER, "b.html": '<a href="https://zorblax.example/">Zorblax</a>'})
    write_site({"b.html": "<p>Jan Novák</p><p>Zorblax</p>", "c.html": MENTION})
    command("run", "site/b.html")
    assert (marked("b.html"), marked("c.html")) == (f"{LINKED}<p>Zorblax</p>", MENTION)


def test_a_folder_of_the_configured_site_is_a_partial_build():
    Path("mkdocs.yml").write_text("site_name: Lab\n")
    link_site({"jan.html": JAN, "news/a.html": MENTION})
    write_site({"news/b.html": MENTION, "c.html": MENTION})
    command("run", "site/news")
    assert marked("news/a.html") == marked("news/b.html") == "<p>[[Jan Novák|../jan.html]]</p>"
    assert marked("c.html") == MENTION


def test_a_partial_build_links_no_page_that_was_deleted_since():
    link_site({"jan.html": JAN, "b.html": MENTION})
    Path("site/jan.html").unlink()
    command("run", "site/b.html")
    assert marked("b.html") == MENTION


def test_a_partial_build_gives_the_same_page_as_a_whole_one():
    bodies = {f"{n}.html": "<p>Paint the flume, then wash the flume.</p>" for n in range(6)}
    bodies |= {"a.html": '<a href="https://flume.example/">Flume</a>', "jan.html": JAN}
    link_site(bodies | {"b.html": "<p>Flume walls are wet, says Jan Novák.</p>"})
    whole = snapshot("site")
    command("run", "site/b.html")
    assert snapshot("site") == whole


def test_harvest_and_create_apart_do_what_run_does():
    write_site({"a.html": TEACHER, "b.html": MENTION})
    command("harvest", "site")
    assert marked("b.html") == MENTION
    write_site({"a.html": ""})
    database = Path(".hyperlinker/links.db").read_bytes()
    command("create", "site")
    assert marked("b.html") == LINKED
    assert Path(".hyperlinker/links.db").read_bytes() == database


@pytest.mark.parametrize("path", ["site", "site/b.html"])
def test_a_rebuild_in_which_no_link_changed_makes_no_database_write(path):
    redirect = '<meta http-equiv="refresh" content="0; url=jan.html">'
    link_site({"a.html": TEACHER * 2, "jan.html": JAN, "old.html": redirect, "b.html": MENTION})
    database = Path(".hyperlinker/links.db")
    before = database.read_bytes(), database.stat().st_mtime_ns
    write_site({"b.html": "<p>Other words about Jan Novák</p>"})
    command("run", path)
    assert (database.read_bytes(), database.stat().st_mtime_ns) == before


def test_a_project_that_is_moved_keeps_its_source(folder, monkeypatch):
    Path("here").mkdir()
    monkeypatch.chdir("here")
    link_site({"a.html": TEACHER})
    monkeypatch.chdir((folder / "here").rename(folder / "there"))
    link_site({"a.html": MENTION})
    assert marked("a.html") == MENTION


def test_sites_link_each_other_by_full_address():
    build("staff", {"jan novák/index.html": JAN}, "https://example.net/staff")
    build("news", {"a.html": MENTION})
    href = "https://example.net/staff/jan%20nov%C3%A1k/"
    assert marked("a.html", "news") == f"<p>[[Jan Novák|{href}]]</p>"


def test_a_site_without_an_address_lends_only_its_external_links():
    link_site({"a.html": TEACHER, "eva.html": "<h1>Eva Malá</h1>"}, site="staff")
    link_site({"a.html": f"{MENTION}<p>Eva Malá</p>", "eva.html": ""})
    assert marked("a.html") == f"{LINKED}<p>Eva Malá</p>"


def test_a_harvest_leaves_other_sources_alone():
    build("staff", {"a.html": TEACHER})
    build("news", {"a.html": TEACHER})
    build("news", {"a.html": MENTION})
    assert marked("a.html", "news") == LINKED


def test_the_page_of_this_site_beats_another_sites_page_of_that_title():
    build("staff", {"jan.html": JAN})
    build("news", {"jan.html": JAN, "a.html": MENTION})
    assert marked("a.html", "news") == "<p>[[Jan Novák|jan.html]]</p>"
    assert marked("jan.html", "news") == JAN


@pytest.mark.parametrize("seen_before", [True, False])
def test_a_move_on_one_site_reaches_the_links_of_another(seen_before):
    stale = '<p><a href="https://staff.example/{}/">Jan Novák</a></p>'
    if seen_before:
        build("staff", {"old/index.html": JAN})
    build("third", {"a.html": stale.format("old")})
    build("staff", {"new/index.html": JAN})
    report = build("news", {"a.html": stale.format("old"), "b.html": MENTION})
    assert marked("a.html", "news") == stale.format("new")
    assert marked("b.html", "news") == "<p>[[Jan Novák|https://staff.example/new/]]</p>"
    assert report["ambiguous"] == []


def test_a_page_that_its_site_deleted_gets_no_new_links():
    build("staff", {"index.html": ""})
    build(
        "news", {"a.html": '<a href="https://staff.example/jan/">Jan Novák</a>', "b.html": MENTION}
    )
    assert marked("b.html", "news") == MENTION


def test_a_site_inside_another_is_the_authority_for_its_own_folder():
    build("staff", {"jan/index.html": JAN}, "https://example.net/staff/")
    link = '<a href="/staff/jan/">Jan Novák</a>'
    build("news", {"a.html": link, "b.html": MENTION}, "https://example.net/")
    assert marked("a.html", "news") == link
    assert marked("b.html", "news") == "<p>[[Jan Novák|https://example.net/staff/jan/]]</p>"
    assert last_report()["warnings"] == []


def test_a_site_that_changes_its_address_is_followed():
    build("staff", {"jan/index.html": JAN}, "https://old.example/")
    build("staff", {"jan/index.html": JAN}, "https://new.example/")
    build("news", {"a.html": '<a href="https://old.example/jan/">he</a>', "b.html": MENTION})
    assert marked("b.html", "news") == "<p>[[Jan Novák|https://new.example/jan/]]</p>"
    assert marked("a.html", "news") == '<a href="https://new.example/jan/">he</a>'


def test_an_old_copy_of_the_site_does_not_keep_a_deleted_link_alive():
    pages = {"a.html": '<a href="https://example.com/jan">Jan Novák</a>', "b.html": MENTION}
    build("copy", pages, "https://example.org/")
    build("site", pages | {"a.html": "<p>Gone.</p>"}, "https://example.org/")
    assert marked("b.html", "site") == MENTION


@pytest.mark.parametrize("copied_by", ["--out", "hand"])
def test_a_copy_of_a_site_without_an_address_is_no_source_of_its_own(copied_by):
    link_site({"a.html": TEACHER, "b.html": MENTION}, "--out", "o")
    if copied_by == "hand":
        shutil.rmtree("o")
        shutil.copytree("site", "o")
    command("run", "o")
    assert (marked("b.html", "o"), "../o" in command("list")) == (LINKED, False)
    link_site({"a.html": TEACHER.replace("/jan", "/novak")})
    assert marked("b.html") == LINKED.replace("/jan", "/novak")


def test_a_changed_copy_of_a_site_without_an_address_is_known_by_its_titles():
    pages = {"a.html": f"<h1>Courses</h1>{TEACHER}", "b.html": f"<h1>Events</h1>{MENTION}"}
    link_site(pages | {"c.html": "<h1>Draft</h1>"}, site="copy")
    link_site(pages | {"a.html": "<h1>Courses</h1>"})
    assert "[[" not in marked("b.html")
