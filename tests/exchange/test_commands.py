import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from hyperlinker_core.cli import main
from tests.exchange.test_backups import FORMAT_1
from tests.exchange.test_inventories import SITE, inventory
from tests.helpers import command, write
from tests.store.samples import DEPARTMENT, EVERYTHING, back_up, load, save, source

pytestmark = pytest.mark.usefixtures("folder")

DEFAULT = ".hyperlinker/links.db"
PEOPLE = "text,url\nJan Novák,https://example.org/novak\n"


def listed(*flags):
    return json.loads(command("list", "--format", "json", *flags))


def test_a_list_is_imported_listed_replaced_and_forgotten():
    write({"people.csv": PEOPLE})
    assert command("import", "people.csv") == "Imported people.csv: 1 link.\n"
    assert command("list").splitlines() == [
        "TEXT       KIND    URL                        SOURCE",
        "Jan Novák  person  https://example.org/novak  people.csv",
        "",
        "people.csv: 1 link",
    ]
    write({"people.csv": PEOPLE.replace("Jan", "Petr")})
    assert "in place of the earlier 1 link" in command("import", "people.csv")
    assert [entry["text"] for entry in listed()] == ["Petr Novák"]
    assert command("forget", "people.csv") == "Forgot people.csv: 1 link.\n"
    assert command("list") == "The database holds no source.\n"


def test_the_json_listing_has_the_parts_and_the_evidence():
    pages = {path: {"Jan Novák": "/jan/index.html"} for path in ("a.html", "b.html")}
    save(DEFAULT, DEPARTMENT, source("site", pages, site_url="https://example.org/"))
    assert listed("--source", "site") == [
        {
            "text": "Jan Novák",
            "url": "https://example.org/jan/",
            "source": "site",
            "kind": "person",
            "parts": [{"word": "Jan", "role": "given"}, {"word": "Novák", "role": "surname"}],
            "origins": ["link"],
            "pages": ["a.html", "b.html"],
        }
    ]


def test_a_declared_kind_is_listed_in_place_of_the_guess():
    write({"films.csv": "text,url,kind\nJan Novák,/film/,title"})
    command("import", "films.csv")
    [entry] = listed()
    assert (entry["kind"], entry["parts"][0]["role"]) == ("title", "word")


def test_stored_text_cannot_steer_the_terminal():
    save(DEFAULT, source("s\x07", {"a": {"A\x1b]0;x\nB\udce9\x9b": "/\x1b"}}))
    shown = command("list") + command("list", "--format", "json") + command("forget", "x", status=2)
    assert shown.replace("\n", "").isprintable()


def test_a_letter_that_the_output_lacks_is_escaped():
    save(DEFAULT, source("site", {"a": {"Jiří": "/a"}}))
    assert "Ji\\u0159í" in CliRunner(charset="cp1252").invoke(main, ["list"]).output


def test_a_column_that_is_not_read_is_pointed_out():
    write({"people.csv": "text,url,alias\nJan Novák,/jan/,Honza"})
    assert "The column `alias` was not read" in command("import", "people.csv")


@pytest.mark.parametrize("content", [PEOPLE + "Eva,/eva/\nPetr,nowhere\n", "text,url\n"])
def test_a_bad_or_empty_list_changes_nothing(content):
    write({"people.csv": PEOPLE})
    command("import", "people.csv")
    before = Path(DEFAULT).read_bytes()
    write({"people.csv": content})
    command("import", "people.csv", status=2)
    assert Path(DEFAULT).read_bytes() == before


def test_a_list_never_replaces_a_harvested_site():
    save(DEFAULT, DEPARTMENT)
    write({"people.csv": PEOPLE})
    assert "harvested site" in command("import", "people.csv", "--source", "department", status=2)
    assert load(DEFAULT).sources == {"department": DEPARTMENT}


def test_the_sites_config_gives_the_database_but_neither_the_source_nor_the_address():
    config = "site_name: S\nsite_url: https://s.example/\nplugins:\n- hyperlinker:\n"
    config += "    database: own.db\n    source: site\n"
    write({"mkdocs.yml": config, "people.csv": PEOPLE, "objects.inv": inventory()})
    command("import", "people.csv")
    assert "--site-url" in command("import", "objects.inv", status=2)
    assert list(load("own.db").sources) == ["people.csv"]


def test_the_inventories_of_two_sites_are_two_sources():
    write({"objects.inv": inventory()})
    command("import", "objects.inv", "--site-url", SITE)
    command("import", "objects.inv", "--site-url", "https://other.example")
    assert {e["source"]: e["url"] for e in listed() if e["text"] == "River Atlas"} == {
        f"{SITE}objects.inv": SITE,
        "https://other.example/objects.inv": "https://other.example/",
    }


def test_json_carries_the_whole_database_from_sqlite_to_any_engine_and_back(database):
    command("import", FORMAT_1)
    command("export", "out/first.json")
    command("import", "out/first.json", "--database", database)
    assert back_up(database) == EVERYTHING
    command("export", "second.json", "--database", database)
    assert Path("second.json").read_bytes() == Path("out/first.json").read_bytes()


def test_an_exported_list_imports_back():
    save(DEFAULT, DEPARTMENT)
    command("export", "links.CSV")
    assert command("import", "links.CSV", "--database", "b.db") == "Imported links.CSV: 5 links.\n"
    shown = [[(e["text"], e["url"]) for e in listed("--database", db)] for db in (DEFAULT, "b.db")]
    assert shown[0] == shown[1]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["list"], "no database here yet"),
        (["forget", "site"], "no database here yet"),
        (["export", "links.csv"], "no database here yet"),
        (["export", "links.xlsx"], ".csv or .json"),
        (["import", "missing.csv"], "missing.csv: cannot be read"),
        (["import", "a.json", "--source", "x"], "`--source` is not for this kind"),
        (["import", "a.inv", "--site-url", "javascript:x"], "needs a full address"),
    ],
)
def test_a_mistake_is_one_message_and_creates_nothing(folder, arguments, problem):
    assert problem in command(*arguments, status=2)
    assert not list(folder.iterdir())


def test_a_mistyped_source_gets_the_nearest_name():
    save(DEFAULT, DEPARTMENT)
    assert "did you mean `department`" in command("forget", "departmnet", status=2)
