"""Choosing what a mention means, when several entries or several addresses fit it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hyperlinker_core.linking.addresses import page_key, url_key
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.mentions.finder import Occurrence
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.deciders import Judges
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.linking.trust.thresholds import MAX_CANDIDATES
from hyperlinker_core.names.matches import (
    INFLECTED,
    INITIAL_EXPANDED,
    OTHER_CASE,
    SHORTENED,
    SURNAME_ONLY,
)


class Choice(NamedTuple):
    """A mention and what is to become of it."""

    occurrence: Occurrence
    decision: Decision


def by_span(occurrences: Iterable[Occurrence]) -> list[list[Occurrence]]:
    """The occurrences that cover the same words, together."""
    groups = defaultdict(list)
    for each in occurrences:
        groups[each.match.first, each.match.last].append(each)
    return list(groups.values())


class Chooser:
    """Chooses on one page, knowing whom that page names and what it links."""

    def __init__(self, document: Document, occurrences: list[Occurrence], judges: Judges) -> None:
        self._document, self._judges = document, judges
        self._here = document.key
        self._named = {each.entry for each in occurrences if _is_in_full(each)}

    def has_chance(self, occurrence: Occurrence) -> bool:
        """False for the many mentions of entries that are dropped wherever they stand."""
        entry = occurrence.entry
        if entry.pins or occurrence.alone or occurrence.match.titled:
            return True
        decision = self._judges.entries.judge(entry, (), self._document.language)
        return decision.action is not Action.DROP

    def choose(self, rivals: list[Occurrence]) -> Choice:
        """The meaning of some words, given all the matches that cover exactly them."""
        choices = [self._weigh(each, rivals) for each in _closest_of_each_entry(rivals)]
        if len(choices) == 1:
            return choices[0]
        alive = [choice for choice in choices if choice.decision.action is not Action.DROP]
        return self._settle(self._finalists(alive)) if alive else choices[0]

    def _weigh(self, occurrence: Occurrence, rivals: list[Occurrence]) -> Choice:
        entry, document = occurrence.entry, self._document
        titled = [r.match.name for r in rivals if r.match.titled and r.entry is entry]
        decision = entry.pins and self._judges.pins.decide(entry, titled, document)
        decision = decision or self._judges.entries.judge(entry, tuple(titled), document.language)
        if decision.action is Action.ASK and not decision.pin:
            decision = self._as_this_page_links_it(entry, decision)
        named = entry in self._named or self._is_this_page(entry)
        return Choice(occurrence, self._judges.mentions.review(occurrence, decision, named))

    def _is_this_page(self, entry: Entry) -> bool:
        """Whether the page is a person's own, with their name in its title."""
        targets = self._judges.evidence.targets(entry) if entry.is_person else ()
        return any(t.bears_name and page_key(t.address) == self._here for t in targets)

    def _as_this_page_links_it(self, entry: Entry, decision: Decision) -> Decision:
        """An author who linked a text on this page has said what it means here."""
        path, targets = self._document.page.path, self._judges.evidence.targets(entry)
        linked = {target.address for target in targets if path in target.linking_pages}
        options = [option for option in decision.options if option.address in linked]
        if len(options) != 1:
            return decision
        return Decision(Action.LINK, "this page links it there", tuple(options))

    def _finalists(self, choices: list[Choice]) -> list[Choice]:
        covering = [c for c in choices if c.decision.pin and _distance(c) < SHORTENED]
        if for_these_pages := [c for c in covering if c.decision.pin and c.decision.pin.pages]:
            return _closest(for_these_pages)
        if any(choice.decision.action is Action.SILENCE for choice in _closest(covering)):
            return _closest(covering)
        # A stored `J. Novák` speaks only for that form, so it is no rival to Jan and Jiří.
        full = [c for c in choices if not _is_stored_short(c.occurrence)]
        named = [c for c in full if self._names_in_full(c.occurrence)]
        if covering and not self._overrules(named, _closest(covering)):
            return _closest(covering)
        if named:
            return [_because(c, "this page names them in full") for c in _closest(named)]
        exact = [c for c in choices if c in full or _distance(c) < SHORTENED]
        return _closest(exact or choices)

    def _names_in_full(self, occurrence: Occurrence) -> bool:
        """Whether a person's short form has its full one elsewhere on the page."""
        entry, is_short = (
            occurrence.entry,
            occurrence.match.base_form and not _is_in_full(occurrence),
        )
        return bool(is_short) and (entry in self._named or self._is_this_page(entry))

    @staticmethod
    def _overrules(named: list[Choice], pinned: list[Choice]) -> bool:
        """Whether the page names someone other than whom a pin for a short form means."""
        return bool(named) and _addresses(pinned).isdisjoint(_addresses(named))

    @staticmethod
    def _settle(finalists: list[Choice]) -> Choice:
        """One choice from the entries that fit equally well. Frequency never decides."""
        first = min(finalists, key=lambda choice: list(Action).index(choice.decision.action))
        options: dict[str, Option] = {}
        likeliest_first = sorted(finalists, key=lambda c: -len(c.occurrence.entry.claims))
        for occurrence, decision in likeliest_first:
            for address, evidence in decision.options:
                named = Option(address, f"{occurrence.entry.label}: {evidence}")
                options.setdefault(url_key(address), named)
        if len(options) > MAX_CANDIDATES:
            return Choice(first.occurrence, Decision(Action.SILENCE, "too many names fit it"))
        if len(options) > len(first.decision.options):
            sure = any(c.decision.action in (Action.LINK, Action.ASK) for c in finalists)
            surname = all(_distance(choice) & SURNAME_ONLY for choice in finalists)
            action = Action.ASK if sure or surname else Action.SUGGEST
            several = Decision(action, "several names fit", tuple(options.values()))
            return Choice(first.occurrence, several)
        silenced = any(choice.decision.action is Action.SILENCE for choice in finalists)
        if silenced and first.decision.action is Action.LINK:
            doubt = first.decision.demoted(Action.SUGGEST, "a name that is never linked fits too")
            return Choice(first.occurrence, doubt)
        return first


