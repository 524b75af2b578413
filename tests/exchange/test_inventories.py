import zlib

import pytest

from hyperlinker_core.exchange import inventories
from hyperlinker_core.plumbing.errors import HyperlinkerError

SITE = "https://example.org/docs/"
HEADER = b"# Sphinx inventory version 2\n# Project: Rivers\n# Version: 1\n# Packed with zlib.\n"
ENTRIES = """\
rivers.flow py:function 1 api.html#$ -
index std:doc -1  River Atlas
guide/říční mapy std:doc -1 guide/%C5%99.html Říční mapy
empty std:doc -1 empty.html <no title>
genindex std:label -1 genindex.html Index
oxbow lake std:term -1 glossary.html#term-$ -
"""


def inventory(entries=ENTRIES):
    return HEADER + zlib.compress(entries.encode())


def read(folder, content):
    (file := folder / "objects.inv").write_bytes(content)
    return {link.text: link.url for link in inventories.read_inventory(file, SITE).links}


def test_page_titles_and_glossary_terms_are_read(tmp_path):
    assert read(tmp_path, inventory()) == {
        "River Atlas": SITE,
        "Říční mapy": f"{SITE}guide/%C5%99.html",
        "oxbow lake": f"{SITE}glossary.html#term-oxbow%20lake",
    }


def test_api_objects_are_read_apart_from_them(tmp_path):
    read(tmp_path, inventory())
    objects = inventories.read_inventory(tmp_path / "objects.inv", SITE).objects
    assert objects == [("rivers.flow", f"{SITE}api.html#rivers.flow", "function")]


def test_the_second_line_of_a_caption_is_skipped_as_sphinx_skips_it(tmp_path):
    caption = "delta std:label -1 maps.html#$ A map of the delta,\nas it was in 1900\n"
    assert read(tmp_path, inventory(caption + ENTRIES)) == read(tmp_path, inventory())


@pytest.mark.parametrize("address", ["javascript:alert(1)", "//elsewhere.example/"])
def test_an_entry_cannot_leave_its_site(tmp_path, address):
    assert read(tmp_path, inventory(f"a std:doc -1 {address} A"))["A"].startswith(SITE)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"<!DOCTYPE html>\n" * 9, "not a Sphinx inventory"),
        (b"", "not a Sphinx inventory"),
        (HEADER + b"plain text", "damaged"),
        (inventory()[:-9], "cut short"),
        (
            HEADER + zlib.compress(ENTRIES.encode() + b"\xff\n"),
            r"objects\.inv:11: is not valid UTF-8",
        ),
        (inventory("\n" * 20_000), "more than the limit"),
    ],
)
def test_a_broken_inventory_is_refused(tmp_path, monkeypatch, content, problem):
    monkeypatch.setattr(inventories, "MAX_BYTES", 10_000)
    with pytest.raises(HyperlinkerError, match=problem):
        read(tmp_path, content)
