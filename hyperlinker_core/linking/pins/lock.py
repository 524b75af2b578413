"""The lock file: the links that a team has accepted, and the ambiguities that it knows of.

    hyperlinker lock 1
    J. Novák -> ?
    Jan Novák -> /staff/jan-novak/

Every line stands by itself, so that two branches which add different lines merge cleanly.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import is_own, is_safe_url
from hyperlinker_core.plumbing.errors import UPGRADE_REMEDY, HyperlinkerError, quoted
from hyperlinker_core.plumbing.files import read_text, split_lines

FORMAT = 1
MAX_BYTES = 64 << 20
AMBIGUOUS = "?"
"""Stands in the place of an ambiguity's target."""

_ARROW = " -> "
_HEADER = re.compile(r"hyperlinker lock (\d{1,9})")
_MERGE_MARKER = re.compile(r"([<=>|])\1{6}( |$)")
_UNFIT_FOR_A_LINE = re.compile(r"[\s>\0-\x1f\x7f-\x9f\ud800-\udfff]")
_REMEDY = "correct it, or delete the file, build, and run `hyperlinker lock`"


class LockLine(NamedTuple):
    """A thing and its target."""

    text: str
    url: str


def lock_line(text: str, url: str) -> LockLine:
    """The line for a link, with its address escaped so that it cannot break the line."""
    escaped = _UNFIT_FOR_A_LINE.sub(lambda sign: quote(sign[0], errors="surrogateescape"), url)
    return LockLine(" ".join(text.split()), escaped)


def format_lock(lines: Iterable[LockLine]) -> bytes:
    """The whole file."""
    ordered = sorted(set(lines), key=lambda line: (line.text.casefold(), line))
    rows = [f"hyperlinker lock {FORMAT}", *map(_ARROW.join, ordered)]
    return "".join(f"{row}\n" for row in rows).encode(errors="replace")


def read_lock(settings: Settings) -> list[LockLine] | None:
    """None if the site uses no lock. One that is asked for and not yet written accepts nothing."""
    if not settings.uses_lock:
        return None
    return read_lock_file(settings.lock_file) if settings.lock_file.exists() else []


def read_lock_file(file: Path) -> list[LockLine]:
    """The lines of a lock, which may be unsorted or repeated after a merge."""
    rows = [" ".join(row.split()) for row in split_lines(read_text(file, MAX_BYTES))]
    lines, has_header = [], False
    for number, row in enumerate(rows, 1):
        if _MERGE_MARKER.match(row):
            remedy = "keep the lines of both sides, delete the markers, and build again"
            raise HyperlinkerError(f"has a merge conflict; {remedy}", file, number)
        if header := _HEADER.fullmatch(row):
            if int(header[1]) != FORMAT:
                problem = f"has format {header[1]}, and this release reads {FORMAT}"
                raise HyperlinkerError(f"{problem}; {UPGRADE_REMEDY}", file, number)
            has_header = True
        elif row and (_ARROW in row or not row.startswith("#")):
            if not has_header:
                raise _no_header(file, number)
            lines.append(_parsed(row, file, number))
    if not has_header:
        raise _no_header(file, 1)
    return lines


def _parsed(row: str, file: Path, number: int) -> LockLine:
    text, _, url = row.rpartition(_ARROW)
    if not (text and (url == AMBIGUOUS or is_own(url) or is_safe_url(url))):
        raise HyperlinkerError(f"{quoted(row)} is not `text -> address`; {_REMEDY}", file, number)
    return lock_line(text, url)


def _no_header(file: Path, number: int) -> HyperlinkerError:
    problem = f"does not start with `hyperlinker lock {FORMAT}`"
    return HyperlinkerError(f"{problem}; {_REMEDY}", file, number)
