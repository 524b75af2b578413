"""Fills the placeholders on a page with a list of the pages that link to it, or to a term."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from hyperlinker_core.linking.addresses import page_address
from hyperlinker_core.linking.harvest.glossary import read_glossary
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.linking.results.alphabets import sort_key
from hyperlinker_core.markup import Span
from hyperlinker_core.markup.placeholders import list_of_links

_WHOLE_PAGE = ""  # in place of a term's key


class MentionLists:
    """Made from the plans of the whole site, so our own links count as the authors' do."""

    def __init__(self, plans: Iterable[PagePlan], book: AddressBook) -> None:
        self._addresses = book.addresses
        self._linking: defaultdict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
        """The title and the path of each page that links a target, by its page's key and term."""
        for plan in plans:
            record = book.own.pages.get(plan.path)
            # A draft, a hidden or encrypted page and a redirect are all stored without a title.
            if record and record.title:
                for key in (
                    *((page, _WHOLE_PAGE) for page in plan.linked_pages),
                    *plan.linked_terms,
                ):
                    self._linking[key].append((record.title, plan.path))

    def lists(self, document: Document) -> tuple[str, ...]:
        """The HTML for each placeholder in a page's prose, and last for any in its theme."""
        terms = _terms_by_placeholder(document)
        numbers = range(len(document.prose.placeholders) + 1)
        return tuple(self._list(document, terms.get(each) or [_WHOLE_PAGE]) for each in numbers)

    def _list(self, document: Document, terms: list[str]) -> str:
        pages = {page for term in terms for page in self._linking.get((document.key, term), ())}
        in_order = sorted(pages, key=lambda page: (sort_key(page[0], document.language), page))
        here, base = document.page.path, document.prose.base
        return list_of_links(
            (title, href)
            for title, path in in_order
            if (href := self._addresses.href(page_address(path), here, base))
        )


def _terms_by_placeholder(document: Document) -> dict[int, list[str]]:
    """The keys of the terms in whose entry each placeholder stands, by its number."""
    prose, found = document.prose, {}
    entries: defaultdict[Span, list[str]] = defaultdict(list)
    for term in read_glossary(prose) if document.metadata.glossary else ():
        # A heading with nothing but a list under it, such as `Mentioned on`, defines nothing.
        if prose.text[slice(*term.definition)].strip():
            entries[term.entry].append(term.key)
    offsets = prose.placeholders
    # An entry within another comes later, and so takes its own placeholders back.
    for (start, end), keys in entries.items():
        for number in range(bisect_left(offsets, start), bisect_left(offsets, end)):
            found[number] = keys
    return found
