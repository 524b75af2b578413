"""`report.json`, written with one record to a line, and read back into the model."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import chain, islice
from json.encoder import encode_basestring
from operator import attrgetter
from pathlib import Path
from typing import Any, get_args, get_origin

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import read_text
from hyperlinker_core.report.model import Report

MAX_BYTES = 1 << 30

_REMEDY = "build the site or use `hyperlinker run`"


def render_json(report: Report) -> list[bytes]:
    """The whole report as UTF-8, in pieces: a large one is too much to copy about."""
    # A lone surrogate, from a file name that is not UTF-8, becomes a valid JSON escape.
    return [piece.encode(errors="backslashreplace") for piece in _pieces(report)]


def _pieces(report: Report) -> Iterator[str]:
    for number, (key, kind) in enumerate(_types(Report).items()):
        yield f'{"," if number else "{"}\n  "{key}": '
        if (value := getattr(report, key)) and isinstance(value, list):
            for place, record in enumerate(_encoded(value, get_args(kind)[0], "    ")):
                yield f"{',' if place else '['}\n    {record}"
            yield "\n  ]"
        else:
            yield from _encoded([value], kind, "  ")
    yield "\n}\n"


def _encoded(values: list[Any], kind: Any, indent: str) -> Iterator[str]:
    """The JSON of each of these values of one type.

    Taking one field of all records at a time keeps the loops in C, which `json.dumps` leaves
    as soon as it has to indent.
    """
    if kind is str:
        return map(encode_basestring, values)
    if get_origin(kind) is list:
        items = _encoded(list(chain.from_iterable(values)), get_args(kind)[0], indent + "  ")
        separator = f",\n{indent}  "
        return (
            f"[\n{indent}  {separator.join(islice(items, len(value)))}\n{indent}]"
            if value
            else "[]"
            for value in values
        )
    if isinstance(kind, type) and is_dataclass(kind):
        types = _types(kind)
        keys = sorted(types, key=lambda key: get_origin(types[key]) is list)
        template = "{" + ", ".join(f'"{key}": %s' for key in keys) + "}"
        columns = [_encoded(list(map(attrgetter(key), values)), types[key], indent) for key in keys]
        return map(template.__mod__, zip(*columns, strict=True))
    return map(_scalar, values)


def _scalar(value: str | int | None) -> str:
    if isinstance(value, str):
        return encode_basestring(value)
    return "null" if value is None else str(value).lower()


@cache
def _types(record: type) -> dict[str, Any]:
    return {field.name: field.type for field in fields(record)}


def read_report(folder: Path) -> Report:
    """The report that the last run wrote into `folder`."""
    file = folder / "report.json"
    if not file.exists():
        raise HyperlinkerError(f"does not exist; {_REMEDY} first, or give --report-dir", file)
    remedy = f"{_REMEDY} to write it again"
    try:
        report: Report = _decoded(json.loads(read_text(file, MAX_BYTES, remedy)), Report, "report")
    except json.JSONDecodeError as error:
        raise HyperlinkerError(f"is not valid JSON; {remedy}", file, error.lineno) from None
    except (ValueError, RecursionError) as error:
        raise HyperlinkerError(f"is no report of this version ({error}); {remedy}", file) from None
    return report


def _decoded(value: Any, kind: Any, key: str) -> Any:
    """The value as the model's type `kind`. Keys that the model lacks are ignored."""
    if get_origin(kind) is list:
        if isinstance(value, list):
            return [_decoded(item, get_args(kind)[0], key) for item in value]
    elif isinstance(kind, type) and is_dataclass(kind):
        if isinstance(value, dict):
            types = _types(kind).items()
            return kind(*[_decoded(value.get(name), inner, name) for name, inner in types])
    elif isinstance(value, kind):
        return value
    raise ValueError(f"`{key}` is missing or of the wrong type")
