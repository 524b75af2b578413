"""`report.json`, written with one record to a line, and read back into the model."""

import json
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_origin

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import read_text
from hyperlinker_core.report.model import Report

MAX_BYTES = 1 << 30

_REMEDY = "build the site or use `hyperlinker run`"


def render_json(report: Report) -> bytes:
    """The whole report as UTF-8."""
    members = [f'  "{key}": {_laid_out(getattr(report, key))}' for key in _types(Report)]
    # A lone surrogate, from a file name that is not UTF-8, becomes a valid JSON escape.
    return ("{\n" + ",\n".join(members) + "\n}\n").encode(errors="backslashreplace")


def _laid_out(value: int | list[Any]) -> str:
    """Encode in one call and break the lines afterwards: `indent` is many times slower.

    A record opens with `{"key": `, which no string can hold, since its quotes are escaped.
    """
    text = json.dumps(value, ensure_ascii=False, check_circular=False, default=_as_mapping)
    if isinstance(value, int) or not value:
        return text
    record = type(value[0])
    depths = {get_args(kind)[0]: 3 for kind in _types(record).values() if get_origin(kind) is list}
    for kind, depth in {record: 2, **depths}.items():
        opening = f'{{"{next(iter(_types(kind)))}": '
        broken = "\n" + "  " * depth + opening
        text = text.replace(" " + opening, broken).replace("[" + opening, "[" + broken)
    return text[:-1] + "\n  ]"


def _as_mapping(record: Any) -> dict[str, Any]:
    return {key: getattr(record, key) for key in record.__slots__}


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
