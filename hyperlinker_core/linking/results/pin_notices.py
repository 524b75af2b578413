"""Warnings about pins: those that lead nowhere, are overruled, or are never used."""

from collections.abc import Iterator, Set

from hyperlinker_core.linking.index.address_book import AddressBook, State
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.pins.model import TextPin
from hyperlinker_core.linking.plan.pinned_texts import titles_of
from hyperlinker_core.names.parsing import Kind
from hyperlinker_core.records import Contents
from hyperlinker_core.report.model import Notice


def faulty_pins(index: Index) -> Iterator[Notice]:
    """What is wrong with the pins, whatever the pages say."""
    yield from index.pins.notices
    for pin in index.pins.texts:
        yield from _without_target(pin, index.address_book)
    for entry in index.dictionary.entries.values():
        if entry.pins[1:]:
            yield from _overruled(entry)
    for pattern_pin, pattern in index.patterns.of_pin.items():
        for warning in pattern.warnings:
            yield Notice("doubtful-pattern", f"{pattern_pin.place}: {warning}")


def _without_target(pin: TextPin, book: AddressBook) -> Iterator[Notice]:
    addresses = book.of_pin(pin.url) if pin.link else []
    states = [book.state_for_new_link(book.follow(address).address) for address in addresses]
    if states and State.LIVE not in states:
        kind = states[0].warning_kind
        problem = f"`{pin.url}` {states[0].value}, so `{pin.text}` is not linked"
        yield Notice(kind, f"{pin.place}: {problem}; correct the `url`")


def _overruled(entry: Entry) -> Iterator[Notice]:
    latest: dict[object, TextPin] = {}
    for name, pin in sorted(entry.pins, key=lambda each: -each.pin.number):
        spelling = (name.text, pin.exact) if pin.is_narrow else None
        # To overrule a pin of an earlier, shared file is what a later file is for.
        winner = latest.setdefault((pin.file, frozenset(pin.pages), spelling, titles_of(name)), pin)
        if winner is not pin and not (pin.kind == winner.kind == Kind.PERSON and winner.link):
            problem = f"the pin for `{name.text}` gives way to the later one on line {winner.line}"
            yield Notice("overridden-pin", f"{pin.place}: {problem}; remove one of them")


def unused_pins(
    index: Index, contents: Contents, used: Set[int], creates: bool
) -> Iterator[Notice]:
    """The pins that nothing on the site fits. Patterns are only tried by a run that `creates`."""
    pins = index.pins
    for pin in pins.texts:
        if pin.number not in used:
            pages = "no page that `pages` names" if pin.pages else "no page"
            yield Notice("unused-pin", f"{pin.place}: {pages} mentions `{pin.text}`")
    followed = {*used, *_moves_followed_elsewhere(index, contents)} if pins.moves else used
    for move in pins.moves:
        if move.number not in followed:
            yield Notice("unused-pin", f"{move.place}: nothing links to `{move.moved}`")
    for pattern in pins.patterns if creates else ():
        if pattern.number not in used:
            yield Notice("unused-pin", f"{pattern.place}: the pattern matches on no page")


def _moves_followed_elsewhere(index: Index, contents: Contents) -> Iterator[int]:
    """The `moved` pins that correct a text pin, or a link of another source."""
    book = index.address_book
    addresses = {each for pin in index.pins.texts if pin.link for each in book.of_pin(pin.url)}
    for source in contents.sources.values():
        for page in source.pages.values():
            stored = (book.from_source(link.url, source, not page.path) for link in page.links)
            addresses.update(filter(None, stored))
    for address in addresses:
        yield from book.follow(address).pins