def _distance(choice: Choice) -> int:
    return choice.occurrence.match.distance


def _addresses(choices: list[Choice]) -> set[str]:
    return {url_key(option.address) for c in choices for option in c.decision.options}


def _because(choice: Choice, reason: str) -> Choice:
    decision = choice.decision
    if decision.action is not Action.LINK:
        return choice
    return Choice(choice.occurrence, decision._replace(reason=f"{reason}; {decision.reason}"))


def _closest_of_each_entry(rivals: list[Occurrence]) -> Iterable[Occurrence]:
    if len(rivals) == 1:
        return rivals
    ordered = sorted(
        rivals, key=lambda each: (each.match.distance, each.entry.names.index(each.match.name))
    )
    closest: dict[Entry, Occurrence] = {}
    for each in ordered:
        closest.setdefault(each.entry, each)
    return closest.values()


def _closest(choices: list[Choice]) -> list[Choice]:
    def rank(choice: Choice) -> int:
        match = choice.occurrence.match
        if not match.name.person:
            return match.distance
        # Whether a name happens to be stored with an initial says nothing about who is meant.
        abbreviated = "." in match.base_form and not choice.decision.pin
        return match.distance & ~(OTHER_CASE | INFLECTED) | (SHORTENED if abbreviated else 0)

    best = min(map(rank, choices), default=0)
    return [choice for choice in choices if rank(choice) == best]


def _is_stored_short(occurrence: Occurrence) -> bool:
    person = occurrence.match.name.person
    return bool(person and all(given.endswith(".") for given in person.given))


def _is_in_full(occurrence: Occurrence) -> bool:
    """Whether a mention has a person's surname and a given name that is written out."""
    match = occurrence.match
    if not match.name.person or match.distance & (SURNAME_ONLY | INITIAL_EXPANDED):
        return False
    if not match.base_form:  # a title or a person, found as a title
        return match.distance < SHORTENED and not occurrence.text.islower()
    given = match.base_form.split()[: -len(match.name.person.surname)]
    return any(word[0].isupper() and not word.endswith(".") for word in given)
