import traceback
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.store import is_server
from hyperlinker_core.store.connections import FileDatabase
from hyperlinker_core.store.locations import parse_server, sqlite_uri
from hyperlinker_core.store.opening import prepare
from hyperlinker_core.store.store import Store
from tests.helpers import command, write_site
from tests.store.samples import PEOPLE, load


def test_a_path_is_no_server():
    assert not any(map(is_server, ["/a/links.db", "links.db", "/a/b@c.db", "sqlite:///links.db"]))
    assert not any(
        map(is_server, ["./a:b@c.db", "/a/b?c=d", r"C:\me@work\a.db", "//server/a/b.db"])
    )
    assert is_server("mysql://host/links")


@pytest.mark.parametrize(
    ("location", "problem"),
    [
        ("sqlite:///x.db?timeout=30", "takes no options"),
        ("sqlite:///file:x.db?mode=ro&uri=true", "takes no options"),
        ("sqlite:///:memory:", "names a file"),
        ("sqlite://", "names a file"),
        ("sqlite:x.db", "names a file"),
        ("x.db?timeout=30", "is no file, MySQL or MariaDB URL"),
        ("postgresql://me@localhost/links", "is no file, MySQL or MariaDB URL"),
    ],
)
def test_a_url_that_cannot_be_honoured_is_refused_and_makes_no_file(folder, location, problem):
    write_site({"a.html": "<h1>Ada Lovelace</h1>"})
    assert problem in command("run", "site", "--database", location, status=2)
    assert [file.name for file in folder.iterdir()] == ["site"]


def test_the_help_names_only_the_databases_that_work():
    help_text = " ".join(command("list", "--help").split())
    assert "A SQLite file, or a mysql:// or mariadb:// URL." in help_text


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PureWindowsPath(r"\\server\share\my links.db"), "file:////server/share/my%20links.db"),
        (PureWindowsPath(r"C:\sites\č#?.db"), "file:///C:/sites/%C4%8D%23%3F.db"),
        (PurePosixPath("/sites/100%.db"), "file:///sites/100%25.db"),
    ],
)
def test_a_files_uri_never_names_a_host(file, uri):
    assert sqlite_uri(file) == uri


def test_a_database_on_a_windows_share_opens(tmp_path):
    """POSIX reads the share's `//tmp/…` as `/tmp/…`, so SQLite can really open it here."""
    share = PureWindowsPath(f"/{tmp_path}/links.db")
    assert share.drive.startswith("\\\\")
    with closing(FileDatabase(share, writable=True)) as database:
        prepare(database)
        Store(database).save(PEOPLE)
    assert load(str(tmp_path / "links.db")).sources == {"people.csv": PEOPLE}


@pytest.mark.parametrize(
    ("location", "password"),
    [
        ("mysql://me:sesame@host:3307/links", "sesame"),
        ("mariadb+pymysql://me:ses%40ame@host:3307/links", "ses@ame"),
        ("mysql+mysqldb://me:s@e/s:a#m?e@host:3307/links", "s@e/s:a#m?e"),
        ("mysql://me@host:3307/links?password=sesame&ssl_ca=ca.pem", "sesame"),
        ("MySQL://me@host:3307/links?passwd=sesame", "sesame"),
        ("mysql://me@host:3307/links", ""),
    ],
)
def test_a_server_is_named_without_its_password(location, password):
    server = parse_server(location)
    assert (str(server), server.password) == ("mysql://me@host:3307/links", password)
    assert server.url.drivername == "mysql+pymysql"


@pytest.mark.parametrize(
    "location",
    [
        "postgresql://me:sesame@host/links",
        "mysql:/me:sesame@host/links",
        "me:sesame@host/links",
        "mysql://me:sesame/links",
        "mysql://me:sesame@host",
        "mysql://me:sesame@host:port/links",
        "mysql://me/x:sesame@host/links",
        "mysql://host:3306/links?password=open@sesame/x",
        "mysql://me@host/links&password=sesame",
        "mysql://me@host/links;password=sesame",
    ],
)
def test_an_unclear_url_is_refused_without_being_quoted(location):
    with pytest.raises(HyperlinkerError, match="setting `database`") as caught:
        parse_server(location)
    assert "sesame" not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("account", "options", "problem"),
    [
        ("root:sesame", "", "refused the account"),
        ("root:open@sesame", "", "refused the account"),
        ("root:žluťoučký-sesame", "", "refused the account"),
        ("root", "&password=sesame", "refused the account"),
        ("root", "&password=open&sesame=1", "options"),
        ("root", "&Password=sesame", "options"),
        ("root:sesame", "&read_timeout=soon", "options"),
        ("root:sesame", "&ssl_ca=missing.pem", "No such file"),
    ],
)
def test_no_failure_shows_the_password(database_server, account, options, problem):
    location = database_server.url("links", account) + options
    with pytest.raises(HyperlinkerError, match=problem) as caught:
        load(location)
    assert "sesame" not in "".join(traceback.format_exception(caught.value))
