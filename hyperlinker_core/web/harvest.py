"""A live site as a source."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import path_under
from hyperlinker_core.linking.harvest.page_links import harvest_fetched
from hyperlinker_core.linking.pages.globs import matches_page
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.records import Link, PageRecord, Source
from hyperlinker_core.web.crawl import Crawl, CrawlResult, Cut
from hyperlinker_core.web.fetch import MAX_REDIRECTS
from hyperlinker_core.web.limits import Limits
from hyperlinker_core.web.urls import falls_back_to_front, requestable, root_of


class LiveHarvest(NamedTuple):
    """What a crawl learnt."""

    source: Source
    gaps: list[str]
    """The reasons, if any, why the source may lack pages."""


def harvest_live_site(
    url: str, limits: Limits, settings: Settings, progress: Callable[[int], None]
) -> LiveHarvest:
    """Crawl a site and harvest its pages. `progress` gets the number of pages so far."""
    crawl = Crawl(url, limits, content=settings.content, skip=settings.skip)
    site_url, records, has_prose = settings.site_url or "", [], False
    for page in crawl:
        progress(crawl.result.pages)
        site_url = site_url or root_of(page.url)  # as the site itself spells it, after redirects
        has_prose = has_prose or page.prose.found
        path, _ = path_under(page.url, site_url) or (page.url, "")
        if not page.redirect and not matches_page(settings.exclude, path, None):
            records.append(harvest_fetched(page.url, page.prose, settings))
    if not has_prose:
        raise HyperlinkerError(f"no page of {url} has `{settings.content}`; correct --content")
    new_addresses = _new_addresses(crawl.result)
    pages = {record.path: _mended(record, new_addresses) for record in records}
    source = Source(settings.source or url, site_url, dict(sorted(pages.items())))
    return LiveHarvest(source, _gaps(crawl.result))


def _gaps(result: CrawlResult) -> list[str]:
    gaps = [result.trouble] if result.failures else []
    if result.cut:
        advice = "there are deeper pages" if result.cut == Cut.DEPTH else "it met its limit"
        gaps.append(f"{advice}; raise {result.cut.flag}")
    return gaps


def _new_addresses(result: CrawlResult) -> dict[str, str | None]:
    """The final address of each one that redirects, and None for each one that is dead."""
    gone = set(result.gone)
    ends: dict[str, str | None] = dict.fromkeys(gone)
    for old, new in result.moved.items():
        for _ in range(MAX_REDIRECTS):
            new = _followed(new, result.moved.get(new.partition("#")[0], new))
        page = new.partition("#")[0]
        is_lost = page in result.moved or page in gone or falls_back_to_front(old, page)
        ends[old] = None if is_lost else new
    return ends


def _followed(old: str, new: str) -> str:
    """Where a browser ends up: a redirect's own fragment replaces the link's."""
    return new if "#" in new else "".join([new, *old.partition("#")[1:]])


def _mended(record: PageRecord, new_addresses: Mapping[str, str | None]) -> PageRecord:
    """Drop a page's links to dead addresses, and point those to moved ones at the new address."""
    links: set[Link] = set()
    for link in record.links:
        address = link.url.partition("#")[0]
        if new := new_addresses.get(requestable(address) or address, address):
            links.add(link._replace(url=_followed(link.url, new)))
    return record._replace(links=tuple(sorted(links)))
