"""Chooses one meaning for words that several entries fit, as Jan and Jiří fit `J. Novák`."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from hyperlinker_core.linking.addresses import page_key, url_key
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.settled import is_passed_over
from hyperlinker_core.linking.mentions.mention import Mention, may_revive
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.model import TextPin
from hyperlinker_core.linking.plan.deciders import Decider
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.linking.trust.kinship import Kinship
from hyperlinker_core.linking.trust.standpoint import Standpoint, Vantage
from hyperlinker_core.linking.trust.thresholds import MAX_CANDIDATES
from hyperlinker_core.names.matches import (
    INFLECTED,
    OTHER_CASE,
    SHORTENED,
    SURNAME_ONLY,
    UNSURE,
)
from hyperlinker_core.plumbing.memo import Memo


class Choice(NamedTuple):
    """A mention and what is to become of it."""

    mention: Mention
    entry: Entry
    decision: Decision


def by_span(mentions: Iterable[Mention]) -> list[list[Mention]]:
    """The mentions that cover the same words, together."""
    groups = defaultdict(list)
    for each in mentions:
        groups[each.first, each.last].append(each)
    return list(groups.values())


class Chooser:
    """Chooses on one page, since whom the page names in full settles its short forms."""

    def __init__(self, document: Document, mentions: Iterable[Mention], decider: Decider) -> None:
        self._document, self._decider = document, decider
        self._here = document.key
        self._vantage = Vantage(document, decider.evidence)
        self._standpoints: dict[Entry, Standpoint] = {}
        self._may_link = Memo(partial(_may_link, document.page.path, decider))
        self._kinships: dict[tuple[str, int, int], tuple[Kinship, ...]] = {}
        self._named = {each.entry for each in mentions if each.name.person and _is_in_full(each)}

    def choose(self, rivals: list[Mention]) -> Choice:
        """The meaning of some words, given all the matches that cover exactly them."""
        choices = [self._weigh(each, rivals) for each in self._closest_of_each_entry(rivals)]
        if len(choices) == 1:
            return choices[0]
        alive = [*filter(self._competes, choices)]
        return self._settle(self._finalists(alive)) if alive else choices[0]

    def _competes(self, choice: Choice) -> bool:
        """A poor score in one sentence does not hand the words `headers` over to `header`."""
        mention, entry, decision = choice
        if decision.action is not Action.DROP or not decision.options:
            return decision.action is not Action.DROP
        decider, named = self._decider, self.standpoint(entry).names_in_full
        typical = decider.entries.judge(entry, (), self._document.language)
        sure = decider.as_if_sure(mention, decision, self._document, named)
        return Action.DROP not in (typical.action, sure.action)

    def _closest_of_each_entry(self, rivals: list[Mention]) -> Iterable[Mention]:
        if len(rivals) == 1:
            return rivals
        entry_of = self._decider.entry_of
        closest: dict[str, Mention] = {}
        for each in sorted(rivals, key=lambda m: (m.distance, entry_of(m).names.index(m.name))):
            closest.setdefault(each.entry, each)
        return closest.values()

    def _weigh(self, mention: Mention, rivals: list[Mention]) -> Choice:
        decider, entry = self._decider, self._decider.entry_of(mention)
        titled = [rival.name for rival in rivals if rival.titled and rival.entry == mention.entry]
        decision = decider.decide_entry(mention, titled, self._document)
        standpoint = self.standpoint(entry)._replace(kinships=self.kinships(mention))
        if not decision.pin and (standpoint.closed or mention.reference):
            decision = decider.entries.judge(
                entry,
                tuple(titled),
                self._document.language,
                standpoint.closed,
                bool(mention.reference),
            )
        if decision.action is Action.ASK and not decision.pin:
            decision = self._as_this_page_links_it(entry, decision)
        decision = decider.review_mention(mention, decision, self._document, standpoint)
        return Choice(mention, entry, decision)

    def standpoint(self, entry: Entry) -> Standpoint:
        """How this page stands to an entry."""
        if entry not in self._standpoints:
            self._standpoints[entry] = self._vantage.standpoint(entry, self._is_named(entry))
        return self._standpoints[entry]

    def kinships(self, mention: Mention) -> tuple[Kinship, ...]:
        """How near the words round a mention are to its targets, if a link depends on that."""
        if not (self._may_link[mention.entry] or may_revive(mention)):
            return ()
        if (place := (mention.entry, mention.start, mention.end)) not in self._kinships:
            self._kinships[place] = self._vantage.kinships(self._decider.entry_of(mention), mention)
        return self._kinships[place]

    def _is_named(self, entry: Entry) -> bool:
        """Whether the page gives a person's full name, in its text or as its title."""
        return entry.key in self._named or (entry.is_person and self._is_this_page(entry))

    def _is_this_page(self, entry: Entry) -> bool:
        """Whether the page is a person's own, with their name in its title."""
        targets = self._decider.targets(entry)
        return any(t.bears_name and page_key(t.address) == self._here for t in targets)

    def _as_this_page_links_it(self, entry: Entry, decision: Decision) -> Decision:
        """An author who linked a text on this page has said what it means here."""
        path, targets = self._document.page.path, self._decider.targets(entry)
        linked = {target.address for target in targets if path in target.linking_pages}
        options = [option for option in decision.options if option.address in linked]
        if len(options) != 1:
            return decision
        return Decision(
            Action.LINK, "this page links it there", tuple(options), doubts=decision.reason
        )

    def _finalists(self, choices: list[Choice]) -> list[Choice]:
        """The entries that fit best: pinned ones, then people whom the page names in full."""
        covering = [c for c in choices if c.decision.pin and _distance(c) < SHORTENED]
        if for_these_pages := [c for c in covering if c.decision.pin and c.decision.pin.pages]:
            covering = for_these_pages
        exact = [
            c for c in covering if isinstance(c.decision.pin, TextPin) and c.decision.pin.exact
        ]
        covering = exact or covering
        if for_these_pages:
            return _closest(covering)
        if any(choice.decision.action is Action.SILENCE for choice in _closest(covering)):
            return _closest(covering)
        # A link on the text `J. Novák` is no third person beside Jan and Jiří.
        full = [c for c in choices if not _is_stored_short(c.mention)]
        # `Mike Kestrel` is a known name in full, so it is no guess at Michael Kestrel.
        if any(_is_in_full(c.mention) and _distance(c) < SHORTENED for c in full):
            full = [c for c in full if not _distance(c) & UNSURE]
            choices = [c for c in choices if not _distance(c) & UNSURE]
        named = [c for c in full if self._names_in_full(c)]
        if covering and not self._overrules(named, _closest(covering)):
            return _closest(covering)
        if named:
            return [_because(c, "this page names them in full") for c in _closest(named)]
        rivals = [c for c in choices if c in full or self._is_own_person(c, full)]
        exactly = [c for c in rivals if _distance(c) < SHORTENED]
        linked = [c.entry for c in exactly if c.decision.action is Action.LINK]
        rivals = [c for c in rivals if c in exactly or not is_passed_over(c.entry, linked)]
        return _closest(rivals or choices)

    def _is_own_person(self, short: Choice, full: list[Choice]) -> bool:
        """Whether links on `O. Kestrel` count as a rival to Olga Kestrel.

        One such link on another page does not: it is more often her old address than a namesake.
        """
        if _distance(short) >= SHORTENED:
            return False
        sure = [c.decision for c in full if not _distance(c) & UNSURE]
        if any(isinstance(each.pin, TextPin) and each.pin.update for each in sure):
            return False
        if not any(each.action is Action.LINK for each in sure):
            return True
        targets = self._decider.targets(short.entry)
        pages = {page for target in targets for page in target.linking_pages}
        is_declared = any(target.bears_name for target in targets)
        return is_declared or len(pages) > 1 or self._document.page.path in pages

    def _names_in_full(self, choice: Choice) -> bool:
        """Whether a person's short form has its full one elsewhere on the page."""
        is_short = bool(choice.mention.base_form) and not _is_in_full(choice.mention)
        return is_short and self._is_named(choice.entry)

    @staticmethod
    def _overrules(named: list[Choice], pinned: list[Choice]) -> bool:
        """Whether the page names someone other than whom a pin for a short form means."""
        return bool(named) and _addresses(pinned).isdisjoint(_addresses(named))

    @staticmethod
    def _settle(finalists: list[Choice]) -> Choice:
        """One choice from the entries that fit equally well. Frequency never decides."""
        first = min(finalists, key=lambda choice: list(Action).index(choice.decision.action))
        options: dict[str, Option] = {}
        likeliest_first = sorted(finalists, key=lambda c: -len(c.entry.claims))
        for _, entry, decision in likeliest_first:
            for option in decision.options:
                named = option._replace(evidence=f"{entry.label}: {option.evidence}")
                options.setdefault(url_key(option.address), named)
        if len(options) > MAX_CANDIDATES:
            return first._replace(decision=Decision(Action.SILENCE, "too many names fit it"))
        if len(options) > len(first.decision.options):
            sure = any(c.decision.action in (Action.LINK, Action.ASK) for c in finalists)
            surname = all(_distance(choice) & SURNAME_ONLY for choice in finalists)
            action = Action.ASK if sure or surname else Action.SUGGEST
            several = Decision(action, "", tuple(options.values()))
            several = several.doubting_form(action, "several names fit", 1 / len(options))
            return first._replace(decision=several)
        silenced = any(choice.decision.action is Action.SILENCE for choice in finalists)
        if silenced and first.decision.action is Action.LINK:
            doubt = first.decision.demoted(Action.SUGGEST, "a name that is never linked fits too")
            return first._replace(decision=doubt)
        return first


