"""What the case files cannot show: suggestions, glossaries, updates and searches."""

from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from hyperlinker_core.names.search import NameSearch
from tests.helpers import link_site, marked, write_site

URL = "https://example.org/person"


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("language", "name", "written", "offered"),
    [
        ("en", "William Hartley", "Bill Hartley", "Bill Hartley"),
        ("en", "Bill Hartley", "William Hartley", "William Hartley"),
        ("en", "William Hartley", "William James Hartley", "William James Hartley"),
        ("en", "Mara Tolliver", "Mara Tolliver-Quince", "Mara Tolliver-Quince"),
        ("en", "Mara Tolliver", "Mara Quince-Tolliver", "Mara Quince-Tolliver"),
        ("en", "Margaret Whitlock", "Margaret Whitlock Jones", "Margaret Whitlock Jones"),
        ("cs", "Jan Novák", "Honzou Novákem", "Honza Novák"),
        ("cs", "Jana Nováková", "Jana Nováková Svobodová", "Jana Nováková Svobodová"),
        ("ru", "Иван Петров", "Ваней Петровым", "Ваня Петров"),
        ("es", "José Olmedo", "Pepe Olmedo", "Pepe Olmedo"),
    ],
)
@pytest.mark.parametrize("pinned", [True, False])
def test_a_likely_form_is_suggested_and_the_offered_pin_links_it(
    language, name, written, offered, pinned
):
    pages = {"a.html": f"<p>a {written} a</p>"}
    pins = f"- {{text: {name}, url: {URL}}}\n" if pinned else ""
    if not pinned:
        pages["b.html"] = f'<p><a href="{URL}">{name}</a></p>'
    report = link_site(pages, pins=pins, language=language)
    assert marked("a.html") == pages["a.html"]
    assert [each["text"] for each in report["suggested"]] == [offered]
    link_site(pages, pins=f"{pins}- {{text: {offered}, url: {URL}}}\n", language=language)
    assert marked("a.html") == f"<p>a [[{written}|{URL}]] a</p>"


@pytest.mark.parametrize("written", ["Tom Hartley", "William Hartley Award", "Bill Hartley Road"])
def test_other_people_and_things_are_not_suggested(written):
    pins = f"- {{text: William Hartley, url: {URL}}}"
    report = link_site({"a.html": f"<p>a {written} a</p>"}, pins=pins)
    assert not report["suggested"] + report["linked"]


def test_a_pin_updates_a_link_on_a_short_form():
    pages = {"a.html": '<p><a href="https://old.example.org/ok">O. Kestrel</a></p>'}
    pins = f"- {{text: Olga Kestrel, url: {URL}, update: true}}"
    link_site(pages, "--modes", "harvest,update,create", pins=pins)
    assert marked("a.html") == f'<p><a href="{URL}">O. Kestrel</a></p>'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Make sure that you make it.", "Make sure that you make it."),
        ("Build it with Ninja.", "Build it with [[Ninja|g.html#4]]."),
        ("Add a webhook.", "Add a [[webhook|g.html#1]]."),
        ("Run pomdb on PomDB.", "Run [[pomdb|g.html#3]] on [[PomDB|g.html#2]]."),
    ],
)
def test_the_terms_of_a_glossary(text, expected):
    terms = ["Make", "Webhooks", "PomDB", "pomdb", "Ninja"]
    headings = "".join(f'<h2 id="{n}">{term}</h2>' for n, term in enumerate(terms))
    write_site({"g.html": headings, "a.html": text})
    glossary = Page("g.html", metadata={"hyperlinker_glossary": True})
    run(Site(Path("site"), pages=[glossary, Page("a.html")]), Settings())
    assert marked("a.html") == expected


@pytest.mark.parametrize(
    ("language", "name", "text", "found"),
    [
        ("en", "William Hartley", "Bill Hartley and William J. Hartley", "William J. Hartley"),
        ("en", "webhooks", "one webhook", "webhook"),
        ("es", "María Olmedo Barrios", "María Barrios y María Olmedo", "María Olmedo"),
        ("ru", "Иван Петров", "у Ивана Петрова", "Ивана Петрова"),
        ("ko", "포트", "리포트와 포트를", "포트"),
    ],
)
def test_a_search_finds_the_same_forms(language, name, text, found):
    assert [text[start:end] for start, end in NameSearch(name).find(text, language)] == [found]
