"""Picks the best of the matches that overlap on a page."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter

from hyperlinker_core.linking.mentions.mention import Mention
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.model import Reach, Verdict
from hyperlinker_core.linking.plan.pinned_patterns import PatternHit
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.names.matches import OTHER_CASE
from hyperlinker_core.names.words import split

# Of two matches of the same length, the first sort here wins. A text pin gives its name no lead,
# or an answer on `hash function` would take the link from `cryptographic hash` beside it.
_PATTERN, _NAME = range(2)

# A match that competes with those that overlap it. The lowest rank wins: that is the one with most
# words, then a pattern, then the closest spelling, then the first. A plain tuple, for speed.
_Rank = tuple[bool, int, int, int, int]
_Bid = tuple[_Rank, Verdict]


def best_matches(
    document: Document, names: Sequence[tuple[Mention, Verdict]], hits: Sequence[PatternHit]
) -> list[Verdict]:
    """A verdict on each match that no better one overlaps, in reading order."""
    bids = _pattern_bids(document, names, hits) if hits else []
    bids += (
        (_rank(mention, _yields(verdict)), verdict)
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


def outbid_until_pinned(
    names: Sequence[tuple[Mention, Verdict]], winners: Sequence[Verdict]
) -> Iterator[Verdict]:
    """The matches that lost their words, and that a pin would make win them.

    The question `file analysis report` yields to a link on `file analysis`, and a question on
    `stream` to one on `data stream`. A pin ends either, so the report must list them with it.
    """
    won, ends = {each[:2] for each in winners}, [each.end for each in winners]
    ranks = {each[:2]: _rank(mention, _yields(each)) for mention, each in names if each[:2] in won}
    for mention, verdict in names:
        if verdict[:2] in won or not verdict.reach.texts or verdict.decision.pin:
            continue
        first = bisect_right(ends, verdict.start)
        rivals = [each[:2] for each in winners[first : bisect_left(ends, verdict.end) + 1]]
        rivals = [span for span in rivals if span[0] < verdict.end]
        if not rivals:
            continue
        rank = _rank_if_pinned(mention, verdict.reach.texts)
        # A winner without a rank is a pattern's.
        if all(span in ranks and rank < ranks[span] for span in rivals):
            lost = verdict.decision.demoted(Action.DROP, "another name has some of its words")
            yield verdict._replace(decision=lost, reach=verdict.reach._replace(open_as=""))


def _rank_if_pinned(mention: Mention, pin_texts: Sequence[str]) -> _Rank:
    """A pin on `disk image` is closer to those words than the title `Disk image` was."""
    text = " ".join(mention.text.split())
    if text in pin_texts or (text.islower() and any(map(str.islower, pin_texts))):
        mention = mention._replace(distance=mention.distance & ~OTHER_CASE)
    return _rank(mention, yields=False)


def _rank(mention: Mention, yields: bool) -> _Rank:
    return yields, mention.first - mention.last, _NAME, mention.distance, mention.start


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
