"""Groups the outcomes of all pages into the report's rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from hyperlinker_core.linking.pins.writer import format_pin
from hyperlinker_core.linking.plan.model import Outcome, Revision
from hyperlinker_core.linking.trust.decisions import Action, Decision
from hyperlinker_core.report.model import Candidate, Linked, Mention, Question, Updated

Row = TypeVar("Row", Question, Linked)
Shown = Callable[[str], str]
"""Spells an address as pins and the report do."""


def linked_rows(outcomes: Iterable[Outcome], shown: Shown) -> list[Linked]:
    """One row for each text and target that got links."""
    rows: dict[tuple[str, str, bool], Linked] = {}
    for (text, decision), mentions in _grouped(outcomes, Action.LINK).items():
        url, reason = shown(decision.options[0].address), decision.reason
        key, score = (text, url, decision.by_majority), decision.options[0].chance
        if earlier := rows.get(key):
            mentions = earlier.mentions + mentions
            reason = min(earlier.reason, reason, key=len)  # the shortest is the most general
            score = max(earlier.score, score)
        never = format_pin(text=text, link=False)
        rows[key] = Linked(text, url, reason, decision.by_majority, mentions, never, score)
    return most_mentions_first(rows.values())


def question_rows(outcomes: Iterable[Outcome], action: Action, shown: Shown) -> list[Question]:
    """One row for each text that is ambiguous, or each that is suggested."""
    rows: dict[tuple[str, ...], Question] = {}
    for (text, decision), mentions in _grouped(outcomes, action).items():
        # One pin settles a text whatever its case, and whatever the reason for the doubt.
        key = (text.lower(), *(option.address for option in decision.options))
        if key not in rows:
            choices = candidates(decision, shown, text=text)
            never = format_pin(text=text, link=False)
            rows[key] = Question(text, decision.reason, choices, [], never)
        rows[key].mentions.extend(mentions)
    return list(rows.values())


def updated_rows(revisions: Iterable[Revision], shown: Shown) -> list[Updated]:
    """One row for each of the author's links that got a new address."""
    return [
        Updated(at.page, at.source, at.text, shown(old), shown(to.options[0].address), to.reason)
        for old, to, at in revisions
        if to.action is Action.LINK
    ]


def stale_link_questions(revisions: Sequence[Revision], shown: Shown) -> Iterator[Question]:
    """One question for each stale link that several addresses could replace."""
    groups: defaultdict[tuple[str, str, Decision], list[Mention]] = defaultdict(list)
    for address, decision, quote in revisions:
        if decision.action is Action.ASK:
            groups[quote.text, shown(address).partition("#")[0], decision].append(quote)
    for (text, old, decision), mentions in groups.items():
        reason = f"its link to {old} is stale, and several addresses could replace it"
        yield Question(text, reason, candidates(decision, shown, moved=old), mentions, "")


def most_mentions_first(rows: Iterable[Row]) -> list[Row]:
    """The rows in the report's order, each with its mentions in the order of their pages."""
    ordered = sorted(rows, key=lambda row: (-len(row.mentions), row.text))
    for row in ordered:
        row.mentions.sort(key=lambda mention: mention.page)
    return ordered


def _grouped(
    outcomes: Iterable[Outcome], action: Action
) -> dict[tuple[str, Decision], list[Mention]]:
    groups: defaultdict[tuple[str, Decision], list[Mention]] = defaultdict(list)
    for label, decision, quote, _ in outcomes:
        if decision.action is action:
            groups[label, decision].append(quote)
    return groups


def candidates(decision: Decision, shown: Shown, **subject: str) -> list[Candidate]:
    """`subject` is the first line of each pin: its `text`, or the address that has `moved`."""
    return [
        Candidate(shown(address), evidence, format_pin(**subject, url=shown(address)), chance)
        for address, evidence, chance in decision.options
    ]
