"""Where a database is, and how to name it without its password."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import TYPE_CHECKING
from urllib.parse import quote

from hyperlinker_core.config.passwords import holds_password
from hyperlinker_core.config.settings import locate_database
from hyperlinker_core.plumbing.errors import HyperlinkerError

if TYPE_CHECKING:
    from sqlalchemy import URL

_SERVER_URL = re.compile(r"(?:mysql|mariadb)(?:\+\w+)?://(?:(.*)@)?(.*)", re.IGNORECASE | re.DOTALL)
_PASSWORD_OPTIONS = ("password", "passwd")
_FORM = (
    "write a SQLite file's path or mysql://user:password@host:port/database, "
    "with %40 for @, %3F for ? and %25 for % in a password"
)


@dataclass(frozen=True)
class Server:
    """A database on MySQL or MariaDB."""

    url: "URL" = field(repr=False)
    """Without the password."""
    password: str = field(repr=False)

    def __str__(self) -> str:
        return self.url.set(drivername="mysql", query={}).render_as_string()


def is_server(location: str) -> bool:
    """True for a server's URL, False for a SQLite file. Raises for anything else."""
    if sqlite_file(location).is_absolute() and not holds_password(location):
        return False
    parse_server(location)
    return True


def sqlite_file(location: str) -> Path:
    """The file of a location that is no server's."""
    return Path(locate_database(location, Path.cwd()))


def sqlite_uri(file: PurePath) -> str:
    """The URI of an absolute path, as SQLite reads it.

    For a Windows share, `Path.as_uri` gives `file://server/share`, and SQLite refuses any host.
    It takes `file:////server/share`.
    """
    path = file.as_posix()
    return "file://" + quote(os.fsencode(path if path.startswith("/") else f"/{path}"), safe="/:")


def parse_server(location: str) -> Server:
    """Read a server's URL. One that is unclear is not quoted: any part may be the password."""
    if location.lower().startswith("sqlite"):
        raise HyperlinkerError(
            "setting `database`: a SQLite URL names a file and takes no options; "
            "write just the file's path, such as links.db"
        )
    if re.search(r"[?&]ssl\w*=?(?:&|$)", location):  # SQLAlchemy would drop it, and TLS with it
        raise HyperlinkerError("setting `database` has an empty `ssl_…` option; give it a value")
    url = _read_url(location)
    if url is None:
        raise HyperlinkerError(f"setting `database` is no file, MySQL or MariaDB URL; {_FORM}")
    if not url.database:
        raise HyperlinkerError(f"setting `database` names no database on the server; {_FORM}")
    options = dict(url.query)
    given = [str(options.pop(key)) for key in _PASSWORD_OPTIONS if key in options]
    public = url.create(
        url.drivername, url.username, None, url.host, url.port, url.database, options
    )
    return Server(public, given[-1] if given else url.password or "")


def _read_url(location: str) -> "URL | None":
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    if not (found := _SERVER_URL.fullmatch(location)):
        return None
    account, place = found.groups("")
    # The last @ ends the account, unless it stands in an option or the user's name is no name.
    if re.search(r"\?\w+=|^[^:]*/", account):
        return None
    try:
        url = make_url(f"mysql+pymysql://{account.replace('@', '%40')}@{place}")
    except (ArgumentError, ValueError):
        return None
    return None if re.search(r"[=;&]", f"{url.host}{url.database}") else url
