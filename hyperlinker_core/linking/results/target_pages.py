"""Describes the site's own pages that the report names as targets."""

from collections.abc import Sequence

from hyperlinker_core.linking.addresses import is_own, split_own
from hyperlinker_core.linking.index.address_book import AddressBook
from hyperlinker_core.linking.plan.model import PagePlan
from hyperlinker_core.report.linked_site import TargetPage
from hyperlinker_core.report.model import Report


def target_pages(
    report: Report, plans: Sequence[PagePlan], book: AddressBook
) -> dict[str, TargetPage]:
    """A partial build has read no first sentence of the pages that it left alone."""
    urls = {candidate.url for question in report.review for candidate in question.candidates}
    urls.update(row.url for row in report.linked)
    urls.update(change.url for change in report.changes)
    openings, pages = {plan.path: plan.opening for plan in plans}, {}
    for url in sorted({url.partition("#")[0] for url in urls if is_own(url)}):
        if address := book.addresses.of_pin(url):
            path, record = split_own(address).path, book.record(address)
            pages[url] = TargetPage(path, record.title if record else "", openings.get(path, ""))
    return pages
