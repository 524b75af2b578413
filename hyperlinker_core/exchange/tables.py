"""The rows of a CSV file as spreadsheets save it: any separator, and a header below a title."""

import csv
import io
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import decode_file, read_bytes, unicode_encoding

MAX_BYTES = 200 << 20
MAX_ROWS_BEFORE_HEADER = 100

_SEPARATORS = ",;\t|"
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODING_REMEDY = (
    "save it as CSV UTF-8, or give `import` its encoding, as in `--encoding windows-1250`"
)


class Row(NamedTuple):
    """A row that is not empty, and the line on which it starts."""

    line: int
    cells: list[str]


class _Layout(NamedTuple):
    separator: str
    header: Row


def read_table(file: Path, encoding: str | None, required: Collection[str]) -> Iterator[Row]:
    """Yield the header in lower case, then the rows below it.

    The header is the first row that names all the `required` columns.
    """
    text = _decode(file, encoding)
    separator, header = _find_header(file, text, required)
    yield Row(header.line, _names(header))
    for row in _rows(file, text, separator, header.line):
        # Lists that were joined end to end repeat their header.
        if _names(row) != _names(header):
            yield row


def _decode(file: Path, encoding: str | None) -> str:
    data = read_bytes(file, MAX_BYTES)
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise HyperlinkerError("is a workbook or an archive; save the sheet as CSV UTF-8", file)
    mark, unicode = unicode_encoding(data)
    encoding = unicode if mark else encoding or unicode
    try:
        text = decode_file(data[len(mark) :], encoding, file, _ENCODING_REMEDY)
    except (LookupError, ValueError):
        problem = f"`--encoding {encoding}` is not known; try utf-8, windows-1250 or windows-1252"
        raise HyperlinkerError(problem) from None
    if "\0" in text:
        raise HyperlinkerError(f"is not text in {encoding.upper()}; {_ENCODING_REMEDY}", file)
    # DOS ends a file with Ctrl-Z, and joined files have byte order marks in the middle.
    return text.rstrip("\x1a").replace("\ufeff", "")


def _find_header(file: Path, text: str, required: Collection[str]) -> _Layout:
    for separator in _SEPARATORS:
        rows = _rows(file, text, separator, 1, strict=False)
        with suppress(HyperlinkerError):  # under the wrong separator a quote may never close
            for row in islice(rows, MAX_ROWS_BEFORE_HEADER):
                if set(required) <= set(_names(row)):
                    return _Layout(separator, row)
    problem = f"has no header; start it with a row that names the columns: {','.join(required)}"
    raise HyperlinkerError(problem, file, 1)


def _names(row: Row) -> list[str]:
    return [cell.lower() for cell in row.cells]


def _rows(file: Path, text: str, separator: str, start: int, strict: bool = True) -> Iterator[Row]:
    lines = islice(io.StringIO(text, newline=""), start - 1, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = start
    try:
        for cells in reader:
            if any(stripped := [cell.strip() for cell in cells]):
                yield Row(line, stripped)
            line = start + reader.line_num
    except csv.Error as error:
        remedy = 'close each quoted cell right before its separator, and write "" for " inside it'
        raise HyperlinkerError(f"this row cannot be read ({error}); {remedy}", file, line) from None
