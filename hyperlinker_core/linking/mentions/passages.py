"""Finds the text that says what an address is about, for comparing with a mention's sentence."""

from collections.abc import Iterable

from hyperlinker_core.linking.addresses import is_own, split_own
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.dictionary import Entry
from hyperlinker_core.linking.index.openings import end_of, place_of
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.plumbing.text_marks import BREAK

# In characters. An edit further down a page changes no passage, and so no other page's plan.
_OPENING = 1200
_ROUND_A_LINK = 300
_LINKS_READ = 2


class Passages:
    """Reads the public pages alone."""

    def __init__(self, public: Iterable[Document], book: AddressBook) -> None:
        self._documents, self._book = {each.page.path: each for each in public}, book
        self._openings: dict[str, str] = {}

    def of(self, entry: Entry) -> dict[str, str]:
        """A passage for each address that the site claims for an entry.

        We have only our own pages. Any other is known by the sentences in which authors link it.
        """
        found: dict[str, list[str]] = {}
        book = self._book
        for _, link, page, source in entry.claims:
            if source.name != book.own.name or not (url := book.from_source(link.url, source)):
                continue
            pieces = found.setdefault(address := book.follow(url).address, [])
            if opening := self._opening(address):
                pieces[:] = [opening]
            elif len(pieces) < _LINKS_READ and page.path in self._documents:
                pieces.append(_round(link.text, self._documents[page.path].prose.text))
        return {address: " ".join(pieces) for address, pieces in found.items()}

    def _opening(self, address: str) -> str:
        if address not in self._openings:
            document = self._documents.get(split_own(address).path) if is_own(address) else None
            self._openings[address] = _start_of(document, address) if document else ""
        return self._openings[address]


def _start_of(document: Document, address: str) -> str:
    prose = document.prose
    place = place_of(prose, address.partition("#")[2])
    start, end = (place.start, end_of(place, prose)) if place else (0, len(prose.text))
    return f"{document.title} {prose.text[start : min(end, start + _OPENING)]}".replace(BREAK, " ")


def _round(words: str, text: str) -> str:
    at = text.find(words)
    return (
        "" if at < 0 else text[max(0, at - _ROUND_A_LINK) : at + _ROUND_A_LINK].replace(BREAK, " ")
    )
