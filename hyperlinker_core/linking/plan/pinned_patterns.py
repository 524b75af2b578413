"""Pattern pins. The graph engine loads only when there is one."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.index.address_book import Places, State
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.reader import PatternPin
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.names.boundaries import is_in_address
from hyperlinker_core.report.model import Notice

if TYPE_CHECKING:
    from hyperlinker_core.graphs import Pattern


class PatternHit(NamedTuple):
    """A match of a pattern pin."""

    start: int
    end: int
    decision: Decision


class Patterns:
    """The compiled pattern pins."""

    def __init__(self, pins: Sequence[PatternPin]) -> None:
        self._patterns = {pin: _compile(pin) for pin in pins}
        self._given_up: set[PatternPin] = set()
        self._used: set[PatternPin] = set()

    def notices(self) -> Iterator[Notice]:
        """What the compiler doubted."""
        for pin, pattern in self._patterns.items():
            for warning in pattern.warnings:
                yield Notice("doubtful-pattern", f"{pin.place}: {warning}")

    def unused(self) -> Iterator[Notice]:
        """The patterns that have matched nowhere so far."""
        for pin in self._patterns:
            if pin not in self._used:
                yield Notice("unused-pin", f"{pin.place}: the pattern matches on no page")

    def find(self, document: Document, places: Places, warnings: list[Notice]) -> list[PatternHit]:
        """The matches on a page that lead somewhere, the later pins first."""
        hits: list[PatternHit] = []
        for pin in reversed(self._patterns):
            if pin.applies_to(document.page) and pin not in self._given_up:
                try:
                    hits += self._hits(pin, document, places, warnings)
                except HyperlinkerError as error:
                    # One page shows that it explodes; trying it on all would stall the build.
                    self._given_up.add(pin)
                    self._used.add(pin)
                    where = f"on {document.page.path}, and was not tried on later pages"
                    message = f"{pin.place}: the pattern stopped {where}: {error.problem}"
                    warnings.append(Notice("pattern-limit", message))
        return hits

    def _hits(
        self, pin: PatternPin, document: Document, places: Places, warnings: list[Notice]
    ) -> Iterator[PatternHit]:
        prose = document.prose
        matches = self._patterns[pin].addresses(prose.text, pin.url or None)
        outputs = Counter((start, end) for start, end, _ in matches)
        for start, end, url in matches:
            self._used.add(pin)
            if not prose.is_free(start, end) or is_in_address(prose.text, start, end):
                continue
            if outputs[start, end] > 1:
                problem = (
                    f"the graph gives `{prose.text[start:end]}` several addresses; give it one"
                )
                warnings.append(Notice("doubtful-pattern", f"{pin.place}: {problem}"))
                continue
            found = places.of_pin(url.strip()) if url.strip() else []
            if not found:
                problem = f"`{url}` is no address that may be linked; correct the pin or its graph"
                warnings.append(Notice("unsafe-address", f"{pin.place}: {problem}"))
                continue
            address = places.follow(places.in_language(found, document.language.code)[0]).address
            if (state := places.state(address)) is State.LIVE:
                option = Option(address, pin.reason)
                yield PatternHit(start, end, Decision(Action.LINK, pin.reason, (option,), pin=pin))
            else:
                kind = "dead-target" if state is State.DEAD else "missing-target"
                warnings.append(Notice(kind, f"{pin.place}: `{url}` {state.value}"))


def _compile(pin: PatternPin) -> "Pattern":
    from hyperlinker_core.graphs import compile_query, load_graph

    try:
        if pin.graph:
            pattern = load_graph(pin.graph, pin.dictionaries)
        else:
            pattern = compile_query(pin.query, pin.dictionaries)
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
