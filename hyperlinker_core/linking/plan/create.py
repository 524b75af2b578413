"""Picks the mentions on a page that get a link, and those that go to the report."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hyperlinker_core.linking.addresses import is_own, page_key, url_key
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.choose import Choice
from hyperlinker_core.linking.plan.pinned_patterns import PatternHit
from hyperlinker_core.linking.plan.pinned_reach import base_form
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.names.matches import SHORTENED
from hyperlinker_core.names.words import split
from hyperlinker_core.settings import Settings

# Of two matches of the same length, the first sort here wins. A text pin gives its name no lead,
# or an answer on `hash function` would take the link from `cryptographic hash` beside it.
_PATTERN, _NAME = range(2)
_OWN_PAGE = "a page is not linked to itself"


class Verdict(NamedTuple):
    """The decision on a range of a page's text."""

    start: int
    end: int
    label: str
    """The text of the pin that would settle it."""
    decision: Decision
    thing: str
    """The text of the pin that would settle it with its other forms."""


class PageLink(NamedTuple):
    """A link that a page has, and where it stands in the text."""

    offset: int
    address: str


class _Bid(NamedTuple):
    """A match that competes with those that overlap it. The lowest tuple wins."""

    shortness: int
    rank: int
    distance: int
    verdict: Verdict


def plan_links(
    document: Document,
    choices: list[Choice],
    hits: list[PatternHit],
    authors_links: Iterable[PageLink],
    settings: Settings,
) -> Iterator[Verdict]:
    """A verdict on each match that no better one overlaps, in reading order."""
    alive = [choice for choice in choices if choice.decision.action is not Action.DROP]
    pinned = {(mention.start, mention.end) for mention, _, decision in alive if decision.pin}
    bids = [_pattern_bid(hit, document) for hit in hits if (hit.start, hit.end) not in pinned]
    bids += map(_name_bid, alive)
    here = document.key
    scopes = _Scopes(document, settings.once_per)
    for offset, address in authors_links:
        scopes.note(offset, url_key(address))
        scopes.note(offset, page_key(address))
    for verdict in _winners(bids, len(document.prose.text)):
        decision, objection = verdict.decision, ""
        addresses = [option.address for option in decision.options]
        if decision.action is Action.SILENCE:
            pass
        elif here in map(page_key, addresses):
            objection = _OWN_PAGE
        elif not settings.external and not any(map(is_own, addresses)):
            objection = "its target is on another site, and `external` is false"
        elif len(addresses) == 1 and scopes.has(verdict.start, url_key(addresses[0])):
            objection = "its target is linked already, within what `once_per` names"
        elif decision.action is Action.LINK:
            scopes.note(verdict.start, url_key(addresses[0]))
        if objection:
            dropped = decision.demoted(Action.DROP, objection)
            # A pin to another page would still link it.
            dropped = dropped._replace(is_final=objection != _OWN_PAGE)
            verdict = verdict._replace(decision=dropped)
        yield verdict


def verdict_on(choice: Choice) -> Verdict:
    """A choice, with the text that the report gives it."""
    mention, label = choice.mention, _label(choice)
    # Titles may tell namesakes apart, and a doubt about a form is not settled by another form.
    has_namesake = (
        mention.titled and len(choice.entry.names) > 1 and choice.decision.action is Action.ASK
    )
    thing = label if choice.decision.doubts_form or has_namesake else base_form(choice.entry)
    return Verdict(mention.start, mention.end, label, choice.decision, thing)


def _name_bid(choice: Choice) -> _Bid:
    mention = choice.mention
    return _Bid(mention.first - mention.last, _NAME, mention.distance, verdict_on(choice))


def _label(choice: Choice) -> str:
    """The text of the pin that would settle this mention and its inflections, and no more."""
    mention, entry, _ = choice
    shortened = mention.distance >= SHORTENED
    if not shortened and mention.titled:
        return mention.name.text
    if not shortened:
        return base_form(entry)
    if mention.titled or not mention.base_form:
        return " ".join(mention.text.split())
    # In capitals, a surname would read as an acronym.
    return mention.base_form.title() if mention.base_form.isupper() else mention.base_form


def _pattern_bid(hit: PatternHit, document: Document) -> _Bid:
    text = " ".join(document.prose.text[hit.start : hit.end].split())
    word_count = len(split(text)) // 2
    verdict = Verdict(hit.start, hit.end, text, hit.decision, text)
    return _Bid(1 - word_count, _PATTERN, 0, verdict)


def _winners(bids: list[_Bid], length: int) -> list[Verdict]:
    """The bids that no better one overlaps."""
    taken, winners = bytearray(length), []
    for bid in sorted(bids, key=lambda bid: (*bid[:-1], bid.verdict.start)):
        start, end = bid.verdict.start, bid.verdict.end
        if 1 not in taken[start:end]:
            taken[start:end] = b"\1" * (end - start)
            winners.append(bid.verdict)
    return sorted(winners, key=lambda verdict: verdict.start)


class _Scopes:
    """The targets that each page, section or block has a link to."""

    def __init__(self, document: Document, once_per: str) -> None:
        prose = document.prose
        by_name: dict[str, Callable[[int], int]] = {
            "section": prose.section_at,
            "block": prose.block_at,
            "mention": lambda offset: offset,
        }
        self._scope_at = by_name.get(once_per, lambda _: 0)
        self._linked: set[tuple[int, str]] = set()

    def note(self, offset: int, key: str) -> None:
        self._linked.add((self._scope_at(offset), key))

    def has(self, offset: int, key: str) -> bool:
        return (self._scope_at(offset), key) in self._linked
