"""Groups the outcomes of all pages into the report's rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.pins.writer import format_pin
from hyperlinker_core.linking.plan.model import Outcome, Revision
from hyperlinker_core.linking.plan.things import pin_key
from hyperlinker_core.linking.results.offers import Offers, Shown
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.report.model import Candidate, Linked, Mention, Question, Updated

Row = TypeVar("Row", Question, Linked)


def linked_rows(outcomes: Iterable[Outcome], offers: Offers) -> list[Linked]:
    """One row for each thing and target that got links, with all the forms that its pin covers."""
    groups: defaultdict[_LinkKey, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.decision.adds_link:
            groups[_link_key(outcome)].append(outcome)
    # The pin for `fat` covers `FAT` and `fats` too, so they are one row if they lead to one place.
    for thing, address, is_narrow in sorted(groups, key=lambda key: narrowest_first(key.thing)):
        key = _LinkKey(thing, address, is_narrow)
        for other in () if is_narrow else covering_things(thing, groups[key]):
            if (wider := key._replace(thing=other)) in groups:
                groups[wider] += groups.pop(key)
                break
    return most_mentions_first(_linked_row(group, offers) for group in groups.values())


def narrowest_first(thing: str) -> tuple[int, str]:
    """Sorts `FATS` before `fats`, and that before `fat`."""
    return -len(thing), thing


def covering_things(thing: str, group: list[Outcome]) -> list[str]:
    """The `pin_key` of each wider thing whose pin would decide all the mentions of a group."""
    reaches = {each.reach.texts for each in group}
    covering = set.intersection(*({*map(pin_key, texts)} for texts in reaches))
    return sorted(other for other in covering if narrowest_first(other) > narrowest_first(thing))


class _LinkKey(NamedTuple):
    thing: str
    address: str
    is_narrow: bool


def _link_key(outcome: Outcome) -> _LinkKey:
    is_narrow = outcome.reach.needs_pages or outcome.reach.needs_exact
    return _LinkKey(pin_key(outcome.thing), outcome.decision.options[0].address, is_narrow)


def _linked_row(group: list[Outcome], offers: Offers) -> Linked:
    text, decisions = _text_of(group), [outcome.decision for outcome in group]
    never = offers.pin(pin_text := offers.pin_text(text, group), group)
    return Linked(
        text=text,
        url=offers.shown(decisions[0].options[0].address),
        reason=min((each.reason for each in decisions), key=len),  # the most general one
        by_majority=any(each.by_majority for each in decisions),
        mentions=[outcome.quote for outcome in group],
        never_pin=never,
        links_instead=offers.also_links(never, pin_text, group),
        score=max(each.options[0].chance for each in decisions),
    )


def _text_of(group: list[Outcome]) -> str:
    """`J. Novák` if that is the only form, and `Jan Novák` if there are several."""
    first = group[0]
    return first.label if all(each.label == first.label for each in group) else first.thing


def question_rows(outcomes: Iterable[Outcome], offers: Offers) -> dict[Action, list[Question]]:
    """One row for each thing that is ambiguous, and for each other one that is suggested."""
    rows: dict[Action, list[Question]] = {Action.ASK: [], Action.SUGGEST: []}
    groups: defaultdict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.decision.action in rows:
            groups[pin_key(outcome.thing)].append(outcome)
    for group in groups.values():
        decisions = [outcome.decision for outcome in group]
        speaker = next((each for each in decisions if each.action is Action.ASK), decisions[0])
        options = all_options([speaker, *decisions])
        question = offers.question(_text_of(group), speaker.reason, options, group, links=False)
        if question.mentions:
            rows[speaker.action].append(question)
    return rows


def all_options(decisions: Iterable[Decision]) -> list[Option]:
    """Each target of some decisions, as the first of them to have it describes it."""
    options: dict[str, Option] = {}
    for decision in decisions:
        for option in decision.options:
            options.setdefault(option.address, option)
    return list(options.values())


def updated_rows(revisions: Iterable[Revision], shown: Shown) -> list[Updated]:
    """One row for each of the author's links that got a new address."""
    return [
        Updated(at.page, at.source, at.text, shown(old), shown(to.options[0].address), to.reason)
        for old, to, at in revisions
        if to.action is Action.LINK
    ]


def stale_link_questions(revisions: Sequence[Revision], book: AddressBook) -> Iterator[Question]:
    """One question for each stale link that several addresses could replace."""
    shown, pinned = book.addresses.shown, book.url_for_pin
    groups: defaultdict[tuple[str, str, Decision], list[Mention]] = defaultdict(list)
    for address, decision, quote in revisions:
        if decision.action is Action.ASK:
            groups[quote.text, shown(address).partition("#")[0], decision].append(quote)
    for (text, old, decision), mentions in groups.items():
        reason = f"its link to {old} is stale, and several addresses could replace it"
        candidates = [
            Candidate(shown(new), evidence, format_pin(moved=old, url=pinned(new)), chance)
            for new, evidence, chance, _ in decision.options
        ]
        yield Question(text, reason, candidates, mentions, "")


def most_mentions_first(rows: Iterable[Row]) -> list[Row]:
    """The rows in the report's order, each with its mentions in the order of their pages."""
    ordered = sorted(rows, key=lambda row: (-len(row.mentions), row.text))
    for row in ordered:
        row.mentions.sort(key=lambda mention: mention.page)
    return ordered
