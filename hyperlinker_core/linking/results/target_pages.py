"""Describes the site's own pages, for the report's targets and for the author to pick from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import unquote

from hyperlinker_core.linking.addresses import is_own, own_address, split_own, url_parts
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.build import Index
from hyperlinker_core.linking.index.tooltips import first_sentence, one_line
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.markup import BREAK, Prose
from hyperlinker_core.report.linked_site import SitePage, TargetPage, Targets
from hyperlinker_core.report.model import Report

# How far into a page its first sentence is looked for.
_OPENING = 3000
# A block up to this long, with no full stop, is a date, a byline or the like.
_LONGEST_LABEL = 40


def target_pages(report: Report, documents: Sequence[Document], index: Index) -> Targets:
    """A partial build has read no sentence and no heading of the pages that it left alone."""
    texts: defaultdict[str, set[str]] = defaultdict(set)
    for question in report.review:
        for candidate in question.candidates:
            texts[candidate.url].add(question.text)
    for rows in (report.linked, report.changes, report.decisions):
        for row in rows:
            texts[row.url].add(row.text)
    book, read = index.address_book, {each.page.path: each.prose for each in documents}
    named = {
        url: _target(address, texts[url], read, index)
        for url in sorted(filter(None, texts))
        for address in book.of_pin(url)[:1]
        if is_own(address)
    }
    sub_path = url_parts(book.addresses.site_url).path.rstrip("/") + "/"
    return Targets(named, [*_site_pages(book, read)], sub_path)


def _target(address: str, texts: set[str], read: Mapping[str, Prose], index: Index) -> TargetPage:
    path, record = split_own(address).path, index.address_book.record(address)
    if not (record and record.linkable):
        return TargetPage(path, "", "")
    title, opening, prose = record.title, "", read.get(path)
    if prose and (fragment := address.partition("#")[2]):
        ids = (fragment, unquote(fragment))
        if heading := next((each for each in prose.headings if each.id in ids), None):
            title = " › ".join(dict.fromkeys(filter(None, [title, one_line(heading.text)])))
            # The next heading's text is about something else, unless it is a part of this one.
            later = (each for each in prose.headings if each.start > heading.start)
            ends = (each.start for each in later if each.level <= heading.level)
            opening = _opening(prose, heading.end, next(ends, len(prose.text)))
    elif prose:
        opening = _opening(prose, 0, len(prose.text))
    definitions = {
        text: one_line(first_sentence(term.opening))
        for text in sorted(texts)
        if (term := index.glossaries.find(address, text))
    }
    return TargetPage(path, title, opening, definitions)


def _site_pages(book: AddressBook, read: Mapping[str, Prose]) -> Iterator[SitePage]:
    for path, page in sorted(book.own.pages.items()):
        if page.linkable:
            headings = read[path].headings if path in read else ()
            texts = {each.id: one_line(each.text) for each in headings if each.id}
            url = book.addresses.shown(own_address(path))
            yield SitePage(url, path, page.source_file, page.title, texts)


def _opening(prose: Prose, start: int, stop: int) -> str:
    """The first sentence in a range, after its headings and any line too short to be one."""
    for block in prose.text[start : min(stop, start + _OPENING)].split(BREAK):
        end = start + len(block)
        words = " ".join(block.split())
        is_sentence = len(words) > _LONGEST_LABEL or words.endswith((".", "。"))
        # A heading is locked from end to end, and a sentence has words outside its links.
        if is_sentence and any(prose.is_free(at, at + 1) for at in range(start, end, 4)):
            return one_line(first_sentence(block))
        start = end + len(BREAK)
    return ""
