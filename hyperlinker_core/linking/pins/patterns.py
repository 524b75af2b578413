"""Compiles the pattern pins. The graph engine is imported only if there is one."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hyperlinker_core.linking.pins.model import PatternPin, PinScopes
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.site import Page

if TYPE_CHECKING:
    from hyperlinker_core.graphs.pattern import AddressedSpan, Pattern
    from hyperlinker_core.graphs.pattern_set import PatternSet


class PatternSearch(NamedTuple):
    """What one pin's pattern found on a page."""

    pin: PatternPin
    matches: "list[AddressedSpan]"
    limit: str = ""
    """The limit that stopped the search, if one did."""


class CompiledPatterns:
    """The pattern of each pin. A bad one is an error that names the pin's line."""

    def __init__(self, pins: Sequence[PatternPin]) -> None:
        self.of_pin: dict[PatternPin, Pattern] = {}
        self._scopes = PinScopes(pins)
        if pins:
            from hyperlinker_core.graphs.pattern_set import PatternSet

            self._set = PatternSet()
            self.of_pin = {pin: _compile(pin, self._set) for pin in pins}
        self._pins = pins
        self._places = {pattern: place for place, pattern in enumerate(self.of_pin.values())}

    def search(self, page: Page, text: str) -> Iterator[PatternSearch]:
        """Try the patterns that hold on a page and may match there, the later pin first."""
        if not (holding := set(self._scopes.places(page))):
            return
        tidied, starts = self._set.scan(text)
        for place in sorted(holding.intersection(map(self._places.get, starts)), reverse=True):
            pattern = self.of_pin[pin := self._pins[place]]
            try:
                found = PatternSearch(
                    pin, pattern.addresses(tidied, starts[pattern], pin.url or None)
                )
            except HyperlinkerError as error:
                found = PatternSearch(pin, [], error.problem)
            yield found


def compile_patterns(pins: Sequence[PatternPin]) -> CompiledPatterns:
    """The patterns of the pins, ready for any number of pages."""
    return CompiledPatterns(pins)


def _compile(pin: PatternPin, patterns: "PatternSet") -> "Pattern":
    try:
        pattern = patterns.add(pin.graph or pin.query, pin.dictionaries)
    except HyperlinkerError as error:
        raise HyperlinkerError(str(error), pin.file, pin.line) from None
    for variable in re.findall(r"\$(\w+)\$", pin.url):
        if variable not in pattern.variables:
            problem = (
                f"the `url` uses `${variable}$`; capture it with `${variable}( … ${variable})`"
            )
            if pin.query:  # YAML takes the rest of a line after ` #` for a comment
                problem += f" in `{pin.query}`, and put quotes round a pattern that holds ` #`"
            raise HyperlinkerError(problem, pin.file, pin.line)
    if not pin.url and not pattern.has_outputs:
        raise HyperlinkerError("the graph has no output; give the pin a `url`", pin.file, pin.line)
    if pin.query and pattern.has_outputs:
        problem = "`/` starts an output, which this pin does not use; write `\\/` for a slash"
        raise HyperlinkerError(problem, pin.file, pin.line)
    return pattern
