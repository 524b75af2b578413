"""What a page asks of crawlers, in `<meta name="robots">` and in the header `X-Robots-Tag`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hyperlinker_core.markup.attributes import read_attributes
from hyperlinker_core.markup.tokens import tokens
from hyperlinker_core.web.fetch import AGENT, Reply

_OUR_NAMES = ("robots", AGENT)
_MAY_HAVE_META = re.compile(rf"""name\s*+=[\s"']*+(?:{"|".join(_OUR_NAMES)})""", re.IGNORECASE)
# Before a colon, any other word names a crawler.
_RULES_WITH_VALUES = ("max-snippet", "max-image-preview", "max-video-preview", "unavailable_after")


class Directives(NamedTuple):
    """What we may do with a page."""

    may_index: bool
    """Harvest and search it."""
    may_follow: bool
    """Request the pages that it links to."""


def read_directives(reply: Reply, html: str = "") -> Directives:
    """The strictest of all the rules that address us or every crawler."""
    lists = [*reply.headers.get_list("x-robots-tag"), *_meta_contents(html)]
    rules = {rule for text in lists for rule in _rules_for_us(text)}
    return Directives(rules.isdisjoint({"noindex", "none"}), rules.isdisjoint({"nofollow", "none"}))


def _meta_contents(html: str) -> Iterator[str]:
    if not _MAY_HAVE_META.search(html):
        return
    for token in tokens(html, 0, len(html)):
        if token.name == "meta" and not token.closes:
            attributes = read_attributes(token.attributes)
            if attributes.get("name", "").strip().lower() in _OUR_NAMES:
                yield attributes.get("content", "")


def _rules_for_us(text: str) -> Iterable[str]:
    """In `nofollow, otherbot: noindex, noarchive`, only the first rule is for us."""
    is_for_us = True
    for item in text.lower().split(","):
        name, colon, rest = (part.strip() for part in item.partition(":"))
        if not colon:
            rest = name
        elif name in _RULES_WITH_VALUES or " " in name:  # a date may hold a comma and a colon
            continue
        else:
            is_for_us = name in (*_OUR_NAMES, "*")
        if is_for_us and ":" not in rest:
            yield from rest.split()
