"""The review queue: one question for each thing, the most useful answer first."""

from collections import defaultdict
from collections.abc import Iterable

from hyperlinker_core.linking.plan.model import Outcome
from hyperlinker_core.linking.plan.things import pin_key
from hyperlinker_core.linking.results.findings import all_options, covering_things, narrowest_first
from hyperlinker_core.linking.results.offers import Offers
from hyperlinker_core.linking.trust.decisions import Action
from hyperlinker_core.report.model import Question

# Taking a wrong link away is worth as much as adding this many right ones. It is the trade that
# the score makes too, when it links from a chance of about four in five.
_COST_OF_WRONG_LINK = 4
# Added links are worth a question if so many of them are expected to be wrong, and they are not
# nearly certain.
_WRONG_LINKS_TO_ASK = 0.5
_NEARLY_CERTAIN = 0.95
# Links on this many pages are worth a question whatever their score: some wrong ones score high.
_FAR_REACHING = 10


def review_queue(
    outcomes: Iterable[Outcome], stale_links: Iterable[Question], offers: Offers, once_per: str
) -> list[Question]:
    """The questions, ordered by how many links their answers are expected to put right.

    Those that a language model was unsure of come before all others.
    """
    things: defaultdict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        action, is_settled = outcome.decision.action, not outcome.reach.open_as
        if action is Action.LINK and is_settled:
            continue
        if action is not Action.DROP:
            things[pin_key(outcome.thing)].append(outcome)
    ranked = [(False, float(len(question.mentions)), question) for question in stale_links]
    gains = [(_expected_gain(group, once_per), group) for group in _merged(things)]
    gains = [(gain, group) for gain, group in gains if _is_open(group) or _is_doubtful(group, gain)]
    # Each mention belongs to one question, or one answer would overrule another.
    # `headers` has the first claim to its mentions, and `header` is pinned so as to spare them.
    asked = {id(outcome) for _, group in gains for outcome in group}
    for gain, group in sorted(gains, key=lambda pair: narrowest_first(pair[1][0].thing)):
        model_is_unsure = any(outcome.reach.model_is_unsure for outcome in group)
        ranked.append((model_is_unsure, gain, _question(group, offers, asked)))
    ranked.sort(key=lambda row: (not row[0], -row[1], row[2].text))
    return [question for _, _, question in ranked]


def _merged(things: dict[str, list[Outcome]]) -> Iterable[list[Outcome]]:
    """Ask about `routers` together with `router`, whose pin covers it, if they share a target."""
    for key in sorted(things, key=narrowest_first):
        group = things[key]
        for other in covering_things(key, group):
            if other in things and _addresses(group) & _addresses(things[other]):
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
    if len({outcome.quote.page for outcome in group}) >= _FAR_REACHING:
        return True
    wrong_links = gain / _COST_OF_WRONG_LINK
    return wrong_links >= _WRONG_LINKS_TO_ASK and min(map(_chance, group)) < _NEARLY_CERTAIN


def _expected_gain(group: list[Outcome], once_per: str) -> float:
    """A yes adds the links that are missing, and a no takes away those that were added."""
    if once_per == "page":
        linked_last = sorted(group, key=lambda outcome: outcome.decision.action is Action.LINK)
        group = [*{outcome.quote.page: outcome for outcome in linked_last}.values()]
    return round(sum(map(_gain, group)), 2)


def _gain(outcome: Outcome) -> float:
    if outcome.decision.action is not Action.LINK:
        # A yes holds for every page, so it is far rarer than a right mention.
        return _chance(outcome) ** 2
    return _COST_OF_WRONG_LINK * (1 - min(_chance(outcome), _NEARLY_CERTAIN))


def _question(group: list[Outcome], offers: Offers, asked: set[int]) -> Question:
    # The mention with most targets to choose from, and then the likeliest, speaks for the rest.
    unsure = [outcome for outcome in group if outcome.reach.model_is_unsure]
    speaker = max(unsure or group, key=lambda each: (len(each.decision.options), _chance(each)))
    decision = speaker.decision
    options = all_options([decision, *(outcome.decision for outcome in group)])
    reason = decision.reason
    if decision.action is Action.LINK:
        reason = f"it is linked, but {decision.doubts or 'a mistake would be on many pages'}"
    return offers.question(group[0].thing, reason, options, group, links=True, asked=asked)
