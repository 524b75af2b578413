from pathlib import Path

import pytest

from hyperlinker_core import HyperlinkerError, Settings
from tests.helpers import command, write


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("modes", "create, harvest", ("harvest", "create")),
        ("modes", ["create", "update", "create"], ("update", "create")),
        ("titles", "No", False),
        ("titles", None, True),
        ("site_url", "https://example.org/docs", "https://example.org/docs/"),
        ("language", "sr_Latn", "sr_Latn"),
        ("content", ["main", ".post"], "main, .post"),
        ("exclude", "old/*", ("old/*",)),
        ("pins", Path("my pins.yml"), "my pins.yml"),
        ("pins", ["a.yml", Path("b.yml")], ("a.yml", "b.yml")),
        ("imports", "staff.csv", ("staff.csv",)),
        (
            "imports",
            [{"file": "a.csv"}, {"file": "objects.inv", "url": "https://example.org/3"}],
            ("a.csv", {"file": "objects.inv", "url": "https://example.org/3/"}),
        ),
        (
            "attributes",
            {"internal": {"Data-Preview": True, "lang": False}, "external": {"rel": ["a", "b"]}},
            {"internal": {"data-preview": ""}, "external": {"rel": "a b"}},
        ),
    ],
)
def test_values_are_taken_as_people_write_them(key, value, expected):
    assert getattr(Settings.from_config({key: value}), key) == expected


@pytest.mark.parametrize(
    ("key", "value", "remedy"),
    [
        ("once-per", "page", "did you mean `once_per`"),
        ("MODES", "create", "did you mean `modes`"),
        ("colour", None, "use one of: modes"),
        ("once_per", ["page"], "page"),
        ("modes", [], "harvest, update, create"),
        ("titles", "maybe", "true or false"),
        ("database", 5, "quotes"),
        ("database", "a\0b", "quotes"),
        ("site_url", "javascript:alert(1)", "https://"),
        ("site_url", "http://[", "https://"),
        ("language", False, "quotes"),
        ("exclude", [{"a": 1}], "quotes"),
        ("skip", "p >", "selector"),
        ("pins", [], "name a file"),
        ("imports", ["objects.inv"], "url: https://"),
        ("imports", ["https://example.org/objects.inv"], "download the file"),
        ("imports", [{"file": "a.csv", "url": "https://example.org/"}], "only an `.inv`"),
        ("imports", [{"fille": "a.csv"}], "did you mean `file`"),
        ("imports", [{"url": "https://example.org/"}], "no `file`"),
        ("attributes", "target=_blank", "{external: {target: _blank}}"),
        ("attributes", {"target": "_blank"}, "internal, external"),
        ("attributes", {"external": ["target"]}, "needs a mapping"),
        ("attributes", {"external": {"HREF": "x"}}, "`href` is not allowed"),
        ("attributes", {"external": {"style": "color: red"}}, "style sheet"),
        ("attributes", {"internal": {"onClick": "go()"}}, "script"),
        ("attributes", {"internal": {'a="" onclick': "go()"}}, "no attribute's name"),
        ("attributes", {"internal": {"rel": {"a": "b"}}}, "needs a text"),
    ],
)
def test_a_bad_setting_is_named_with_its_line_and_remedy(folder, key, value, remedy):
    config = folder / "mkdocs.yml"
    config.write_text(f"{key}: theirs\nplugins:\n  - hyperlinker:\n      {key}: ours\n")
    with pytest.raises(HyperlinkerError, match=rf"^mkdocs\.yml:4: .*`{key}`") as caught:
        Settings.from_config({key: value}, config)
    assert remedy in str(caught.value)


def test_paths_start_at_the_config_file(folder):
    settings = Settings.from_config({"database": "sqlite:///db/l.db"}, Path("lab/mkdocs.yml"))
    assert Path(settings.database_location) == folder / "lab/db/l.db"
    assert settings.pins_file == folder / "lab/hyperlinker.pins.yml"
    assert settings.report_folder == folder / "lab/.hyperlinker"


def test_a_password_is_not_shown_with_the_settings():
    assert "secret" not in repr(Settings(database="mysql://user:secret@db.invalid/links"))


def test_a_tilde_that_names_no_user_is_part_of_the_path(folder):
    settings = Settings(pins="~no one/pins.yml", report_dir="~no one", database="~no one/links.db")
    paths = (
        settings.pins_file.parent,
        settings.report_folder,
        Path(settings.database_location).parent,
    )
    assert set(paths) == {folder / "~no one"}
    assert "does not exist" in command("check", "--pins", "~no one/pins.yml", status=2)


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (b"- text: a\r  url: b\r- text: \xff", 3),
        (
            "- text: ĊĊ\n  url: ".encode("utf-16") + "\udc00 ".encode("utf-16-le", "surrogatepass"),
            2,
        ),
    ],
)
def test_a_bad_byte_in_the_pins_is_named_by_its_line(folder, content, line):
    write({"hyperlinker.pins.yml": content})
    assert f"hyperlinker.pins.yml:{line}: is not valid" in command("check", status=2)
