"""Lists of names in CSV: text, url, and optionally kind and aliases."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.exchange import formulas
from hyperlinker_core.exchange.lists import ADDRESS_REMEDY, is_address
from hyperlinker_core.exchange.tables import Row, read_table
from hyperlinker_core.linking.addresses import SiteAddresses, is_own, public_url, split_own
from hyperlinker_core.names.parsing import DECLARABLE_KINDS
from hyperlinker_core.plumbing.errors import HyperlinkerError, nearest_hint, quoted
from hyperlinker_core.records import Contents, Link, Origin

COLUMNS = ("text", "url", "kind", "aliases")
_EXPORTED_COLUMNS = ("text", "url", "kind", "source")

# A comma does not separate aliases, because a name may hold one: `Novák, J.`
_ALIAS_SEPARATOR = re.compile(r"[;|\r\n]")
_ANY_SITE = SiteAddresses("", directory_urls=True, find_file=lambda path: None)


class NameList(NamedTuple):
    """What a CSV file holds."""

    links: list[Link]
    unread_columns: list[str]


def read_csv(file: Path, encoding: str | None = None) -> NameList:
    """Read a list of names. The first bad row raises an error with its line."""
    rows = read_table(file, encoding, required=COLUMNS[:2])
    header = next(rows)
    if repeated := [name for name in COLUMNS if header.cells.count(name) > 1]:
        raise HyperlinkerError(f"has two columns `{repeated[0]}`; keep one", file, header.line)
    links: list[Link] = []
    for row in rows:
        try:
            links += _links(_cells(row, header))
        except HyperlinkerError as error:
            raise HyperlinkerError(error.problem, file, row.line) from None
    known = {*COLUMNS, *_EXPORTED_COLUMNS, ""}
    return NameList(links, [name for name in header.cells if name not in known])


def write_csv(contents: Contents) -> bytes:
    """One row for each text and address of each source. Excel needs the byte order mark."""
    rows = {
        (link.text, public_url(link.url, source) or link.url, link.kind, source.name)
        for source in contents.sources.values()
        for page in source.pages.values()
        for link in page.links
    }
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow(_EXPORTED_COLUMNS)
    writer.writerows(map(formulas.defuse, row) for row in sorted(rows))
    return stream.getvalue().encode("utf-8-sig", "backslashreplace")


def _cells(row: Row, header: Row) -> dict[str, str]:
    if any(row.cells[len(header.cells) :]):
        remedy = "put quotes round a cell that holds the separator"
        raise HyperlinkerError(f"this row has more cells than the header; {remedy}")
    return dict(zip(header.cells, map(formulas.restore, row.cells), strict=False))


def _links(cells: dict[str, str]) -> Iterator[Link]:
    text, url, kind, aliases = (cells.get(name, "") for name in COLUMNS)
    if not text or not url:
        missing = "url" if text else "text"
        raise HyperlinkerError(f"this row has no `{missing}`; fill it in, or delete the row")
    if not is_address(url):
        raise HyperlinkerError(f"{quoted(url)} is not an address to link to; {ADDRESS_REMEDY}")
    if (kind := kind.lower()) and kind not in DECLARABLE_KINDS:
        raise HyperlinkerError(f"{quoted(kind)} is no kind; {nearest_hint(kind, DECLARABLE_KINDS)}")
    if is_own(url):
        url = _ANY_SITE.of_path(*split_own(url))
    yield Link(" ".join(text.split()), url, Origin.IMPORT, kind)
    for alias in filter(None, map(str.strip, _ALIAS_SEPARATOR.split(aliases))):
        yield Link(" ".join(alias.split()), url, Origin.ALIAS)
