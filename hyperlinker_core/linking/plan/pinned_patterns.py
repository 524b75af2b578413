"""Finds the matches of the pattern pins on one page."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.model import PatternPin
from hyperlinker_core.linking.plan.model import PatternStop
from hyperlinker_core.linking.trust.decisions import Action, Decision, Option
from hyperlinker_core.names.boundaries import is_in_address
from hyperlinker_core.report.model import Notice


class PatternHit(NamedTuple):
    """A match of a pattern pin that may be linked."""

    start: int
    end: int
    decision: Decision


@dataclass
class PatternMatches:
    """What the pattern pins came to on one page."""

    hits: list[PatternHit] = field(default_factory=list)
    """Those of later pins first."""
    used_pins: set[int] = field(default_factory=set)
    stops: list[PatternStop] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def match_patterns(document: Document, index: Index) -> PatternMatches:
    """Try every pattern on a page. One that reaches a limit links nothing on this page."""
    found, prose = PatternMatches(), document.prose
    for pin, matches, limit in index.patterns.search(document.page, prose.text):
        if limit:
            found.used_pins.add(pin.number)
            found.stops.append(PatternStop(pin.number, document.page.path, limit))
            continue
        outputs = Counter((start, end) for start, end, _ in matches)
        for start, end, url in matches:
            found.used_pins.add(pin.number)
            if not prose.is_free(start, end) or is_in_address(prose.text, start, end):
                continue
            if outputs[start, end] > 1:
                problem = f"the graph gives `{prose.text[start:end]}` several addresses"
                message = f"{pin.place}: {problem}; give it one"
                found.notices.append(Notice("doubtful-pattern", message))
            elif address := _live_address(url, pin, document.language, index.address_book, found):
                decision = Decision(
                    Action.LINK, pin.reason, (Option(address, pin.reason),), pin=pin
                )
                found.hits.append(PatternHit(start, end, decision))
    return found


def _live_address(
    url: str, pin: PatternPin, language: str, book: AddressBook, found: PatternMatches
) -> str | None:
    """Where a pattern's output leads. If that is nowhere, `found` gets a warning."""
    if not (addresses := book.of_pin(url.strip()) if url.strip() else []):
        problem = f"`{url}` is no address that may be linked; correct the pin or its graph"
        found.notices.append(Notice("unsafe-address", f"{pin.place}: {problem}"))
        return None
    destination = book.follow(book.in_language(addresses, language)[0])
    found.used_pins.update(destination.pins)
    if (state := book.state_for_new_link(destination.address)) is State.LIVE:
        return destination.address
    found.notices.append(Notice(state.warning_kind, f"{pin.place}: `{url}` {state.value}"))
    return None
