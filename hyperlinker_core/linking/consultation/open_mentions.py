"""Finds the mentions on a page that still lack a language model's answer."""

from typing import NamedTuple

from hyperlinker_core.linking.mentions.mention import PageMentions
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.page import before_placement
from hyperlinker_core.linking.plan.placement import place_links
from hyperlinker_core.linking.plan.quotes import quote
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.report.model import Mention as Quote


class OpenMention(NamedTuple):
    """A mention on a public page that a model's yes would link."""

    text: str
    """That of the answer."""
    addresses: tuple[str, ...]
    chance: float
    quote: Quote


def open_mentions(
    document: Document, mentions: PageMentions, decider: Decider
) -> tuple[OpenMention, ...]:
    """For each open choice on a public page, the mention that a yes would link first."""
    if not document.is_published:
        return ()
    verdicts, authors_links = before_placement(document, mentions, decider)
    # As suggestions they take no room from each other, and the model may refuse any of them.
    suggestions = [
        each._replace(decision=Decision(Action.SUGGEST, "", each.decision.options))
        for each in verdicts
        if each.reach.open_as and not each.decision.pin
    ]
    placed = place_links(document, suggestions, authors_links, decider) if suggestions else []
    if document.prose.out_of_sight:
        placed.sort(key=lambda verdict: not document.prose.is_in_sight(verdict.start))
    firsts: dict[tuple[str, tuple[str, ...]], OpenMention] = {}
    for start, end, _, decision, _, reach in placed:
        key = reach.open_as, tuple(sorted(option.address for option in decision.options))
        if decision.action is Action.SUGGEST and key not in firsts:
            chance = max(option.chance for option in decision.options)
            firsts[key] = OpenMention(*key, chance, quote(document, start, end))
    return tuple(firsts.values())
