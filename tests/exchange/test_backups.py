from pathlib import Path

import pytest

from hyperlinker_core.exchange.backups import read_backup, write_backup
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.records import Contents
from hyperlinker_core.store.store import Backup
from tests.store.samples import EVERYTHING, source

FORMAT_1 = Path(__file__).parents[1] / "released/format-1/backup.json"


def read(folder, content):
    (file := folder / "backup.json").write_bytes(content)
    return read_backup(file)


def test_a_backup_of_format_1_is_read_whole():
    """The file is never made again: every later release must read it."""
    assert read_backup(FORMAT_1) == EVERYTHING


def test_any_text_survives(tmp_path):
    odd = 'caf\\\udce9 \0 " \u2028 😀'
    backup = Backup(Contents({odd: source(odd, {odd: {odd: f"/{odd}"}})}))
    assert read(tmp_path, write_backup(backup)) == backup


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ('"mailto:', '"javascript:', r"`url` cannot be .*sources\[1\]\.pages\[0\]\.links\[0\]`"),
        ('"new": "/', '"new": "data:', r"`new` cannot be .*moves\[0\]"),
        ('"new": "/', '"new": "//', r"`new` cannot be .*moves\[0\]"),
        ('"site_url": "https', '"site_url": "javascript', "`site_url` cannot be"),
        ('"moved_to": "https', '"moved_to": "javascript', "`moved_to` cannot be"),
        ('"glossary"', '"glosary"', r"'glosary'.*links\[0\]\.origin"),
        ('"glossary"', r'"\udc80"', "is no valid backup"),
        ('"person"', '"robot"', "`kind` cannot be `robot`"),
        ('"linkable": true', '"linkable": "yes"', "Expected `bool`.*linkable"),
        ('"title": "Lidé"', '"title": null', "Expected `str`.*title"),
        ('"title": "Lidé"', '"titel": "Lidé"', "unknown field `titel`"),
        ('"path": "draft.html",', "", "missing required field `path`"),
        ('"links": []', '"links": {}', "Expected `array`.*links"),
        ('"links": []', '"links": [1]', r"Expected `object`.*links\[0\]"),
        ('"people.csv"', '"department"', "repeats `department`"),
        ("5000000000", "9" * 20, "Expected `int` <= .*checked_at"),
        ("5000000000", "9" * 5000, "endless number"),
        ("5000000000", "[" * 100_000, "nested too deeply"),
        ('"hyperlinker_format": 1', '"hyperlinker_format": 2', "--upgrade"),
        ('"hyperlinker_format": 1,', "", "not written by `hyperlinker export`"),
        ('"hyperlinker_format": 1,', '"hyperlinker_format": ,', r"backup\.json:2: "),
    ],
    ids=lambda value: value[:25],
)
def test_a_wrong_value_is_named_by_its_place(tmp_path, right, wrong, problem):
    with pytest.raises(HyperlinkerError, match=problem):
        read(tmp_path, FORMAT_1.read_text("utf-8").replace(right, wrong).encode())
