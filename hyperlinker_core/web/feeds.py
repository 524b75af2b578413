"""The items of an RSS or Atom feed, each as a piece of HTML."""

import json
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.markup import UnreadablePage, decode
from hyperlinker_core.web.urls import with_fragment

PARSE_SECONDS = 20.0
FEED_TYPES = (
    *("application/rss+xml", "application/atom+xml", "application/rdf+xml"),
    *("application/x-rss+xml", "application/xml", "text/xml", "text/plain"),
)

_DECLARED_ENCODING = re.compile(rb"""\s*+<\?xml[^>]{0,100}?encoding\s*+=\s*+["']([\w.:-]++)""")
_BEFORE_FEED = re.compile(
    r"""(?> \s++ | <\?.*?\?> | <!--.*?--> | <!DOCTYPE [^>\[]*+ (?:\[.*?\]\s*+)? > )*+
        (?= <(?:\w+:)? (?:rss|feed|RDF) [\s>] )""",
    re.VERBOSE | re.DOTALL,
)


class FeedItem(NamedTuple):
    """One story of a feed."""

    url: str
    """The story's own page, or the feed's address if it names none."""
    html: str
    """Its title, summary and content."""
    language: str


def read_feed(url: str, data: bytes, charset: str | None) -> tuple[FeedItem, ...] | None:
    """The items, or None if this is no feed. Raises UnreadablePage."""
    declared = _DECLARED_ENCODING.match(data)
    text = decode(data, charset or (declared[1].decode() if declared else None), lenient=True)[0]
    if not (prolog := _BEFORE_FEED.match(text)):
        return None
    # Without its DOCTYPE a feed defines no entities, so it cannot expand beyond the size limit.
    items = _parse(url, text[prolog.end() :])
    return tuple(
        FeedItem(with_fragment(item["link"], url) or url, item["html"], item["language"])
        for item in items
    )


def _parse(url: str, text: str) -> list[dict[str, str]]:
    if not find_spec("feedparser"):
        raise UnreadablePage("a feed needs feedparser; run: pip install feedparser")
    # -P keeps the script's own folder off the module path.
    command = [sys.executable, "-P", str(Path(__file__).with_name("feed_process.py")), url]
    data = text.encode(errors="replace")
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=PARSE_SECONDS)
    except subprocess.TimeoutExpired:
        raise UnreadablePage(f"the feed was not parsed within {PARSE_SECONDS:g} seconds") from None
    if done.returncode:
        raise UnreadablePage("the feed is damaged")
    items: list[dict[str, str]] = json.loads(done.stdout)
    return items
