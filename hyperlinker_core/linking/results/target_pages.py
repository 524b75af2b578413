"""Describes the site's own pages that the report names as targets."""

from collections.abc import Sequence

from hyperlinker_core.linking.addresses import is_own, split_own
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.index.tooltips import first_sentence, one_line
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.markup import BREAK, Prose
from hyperlinker_core.report.linked_site import TargetPage
from hyperlinker_core.report.model import Report

# How far into a page its first sentence is looked for.
_OPENING = 3000
# A block up to this long, with no full stop, is a date, a byline or the like.
_LONGEST_LABEL = 40


def target_pages(
    report: Report, documents: Sequence[Document], book: AddressBook
) -> dict[str, TargetPage]:
    """A partial build has read no first sentence of the pages that it left alone."""
    urls = {candidate.url for question in report.review for candidate in question.candidates}
    urls.update(row.url for row in report.linked)
    urls.update(change.url for change in report.changes)
    read, pages = {each.page.path: each.prose for each in documents}, {}
    for url in sorted({url.partition("#")[0] for url in urls if is_own(url)}):
        if address := book.addresses.of_pin(url):
            path, record = split_own(address).path, book.record(address)
            opening = _opening(read[path]) if path in read else ""
            pages[url] = TargetPage(path, record.title if record else "", opening)
    return pages


def _opening(prose: Prose) -> str:
    """A page's first sentence, after its headings and any line that is too short to be one."""
    start = 0
    for block in prose.text[:_OPENING].split(BREAK):
        end = start + len(block)
        words = " ".join(block.split())
        is_sentence = len(words) > _LONGEST_LABEL or words.endswith((".", "。"))
        # A heading is locked from end to end, and a sentence has words outside its links.
        if is_sentence and any(prose.is_free(at, at + 1) for at in range(start, end, 4)):
            return one_line(first_sentence(block))
        start = end + len(BREAK)
    return ""
