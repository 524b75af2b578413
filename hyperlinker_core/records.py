"""What the database holds, as plain values.

An address is either a full URL, or starts with `/` and names a file of its own source, as in
`/lidé/index.html#jan`. That is the output path from the site's root, then any query and fragment.
In the path, only `%`, `#` and `?` are percent-encoded.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Origin(StrEnum):
    """How we learnt that a text names an address."""

    LINK = "link"
    WEAK_LINK = "weak-link"  # nofollow or sponsored
    TITLE = "title"
    ALIAS = "alias"
    GLOSSARY = "glossary"
    IMPORT = "import"
    # The rest are the site's own vocabulary, which is never stored.
    SUBJECT = "subject"  # the title, as the page's own sentences write it in lower case
    LABEL = "label"
    SHORT_TITLE = "short-title"
    FILE_NAME = "file-name"
    TOPIC = "topic"  # a part of the title
    SECTION = "section"
    BARE_HEADING = "bare-heading"  # its section does not use its words
    TERM = "term"
    DEFINITION = "definition"
    SPELT_OUT = "spelt-out"
    FIRST_USE = "first-use"
    POINTER = "pointer"


STORED_ORIGINS = frozenset(
    Origin(each) for each in "link weak-link title alias glossary import".split()
)
GUESSED_ORIGINS = frozenset(Origin) - STORED_ORIGINS
PAGE_NAMES = frozenset({Origin.TITLE, Origin.LABEL, Origin.SHORT_TITLE, Origin.POINTER})
"""A sentence can send the reader to a page by one of these."""


class Link(NamedTuple):
    """A text that names an address."""

    text: str
    url: str
    origin: Origin
    kind: str = ""
    """`person`, `title` or `acronym` if the author declared it. If empty, the kind is guessed."""


class ApiObject(NamedTuple):
    """A class, a function or the like in an inventory. It is read on each build, and not stored."""

    name: str
    url: str
    role: str
    """Such as `class` or `method`."""


class PageRecord(NamedTuple):
    """A page of a source. An imported list is one page with an empty path."""

    path: str
    links: tuple[Link, ...] = ()
    """Sorted, and without repeats."""
    title: str = ""
    language: str = ""
    source_file: str = ""
    linkable: bool = True
    """False for a page that is not public."""


def masked(path: str) -> str:
    """What stands for the path of a file that is no public page, since that may be a secret.

    It tells whoever knows the path that the file exists.
    """
    return "#" + hashlib.sha256(path.encode(errors="replace")).hexdigest()[:32]


class PassedOver(NamedTuple):
    """A name that is not linked, so that nothing private spreads. It is never stored."""

    text: str
    place: str
    """The page or the source that has it."""
    reason: str


class Move(NamedTuple):
    """A source's page has a new address."""

    old: str
    new: str
    reason: str


@dataclass(frozen=True)
class Source:
    """One site, crawl or imported list."""

    name: str
    site_url: str = ""
    pages: Mapping[str, PageRecord] = field(default_factory=dict)
    """By path, which is `masked` for all but the public pages."""
    moves: tuple[Move, ...] = ()
    """Sorted, one for each old address."""
    directory_urls: bool = True
    complete: bool = False
    """True if `pages` holds every page of the site, so a link to any other page is broken."""

    def record(self, path: str) -> PageRecord | None:
        """What is known of a file."""
        return self.pages.get(path) or self.pages.get(masked(path))


class Health(StrEnum):
    """What `check` found out about an address."""

    ALIVE = "alive"
    MOVED = "moved"  # permanent redirects, ending at `moved_to`
    DEAD = "dead"  # 404 or 410
    UNKNOWN = "unknown"  # a timeout, 403, 429 or 5xx proves nothing


class Check(NamedTuple):
    """The last test of a full URL, without its fragment."""

    url: str
    health: Health
    detail: str
    checked_at: int
    """Seconds since the epoch."""
    moved_to: str = ""


@dataclass(frozen=True)
class Contents:
    """Everything that a run needs from the database."""

    sources: Mapping[str, Source] = field(default_factory=dict)
    """By name, in order."""
    checks: Mapping[str, Check] = field(default_factory=dict)
    """By URL."""
