"""Which of an entry's pins holds at a mention."""

from collections.abc import Iterator, Sequence

from hyperlinker_core.caching import remembering
from hyperlinker_core.linking.index.address_book import Places, State
from hyperlinker_core.linking.index.dictionary import Dictionary, Entry
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.reader import Pin, TextPin
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.names.parsing import Kind, Name
from hyperlinker_core.report.model import Notice


class Pinning:
    """Turns text pins into decisions."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._addresses = remembering(self._resolve)

    def _resolve(self, pin: Pin) -> list[str]:
        return [self._places.follow(address).address for address in self._places.of_pin(pin.url)]

    def decide(self, entry: Entry, titled: Sequence[Name], document: Document) -> Decision | None:
        """The entry's pins on a page. `titled` are its names whose titles the mention has."""
        pins = [(name, pin) for name, pin in entry.pins if pin.applies_to(document.page)]
        if not pins or _is_a_namesakes(entry, titled, pins):
            return None
        if len(pins) == 1:
            return self._decision(pins[0][1], document)
        pins = [each for each in pins if each[1].pages] or pins
        pins = (
            [each for each in pins if each[0] in titled]
            or [each for each in pins if not _titles(each[0])]
            or pins
        )
        decisions = [self._decision(pin, document) for pin in _in_force(pins)]
        options = {d.options[0].address: d.options[0] for d in decisions if d.options}
        if len(options) > 1:
            reason = "several people are pinned under this name"
            return Decision(Action.ASK, reason, tuple(options.values()), pin=decisions[0].pin)
        return next((decision for decision in decisions if decision.options), decisions[0])

    def _decision(self, pin: TextPin, document: Document) -> Decision:
        if not pin.link:
            return Decision(Action.SILENCE, f"{pin.reason}, with `link: false`", pin=pin)
        live = [a for a in self._addresses(pin) if self._places.state(a) is State.LIVE]
        if not live:
            return Decision(Action.SILENCE, f"{pin.reason}, to a page that is missing", pin=pin)
        address = self._places.in_language(live, document.language.code)[0]
        return Decision(Action.LINK, pin.reason, (Option(address, pin.reason),), pin=pin)

    def notices(self, dictionary: Dictionary, pins: Sequence[TextPin]) -> Iterator[Notice]:
        """Pins that lead nowhere, and pins that a later one overrules."""
        for pin in pins:
            states = [self._places.state(address) for address in self._addresses(pin) if pin.link]
            if states and State.LIVE not in states:
                kind = "dead-target" if states[0] is State.DEAD else "missing-target"
                problem = f"`{pin.url}` {states[0].value}, so `{pin.text}` is not linked"
                yield Notice(kind, f"{pin.place}: {problem}; correct the `url`")
        for entry in dict.fromkeys(e for e in dictionary.entry_of.values() if e.pins[1:]):
            yield from _overruled(entry)


def _titles(name: Name) -> frozenset[str]:
    return name.person.titles if name.person else frozenset()


def _is_a_namesakes(entry: Entry, titled: Sequence[Name], pins: list[tuple[Name, TextPin]]) -> bool:
    """A pin for `Jan Novák` leaves `doc. Jan Novák` alone while there is also `Ing. Jan Novák`."""
    if not titled or any(name in titled for name, _ in pins):
        return False
    bearers = [claim for claim in entry.claims if _titles(claim.name)]
    return len({c.link.url for c in bearers}) > 1 and len({_titles(c.name) for c in bearers}) > 1


def _in_force(pins: list[tuple[Name, TextPin]]) -> list[TextPin]:
    """The latest pin, and the namesakes that stand beside it rather than give way to it."""
    (name, latest), *earlier = sorted(pins, key=lambda each: -each[1].line)
    namesakes = [
        pin
        for other, pin in earlier
        if pin.kind == latest.kind == Kind.PERSON or _titles(other) != _titles(name)
    ]
    return [latest, *namesakes] if latest.link else [latest]


def _overruled(entry: Entry) -> Iterator[Notice]:
    latest: dict[object, TextPin] = {}
    for name, pin in sorted(entry.pins, key=lambda each: -each[1].line):
        winner = latest.setdefault((frozenset(pin.pages), _titles(name)), pin)
        if winner is not pin and not (pin.kind == winner.kind == Kind.PERSON and winner.link):
            problem = f"the pin for `{name.text}` gives way to the later one on line {winner.line}"
            yield Notice("overridden-pin", f"{pin.place}: {problem}; remove one of them")
