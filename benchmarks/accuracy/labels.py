"""Finds the mention and the target that each label is about."""

import csv
import hashlib
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from benchmarks.accuracy.sites import RealSite
from hyperlinker_core.linking.mentions.mention import Mention, PageMentions
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.plumbing.text_marks import OPAQUE

OWN_LABELS = Path(__file__).with_name("labels.csv")
"""Model-labelled links. They name their place and target by digests, and so hold no site's text."""

_UNSEEN = re.compile(rf"[\s{OPAQUE}]")


class Label(NamedTuple):
    """Whether an editor would keep a link on a range of a page's prose."""

    start: int
    end: int
    target: str
    """The `digest` of the target's `canonical` URL."""
    right: bool


def canonical(url: str) -> str:
    """A URL as the public labels spell it: no scheme, `www.`, fragment, index page or last `/`."""
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        return url
    path = re.sub(r"/(index\.html)?$", "", posixpath.normpath(unquote(parts.path) or "/"))
    return parts.netloc.lower().removeprefix("www.") + path + (parts.query and f"?{parts.query}")


def digest(text: str) -> str:
    """A short stand-in for a text."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]


def place_of(document: Document, start: int, end: int) -> str:
    """A digest of a mention's page, its text and the characters before it."""
    text = document.prose.text
    before = _UNSEEN.sub("", text[max(0, start - 80) : start])[-20:]
    return digest(f"{document.page.path} {before} {_UNSEEN.sub('', text[start:end])}")


class Labels:
    """All labels of one site."""

    def __init__(self, site: RealSite) -> None:
        self._folder = site.folder
        self._public: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
        self._own: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
        if site.public_labels:
            for row in _rows(site.public_labels, "\t"):
                self._public[row["page"]].append(row)
        for row in _rows(OWN_LABELS, ","):
            if row["site"] == site.name:
                self._own[row["place"]].append(row)

    def public(self, document: Document) -> Iterator[Label]:
        """The labels that came with the site. They count a text's places in the page's `<main>`."""
        rows = self._public.get(document.page.path, [])
        text = _MainText(self._folder / document.page.path).text if rows else ""
        for row in rows:
            place = [*re.finditer(re.escape(row["text"]), text)][int(row["nth"])]
            start, end = _same_place(text, *place.span(), document.prose.text)
            yield Label(start, end, digest(row["target"]), row["verdict"] == "right")

    def own(self, document: Document, mentions: PageMentions) -> Iterator[Label]:
        """The labels of `OWN_LABELS`."""
        spans = {(each.start, each.end) for each in mentions if each.free}
        places = {place_of(document, *span): span for span in sorted(spans, reverse=True)}
        for place, span in places.items():
            for row in self._own.get(place, ()):
                yield Label(*span, row["target"], row["verdict"] == "right")


def is_about(label: Label, mention: Mention) -> bool:
    """A link on a longer text is not wrong because a link on a piece of it would be."""
    if label.right:
        return mention.start < label.end and label.start < mention.end
    return label.start <= mention.start and mention.end <= label.end


def _rows(file: Path, delimiter: str) -> list[dict[str, str]]:
    with file.open(encoding="utf-8", newline="") as stream:
        return [*csv.DictReader(stream, delimiter=delimiter, quoting=csv.QUOTE_NONE)]


class _MainText(HTMLParser):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self.feed(file.read_bytes().decode().partition("<main>")[2])
        self.close()
        self.text = re.sub(r"\s+", " ", "".join(self._pieces))

    def handle_data(self, data: str) -> None:
        self._pieces.append(data)


def _same_place(text: str, start: int, end: int, prose: str) -> tuple[int, int]:
    """The range of our prose that has the same words, and most of the same characters round it."""
    before, after = _UNSEEN.sub("", text[:start][-90:]), _UNSEEN.sub("", text[end : end + 90])

    def agreement(place: re.Match[str]) -> int:
        left = _UNSEEN.sub("", prose[: place.start()][-200:])
        right = _UNSEEN.sub("", prose[place.end() : place.end() + 200])
        return len(posixpath.commonprefix([before[::-1], left[::-1]])) + len(
            posixpath.commonprefix([after, right])
        )

    words = r"\s*".join(map(re.escape, text[start:end].split()))
    best = max(re.finditer(words, prose), key=agreement, default=None)
    return best.span() if best else (0, 0)
