"""Whatever the first release offered is still there. Additions are allowed."""

import json
from pathlib import Path

import pytest

from hyperlinker_core import Page, Settings, Site, run
from tests.helpers import page, write, write_site
from tests.released.interface import describe

RELEASED = json.loads(Path(__file__).with_name("interface.json").read_bytes())


@pytest.fixture(scope="module")
def today():
    return describe()


@pytest.mark.parametrize("name", RELEASED["arguments"])
def test_a_public_name_takes_the_same_calls(today, name):
    old, new = RELEASED["arguments"][name], today["arguments"][name]
    assert [argument for argument in old if argument not in new] == []
    by_position = [argument for argument in old if not argument["keyword_only"]]
    assert new[: len(by_position)] == by_position
    assert [each for each in new if each not in old and each["default"] == "required"] == []
    assert set(RELEASED["attributes"][name]) <= set(today["attributes"][name])


@pytest.mark.parametrize("name", RELEASED["flags"])
def test_a_command_takes_the_same_flags(today, name):
    old, new = RELEASED["flags"][name], today["flags"][name]
    for spelling, flag in old.items():
        assert new[spelling] | {"choices": flag["choices"]} == flag, spelling
        assert set(flag["choices"]) <= set(new[spelling]["choices"]), spelling
    assert [each for each in new if each not in old and new[each]["required"]] == []


@pytest.mark.parametrize("name", RELEASED["command_arguments"])
def test_a_command_takes_the_same_arguments(today, name):
    old, new = RELEASED["command_arguments"][name], today["command_arguments"][name]
    assert sum(new) <= sum(old) <= len(old) <= len(new)


def test_a_config_file_takes_the_same_settings():
    assert Settings.from_config(dict.fromkeys(RELEASED["settings"])) == Settings()
    for name, values in RELEASED["setting_values"].items():
        for value in values:
            assert getattr(Settings.from_config({name: value}), name) in (value, (value,))


def test_the_report_has_the_same_keys_and_types(today):
    assert RELEASED["report"].items() <= today["report"].items()


def test_an_added_link_has_the_same_markup(folder):
    write_site({"ada.html": "<h1>Ada Lovelace</h1>", "b.html": "<p>Ask Ada Lovelace.</p>"})
    run("site")
    link = RELEASED["added_link"].format(href="ada.html", text="Ada Lovelace")
    assert Path("site/b.html").read_text("utf-8") == page(f"<p>Ask {link}.</p>")


def test_the_metadata_keys_have_the_same_effects(folder):
    metadata = {
        "hyperlinker": False,
        "hyperlinker_aliases": ["Countess Augusta"],
        "hyperlinker_kind": "person",
        "hyperlinker_glossary": True,
    }
    assert list(metadata) == RELEASED["metadata_keys"]
    ada = '<h1>Ada Lovelace</h1><h2 id="engine">Analytical Engine</h2><p>Charles Babbage</p>'
    other = "<h1>Charles Babbage</h1><p>We met Countess Augusta at the Analytical Engine.</p>"
    write({"site/ada.html": page(ada), "site/b.html": page(other)})
    report = run(Site(Path("site"), pages=[Page("ada.html", metadata=metadata), Page("b.html")]))
    assert report.warnings == []
    assert {(row.text, row.mentions[0].page) for row in report.linked} == {
        ("Countess Augusta", "b.html"),
        ("Analytical Engine", "b.html"),
    }
