"""What went wrong with a database, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from hyperlinker_core.plumbing.errors import HyperlinkerError

BUSY = "is being written by another run that takes too long; try again when that has ended"
DAMAGED = "is damaged; restore a backup, or remove it and harvest again"
FOREIGN = "file is not hyperlinker's; set `database` to another file"
NOTHING_YET = (
    "there is no database here yet; build the site or run `hyperlinker harvest` first, "
    "or check the `database` setting"
)
_FULL = "cannot be written; free some space on its disk"
_UNREACHABLE = "cannot be reached; check the host, the port and that the server is running"
_LOST = "stopped answering; check the server and the network, then try again"
_UNTRUSTED = (
    "has a TLS certificate that is not trusted; check the host and `ssl_ca`, or add "
    "`ssl_check_hostname=false` if the certificate names no host"
)
_DAMAGE_SIGNS = ("no such table", "no such column", "has no column", "Could not decode to UTF-8")
_SIGN_IN = "refused the account; check the user, the password and the database's name"
_RIGHTS = (
    "does not allow this account to do that; reading needs SELECT, writing also INSERT, UPDATE "
    "and DELETE, and the first write CREATE, INDEX and REFERENCES"
)

_SQLITE_PROBLEMS = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check that it is a file, and its permissions",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "cannot be read or written; check the disk and its free space",
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_NOTADB: FOREIGN + ", or remove this one if it is a damaged database",
    sqlite3.SQLITE_READONLY: "cannot be written; check its permissions and its folder's",
}
_SERVER_PROBLEMS = {
    1021: _FULL,
    1044: _SIGN_IN,
    1045: _SIGN_IN,
    1049: "does not exist; check its name, or make it with CREATE DATABASE",
    1054: DAMAGED,
    1114: _FULL,
    1142: _RIGHTS,
    1143: _RIGHTS,
    1146: DAMAGED,
    1205: BUSY,
    1698: _SIGN_IN,
    2003: _UNREACHABLE,
    2006: _LOST,
    2013: _LOST,
    2026: "offers no TLS, which the URL asks for; turn it on in the server",
}


class NoDatabase(HyperlinkerError):
    """Nothing has been stored there yet."""


class ForeignValue(Exception):
    """A column holds a value that no release writes there."""


@contextmanager
def decoding() -> Iterator[None]:
    """Wraps the code that interprets stored values. Only there does an error mean damage."""
    try:
        yield
    except (TypeError, ValueError) as error:
        raise ForeignValue(error) from None


def describe(error: BaseException) -> str:
    """The problem and its remedy, then the driver's own words."""
    if isinstance(error, sqlite3.Error):
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        is_damage = any(sign in str(error) for sign in _DAMAGE_SIGNS)
        otherwise = DAMAGED if is_damage else "cannot be used; check the `database` setting"
        return f"{_SQLITE_PROBLEMS.get(primary_code, otherwise)} ({error})"
    match error.args:
        case (int(), str(detail)) if "CERTIFICATE_VERIFY_FAILED" in detail:
            return f"{_UNTRUSTED} ({detail})"
        case (int(code), str(detail)) if code in _SERVER_PROBLEMS:
            return f"{_SERVER_PROBLEMS[code]} ({detail})"
    return f"cannot be used; check the `database` setting and the server's log ({error})"
