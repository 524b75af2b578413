"""Reads the Content-Type header as browsers do (Fetch standard, "extract a MIME type")."""

import re
from typing import NamedTuple

_QUOTED = r'"(?:\\.|[^"\\])*+"?'
_VALUE = re.compile(rf'(?:{_QUOTED}|[^,"])++')
_PARAMETER = re.compile(rf";\s*+([^;=]*+)=({_QUOTED}|[^;]*+)")


class ContentType(NamedTuple):
    """A media type in lower case, such as `text/html`. It is empty if the server named none."""

    name: str = ""
    charset: str | None = None


def parse_content_type(header: str) -> ContentType:
    """Of several values the last counts, and inherits the charset of an earlier one of its type."""
    result = ContentType()
    for value in _VALUE.findall(header):
        name = value.partition(";")[0].strip().lower()
        if "/" not in name or name == "*/*":
            continue
        labels = (text for key, text in _PARAMETER.findall(value) if key.lower() == "charset")
        inherited = result.charset if name == result.name else None
        result = ContentType(name, next(labels, "").strip('" \t') or inherited)
    return result
