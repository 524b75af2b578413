"""Makes a site's source from the records of its pages."""

from collections.abc import Mapping, Sequence, Set
from contextlib import suppress

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import (
    SiteAddresses,
    is_own,
    page_address,
    split_own,
)
from hyperlinker_core.linking.harvest.page_links import without_secrets
from hyperlinker_core.linking.pages.document import Document
from hyperlinker_core.linking.pages.files import is_valid_name
from hyperlinker_core.linking.pages.listing import Listing, is_excluded
from hyperlinker_core.linking.privacy.addresses import why_not_learnt
from hyperlinker_core.linking.privacy.pages import why_withheld
from hyperlinker_core.markup import Prose, decode, scan
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import read_bytes
from hyperlinker_core.records import Move, PageRecord, PassedOver, Source, masked
from hyperlinker_core.site import Page, Site

# A page that only redirects is small, so larger files that are no pages need not be opened.
MAX_REDIRECT_BYTES = 8 << 10
REDIRECTS = "the old page redirects there"


def harvest_site(
    name: str,
    site: Site,
    listing: Listing,
    read: Sequence[tuple[PageRecord, Document]],
    encrypted: Set[str],
    addresses: SiteAddresses,
    settings: Settings,
) -> tuple[Source, list[PassedOver]]:
    """The source for one build, and the names that it must not hold.

    It also lists the files that we did not read, since they exist.
    """
    documents, passed_over = [document for _, document in read], list[PassedOver]()
    stubs = {} if site.partial else _unlisted_redirects(listing, settings)
    redirects = _destinations({each.page.path: each.prose for each in documents} | stubs, addresses)
    withheld = {each.page.path for each in documents if each.withheld} | encrypted
    withheld |= {page.path for page in listing.left_alone if why_withheld(page)}
    moves = []
    for path, new in redirects.items():
        if why_not_learnt(new) or (is_own(new) and split_own(new).path in withheld):
            withheld.add(path)
        elif path in stubs or path not in withheld:
            moves.append(Move(page_address(path), new, REDIRECTS))
    files = {*filter(is_valid_name, () if site.partial else listing.files.html), *withheld}
    pages = {}
    for record, document in (each for each in read if each[0].path not in redirects):
        public, left_out = without_secrets(record, document.withheld)
        passed_over += left_out
        if not document.withheld:
            pages[record.path] = public
    for path in sorted(files - pages.keys()):
        pages[masked(path)] = PageRecord(masked(path), linkable=path not in withheld)
    site_url, urls = settings.site_url or "", site.directory_urls
    return Source(name, site_url, pages, tuple(sorted(moves)), urls, not site.partial), passed_over


def _unlisted_redirects(listing: Listing, settings: Settings) -> dict[str, Prose]:
    """The files that may only redirect. Generators do not count them among their pages."""
    files, found = listing.files, {}
    listed = {page.path for page in (*listing.pages, *listing.left_alone) if not page.encrypted}
    for path in files.html:
        if path in listed or is_excluded(Page(path), settings) or files.is_link(path):
            continue
        with suppress(HyperlinkerError):
            data = read_bytes(files.folder / path, MAX_REDIRECT_BYTES)
            if b"refresh" in data.lower():
                found[path] = scan(decode(data)[0])
    return found


def _destinations(pages: Mapping[str, Prose], addresses: SiteAddresses) -> dict[str, str]:
    """The address that each redirecting page leads to, by the page's path."""
    return {
        path: address
        for path, prose in pages.items()
        if prose.redirect and (address := addresses.resolve(prose.redirect, path, prose.base))
    }
