"""Builds the index, for a run and for `explain` alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.dictionary import Dictionary, main_language
from hyperlinker_core.linking.index.glossaries import Glossaries
from hyperlinker_core.linking.index.tooltips import Tooltips
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.model import Pins
from hyperlinker_core.linking.pins.patterns import CompiledPatterns
from hyperlinker_core.names.languages import language_for
from hyperlinker_core.names.vocabulary import ordinary_words
from hyperlinker_core.records import Contents
from hyperlinker_core.settings import Settings


@dataclass(frozen=True)
class Index:
    """All that is known before any page is searched for mentions."""

    dictionary: Dictionary
    address_book: AddressBook
    pins: Pins
    patterns: CompiledPatterns
    glossaries: Glossaries
    tooltips: Tooltips | None
    """None unless the setting is on."""


def build_index(
    contents: Contents,
    address_book: AddressBook,
    pins: Pins,
    patterns: CompiledPatterns,
    documents: Sequence[Document],
    settings: Settings,
) -> Index:
    """`documents` are the whole site's. They show which words it uses as ordinary ones."""
    dictionary = Dictionary(
        contents,
        [pin for pin in pins.texts if not pin.is_for_code],
        language=language_for(settings.language or main_language(address_book.own)),
        ordinary_words=ordinary_words(each.prose.text for each in documents if each.is_published),
        titles=settings.titles,
    )
    glossaries = Glossaries(documents, address_book.own, dictionary)
    tooltips = Tooltips(documents, address_book, glossaries) if settings.tooltips else None
    return Index(dictionary, address_book, pins, patterns, glossaries, tooltips)
