"""Applies a language model's answers to a page, and finds the mentions that still lack one."""

from collections.abc import Iterable, Sequence

from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import OpenMention, Verdict
from hyperlinker_core.linking.plan.placement import PageLink, place_links
from hyperlinker_core.linking.plan.quotes import quote
from hyperlinker_core.linking.trust.decisions import Action, Decision

# A dropped candidate with at least this chance is still put to a model.
_NARROW_DROP = 0.08


def is_for_model(decision: Decision) -> bool:
    """Whether a model has a say. It has none on a pin, or on a candidate without a real chance."""
    if decision.pin or decision.action is Action.SILENCE or not decision.options:
        return False
    is_dropped = decision.action is Action.DROP
    return not is_dropped or max(option.chance for option in decision.options) >= _NARROW_DROP


def with_answer(verdict: Verdict, document: Document, decider: Decider) -> Verdict:
    """The verdict after the model's answer, if there is one."""
    text, decision = verdict.reach.open_as, verdict.decision
    if not (text and decider.answers.about(text)):
        return verdict
    shown = decider.index.address_book.addresses.shown
    options = {shown(option.address): option for option in decision.options}
    if not (answer := decider.answers.holding(text, options, document.page)):
        return verdict
    if answer.is_unsure:
        action = Action.ASK if decision.action is Action.ASK else Action.SUGGEST
        decision = Decision(action, answer.reason, decision.options)
        decision = decision._replace(doubts_form=verdict.decision.doubts_form)
    elif chosen := options.get(answer.url):
        decision = Decision(Action.LINK, answer.reason, (chosen._replace(chance=1.0),))
    else:
        # Words that kept a shorter name from being linked go on doing so: no one has judged it.
        action = Action.DROP if decision.action is Action.DROP else Action.SILENCE
        decision = Decision(action, answer.reason, decision.options * (action is Action.DROP))
    reach = verdict.reach._replace(open_as="", model_is_unsure=answer.is_unsure)
    return verdict._replace(decision=decision, reach=reach)


def open_mentions(
    document: Document,
    verdicts: Iterable[Verdict],
    authors_links: Sequence[PageLink],
    decider: Decider,
) -> tuple[OpenMention, ...]:
    """For each open choice on a public page, the mention that a yes would link first."""
    if not document.is_published:
        return ()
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
