"""Phrases that the Markdown view and the terminal share."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from hyperlinker_core.report.model import CHANGES, Change, Mention, Repeat

CONTEXT_CHARACTERS = 120
"""How much of a sentence is shown on each side of a mention."""

URL_CHARACTERS = 100
MAX_SAMPLES = 3

MATCHES_LOCK = "The build matches the lock."
MEND_FIRST = "Mend the warnings first, since they cost links"
NO_MENTION_LEFT = "its words were deleted, or are now your own link"

# Signs such as `%2F` and `%23` would change the address's meaning, and stay escaped.
_ESCAPED_TEXT = re.compile(r"(?:%(?:[89A-F][0-9A-F]|2[0789]))+", re.IGNORECASE)
_LINE_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# Control characters, direction overrides, and the stand-ins for a file name's undecodable bytes.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, without characters that a terminal would take as commands."""
    return _UNPRINTABLE.sub("\ufffd", _LINE_BREAKS.sub(" ", text))


def counted(count: int, singular: str, plural: str = "") -> str:
    """`1 link`, `1,200 links`."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def spread(mentions: Sequence[Mention]) -> str:
    """`3 mentions on 2 pages`."""
    pages = {mention.page for mention in mentions}
    return f"{counted(len(mentions), 'mention')} on {counted(len(pages), 'page')}"


def further_links(repeats: Sequence[Repeat]) -> str:
    """`may also link “Word” on a.md, “Word” on b.md`. Empty if there is none."""
    places = [f"“{each.text}” on {each.source or each.page}" for each in repeats[:MAX_SAMPLES]]
    rest = f" and {len(repeats) - len(places):,} more" * (len(repeats) > len(places))
    return f"may also link {', '.join(places)}{rest}" if repeats else ""


def differences(changes: Sequence[Change]) -> str:
    """`2 added, 1 removed, on 24 pages`."""
    counts = Counter(each.change for each in changes)
    parts = [f"{counts[change]:,} {change}" for change in CHANGES if counts[change]]
    if pages := {page for each in changes for page in each.pages}:
        parts.append(f"on {counted(len(pages), 'page')}")
    return ", ".join(parts)


def likelihood(score: float) -> str:
    """`80% likely to be right`. Empty for what the author pinned or declared."""
    return f"{min(max(score, 0.01), 0.99):.0%} likely to be right" if score < 1 else ""


def with_likelihood(score: float, evidence: str) -> str:
    """`80% likely to be right; the page's title`."""
    return "; ".join(filter(None, [likelihood(score), evidence]))


def readable_url(url: str) -> str:
    """An address with its letters decoded, and shortened in the middle."""
    with suppress(UnicodeError):
        url = _ESCAPED_TEXT.sub(lambda escapes: unquote(escapes[0], errors="strict"), url)
    half = URL_CHARACTERS // 2
    return printable(url if len(url) <= URL_CHARACTERS else f"{url[:half]}…{url[1 - half :]}")


def samples(mentions: Sequence[Mention]) -> list[Mention]:
    """A few mentions, from different pages where possible."""
    seen: set[str] = set()
    firsts: list[Mention] = []
    repeats: list[Mention] = []
    for mention in mentions:
        (repeats if mention.page in seen else firsts).append(mention)
        seen.add(mention.page)
    return (firsts + repeats)[:MAX_SAMPLES]


class Excerpt(NamedTuple):
    """A mention's text, and the words before and after it."""

    before: str
    text: str
    after: str


def split_context(mention: Mention) -> Excerpt:
    """A mention's sentence in three parts, cut to a readable length."""
    before = mention.context[: mention.offset]
    after = mention.context[mention.offset + len(mention.text) :]
    if len(before) > CONTEXT_CHARACTERS:
        before = "…" + before[-CONTEXT_CHARACTERS:].split(" ", 1)[-1]
    if len(after) > CONTEXT_CHARACTERS:
        after = after[:CONTEXT_CHARACTERS].rsplit(" ", 1)[0] + "…"
    return Excerpt(printable(before), printable(mention.text), printable(after))
