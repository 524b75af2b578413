from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.records import Check, Health, Link, Move, Origin, PageRecord, Source
from hyperlinker_core.store import open_store
from hyperlinker_core.store.texts import Guess
from tests.store.samples import DEPARTMENT, EVERYTHING, PEOPLE, load, save, source, sql


def test_every_field_comes_back(database):
    with open_store(database, writable=True) as store:
        store.restore(EVERYTHING)
        assert store.back_up() == EVERYTHING
    assert load(database) == EVERYTHING.contents


def test_texts_that_a_collation_would_merge_or_a_driver_refuse_stay_exact(database):
    texts = ["Novák", "Novak", "NOVAK", "Novak ", "Nova\u0301k", "😀", "😁", "", "'; --", "%s \\"]
    texts += ["nul\0", "not utf-8 \udce9", "\uffff0041", "long " * 20_000]
    sources = [source(text, {text: {text: "/" + text}}, site_url=text) for text in texts]
    assert all(save(database, *sources))
    assert load(database).sources == {each.name: each for each in sources}
    assert not any(save(database, *sources))


def test_sources_and_pages_come_in_order_whatever_order_they_were_saved_in(database):
    save(database, source("b", {"z": {}}), source("a", {}), source("b", {"z": {}, "y": {}}))
    sources = load(database).sources
    assert (list(sources), list(sources["b"].pages)) == (["a", "b"], ["y", "z"])


def test_saving_the_same_again_leaves_the_file_untouched(tmp_path):
    file = tmp_path / "links.db"
    save(str(file), DEPARTMENT)
    before = file.read_bytes(), file.stat().st_mtime_ns, tmp_path.stat().st_mtime_ns
    assert save(str(file), DEPARTMENT) == [False]
    assert (file.read_bytes(), file.stat().st_mtime_ns, tmp_path.stat().st_mtime_ns) == before


@pytest.mark.parametrize(
    "change", [{"site_url": ""}, {"complete": False}, {"directory_urls": True}, {"moves": ()}]
)
def test_a_change_outside_the_pages_is_saved(tmp_path, change):
    database, changed = str(tmp_path / "links.db"), replace(DEPARTMENT, **change)
    assert save(database, DEPARTMENT, changed) == [True, True]
    assert load(database).sources == {"department": changed}


def test_only_the_pages_that_differ_are_written(database):
    pages = {"a": {"One": "/1"}, "b": {"Two": "/2"}, "c": {"Three": "/3"}}
    save(database, source("site", pages), source("site", pages | {"b": {"Four": "/4"}}))
    stored = sql(database, "SELECT id, path FROM hyperlinker_pages ORDER BY id")
    assert stored == [(1, "a"), (3, "c"), (4, "b")]


def test_what_no_link_needs_goes_and_what_another_source_needs_stays(database):
    other = source("other", {"a": {"Jan Novák": "/shared"}})
    mine = source("mine", {"a": {"Jan Novák": "/own", "Jan Dvořák": "/shared"}})
    save(database, other, mine, source("mine", {}))
    assert load(database).sources["other"] == other
    assert sql(database, "SELECT text FROM hyperlinker_texts") == [("Jan Novák",)]
    assert sql(database, "SELECT url FROM hyperlinker_addresses") == [("/shared",)]
    assert sorted(sql(database, "SELECT word FROM hyperlinker_words")) == [("Jan",), ("Novák",)]


def test_forgetting_removes_one_source(database):
    save(database, DEPARTMENT, PEOPLE)
    with open_store(database, writable=True) as store:
        assert [store.forget(name) for name in ("Department", "department")] == [False, True]
        assert store.load().sources == {"people.csv": PEOPLE}
        assert list(store.guesses()) == ["Борис Петрић"]


def test_a_text_keeps_its_kind_and_its_parts_in_order(database):
    with open_store(database, writable=True) as store:
        store.save(source("site", {"a": {"Jan Novák": "/a"}}))
        parts = (("Jan", "given"), ("Novák", "surname"))
        assert store.guesses() == {"Jan Novák": Guess("person", parts)}


def test_a_later_check_replaces_an_earlier_one(database):
    first, other = (Check(f"https://example.org/{name}", Health.ALIVE, "", 1) for name in "aA")
    later = first._replace(health=Health.DEAD, checked_at=2)
    with open_store(database, writable=True) as store:
        store.save_checks([first, other])
        store.save_checks([first, later])
        assert store.load().checks == {first.url: later, other.url: other}


def test_more_rows_than_one_statement_holds_are_saved_and_removed(database):
    links = {f"Word{number}": f"/{number}" for number in range(2000)}
    big = source("big", {"a": links})
    save(database, big)
    assert load(database).sources == {"big": big}
    save(database, source("big", {}))
    assert sql(database, "SELECT COUNT(*) FROM hyperlinker_words") == [(0,)]


def test_a_store_opened_for_reading_refuses_to_write(database):
    save(database, PEOPLE)
    with open_store(database) as store, pytest.raises(HyperlinkerError, match="reading only"):
        store.forget("people.csv")


def test_odd_characters_in_a_path_name_that_very_file(tmp_path):
    file = tmp_path / ".hyperlinker" / "a?mode=ro %20 #é.db"
    save(str(file), PEOPLE)
    assert set(file.parent.iterdir()) == {file, Path(file.parent, ".gitignore")}


few = st.sampled_from(["a", "A", "Jan Novák", "Jan"])
kinds = st.sampled_from(["", "person"])
some_links = st.sets(st.builds(Link, few, few, st.sampled_from(Origin), kinds), max_size=3)
some_sources = st.builds(
    Source,
    name=st.sampled_from(["one", "two"]),
    pages=st.dictionaries(few, some_links, max_size=3).map(
        lambda pages: {path: PageRecord(path, tuple(sorted(pages[path]))) for path in pages}
    ),
    moves=st.dictionaries(few, few, max_size=2).map(
        lambda moves: tuple(sorted(Move(old, new, "") for old, new in moves.items()))
    ),
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(some_sources, max_size=5))
def test_any_history_of_saves_leaves_the_last_of_each_source_and_no_litter(database, history):
    expected = {}
    with open_store(database, writable=True) as store:
        for each in history:
            assert store.save(each) == (expected.get(each.name) != each)
            expected[each.name] = each
        assert store.load().sources == expected
        for name in expected:
            store.forget(name)
    tables = ("addresses", "texts", "words", "parts", "links", "pages", "moves", "sources")
    assert not sql(database, " UNION ".join(f"SELECT 1 FROM hyperlinker_{t}" for t in tables))
