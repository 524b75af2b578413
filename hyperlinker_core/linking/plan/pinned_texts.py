"""Decides which of an entry's text pins holds on a page."""

from collections.abc import Sequence
from unicodedata import normalize

from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.index.dictionary import Entry, PinnedName
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.model import PinScopes, TextPin
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.site import Page


class PinnedTexts:
    """Turns text pins into decisions."""

    def __init__(self, address_book: AddressBook) -> None:
        self._address_book = address_book
        self._live: dict[TextPin, list[str]] = {}
        self._scopes: dict[Entry, PinScopes] = {}

    def on_page(self, entry: Entry, page: Page) -> list[PinnedName]:
        """The entry's pins that hold on a page."""
        if not entry.pins:
            return []
        if entry not in self._scopes:
            self._scopes[entry] = PinScopes([each.pin for each in entry.pins])
        return [entry.pins[place] for place in self._scopes[entry].places(page)]

    def decide(
        self, entry: Entry, written: str, titled: Sequence[Name], document: Document
    ) -> Decision | None:
        """The entry's pins on a mention. `titled` are its names whose titles the mention has."""
        pins = _for_spelling(self.on_page(entry, document.page), written)
        if not pins or _means_a_namesake(entry, titled, pins):
            return None
        if len(pins) == 1:
            return self.decision_of(pins[0].pin, document)
        last_file = max(pins, key=lambda each: each.pin.number).pin.file
        pins = [each for each in pins if each.pin.file == last_file]
        pins = [each for each in pins if each.pin.pages] or pins
        pins = [each for each in pins if each.pin.exact] or pins
        pins = (
            [each for each in pins if each.name in titled]
            or [each for each in pins if not titles_of(each.name)]
            or pins
        )
        decisions = [self.decision_of(pin, document) for pin in _in_force(pins)]
        options = {d.options[0].address: d.options[0] for d in decisions if d.options}
        if len(options) > 1:
            reason = "several people are pinned under this name"
            return Decision(Action.ASK, reason, tuple(options.values()), pin=decisions[0].pin)
        return next((decision for decision in decisions if decision.options), decisions[0])

    def decision_of(self, pin: TextPin, document: Document) -> Decision:
        """What one pin says on a page."""
        if not pin.link:
            return Decision(Action.SILENCE, f"{pin.reason}, with `link: false`", pin=pin)
        book = self._address_book
        if pin not in self._live:
            addresses = (book.follow(address).address for address in book.of_pin(pin.url))
            self._live[pin] = [
                each for each in addresses if book.state_for_new_link(each) is State.LIVE
            ]
        if not (live := self._live[pin]):
            return Decision(Action.SILENCE, f"{pin.reason}, to a page that is missing", pin=pin)
        address = book.in_language(live, document.language)[0]
        return Decision(Action.LINK, pin.reason, (Option(address, pin.reason),), pin=pin)


def titles_of(name: Name) -> frozenset[str]:
    """The titles, such as `Dr.`, that tell a person from a namesake."""
    return name.person.titles if name.person else frozenset()


def _for_spelling(pins: list[PinnedName], written: str) -> list[PinnedName]:
    """The pins without those that are for another spelling.

    `PomDB` has no say on `pomdb` where both are pinned, and `POMDB` then goes to the latter.
    """
    if not any(pin.is_narrow for _, pin in pins):
        return pins  # the dictionary has made an entry for each case
    written = _spelling(written)
    pins = [each for each in pins if not each.pin.exact or _spelling(each.name.text) == written]
    best: dict[str, str] = {}
    texts = (name.text for name, pin in pins if not pin.exact)
    for text in sorted(texts, key=lambda t: (t != written, sum(map(str.isupper, t)), t)):
        best.setdefault(text.lower(), text)
    return [each for each in pins if each.pin.exact or each.name.text in best.values()]


def _spelling(text: str) -> str:
    """A text without the differences that a reader cannot see."""
    return " ".join(normalize("NFC", text).replace("\u00ad", "").replace("’", "'").split())


def _means_a_namesake(entry: Entry, titled: Sequence[Name], pins: list[PinnedName]) -> bool:
    """A pin for `Jan Novák` leaves `doc. Jan Novák` alone while there is also `Ing. Jan Novák`."""
    if not titled or any(name in titled for name, _ in pins):
        return False
    bearers = [claim for claim in entry.claims if titles_of(claim.name)]
    return len({c.link.url for c in bearers}) > 1 and len({titles_of(c.name) for c in bearers}) > 1


def _in_force(pins: list[PinnedName]) -> list[TextPin]:
    """The latest pin, and earlier ones that are about another person of the same name."""
    (name, latest), *earlier = sorted(pins, key=lambda each: -each.pin.number)
    namesakes = [
        pin
        for other, pin in earlier
        if pin.kind == latest.kind == Kind.PERSON or titles_of(other) != titles_of(name)
    ]
    return [latest, *namesakes] if latest.link else [latest]
