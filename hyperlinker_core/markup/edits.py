"""Puts new links and new addresses into a page's HTML, and changes no other character."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from hyperlinker_core.markup.elements import HTML_IN_FOREIGN, WRAPPABLE
from hyperlinker_core.markup.own_anchors import (
    END_TAG,
    Edit,
    LinkAttributes,
    edited,
    escaped,
    start_tag,
)
from hyperlinker_core.markup.prose import Anchor, Prose, Span
from hyperlinker_core.markup.source_map import SourceMap, Stretch
from hyperlinker_core.markup.titles import Titles
from hyperlinker_core.markup.tokens import WHITE_SPACE, Token, token_at, tokens

_NEEDS_QUOTES = re.compile(f"[{WHITE_SPACE}=`]")
_HARMLESS = ("", "wbr")  # comments and break hints may stand inside a link


class NewLink(NamedTuple):
    """A link to add, around a free range of `Prose.text` or one of `Prose.inline_code`."""

    start: int
    end: int
    href: str
    attributes: LinkAttributes = ()


def splice(
    source: str,
    prose: Prose,
    links: Iterable[NewLink],
    hrefs: Iterable[tuple[Anchor, str]] = (),
    insertions: Iterable[tuple[int, str]] = (),
) -> str:
    """Add links to the source that `prose` was scanned from, and give anchors new addresses.

    `insertions` are pieces of HTML, each with its position.
    """
    new = dict(hrefs)
    edits = [
        _new_address(source, span, new[anchor])
        for anchor, spans in (zip(prose.links, prose.positions.hrefs, strict=True) if new else ())
        for span in (spans if anchor in new else ())
    ]
    source_map, links = SourceMap(source, prose), sorted(links)
    titles = Titles(source) if any(link.attributes for link in links) else None
    code = dict(zip(prose.inline_code, prose.positions.inline_code, strict=True))
    reached = 0
    for start, end, href, attributes in links:
        element = code.get((start, end))
        if start < reached or not (element or prose.is_free(start, end)):
            raise ValueError(f"the text from {start} to {end} is locked, or linked twice")
        reached = end
        groups = _unbroken(source_map.stretches(start, end))
        parts = [element] if element else [p for group in groups for p in _parts(source, group)]
        for left, right in parts:
            fitted = titles.fitted(attributes, left, right) if titles else attributes
            edits += Edit(left, left, start_tag(href, fitted)), Edit(right, right, END_TAG)
    edits += (Edit(position, position, html) for position, html in insertions)
    return edited(source, sorted(edits, key=lambda edit: edit.start))


def _new_address(source: str, span: Span, href: str) -> Edit:
    start, end = span
    value = escaped(href)
    if source[start - 1] in "\"'":
        return Edit(start, end, value)
    if source[start - 1] not in WHITE_SPACE + "=":
        return Edit(start, end, f'="{value}"')  # after a bare `href`
    return Edit(start, end, f'"{value}"' if not value or _NEEDS_QUOTES.search(value) else value)


def _unbroken(stretches: Iterable[Stretch]) -> list[list[Stretch]]:
    """Group the stretches. A new group starts after a block's edge, an image or the like."""
    groups: list[list[Stretch]] = []
    for stretch in stretches:
        if not stretch.joined:
            groups.append([])
        groups[-1].append(stretch)
    return groups


def _parts(source: str, stretches: list[Stretch]) -> Iterator[Span]:
    """The spans of source that each get an `a`: as few as possible, and properly nested.

    "Jan Hus" in `Jan <b>Hus</b>` takes one. In `Jan <b>Hus said</b>` it takes two, one on each
    side of `<b>`, because a link cannot hold half of an element.
    """
    start, end = stretches[0].start, stretches[-1].end
    if len(stretches) == 1:
        yield start, end
        return
    gaps = [list(tokens(source, left.end, right.start)) for left, right in pairwise(stretches)]
    cuts = _unpaired(token for gap in gaps for token in gap)
    if cuts and cuts[0].closes:
        start, cuts = _take_in_start_tags(source, stretches[0], cuts)
    while cuts and (end_tag := token_at(source, end)) and _are_a_pair(cuts[-1], end_tag):
        end = end_tag.end
        cuts.pop()
    cut_starts = {cut.start for cut in cuts}
    for gap in gaps:
        if found := [token for token in gap if token.start in cut_starts]:
            yield start, found[0].start
            start = found[-1].end
    yield start, end


def _unpaired(between: Iterable[Token]) -> list[Token]:
    """The tags without a partner: of `<i>`, `</i>` and `<b>`, that is `<b>`."""
    left: list[Token] = []
    for token in between:
        if left and _are_a_pair(left[-1], token):
            left.pop()
        elif token.name not in _HARMLESS:
            left.append(token)
    return left


def _take_in_start_tags(source: str, first: Stretch, cuts: list[Token]) -> tuple[int, list[Token]]:
    """Start the link before `<b>` in `<b>Jan</b> Hus`, so that it holds the whole element.

    Returns the new start, and the tags in `cuts` that still have no partner.
    """
    start, taken = first.start, 0
    before = list(tokens(source, first.earlier, start))
    if _leaves_foreign_open(before):
        # In `<svg><b>` the `b` ends the picture. An `a` put before it would be inside the picture.
        return start, cuts
    for token, cut in zip(reversed(before), cuts, strict=False):
        if token.end != start or not _are_a_pair(token, cut):
            break
        start, taken = token.start, taken + 1
    return start, cuts[taken:]


def _leaves_foreign_open(tags: list[Token]) -> bool:
    depths = dict.fromkeys(HTML_IN_FOREIGN, 0)
    for tag in tags:
        if tag.name in depths and not tag.self_closing:
            depths[tag.name] = max(0, depths[tag.name] + (-1 if tag.closes else 1))
    return any(depths.values())


def _are_a_pair(first: Token, second: Token) -> bool:
    same_element = first.name == second.name and first.name in WRAPPABLE
    return same_element and not first.closes and second.closes
