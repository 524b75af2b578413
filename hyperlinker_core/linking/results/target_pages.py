"""Describes the site's own pages, for the report's targets and for the author to pick from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from hyperlinker_core.linking.addresses import is_own, own_address, split_own, url_parts
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.index.openings import opening, place_of
from hyperlinker_core.linking.index.tooltips import first_sentence, one_line
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.report.linked_site import SitePage, TargetPage, Targets
from hyperlinker_core.report.model import Report


def target_pages(report: Report, documents: Sequence[Document], index: Index) -> Targets:
    """A partial build has read no sentence and no heading of the pages that it left alone."""
    texts: defaultdict[str, set[str]] = defaultdict(set)
    for question in report.review:
        for candidate in question.candidates:
            texts[candidate.url].add(question.text)
    for rows in (report.linked, report.changes, report.decisions):
        for row in rows:
            texts[row.url].add(row.text)
    book, read = index.address_book, {each.page.path: each for each in documents}
    named = {
        url: describe_target(address, texts[url], read, index)
        for url in sorted(filter(None, texts))
        for address in book.of_pin(url)[:1]
        if is_own(address)
    }
    sub_path = url_parts(book.addresses.site_url).path.rstrip("/") + "/"
    return Targets(named, [*_site_pages(book, read)], sub_path)


def describe_target(
    address: str, texts: set[str], read: Mapping[str, Document], index: Index
) -> TargetPage:
    """The title and first sentence at an address of this site. A private page has neither."""
    path, record = split_own(address).path, index.address_book.record(address)
    if not (record and record.linkable):
        return TargetPage(path, "", "")
    title, document, fragment = record.title, read.get(path), address.partition("#")[2]
    if document and (place := place_of(document.prose, fragment)):
        title = " › ".join(dict.fromkeys(filter(None, [title, one_line(place.text)])))
    sentence = opening(document, fragment) if document else ""
    definitions = {
        text: one_line(first_sentence(term.opening))
        for text in sorted(texts)
        if (term := index.glossaries.find(address, text))
    }
    return TargetPage(path, title, sentence, definitions)


def _site_pages(book: AddressBook, read: Mapping[str, Document]) -> Iterator[SitePage]:
    for path, page in sorted(book.own.pages.items()):
        if page.linkable:
            headings = read[path].prose.headings if path in read else ()
            texts = {each.id: one_line(each.text) for each in headings if each.id}
            url = book.addresses.shown(address := own_address(path))
            pin_url = book.url_for_pin(address)
            yield SitePage(url, path, page.source_file, page.title, texts, pin_url)
