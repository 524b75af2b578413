"""The page titles, glossary terms and API objects of a Sphinx inventory, `objects.inv`."""

import io
import re
import zlib
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import read_bytes
from hyperlinker_core.records import ApiObject, Link, Origin

MAX_BYTES = 200 << 20

_FIRST_LINE = b"# Sphinx inventory version 2"
_HEADER_LINES = 4
_ROLES = ("std:doc", "std:term")
_REMEDY = "download or build it again"

# A line holds: name, domain:role, priority, address, title. A name may hold spaces.
_AFTER_NAME = re.compile(r" ([^\s:]++:\S++) -?\d++ (\S*+) (.*)")


class _Item(NamedTuple):
    name: str
    role: str
    text: str
    address: str


class Inventory(NamedTuple):
    """What an inventory holds. One from mkdocstrings has only objects."""

    links: list[Link]
    """The titles and terms."""
    objects: list[ApiObject]


def read_inventory(file: Path, site_url: str) -> Inventory:
    """The items get their addresses under `site_url`, which ends in `/`."""
    links, objects = [], []
    for line, entry in enumerate(io.BytesIO(_unpack(file)), _HEADER_LINES + 1):
        try:
            found = _parse(entry.decode())
        except UnicodeDecodeError:
            raise HyperlinkerError(f"is not valid UTF-8; {_REMEDY}", file, line) from None
        # A caption with a line break leaves its second half on a line of its own. Sphinx skips it.
        if not found:
            continue
        name, role, text, address = found
        if role in _ROLES and text not in ("", "<no title>"):
            links.append(Link(text, _url(site_url, address), Origin.IMPORT))
        elif role == "std:envvar" or not role.startswith(("std:", "rst:")):
            objects.append(ApiObject(name, _url(site_url, address), role.rpartition(":")[2]))
    return Inventory(links, objects)


def _url(site_url: str, address: str) -> str:
    return site_url + quote(address.lstrip("/"), safe="%/#?=&:@!$'()*+,;")


def _unpack(file: Path) -> bytes:
    *header, packed = read_bytes(file, MAX_BYTES).split(b"\n", _HEADER_LINES)
    if len(header) < _HEADER_LINES or header[0].strip() != _FIRST_LINE:
        raise HyperlinkerError(f"is not a Sphinx inventory of version 2; {_REMEDY}", file, 1)
    unpacker = zlib.decompressobj()
    try:
        entries = unpacker.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise HyperlinkerError(f"is damaged; {_REMEDY}", file) from None
    if len(entries) > MAX_BYTES:
        problem = f"unpacks to more than the limit of {MAX_BYTES >> 20} MB; import a CSV list"
        raise HyperlinkerError(problem, file)
    if not unpacker.eof:
        raise HyperlinkerError(f"is cut short; {_REMEDY}", file)
    return entries


def _parse(entry: str) -> _Item | None:
    """Read one line. A title of `-`, and a `$` that ends the address, stand for the name."""
    if not (found := _AFTER_NAME.search(entry)):
        return None
    name = found.string[: found.start()]
    role, address, title = found.groups()
    text = name if title.strip() == "-" else title
    address = address[:-1] + name if address.endswith("$") else address
    return _Item(name, role, " ".join(text.split()), address)
