"""Compares two renderings of a page, which may differ in their links and in nothing else."""

from typing import NamedTuple

from hyperlinker_core.markup.attributes import read_attributes
from hyperlinker_core.markup.tokens import Token, token_at, tokens


class Difference(NamedTuple):
    """A link round a range of the old HTML, or a new address for the start tag in that range."""

    start: int
    end: int
    href: str
    is_new: bool


def link_differences(old: str, new: str) -> list[Difference] | None:
    """None if anything but links differs."""
    differences: list[Difference] = []
    in_old = in_new = 0
    opened: tuple[int, str] | None = None
    for tag in (each for each in tokens(new, 0, len(new)) if each.name == "a"):
        if not old.startswith(between := new[in_new : tag.start], in_old):
            return None
        in_old, in_new = in_old + len(between), tag.end
        counterpart = token_at(old, in_old)
        if opened:
            if not tag.closes:
                return None
            differences.append(Difference(opened[0], in_old, opened[1], is_new=True))
            opened = None
        elif old.startswith(new[tag.start : tag.end], in_old):
            in_old += tag.end - tag.start
        elif tag.closes:
            return None
        elif counterpart and counterpart.name == "a" and not counterpart.closes:
            if _without_href(counterpart) != _without_href(tag):
                return None
            differences.append(Difference(in_old, counterpart.end, _href(tag), is_new=False))
            in_old = counterpart.end
        else:
            opened = in_old, _href(tag)
    return differences if not opened and old[in_old:] == new[in_new:] else None


def _href(tag: Token) -> str:
    return read_attributes(tag.attributes).get("href", "")


def _without_href(tag: Token) -> dict[str, str]:
    return {**read_attributes(tag.attributes), "href": ""}
