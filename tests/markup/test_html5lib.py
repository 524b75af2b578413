"""The scanner against a browser-grade parser, on the inputs of html5lib-tests."""

import json
import re
import tarfile
from pathlib import PurePosixPath

import pytest

from hyperlinker_core.markup import UnreadablePage, decode
from hyperlinker_core.markup.encoding import codec_for

from .browser import assert_linking_is_harmless, browser_prose, our_prose

# A test's id is its file and its place there, from 1.
KNOWN_TEXT_DIFFERENCES = {
    "A browser moves text that is in no cell to before the table; we lock it where it stands.": (
        "adoption01:11 adoption01:12 tests1:79 tests1:80 tests7:31"
    ),
    "We do not carry plain formatting on, so its end tag closes no `option`.": "tests1:30",
    "`</` at the very end is left out: an end tag after it would make it a comment.": (
        "tests1:38 test2:30 test3:1119"
    ),
    "We read `noscript` as browsers that run scripts do; the oracle runs none.": (
        "tests5:16 tests5:17"
    ),
    "NUL becomes U+FFFD, which keeps the offsets; a browser drops it.": (
        "domjs:4 domjs:5 test2:35 test3:70 test4:58"
    ),
}
KNOWN_ENCODING_DIFFERENCES = {
    "A `meta` inside a script or a style is text to us.": "tests1:55 tests1:56 tests1:57",
}


def listed(differences):
    return {name for names in differences.values() for name in names.split()}


def cases_in(shared, folder, read):
    with tarfile.open(shared / "html5lib/tests.tar.xz") as archive:
        return {
            f"{path.stem}:{number}": case
            for member in archive
            if (path := PurePosixPath(member.name)).parent.name == folder
            for number, case in enumerate(read(archive.extractfile(member).read()), 1)
        }


def tree_inputs(data):
    return re.findall(r"(?s)#data\n(.*?)\n?#errors", data.decode())


def tokenizer_inputs(data):
    for test in json.loads(data)["tests"]:
        escaped = test.get("doubleEscaped")
        yield test["input"].encode().decode("unicode_escape") if escaped else test["input"]


def encoding_cases(data):
    return re.findall(rb"(?s)#data\n(.*?)\n#encoding\n(\S+)", data)


@pytest.fixture(scope="module")
def pages(shared):
    found = cases_in(shared, "tree-construction", tree_inputs)
    found |= cases_in(shared, "tokenizer", tokenizer_inputs)
    assert len(found) > 7000
    return found


def test_the_text_is_the_browsers_but_for_the_known_differences(pages):
    differing = {name for name, page in pages.items() if our_prose(page) != browser_prose(page)}
    assert differing == listed(KNOWN_TEXT_DIFFERENCES)


def test_linking_every_free_word_is_harmless(pages):
    for page in pages.values():
        assert_linking_is_harmless(page)


def named_codec(data):
    """A stray byte gets an undeclared page refused. The suite calls such a page windows-1252."""
    try:
        return decode(data + b"\xff", lenient=True)[1].codec
    except UnreadablePage:
        return "cp1252"


def test_the_encoding_is_the_browsers_but_for_the_known_differences(shared):
    differing = {
        name
        for name, (data, label) in cases_in(shared, "encoding", encoding_cases).items()
        if named_codec(data) != codec_for(label.decode())
    }
    assert differing == listed(KNOWN_ENCODING_DIFFERENCES)
