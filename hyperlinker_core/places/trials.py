"""Tries edits to a source file, and keeps those by which its HTML gains just the wanted link.

All of a file's edits are tried at once, so most files are rendered once more. Only if that goes
wrong are they tried in halves.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hyperlinker_core.markup import Span
from hyperlinker_core.markup.own_anchors import Edit, edited
from hyperlinker_core.places.differences import Difference, link_differences
from hyperlinker_core.places.guesses import SourceText
from hyperlinker_core.places.rendering import Spot

# The words round a mention nearly always single it out, and each further try costs a rendering.
MOST_TRIES = 4

_ONLY_TAGS = re.compile(r"(?:<[^<>]*>)*")


class Wish(NamedTuple):
    """A link that the HTML is to have, and the edits that might make it, the likeliest first."""

    positions: Span
    """Of the words that get a new link, or of the address that is replaced."""
    href: str
    is_new: bool
    edits: tuple[Edit, ...]


def wish_for_link(source: SourceText, spot: Spot, href: str) -> Wish:
    """To put a new link round some words."""
    guesses = source.guesses(spot.wording, spot.rank)[:MOST_TRIES]
    spans = (source.link_text(each.span, spot.wording.words, spot.is_code) for each in guesses)
    edits = (
        Edit(start, end, f"[{source.text[start:end]}]({href})")
        for start, end in spans
        if not source.is_in_macro((start, end))
    )
    return Wish(spot.positions, href, True, tuple(edits))


def wish_for_address(source: SourceText, words: str, old: str, at: Span, href: str) -> Wish:
    """To change the address of one of the author's links."""
    spans = (span for span in source.addresses(old, words) if not source.is_in_macro(span))
    return Wish(at, href, False, tuple(Edit(*span, href) for span in spans))


def with_edits(text: str, edits: Sequence[Edit]) -> str:
    """Several links may share the edit of one definition."""
    return edited(text, sorted(set(edits)))


class Trials:
    """`html` is what `render` makes of the unchanged `text`."""

    def __init__(self, text: str, html: str, render: Callable[[str], str]) -> None:
        self._text, self._html, self._render = text, html, render
        self._wishes: Sequence[Wish] = ()
        self._kept: dict[Wish, Edit] = {}

    def grant(self, wishes: Sequence[Wish]) -> dict[Wish, Edit]:
        """The edit for each wish that has one. They have been rendered all together."""
        self._wishes, self._kept = wishes, {}
        for turn in range(max((len(wish.edits) for wish in wishes), default=0)):
            # Links that share a definition share its edit, but words get only one link.
            taken = {edit.start for wish, edit in self._kept.items() if wish.is_new}
            waiting = (wish for wish in wishes if wish not in self._kept and wish.edits[turn:])
            tried = {w: w.edits[turn] for w in waiting if w.edits[turn].start not in taken}
            if tried and not self._keep(tried) and len(tried) > 1:
                self._sift(self._without_raw_html(tried))
        return self._kept

    def _sift(self, tried: dict[Wish, Edit]) -> None:
        if tried and not self._keep(tried) and (half := len(items := [*tried.items()]) // 2):
            self._sift(dict(items[:half]))
            self._sift(dict(items[half:]))

    def _keep(self, tried: dict[Wish, Edit]) -> bool:
        """Keep all of these edits, or none."""
        together = self._kept | tried
        html = self._render_with([*together.values()])
        granted = None if html is None else self._granted_by(html)
        if granted is None or not granted >= together.keys():
            return False
        self._kept = together
        return True

    def _render_with(self, edits: Sequence[Edit]) -> str | None:
        """None if they overlap."""
        if any(left.end > right.start for left, right in pairwise(sorted(set(edits)))):
            return None
        return self._render(with_edits(self._text, edits))

    def _without_raw_html(self, tried: dict[Wish, Edit]) -> dict[Wish, Edit]:
        """There a link stays text, so one rendering with numbered addresses shows all of those."""
        ends = {edit.start: edit.end for wish, edit in tried.items() if wish.is_new}
        numbered = [Edit(a, b, f"[{self._text[a:b]}](#tried-{a})") for a, b in ends.items()]
        shown = re.findall(r"\]\(#tried-(\d+)\)", self._render_with(numbered) or "")
        raw = set(map(int, shown))
        return {wish: edit for wish, edit in tried.items() if edit.start not in raw}

    def _granted_by(self, html: str) -> set[Wish] | None:
        """None if the HTML has a difference that nobody wished for."""
        if (differences := link_differences(self._html, html)) is None:
            return None
        granted = set()
        for difference in differences:
            if not (wish := next((w for w in self._wishes if self._is(difference, w)), None)):
                return None
            granted.add(wish)
        return granted

    def _is(self, difference: Difference, wish: Wish) -> bool:
        (start, end), (left, right, href, is_new) = wish.positions, difference
        if (href, is_new) != (wish.href, wish.is_new) or not left <= start <= end <= right:
            return False
        margins = self._html[left:start] + self._html[end:right]
        return not is_new or bool(_ONLY_TAGS.fullmatch(margins))
