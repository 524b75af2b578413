"""Fills the placeholders on a page with a list of the pages that link to it."""

from collections import defaultdict
from collections.abc import Iterable

from hyperlinker_core.linking.addresses import page_address
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.markup.placeholders import list_of_links
from hyperlinker_core.names.spelling import fold


class MentionLists:
    """Made from the plans of the whole site, so our own links count as the authors' do."""

    def __init__(self, plans: Iterable[PagePlan], book: AddressBook) -> None:
        self._addresses = book.addresses
        self._linking: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        """The title and the path of each page that links to a page, by that page's key."""
        for plan in plans:
            record = book.own.pages.get(plan.path)
            # A draft, a hidden or encrypted page and a redirect are all stored without a title.
            if record and record.title:
                for key in plan.linked_pages:
                    self._linking[key].append((record.title, plan.path))

    def insertions(self, document: Document) -> tuple[tuple[int, str], ...]:
        """The HTML for each of a page's placeholders, with its position."""
        pages = sorted(self._linking[document.key], key=lambda page: (fold(page[0]), page))
        here, base = document.page.path, document.prose.base
        html = list_of_links(
            (title, href)
            for title, path in pages
            if (href := self._addresses.href(page_address(path), here, base))
        )
        return tuple((position, html) for position in document.placeholders if html)
