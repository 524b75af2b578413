"""Reads a page's language, title, description, robots rules, base and redirect from its tags."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from hyperlinker_core.markup.entities import decode_text, well_formed
from hyperlinker_core.markup.tags import trimmed_address
from hyperlinker_core.markup.tokens import raw_text_end
from hyperlinker_core.markup.walk import Note

_HEAD_TAGS = frozenset({"base", "html", "meta", "title"})
_IMMEDIATE_REFRESH = re.compile(
    r"""\s*+ 0++ (?:\.[0-9.]*+)?+ (?=[\s;,]) \s*+ [;,]?+ \s*+ (?:url \s*+ = \s*+)?+
        (?: "([^"]*+) | '([^']*+) | (.*+) )""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)


class Head(NamedTuple):
    language: str = ""
    title: str = ""
    description: str = ""
    base: str | None = None
    redirect: str | None = None
    robots: str = ""


def read_head(source: str, notes: Iterable[Note]) -> Head:
    """Read the tags that a walk has noted. Of two titles, bases or redirects, the first counts."""
    facts: dict[str, str] = {}
    for tag, element, position, _, _ in [note for note in notes if note[1].name in _HEAD_TAGS]:
        attributes, name = tag.attributes or {}, element.name
        if element.foreign or element.outer.name == "template":
            continue
        if name == "html":
            facts["language"] = (attributes.get("lang") or attributes.get("xml:lang", "")).strip()
        elif name == "title" and "title" not in facts:
            start = position + tag.length
            title = decode_text(source[start : raw_text_end(source, name, start)])
            facts["title"] = " ".join(well_formed(title).split())
        elif name == "base" and "href" in attributes:
            facts.setdefault("base", trimmed_address(attributes["href"]))
        elif name == "meta" and attributes.get("name", "").lower() == "description":
            facts.setdefault("description", attributes.get("content", ""))
        elif name == "meta" and attributes.get("name", "").strip().lower() == "robots":
            facts["robots"] = f"{facts.get('robots', '')},{attributes.get('content', '')}"
        elif name == "meta" and (address := _redirect(attributes)):
            facts.setdefault("redirect", address)
    return Head(**facts)


def says_noindex(robots: str) -> bool:
    """Whether rules for robots, such as `noindex, follow`, keep a page out of search engines."""
    # In `max-image-preview: none`, the last word is a value and no rule.
    rules = re.findall(r"[\w-]+(?:\s*:\s*[\w-]+)?", robots.lower())
    return "noindex" in rules or "none" in rules


def _redirect(attributes: dict[str, str]) -> str:
    if attributes.get("http-equiv", "").lower() != "refresh":
        return ""
    found = _IMMEDIATE_REFRESH.match(attributes.get("content", ""))
    return trimmed_address("".join(found.groups(""))) if found else ""
