"""Writing `report.json`, and reading it back into the model."""

import json
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

import msgspec

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import read_text
from hyperlinker_core.report.model import Report

MAX_BYTES = 1 << 30

_REMEDY = "build the site or use `hyperlinker run`"


def render_json(report: Report) -> list[bytes]:
    """The report as UTF-8, in pieces, so that a large one is never copied whole."""
    return list(_pieces(report))


def _pieces(report: Report) -> Iterator[bytes]:
    """Each row and each mention starts a line, which suits `grep` and `diff`."""
    for number, field in enumerate(fields(report)):
        yield f'{"," if number else "{"}\n  "{field.name}": '.encode()
        if (value := getattr(report, field.name)) and isinstance(value, list):
            for place, row in enumerate(value):
                yield b",\n    " if place else b"[\n    "
                yield _break_before_mentions(_one_line(row))
            yield b"\n  ]"
        else:
            yield _one_line(value)
    yield b"\n}\n"


def _break_before_mentions(row: bytes) -> bytes:
    # Neither pattern can occur inside a text, where JSON escapes every quote.
    row = row.replace(b'[{"page": ', b'[\n      {"page": ')
    return row.replace(b', {"page": ', b',\n      {"page": ')


def _one_line(value: object) -> bytes:
    try:
        return msgspec.json.format(msgspec.json.encode(value), indent=0)
    except UnicodeEncodeError:
        # A file name that is not UTF-8 holds lone surrogates, which only `json` can escape.
        return json.dumps(msgspec.to_builtins(value)).encode()


def read_report(folder: Path) -> Report:
    """The report that the last run wrote into `folder`.

    An earlier release may have written it, so a field that is added to the model needs a default.
    Keys that the model lacks are ignored.
    """
    file = folder / "report.json"
    if not file.exists():
        raise HyperlinkerError(f"does not exist; {_REMEDY} first, or give --report-dir", file)
    remedy = f"{_REMEDY} to write it again"
    try:
        # msgspec's own parser refuses the escape of a lone surrogate.
        return msgspec.convert(json.loads(read_text(file, MAX_BYTES, remedy)), Report)
    except json.JSONDecodeError as error:
        raise HyperlinkerError(f"is not valid JSON; {remedy}", file, error.lineno) from None
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise HyperlinkerError(f"is no report of this version ({error}); {remedy}", file) from None
