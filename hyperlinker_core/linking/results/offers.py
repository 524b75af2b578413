"""Spells the pins that the report offers, so that each changes the mentions listed with it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Sequence

from hyperlinker_core.linking.addresses import page_address, page_key
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.pins.model import is_code
from hyperlinker_core.linking.pins.writer import format_pin, has_pages, page_glob
from hyperlinker_core.linking.plan.model import Outcome
from hyperlinker_core.linking.plan.things import pin_key
from hyperlinker_core.linking.results.repeats import Repeats
from hyperlinker_core.linking.trust.decisions import Action, Option
from hyperlinker_core.names.people.words import TITLES_AFTER, TITLES_BEFORE
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.report.model import Candidate, Question, Repeat
from hyperlinker_core.report.queue import page_name

_TITLES = TITLES_BEFORE | TITLES_AFTER

Shown = Callable[[str], str]
"""Spells an address as the report does."""


class Offers:
    """Knows every mention that a pin would decide."""

    def __init__(
        self,
        outcomes: Iterable[Outcome],
        book: AddressBook,
        shared_sources: Container[str],
        repeats: Repeats,
        pinned_exactly: Container[str] = (),
    ) -> None:
        self.shown, self._url_for_pin = book.addresses.shown, book.url_for_pin
        self._shared_sources = shared_sources
        self._repeats, self._pinned_exactly = repeats, pinned_exactly
        self._by_key: defaultdict[str, list[tuple[str, Outcome]]] = defaultdict(list)
        for outcome in outcomes:
            if not (outcome.reach.needs_pages or outcome.reach.needs_exact):
                for key, text in {pin_key(text): text for text in outcome.reach.texts}.items():
                    self._by_key[key].append((text, outcome))

    def pin_text(self, text: str, group: Sequence[Outcome]) -> str:
        """The text, in lower case if a pin with a capital would miss one of the mentions."""
        if group and is_code(group[0].thing):
            return group[0].thing
        lower = text.lower()
        misses = any(lower in each.reach.texts and text not in each.reach.texts for each in group)
        return lower if misses else text

    def reached(self, pin_text: str) -> list[Outcome]:
        """The mentions that a plain pin with this text would decide."""
        known = self._by_key.get(pin_key(pin_text), ())
        return [each for text, each in known if pin_text.islower() or not text.islower()]

    def _apart_from_links(self, group: list[Outcome]) -> list[Outcome]:
        """Leave out the pages that have a link on one of the group's spellings.

        A pin can name pages and spellings, so it could not settle these and spare that link.
        """
        texts = {text for each in group for text in each.reach.texts}
        spellings = {each.quote.text for each in group}
        linked = {
            each.quote.page
            for text in texts
            for each in self.reached(text)
            if each.decision.action is Action.LINK and each.quote.text in spellings
        }
        return [each for each in group if each.quote.page not in linked]

    def question(
        self,
        text: str,
        reason: str,
        options: Sequence[Option],
        group: list[Outcome],
        links: bool,
        asked: set[int] | None = None,
    ) -> Question:
        """A question on some mentions, which also lists the others that a yes would link.

        With `links` it lists the links that were added too, and an answer changes those as well.
        Without, it may be left with no mention. `asked` holds the `id` of each outcome that belongs
        to a question. This one leaves those of the others alone, and adds all that it reaches.
        """
        pin_text, known = self.pin_text(text, group), set(map(id, group))
        targets = {page_key(option.address) for option in options}
        reached = self.reached(pin_text)
        further = [o for o in reached if id(o) not in known and targets != {_page_of(o)}]
        # Such a link belongs to the full name, whether or not that is a question too.
        foreign = {id(each) for each in group + further if _is_linked_short_form(each, pin_text)}
        foreign.update(id(each) for each in further if asked and id(each) in asked)
        listed = _without_spared(group + further, foreign)
        if asked is not None:
            asked.update(map(id, reached))
        if not links:
            listed = self._apart_from_links(
                [o for o in listed if o.decision.action is not Action.LINK]
            )
        if not listed:
            return Question(text, reason, [], [], "")
        candidates = []
        for address, evidence, chance, linked_on in options:
            pin = self.pin(pin_text, listed, address)
            also = self.also_links(pin, pin_text, listed, address)
            note = "" if has_pages(pin) else _note_on_full_names(listed, pin_text, address)
            candidates.append(
                Candidate(self.shown(address), evidence + note, pin, chance, also, linked_on)
            )
        mentions = sorted((each.quote for each in listed), key=lambda mention: mention.page)
        never = self.pin(pin_text, listed)
        instead = self.also_links(never, pin_text, listed)
        return Question(self._heading(text, listed), reason, candidates, mentions, never, instead)

    def _heading(self, text: str, listed: Sequence[Outcome]) -> str:
        """Once `pin` has an `exact` pin, what is left is a question on `pins`, and says so."""
        spellings = Counter(each.quote.text for each in listed)
        if text in self._pinned_exactly and text not in spellings:
            return min(spellings, key=lambda spelling: (-spellings[spelling], spelling))
        return text.strip("`")

    def also_links(
        self, pin: str, text: str, listed: Sequence[Outcome], address: str = ""
    ) -> list[Repeat]:
        """What an offered pin may link beyond the listed mentions."""
        covered = {pin_key(text), *(pin_key(each.thing) for each in listed)}
        found = self._repeats.heirs(listed, covered, address)
        if address and not has_pages(pin):
            found += self._repeats.repointed(listed, covered, address)
        return found

    def pin(self, text: str, listed: Sequence[Outcome], address: str = "") -> str:
        """The plainest pin that changes no mention but the listed. No address means never link."""
        known = set(map(id, listed))
        others = [
            each
            for covered in {text, _without_titles(text)}
            for each in self.reached(covered)
            if id(each) not in known and _would_change(each, text, address)
        ]
        spellings = dict.fromkeys(each.quote.text for each in listed)
        pages = {each.quote.page for each in listed}
        shares_spelling = any(each.quote.text in spellings for each in others)
        shares_page = any(each.quote.page in pages for each in others)
        by_page = shares_spelling or any(each.reach.needs_pages for each in listed)
        exact = shares_page if by_page else bool(others)

        fields: dict[str, str | bool | list[str]] = {"text": text}
        if not is_code(text) and (exact or any(each.reach.needs_exact for each in listed)):
            first, *aliases = spellings
            fields = {"text": first, "aliases": aliases, "exact": True}
        fields |= {"url": self._url_for_pin(address)} if address else {"link": False}
        if by_page:
            names = {page_name(each.quote, self._shared_sources) for each in listed}
            fields["pages"] = sorted(map(page_glob, names))
        return format_pin(**fields)


def _without_spared(reached: list[Outcome], foreign: set[int]) -> list[Outcome]:
    """Leave out the mentions whose `id` is foreign, as far as a pin can spare them.

    It does so with `exact` or `pages`, and so not if a mention has a listed spelling and page.
    """
    if not foreign:
        return reached
    own = [each.quote for each in reached if id(each) not in foreign]
    spellings, pages = {each.text for each in own}, {each.page for each in own}
    return [each for each in reached if each.quote.text in spellings and each.quote.page in pages]


def _without_titles(text: str) -> str:
    """A pin for `Dr. Ada King` also covers `Ada King`."""
    words = text.replace(",", " ").split()
    return " ".join(word for word in words if fold(word).rstrip(".") not in _TITLES)


def _page_of(outcome: Outcome) -> str:
    return page_key(page_address(outcome.quote.page))


def _would_change(outcome: Outcome, text: str, address: str) -> bool:
    """Whether a pin that reaches a mention would add, remove or repoint its link."""
    if outcome.decision.action is not Action.LINK:
        return bool(address) and page_key(address) != _page_of(outcome)
    if address and _is_linked_short_form(outcome, text):
        return False
    return outcome.decision.options[0].address != address


def _is_linked_short_form(outcome: Outcome, text: str) -> bool:
    """A page that names Jiří Novák in full keeps its `J. Novák`, whoever that is pinned to."""
    return outcome.decision.action is Action.LINK and outcome.label == text != outcome.thing


def _note_on_full_names(listed: Sequence[Outcome], text: str, address: str) -> str:
    """Which listed links a yes leaves alone. They are listed because a no removes them."""
    links = (each for each in listed if _is_linked_short_form(each, text))
    names = sorted({f"`{o.thing}`" for o in links if o.decision.options[0].address != address})
    return f"; a page that names {' or '.join(names)} in full keeps that link" if names else ""
