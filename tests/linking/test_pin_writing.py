import codecs
import errno
import os
from pathlib import Path

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from hyperlinker_core.config.yaml_files import parse_yaml
from hyperlinker_core.linking.pins.editing import Edit, edit_pins, saved_pins
from hyperlinker_core.linking.pins.writer import format_pin, pin_for_page, takes_pages
from hyperlinker_core.plumbing.errors import HyperlinkerError

OLD = "# mine\n- text: Eva Malá  # keep\n  link: false\n"
NEW = "- text: J. Novák\n  url: /jan/\n"
TRICKY = (
    "No|null|~|3.10|0x1F|1:30|2024-01-01|.inf|=|<<|a: b|a:|a #b|#a|*a|&a|!a|- a|[a]|{a}|'a|\"a"
    "|%a|@a| a|a |a\\b|a\nb|a\tb|a\x85b|a\u2028b|\ufeffa|a\x00|a\xa0b|\U000e0001|"
).split("|")


def append(file, *pins):
    edit_pins(file, lambda _: Edit(pins))


def remove(file, *places, added=()):
    edit_pins(file, lambda _: Edit(added, places))


def assert_reads_back(text):
    pin = format_pin(text=text, link=False)
    assert yaml.safe_load(pin) == [{"text": text, "link": False}]
    assert parse_yaml(pin, Path("pins.yml")).content[0].content["text"].content == text
    assert len(pin.splitlines()) == 2


@pytest.mark.parametrize("text", TRICKY, ids=ascii)
def test_text_that_looks_like_yaml_reads_back_the_same(text):
    assert_reads_back(text)


@given(st.text() | st.text("aN/ :#-,?'\"\\[]{}\n\t"))
@example("Novák, J.")
def test_any_text_reads_back_the_same(text):
    assert_reads_back(text)


def test_ordinary_values_are_plain_and_keys_keep_their_order():
    pin = format_pin(url="https://example.org/a#b", text="C# (Čeština), 2nd", update=True)
    assert pin == "- url: https://example.org/a#b\n  text: C# (Čeština), 2nd\n  update: true\n"


def test_half_a_surrogate_pair_still_gives_a_readable_pin():
    assert yaml.safe_load(format_pin(text="a\udc80")) == [{"text": "a\ufffd"}]


@pytest.mark.parametrize(
    ("page", "line"),
    [("a/[b].html", "a/[b].html"), ("2024/a.html", '"2024/a.html"'), ("a*\udc80.htm", "a??.htm")],
)
def test_a_pin_for_a_page_names_that_page_as_narrowly_as_a_glob_can(page, line):
    assert pin_for_page(NEW, page) == f"{NEW}  pages: {line}\n"


def test_only_a_text_pin_can_be_narrowed_and_the_new_page_replaces_its_pages():
    assert takes_pages(NEW)
    assert pin_for_page(f"{NEW}  pages: [a.html, b.html]\n", "a.html") == f"{NEW}  pages: a.html\n"
    assert not takes_pages(format_pin(moved="/a/", url="/b/"))


def test_appending_creates_the_file_and_its_folder(tmp_path):
    append(file := tmp_path / "config/pins.yml", NEW)
    assert file.read_bytes() == NEW.encode()


@pytest.mark.parametrize(
    ("before", "added"),
    [
        ("", NEW),
        (OLD, NEW),
        ("# only a comment", "\n" + NEW),
        ("---\n", NEW),
        (OLD.rstrip(), "\n" + NEW),
        (OLD.replace("\n", "\r\n"), NEW.replace("\n", "\r\n")),
        (OLD.replace("\n", "\r"), NEW.replace("\n", "\r")),
        ("---\n# - no item\n  - text: a\n", "  - text: J. Novák\n    url: /jan/\n"),
        ("-\n    text: a\n    aliases:\n      - b\n", NEW),
        ("- {text: a, link: false}\n", NEW),
    ],
)
def test_a_pin_is_appended_in_the_style_of_the_file(tmp_path, before, added):
    (file := tmp_path / "pins.yml").write_bytes(before.encode())
    append(file, NEW)
    assert file.read_bytes() == (before + added).encode()
    assert saved_pins(file)[-1].content["url"].content == "/jan/"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
        (b"", "utf-16-le"),
    ],
)
def test_the_encoding_of_the_file_is_kept(tmp_path, mark, encoding):
    (file := tmp_path / "pins.yml").write_bytes(mark + OLD.encode(encoding))
    append(file, NEW)
    assert file.read_bytes() == mark + (OLD + NEW).encode(encoding)


