"""The review queue: one question for each thing, the most useful answer first."""

from collections import defaultdict
from collections.abc import Iterable

from hyperlinker_core.linking.plan.model import Outcome
from hyperlinker_core.linking.plan.things import pin_key
from hyperlinker_core.linking.results.findings import all_options
from hyperlinker_core.linking.results.offers import Offers
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.report.model import Question

# Added links are worth a question if so many of them are expected to be wrong, and they are not
# nearly certain.
_WRONG_LINKS_TO_ASK = 0.5
_NEARLY_CERTAIN = 0.95


def review_queue(
    outcomes: Iterable[Outcome], stale_links: Iterable[Question], offers: Offers, once_per: str
) -> list[Question]:
    """The questions, ordered by how many links their answers are expected to put right."""
    things: defaultdict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        action = outcome.decision.action
        if action is not Action.DROP and (action is not Action.LINK or _chance(outcome) < 1):
            things[pin_key(outcome.thing)].append(outcome)
    ranked = [(float(len(question.mentions)), question) for question in stale_links]
    for group in _merged(things):
        gain = _expected_gain(group, once_per)
        if _is_open(group) or _is_doubtful(group, gain):
            ranked.append((gain, _question(group, offers)))
    ranked.sort(key=lambda pair: (-pair[0], pair[1].text))
    return [question for _, question in ranked]


def _merged(things: dict[str, list[Outcome]]) -> Iterable[list[Outcome]]:
    """Ask about `routers` together with `router`, whose pin covers it, if their target is one."""
    for key in sorted(things, key=len, reverse=True):
        group = things[key]
        reaches = {each.reach.texts for each in group}
        covering = set.intersection(*({*map(pin_key, texts)} for texts in reaches))
        for other in sorted(covering & things.keys()):
            if len(other) < len(key) and _addresses(group) <= _addresses(things[other]):
                things[other] += things.pop(key)
                break
    return things.values()


def _addresses(group: list[Outcome]) -> set[str]:
    return {option.address for outcome in group for option in outcome.decision.options}


def _chance(outcome: Outcome) -> float:
    options = outcome.decision.options
    return max(option.chance for option in options) if options[1:] else options[0].chance


def _is_open(group: list[Outcome]) -> bool:
    return any(outcome.decision.action is not Action.LINK for outcome in group)


def _is_doubtful(group: list[Outcome], gain: float) -> bool:
    return gain >= _WRONG_LINKS_TO_ASK and min(map(_chance, group)) < _NEARLY_CERTAIN


def _expected_gain(group: list[Outcome], once_per: str) -> float:
    """A yes adds the links that are missing, and a no takes away those that were added."""
    if once_per == "page":
        linked_last = sorted(group, key=lambda outcome: outcome.decision.action is Action.LINK)
        group = [*{outcome.quote.page: outcome for outcome in linked_last}.values()]
    gains = (1 - _chance(o) if o.decision.action is Action.LINK else _chance(o) for o in group)
    return round(sum(gains), 2)


def _question(group: list[Outcome], offers: Offers) -> Question:
    # The mention with most targets to choose from, and then the likeliest, speaks for the rest.
    speaker = max(group, key=lambda outcome: (len(outcome.decision.options), _chance(outcome)))
    decision = speaker.decision
    options = all_options([decision, *(outcome.decision for outcome in group)])
    reason = decision.reason
    if decision.action is Action.LINK:
        reason = f"it is linked, but {decision.doubts}"
    return offers.question(group[0].thing, reason, options, group, links=True)
