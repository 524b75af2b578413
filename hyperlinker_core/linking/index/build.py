"""Builds the index, for a run and for `explain` alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hyperlinker_core.linking.addresses import SiteAddresses
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.dictionary import Dictionary, main_language
from hyperlinker_core.linking.index.glossaries import Glossaries
from hyperlinker_core.linking.index.knowledge import Knowledge
from hyperlinker_core.linking.index.tooltips import OpeningOf, Tooltips, TooltipTexts
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pins.model import Pins
from hyperlinker_core.linking.pins.patterns import CompiledPatterns
from hyperlinker_core.names.languages import language_for


@dataclass(frozen=True)
class Index:
    """All that is known before any page is searched for mentions."""

    knowledge: Knowledge
    dictionary: Dictionary
    address_book: AddressBook
    pins: Pins
    patterns: CompiledPatterns
    glossaries: Glossaries
    tooltips: Tooltips | None
    """None unless the setting is on."""


def build_dictionary(knowledge: Knowledge, is_ordinary: Callable[[str], bool]) -> Dictionary:
    """`is_ordinary` says which words the site often writes in lower case."""
    settings = knowledge.settings
    return Dictionary(
        knowledge.contents,
        [pin for pin in knowledge.pins.texts if not pin.is_for_code],
        language=language_for(settings.language or main_language(knowledge.own)),
        is_ordinary=is_ordinary,
        titles=settings.titles,
    )


def build_address_book(
    knowledge: Knowledge,
    find_file: Callable[[str], str | None],
    lacks_id: Callable[[tuple[str, str]], bool],
) -> AddressBook:
    """The two functions are those of `SiteFiles`."""
    addresses = SiteAddresses(knowledge.own.site_url, knowledge.own.directory_urls, find_file)
    return AddressBook(knowledge, addresses, lacks_id)


def build_index(
    knowledge: Knowledge,
    dictionary: Dictionary,
    book: AddressBook,
    patterns: CompiledPatterns,
    glossary_pages: Sequence[Document],
    texts: TooltipTexts | None,
    opening_of: OpeningOf,
) -> Index:
    """Join the parts."""
    glossaries = Glossaries(glossary_pages, dictionary)
    tooltips = Tooltips(texts, glossaries, opening_of) if texts else None
    return Index(knowledge, dictionary, book, knowledge.pins, patterns, glossaries, tooltips)
