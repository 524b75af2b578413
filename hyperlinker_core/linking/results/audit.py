"""What only the whole site shows: unused pins, dead targets, and pages that nothing links."""

from collections.abc import Iterable, Iterator

from hyperlinker_core.linking.addresses import is_own, page_key
from hyperlinker_core.linking.index.address_book import Places, State
from hyperlinker_core.linking.mentions.finder import Occurrence
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.reader import Pin, Pins
from hyperlinker_core.records import Contents
from hyperlinker_core.report.model import Notice, Orphan


class Audit:
    """Takes note of each page as it is linked."""

    def __init__(self, pins: Pins, places: Places) -> None:
        self._pins, self._places = pins, places
        self._used_pins: set[Pin] = set()
        self._published: list[tuple[str, Orphan]] = []
        self._linked_to = {"/"}  # the home page needs no link

    def note(self, document: Document, found: list[Occurrence], links: Iterable[str]) -> None:
        """What a page mentions, and the addresses that it now links."""
        self._linked_to |= set(map(page_key, links)) - {document.key}
        page = document.page
        if document.title and not (page.draft or page.hidden or document.prose.redirect):
            self._published.append((document.key, Orphan(page.path, page.source, document.title)))
        for entry in {each.entry for each in found if each.entry.pins}:
            self._used_pins.update(pin for _, pin in entry.pins if pin.applies_to(page))

    def dead_targets(self) -> Iterator[Notice]:
        """The author's links that `check` found dead."""
        for page in self._places.own.pages.values():
            for url in dict.fromkeys(link.url for link in page.links if not is_own(link.url)):
                if self._places.state(url) is State.DEAD:
                    problem = f"`{url}` {State.DEAD.value}, and gets no new links"
                    yield Notice("dead-target", f"{page.source_file or page.path}: {problem}")

    def missing_imports(self, contents: Contents) -> Iterator[Notice]:
        """The paths in imported lists that this site lacks."""
        for source in contents.sources.values():
            rows = source.pages[""].links if "" in source.pages else ()
            for url in dict.fromkeys(row.url for row in rows if is_own(row.url)):
                address = self._places.from_source(url, source, imported=True)
                if (
                    address
                    and self._places.state(self._places.follow(address).address) is State.MISSING
                ):
                    yield Notice(
                        "broken-link", f"{source.name}: `{url}` does not exist on this site"
                    )

    def unused_pins(self) -> Iterator[Notice]:
        """The text and `moved` pins that no page has a use for."""
        for pin in self._pins.texts:
            if pin not in self._used_pins:
                pages = "no page that `pages` names" if pin.pages else "no page"
                yield Notice("unused-pin", f"{pin.place}: {pages} mentions `{pin.text}`")
        for move in self._pins.moves:
            if move not in self._places.moves.used_pins:
                yield Notice("unused-pin", f"{move.place}: nothing links to `{move.moved}`")

    def orphans(self) -> list[Orphan]:
        """The published pages that no other page's prose links."""
        return [page for key, page in self._published if key not in self._linked_to]
