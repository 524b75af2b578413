"""Applies a language model's answers to a page."""

from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.plan.model import Verdict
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
