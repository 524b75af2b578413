from pathlib import Path

import pytest

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.exchange.backups import read_backup, write_backup
from hyperlinker_core.records import Contents
from hyperlinker_core.store import Backup
from tests.store.samples import EVERYTHING, source

FORMAT_1 = Path(__file__).with_name("format-1.json")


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
        ('"mailto:', '"javascript:', r"sources\[1\]\.pages\[0\]\.links\[0\]\.url cannot be"),
        ('"new": "/', '"new": "data:', r"moves\[0\]\.new cannot be"),
        ('"new": "/', '"new": "//', r"moves\[0\]\.new cannot be"),
        ('"site_url": "https', '"site_url": "javascript', "site_url cannot be"),
        ('"moved_to": "https', '"moved_to": "javascript', "moved_to cannot be"),
        ('"glossary"', '"glosary"', "did you mean `glossary`"),
        ('"person"', '"robot"', "kind cannot be `robot`"),
        ('"linkable": true', '"linkable": "yes"', "linkable must be true or false"),
        ('"title": "Lidé"', '"title": null', "title must be a text"),
        ('"title": "Lidé"', '"titel": "Lidé"', "did you mean `title`"),
        ('"path": "draft.html",', "", "must have the key `path`"),
        ('"links": []', '"links": {}', "links must be a list"),
        ('"links": []', '"links": [1]', r"links\[0\] must be an object"),
        ('"people.csv"', '"department"', "repeats `department`"),
        ("5000000000", "9" * 20, "checked_at must be a whole number"),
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
