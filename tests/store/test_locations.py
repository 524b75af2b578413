import traceback

import pytest

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.store import is_server
from hyperlinker_core.store.locations import parse_server
from tests.store.samples import load


def test_a_path_is_no_server():
    assert not any(map(is_server, ["/a/links.db", "links.db", "/a/b@c.db", "sqlite:///links.db"]))
    assert all(map(is_server, ["mysql://host/links", "mysql:/me:sesame@host/links"]))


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
