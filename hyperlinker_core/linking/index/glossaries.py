"""The site's own glossary terms, by the address and the text of a link to them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hyperlinker_core.linking.addresses import page_address, page_key, tail_of, url_key
from hyperlinker_core.linking.harvest.glossary import Term, read_glossary
from hyperlinker_core.linking.harvest.link_texts import clean
from hyperlinker_core.linking.index.dictionary import Dictionary
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.markup import Prose
from hyperlinker_core.markup.plain_text import running_text
from hyperlinker_core.records import Origin, Source

_LONGEST_ENDING = 2  # an author links `shards` or `boxes`
_OPENING = 2000  # characters of a definition; only its first sentence is needed


class Defined(NamedTuple):
    """A term, with the address and the first words of its entry as plain text."""

    term: Term
    address: str
    opening: str
    language: str


def glossary_pages(documents: Iterable[Document], own: Source) -> list[Document]:
    """The harvest knows them, even if a partial build reads one without its metadata."""
    records = ((document, own.pages.get(document.page.path)) for document in documents)
    return [
        document
        for document, record in records
        if document.metadata.glossary_pages
        or (record and any(link.origin is Origin.GLOSSARY for link in record.links))
    ]


class Glossaries:
    """Terms without ids share an address, so it takes the text to tell them apart."""

    def __init__(self, documents: Iterable[Document], dictionary: Dictionary) -> None:
        self._by_text: dict[tuple[str, str], Defined] = {}
        self._by_address: dict[str, Defined] = {}
        self._sharers = Counter[str]()
        self._terms: dict[str, list[Term]] = {}
        for document in documents:
            self._add(document)
        if self._by_text:
            self._add_other_forms(dictionary)

    def _add(self, document: Document) -> None:
        for term in read_glossary(document.prose):
            address = page_address(document.page.path) + tail_of("", term.fragment)
            start, end = term.definition
            opening = _opening(document.prose, start, end)
            defined = Defined(term, address, opening, document.language)
            self._terms.setdefault(document.key, []).append(term)
            self._sharers[url_key(address)] += 1
            if term.has_own_id:
                self._by_address.setdefault(url_key(address), defined)
            for name in term.names:
                rival = self._by_text.get((document.key, name))
                # Nothing tells which of two senses at one address a link means.
                is_unclear = rival and name in rival.term.names and rival.address == address
                self._by_text[document.key, name] = (
                    defined._replace(opening="") if is_unclear else defined
                )
                if self._by_text.get(lower := (document.key, name.lower())) in (None, rival):
                    self._by_text[lower] = self._by_text[document.key, name]

    def _add_other_forms(self, dictionary: Dictionary) -> None:
        """The report may name a term by a pin's text, or by a form that an author linked."""
        for entry in dictionary.entries.values():
            for claim in entry.claims:
                if claim.link.origin is not Origin.GLOSSARY:
                    continue
                page = page_key(claim.link.url)
                if defined := self._by_text.get((page, claim.link.text)):
                    for text in (entry.label, *(name.text for name in entry.names)):
                        self._by_text.setdefault((page, text), defined)

    def find(self, address: str, text: str) -> Defined | None:
        """The term that a link with this text and address leads to."""
        if (page := page_key(address)) not in self._terms:
            return None
        lower = clean(text).lower()
        forms = (text, lower, *(lower[:-cut] for cut in range(1, _LONGEST_ENDING + 1)))
        named = next(filter(None, (self._by_text.get((page, form)) for form in forms)), None)
        is_there = named and url_key(named.address) == url_key(address)
        return named if is_there else self._by_address.get(url_key(address))

    def target_key(self, address: str, text: str) -> str:
        """What `once_per` counts as one target: the address, or the term if several share it."""
        key = url_key(address)
        defined = self._sharers.get(key, 0) > 1 and self.find(address, text)
        return f"{key}\0{defined.term.entry}" if defined else key

    def may_link_within(self, document: Document, offset: int, address: str, text: str) -> bool:
        """Whether a mention on a glossary's own page leads the reader to another part of it."""
        defined = self.find(address, text)
        if not defined or not defined.term.fragment:
            return False
        (start, end), here = defined.term.entry, self._term_at(document, offset)
        return not start <= offset < end and not (here and here.fragment == defined.term.fragment)

    def is_in_term(self, document: Document, offset: int) -> bool:
        """Whether an offset is in the words of a term. A `dt` is not locked, as a heading is."""
        here = self._terms and self._term_at(document, offset)
        return bool(here and offset < here.heading[1])

    def _term_at(self, document: Document, offset: int) -> Term | None:
        terms = self._terms.get(document.key, [])
        place = bisect_right(terms, offset, key=lambda term: term.heading[0])
        return terms[place - 1] if place and offset < terms[place - 1].entry[1] else None


def _opening(prose: Prose, start: int, end: int) -> str:
    """A table before the definition may be of any length, and so does not count."""
    stop = start + _OPENING
    for left, right in prose.layout.asides.within(start, end):
        stop += right - left if left < stop else 0
    return running_text(prose, start, min(end, stop))
