"""A password in the wrong place is refused, and is never shown, stored or published."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from hyperlinker_core import HyperlinkerError, Settings
from hyperlinker_core.config.passwords import holds_password
from hyperlinker_core.records import Move
from hyperlinker_core.store import open_store, sources
from tests.helpers import command, link_site, marked, snapshot, write, write_site
from tests.store.samples import load, save, source, sql

SITE_URL = "https://me:sesame@example.org/"
DATABASES = [
    "me:sesame@localhost/links",
    "u:sesame@localhost/links",
    "first.last-x:ses/sesame@localhost:3306/links",
    ":sesame@localhost/links",
    "//me:sesame@localhost/links",
    "mysql//me:sesame@localhost/links",
    "localhost/links?password=sesame",
    "host=localhost password=sesame",
]


@pytest.fixture(autouse=True)
def site(folder):
    write_site({"a.html": "<h1>Ada Lovelace</h1>"})


def refused(*arguments):
    before = sorted(Path().rglob("*"))
    output = command(*arguments, status=2)
    assert "sesame" not in output
    assert sorted(Path().rglob("*")) == before
    return output


@pytest.mark.parametrize("key", ["site_url", "source"])
@pytest.mark.parametrize(
    "url", [SITE_URL, "https://sesame@example.org/", "http://me:open/sesame@example.org/"]
)
def test_a_setting_that_is_stored_takes_no_password(key, url):
    with pytest.raises(HyperlinkerError, match=f"`{key}`: holds a user or password") as caught:
        Settings(**{key: url})
    assert "sesame" not in str(caught.value)


def test_the_generators_own_site_url_takes_none_either():
    write({"mkdocs.yml": f"site_name: A\nsite_url: {SITE_URL}\n", "docs/index.md": ""})
    assert "`site_url`: holds a user or password" in refused("run", "site")


@pytest.mark.parametrize("address", DATABASES)
def test_a_database_address_without_its_scheme_is_no_file_name(address, monkeypatch):
    assert "setting `database`" in refused("run", "site", "--database", address)
    monkeypatch.setenv("HYPERLINKER_DATABASE", address)
    assert "setting `database`" in refused("run", "site")


@pytest.mark.parametrize("address", ["mysql://me:sesame@localhost/a.json", DATABASES[0], SITE_URL])
@pytest.mark.parametrize(
    "line",
    [
        *("{}", "list {}", "run {}", "forget {}", "import {}", "export {}", "watch {}"),
        *("run site --out {}", "run site --report-dir={}", "list --source --database {}"),
    ],
)
def test_a_stray_argument_is_not_repeated(line, address):
    refused(*line.format(address).split())


@pytest.mark.parametrize(
    "text",
    [
        *("https://example.org:8080/@me", "https://example.org/a:b@c", "http://[::1]:80/@me"),
        *("mailto:me@example.org", "me@example.org", "Lunch: noon @ home", r"C:\me@work\site"),
        *("./a:b@c", "/a:b@c"),
    ],
)
def test_other_texts_with_an_at_sign_are_not_taken_for_passwords(text):
    assert not holds_password(text)


@pytest.fixture
def old_database(database, monkeypatch):
    """As the first release stored a site on a server, and an imported inventory."""
    link_site({"a.html": "<h1>Ada Lovelace</h1>"}, "--site-url", "https://example.org/")
    [harvested] = load(".hyperlinker/links.db").sources.values()
    moves = (Move(f"{SITE_URL}old.html", "/a.html", "moved"),)
    with monkeypatch.context() as patch:
        patch.setattr(sources, "without_account", lambda url: url)
        save(database, replace(harvested, name=SITE_URL, site_url=SITE_URL, moves=moves))
        write({"names.csv": "text,url\nCharles Babbage,https://me:sesame@example.net/charles"})
        command("import", "names.csv", "--database", database)
    Path("names.csv").unlink()
    assert sql(database, "SELECT site_url FROM hyperlinker_sources WHERE id = 1") == [(SITE_URL,)]
    return database


def test_a_stored_password_reaches_no_page_report_or_export(old_database):
    flags = ["--database", old_database]
    write_site({"b.html": "<p>Ask Ada Lovelace and Charles Babbage.</p>"}, site="other")
    output = command("create", "other", *flags) + command("list", *flags)
    command("export", "all.json", *flags)
    command("export", "all.csv", *flags)
    assert marked("b.html", "other") == (
        "<p>Ask [[Ada Lovelace|https://example.org/a.html]] "
        "and [[Charles Babbage|https://example.net/charles]].</p>"
    )
    assert "sesame" not in output
    assert [name for name, data in snapshot().items() if b"sesame" in data] == []
    assert len(json.loads(Path("all.json").read_bytes())["sources"]) == 2


def test_a_source_with_a_password_in_its_name_is_replaced_and_forgotten_without_it(old_database):
    save(old_database, source("https://example.org/", {}))
    assert sql(old_database, "SELECT name FROM hyperlinker_sources ORDER BY id") == [
        ("https://example.org/",),
        ("names.csv",),
    ]
    with open_store(old_database, writable=True) as store:
        assert store.forget("https://example.org/")
