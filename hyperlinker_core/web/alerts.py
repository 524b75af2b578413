"""The text of an alert, for the terminal and the mail, and the saved copy of a page."""

import codecs
import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from hyperlinker_core.markup import UnreadablePage, decode
from hyperlinker_core.plumbing.files import make_folder, replace_file
from hyperlinker_core.report.wording import counted, printable
from hyperlinker_core.store.watches import Sighting
from hyperlinker_core.web.pages import FetchedPage

MAX_ALERT_CHARACTERS = 2_000_000
"""A larger mail might be refused every time, and hold up all later news."""
MAX_NAME_LENGTH = 80


def fitting(sightings: Sequence[Sighting]) -> Sequence[Sighting]:
    """The first matches, as many as fit in one alert."""
    sizes = accumulate(sum(map(len, sighting)) for sighting in sightings)
    return sightings[: max(sum(size <= MAX_ALERT_CHARACTERS for size in sizes), 1)]


def subject(name: str, sightings: Sequence[Sighting]) -> str:
    """One line, with no text from any page."""
    matches = counted(len(sightings), "new match", "new matches")
    pages = counted(len({sighting.url for sighting in sightings}), "page")
    return f"{printable(name)}: {matches} on {pages}"


def concordance(sightings: Sequence[Sighting]) -> str:
    """Each page's address, and under it a line for each match."""
    lines: dict[str, list[str]] = {}
    for _, url, left, text, right in sightings:
        lines.setdefault(url, [url]).append(f"  {left}[{text}]{right}")
    return "\n\n".join("\n".join(map(printable, page)) for page in lines.values())


def save_page(page: FetchedPage, folder: Path) -> None:
    """Keep a page or a feed as it was served. Each version of it gets a file of its own."""
    words = re.findall("[A-Za-z0-9]+", re.sub("%..", " ", page.url.partition("://")[2]))
    digest = hashlib.sha256(page.url.encode() + page.data).hexdigest()[:12]
    make_folder(folder)
    name = f"{'-'.join(words)[:MAX_NAME_LENGTH]}-{digest}"
    if page.feed is None:
        replace_file(folder / f"{name}.html", _readable(page))
    else:
        replace_file(folder / f"{name}.xml", page.data)


def _readable(page: FetchedPage) -> bytes:
    """The page's bytes, or UTF-8 with a byte order mark if only HTTP named their encoding.

    A file has no HTTP header, and browsers obey the mark before any `<meta>`.
    """
    served = page.served
    with suppress(UnreadablePage):  # raised if only the HTTP header named the encoding
        if decode(page.data, None, lenient=True)[0] == served:
            return page.data
    return codecs.BOM_UTF8 + served.encode(errors="replace")