def test_a_symbolic_link_stays_one_and_its_target_gets_the_pin(tmp_path):
    (target := tmp_path / "shared.yml").write_bytes(OLD.encode())
    (link := tmp_path / "pins.yml").symlink_to(target)
    append(link, NEW)
    assert link.is_symlink()
    assert target.read_bytes() == (OLD + NEW).encode()


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"[]\n", "cannot take another pin"),
        (b"[{text: a, link: false}]\n", "cannot take another pin"),
        (b"- text: a\n...\n", "cannot take another pin"),
        (b"- text: a\n---\n", "cannot take another pin"),
        (b"text: a\n", "pins.yml:1: must be a list"),
        (b'- text: a\n- text: "b\n', "pins.yml:2: is not valid YAML"),
        ("- text: Malá\n".encode("cp1250"), "pins.yml:1: is not valid UTF-8"),
    ],
)
def test_a_file_that_cannot_be_extended_stays_as_it_is(tmp_path, content, problem):
    (file := tmp_path / "pins.yml").write_bytes(content)
    with pytest.raises(HyperlinkerError, match=problem):
        append(file, NEW)
    assert file.read_bytes() == content


def test_a_write_that_fails_is_undone(tmp_path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    (file := tmp_path / "pins.yml").write_bytes(OLD.encode())
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(HyperlinkerError, match=r"cannot be written \(No space left\)"):
        append(file, NEW)
    assert file.read_bytes() == OLD.encode()


@pytest.mark.parametrize(
    ("pin", "left"),
    [
        (NEW, ""),
        ("- text: A  # why\n  # more\n  url: /a/#b # last\n", "# why\n  # more\n# last\n"),
        ('- text: "Issue #5"\n\n  link: false\n', ""),
        ("- {text: 😀, link: false}  # flow\n", "# flow\n"),
        ("-\n  text: A\n  aliases:\n  - B # b\n  pages:\n    - c\n", "# b\n"),
        ("- text: A\n  title: |\n    # no comment\n", ""),
    ],
)
@pytest.mark.parametrize("after", ["", "# about the next\n\n" + OLD])
@pytest.mark.parametrize(
    ("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r", "utf-16")]
)
def test_the_file_loses_exactly_one_pin_and_no_comment(
    tmp_path, pin, left, after, line_end, encoding
):
    def saved(middle):
        return f"{OLD}# above\n{middle}{after}".replace("\n", line_end).encode(encoding)

    (file := tmp_path / "pins.yml").write_bytes(saved(pin))
    remove(file, 1)
    assert file.read_bytes() == saved(left)


def test_the_last_pin_is_replaced_through_a_link_and_in_the_style_of_the_file(tmp_path):
    (target := tmp_path / "shared.yml").write_bytes(b"---\n  - text: a\n    link: no")
    (link := tmp_path / "pins.yml").symlink_to(target)
    remove(link, 0, added=[NEW])
    assert target.read_text("utf-8") == "---\n  - text: J. Novák\n    url: /jan/\n"
    assert link.is_symlink()


@pytest.mark.parametrize("text", ["[{text: a}, {text: b}]", "- &a {text: a}\n- {<<: *a}\n"])
def test_a_pin_that_cannot_go_alone_stays_and_nothing_is_added(tmp_path, text):
    (file := tmp_path / "pins.yml").write_text(text)
    with pytest.raises(HyperlinkerError, match=r"pins.yml:1: .*remove it by hand"):
        remove(file, 0, added=[NEW])
    assert file.read_text() == text
