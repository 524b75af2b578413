"""Picks the best of the matches that overlap on a page."""

from collections.abc import Sequence
from operator import itemgetter

from hyperlinker_core.linking.mentions.mention import Mention
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.model import Reach, Verdict
from hyperlinker_core.linking.plan.pinned_patterns import PatternHit
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.names.words import split

# Of two matches of the same length, the first sort here wins. A text pin gives its name no lead,
# or an answer on `hash function` would take the link from `cryptographic hash` beside it.
_PATTERN, _NAME = range(2)

# A match that competes with those that overlap it. The lowest rank wins: that is the one with most
# words, then a pattern, then the closest spelling, then the first. A plain tuple, for speed.
_Bid = tuple[tuple[bool, int, int, int, int], Verdict]


def best_matches(
    document: Document, names: Sequence[tuple[Mention, Verdict]], hits: Sequence[PatternHit]
) -> list[Verdict]:
    """A verdict on each match that no better one overlaps, in reading order."""
    bids = _pattern_bids(document, names, hits) if hits else []
    bids += (
        (
            (
                _yields(verdict),
                mention.first - mention.last,
                _NAME,
                mention.distance,
                mention.start,
            ),
            verdict,
        )
        for mention, verdict in names
        if verdict.decision.action is not Action.DROP
    )
    taken, winners = bytearray(len(document.prose.text)), []
    for _, verdict in sorted(bids, key=itemgetter(0)):
        start, end = verdict.start, verdict.end
        if 1 not in taken[start:end]:
            taken[start:end] = b"\1" * (end - start)
            winners.append(verdict)
    return sorted(winners, key=itemgetter(0))


def _yields(verdict: Verdict) -> bool:
    return verdict.decision.is_guess and verdict.decision.action is not Action.LINK


def _pattern_bids(
    document: Document, names: Sequence[tuple[Mention, Verdict]], hits: Sequence[PatternHit]
) -> list[_Bid]:
    """A pattern yields to a text pin on the very same words."""
    by_span, bids = {(each.start, each.end): each for _, each in names}, []
    for hit in hits:
        name = by_span.get((hit.start, hit.end))
        if name and name.decision.pin and name.decision.action is not Action.DROP:
            continue
        text = " ".join(document.prose.text[hit.start : hit.end].split())
        reach = name.reach if name else Reach((text,))
        rank = False, 1 - len(split(text)) // 2, _PATTERN, 0, hit.start
        bids.append((rank, Verdict(hit.start, hit.end, text, hit.decision, text, reach)))
    return bids
