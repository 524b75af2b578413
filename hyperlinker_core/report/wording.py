"""Phrases that the Markdown view and the terminal share."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hyperlinker_core.report.model import Mention

CONTEXT_CHARACTERS = 120
"""How much of a sentence is shown on each side of a mention."""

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


def samples(mentions: Sequence[Mention], count: int) -> list[Mention]:
    """Up to `count` mentions, from different pages where possible."""
    seen: set[str] = set()
    firsts: list[Mention] = []
    repeats: list[Mention] = []
    for mention in mentions:
        (repeats if mention.page in seen else firsts).append(mention)
        seen.add(mention.page)
    return (firsts + repeats)[:count]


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
