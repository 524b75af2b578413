"""Decides what becomes of a page's inline code: by a pin if there is one, and else by the rules."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.model import PinScopes, TextPin, as_code
from hyperlinker_core.linking.plan.model import Reach, Verdict
from hyperlinker_core.linking.plan.pinned_texts import PinnedTexts
from hyperlinker_core.linking.symbols.rules import Symbols
from hyperlinker_core.linking.symbols.surroundings import Surroundings
from hyperlinker_core.linking.trust.decisions import Action, Decision


class CodeMention(NamedTuple):
    """A piece of inline code, and the decision on it."""

    verdict: Verdict
    pins: tuple[int, ...]
    """The numbers of the pins that fit it."""


class CodeDecider:
    """One for the whole site."""

    def __init__(self, symbols: Symbols, index: Index, pinned: PinnedTexts) -> None:
        self._symbols, self._book, self._pinned = symbols, index.address_book, pinned
        self._names = {entry.label for entry in index.dictionary.entries.values()}
        by_text: defaultdict[str, list[TextPin]] = defaultdict(list)
        for pin in index.pins.texts:
            for text in (pin.text, *pin.aliases):
                by_text[text.strip("`")].append(pin)
        self._pins = {text: (pins, PinScopes(pins)) for text, pins in by_text.items()}

    def mentions(self, document: Document) -> Iterator[CodeMention]:
        """The page's code that is a symbol, is pinned, or could be by a pin for a name."""
        page = Surroundings(document, self._book)
        for start, end in document.prose.inline_code:
            text = " ".join(document.prose.text[start:end].split())
            is_name = text in self._names
            if pins := self._pins_on(text, document):
                decision = self._pinned.decision_of(_strongest(pins, text), document)
            elif found := self._symbols.decide(text, start, end, page):
                decision = found
            elif is_name:
                decision = Decision(Action.DROP, "no symbol has this name")
            else:
                continue
            numbers = tuple(pin.number for pin in pins)
            reach = _reach(text, decision, is_name)
            yield CodeMention(Verdict(start, end, text, decision, as_code(text), reach), numbers)

    def _pins_on(self, text: str, document: Document) -> list[TextPin]:
        """A pin for `send` covers `send()` too, unless it is `exact` or in backticks."""
        pins = self._holding(text, document)
        if text.endswith("()") and not pins:
            bare = self._holding(text.removesuffix("()"), document)
            return [pin for pin in bare if not (pin.exact or pin.is_for_code)]
        return pins

    def _holding(self, text: str, document: Document) -> list[TextPin]:
        if text not in self._pins:
            return []
        pins, scopes = self._pins[text]
        return [pins[place] for place in scopes.places(document.page)]


def _reach(text: str, decision: Decision, is_name: bool) -> Reach:
    """If the text `is_name` in prose too, the pin that the report offers there covers this code."""
    pin = decision.pin
    texts = [] if decision.action is Action.DROP else [as_code(text)]
    if is_name and not (isinstance(pin, TextPin) and pin.is_for_code):
        texts.append(text)
    return Reach(tuple(texts), needs_pages=bool(pin and pin.pages))


def _strongest(pins: list[TextPin], text: str) -> TextPin:
    """Of the last file's pins: one with `pages`, then one in backticks, then the latest."""
    last_file = pins[-1].file
    return max(
        (pin for pin in pins if pin.file == last_file),
        key=lambda pin: (bool(pin.pages), pin.text == as_code(text), pin.number),
    )