def _may_link(path: str, decider: Decider, key: str) -> bool:
    """Whether a page's words could make or prevent a link on an entry."""
    entry = decider.index.dictionary.entries[key]
    own = decider.evidence.own_targets(entry)
    # A page that is about a thing names it often, and is never linked to itself.
    if len(decider.targets(entry)) == len(own) == 1 and own[0][1] == path:
        return False
    return key in decider.entries_linked_on(path) or decider.entries.kinship_may_decide(entry)


def _distance(choice: Choice) -> int:
    return choice.mention.distance


def _addresses(choices: list[Choice]) -> set[str]:
    return {url_key(option.address) for c in choices for option in c.decision.options}


def _because(choice: Choice, reason: str) -> Choice:
    decision = choice.decision
    if decision.action is not Action.LINK:
        return choice
    return choice._replace(decision=decision._replace(reason=f"{reason}; {decision.reason}"))


def _closest(choices: list[Choice]) -> list[Choice]:
    def rank(choice: Choice) -> int:
        mention = choice.mention
        if not mention.name.person:
            return mention.distance
        # Whether a name happens to be stored with an initial says nothing about who is meant.
        abbreviated = "." in mention.base_form and not choice.decision.pin
        return mention.distance & ~(OTHER_CASE | INFLECTED) | (SHORTENED if abbreviated else 0)

    best = min(map(rank, choices), default=0)
    return [choice for choice in choices if rank(choice) == best]


def _is_stored_short(mention: Mention) -> bool:
    person = mention.name.person
    return bool(person and all(given.endswith(".") for given in person.given))


def _is_in_full(mention: Mention) -> bool:
    """Whether a mention has a person's surname and a given name that is written out."""
    if not mention.name.person or mention.distance & (SURNAME_ONLY | UNSURE):
        return False
    if not mention.base_form:  # a title or a person, found as a title
        return mention.distance < SHORTENED and not mention.text.islower()
    given = mention.base_form.split()[: -len(mention.name.person.surname)]
    return any(word[0].isupper() and not word.endswith(".") for word in given)
