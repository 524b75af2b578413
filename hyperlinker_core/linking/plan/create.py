"""Which mentions on a page become links."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hyperlinker_core.linking.addresses import is_own, page_key, url_key
from hyperlinker_core.linking.mentions.finder import Occurrence
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.choose import Choice, Chooser, by_span
from hyperlinker_core.linking.plan.pinned_patterns import PatternHit
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.names.matches import SHORTENED
from hyperlinker_core.names.words import split
from hyperlinker_core.settings import Settings

# Who wins words of the same length.
_TEXT_PIN, _PATTERN_PIN, _HARVEST = range(3)


class Outcome(NamedTuple):
    """A mention that is linked or reported. `label` is the text that a pin for it would have."""

    start: int
    end: int
    label: str
    decision: Decision


class _Bid(NamedTuple):
    """A claim on some words. The longest wins, then the closest, then the leftmost."""

    shortness: int
    rank: int
    distance: int
    outcome: Outcome


def plan_links(
    document: Document,
    occurrences: list[Occurrence],
    chooser: Chooser,
    hits: list[PatternHit],
    authors_targets: Iterable[tuple[int, str]],
    settings: Settings,
) -> Iterator[Outcome]:
    """The page's mentions to link or to report, in reading order."""
    bids = [_pattern_bid(hit, document) for hit in hits]
    for rivals in by_span(each for each in occurrences if each.free and chooser.has_chance(each)):
        choice = chooser.choose(rivals)
        if choice.decision.action is not Action.DROP:
            bids.append(_name_bid(choice))
    here = document.key
    scope = _Scopes(document, settings.once_per)
    for offset, address in authors_targets:
        scope.note(offset, url_key(address))
        scope.note(offset, page_key(address))
    for outcome in _winners(bids, len(document.prose.text)):
        decision = outcome.decision
        addresses = [option.address for option in decision.options]
        if decision.action is Action.SILENCE or here in map(page_key, addresses):
            continue
        if not settings.external and not any(map(is_own, addresses)):
            continue
        if len(addresses) == 1 and scope.has(outcome.start, url_key(addresses[0])):
            continue
        if decision.action is Action.LINK:
            scope.note(outcome.start, url_key(addresses[0]))
        yield outcome


def _name_bid(choice: Choice) -> _Bid:
    occurrence, match = choice.occurrence, choice.occurrence.match
    rank = _TEXT_PIN if choice.decision.pin else _HARVEST
    outcome = Outcome(match.start, match.end, _label(occurrence), choice.decision)
    return _Bid(match.first - match.last, rank, match.distance, outcome)


def _label(occurrence: Occurrence) -> str:
    """The text of the pin that would settle this mention and its inflections, and no more."""
    match = occurrence.match
    person, shortened = occurrence.entry.names[0].person, match.distance >= SHORTENED
    if not shortened and match.titled:
        return match.name.text
    if not shortened:
        return person.plain if person and person.titles else occurrence.entry.label
    if match.titled or not match.base_form:
        return " ".join(occurrence.text.split())
    # In capitals, a surname would read as an acronym.
    return match.base_form.title() if match.base_form.isupper() else match.base_form


def _pattern_bid(hit: PatternHit, document: Document) -> _Bid:
    text = " ".join(document.prose.text[hit.start : hit.end].split())
    word_count = len(split(text)) // 2
    return _Bid(1 - word_count, _PATTERN_PIN, 0, Outcome(hit.start, hit.end, text, hit.decision))


def _winners(bids: list[_Bid], length: int) -> list[Outcome]:
    """The bids that no better one overlaps. A mere suggestion never keeps a pin from its words."""
    pinned, taken, winners = bytearray(length), bytearray(length), []
    for *_, (start, end, _, decision) in bids:
        if decision.pin and decision.action is Action.LINK:
            pinned[start:end] = b"\1" * (end - start)
    for bid in sorted(bids, key=lambda bid: (*bid[:-1], bid.outcome.start)):
        start, end, _, decision = bid.outcome
        doubtful = decision.action is Action.SUGGEST and not decision.pin
        if 1 not in taken[start:end] and not (doubtful and 1 in pinned[start:end]):
            taken[start:end] = b"\1" * (end - start)
            winners.append(bid.outcome)
    return sorted(winners, key=lambda outcome: outcome.start)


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
