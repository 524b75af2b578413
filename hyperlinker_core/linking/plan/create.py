"""Picks the best of the matches that overlap on a page, and names each for the report."""

from collections.abc import Iterable
from typing import NamedTuple

from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.choose import Choice
from hyperlinker_core.linking.plan.model import Verdict
from hyperlinker_core.linking.plan.pinned_patterns import PatternHit
from hyperlinker_core.linking.plan.things import base_form
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.names.matches import SHORTENED, SURNAME_FIRST, UNSURE
from hyperlinker_core.names.words import split

# Of two matches of the same length, the first sort here wins. A text pin gives its name no lead,
# or an answer on `hash function` would take the link from `cryptographic hash` beside it.
_PATTERN, _NAME = range(2)


class _Bid(NamedTuple):
    """A match that competes with those that overlap it. The lowest tuple wins."""

    shortness: int
    rank: int
    distance: int
    verdict: Verdict


def best_matches(
    document: Document, choices: Iterable[Choice], hits: list[PatternHit]
) -> list[Verdict]:
    """A verdict on each match that no better one overlaps, in reading order."""
    alive = [choice for choice in choices if choice.decision.action is not Action.DROP]
    pinned = {(mention.start, mention.end) for mention, _, decision in alive if decision.pin}
    bids = [_pattern_bid(hit, document) for hit in hits if (hit.start, hit.end) not in pinned]
    bids += map(_name_bid, alive)
    return _winners(bids, len(document.prose.text))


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
    # A pin in the guessed order, `Kestrel Bo`, would not find `Bo Kestrel`.
    is_turned = mention.distance & UNSURE and mention.distance & SURNAME_FIRST
    if mention.titled or not mention.base_form or (is_turned and "," not in mention.text):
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
