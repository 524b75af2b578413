"""The one crawler: breadth first, in a stable order, a few requests ahead of its reader.

crawl = Crawl("https://example.org/", Limits(depth=2))
for page in crawl:
    ...
crawl.result.complete
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, wait
from contextlib import nullcontext
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from hyperlinker_core.markup import UnreadablePage
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report.wording import counted
from hyperlinker_core.web.feeds import FEED_TYPES
from hyperlinker_core.web.fetch import (
    GONE,
    MAX_REDIRECTS,
    PERMANENT_REDIRECTS,
    WAKE_SECONDS,
    Fetcher,
    FetchError,
    Reply,
)
from hyperlinker_core.web.limits import Limits
from hyperlinker_core.web.pages import HTML_TYPES, FetchedPage, Version, read_feed_page, read_page
from hyperlinker_core.web.robots import Robots
from hyperlinker_core.web.urls import crawl_key, site_of, start_url, with_fragment

READ_AHEAD = 8
MIN_KNOWN_ADDRESSES = 100_000


class Cut(StrEnum):
    """Why a crawl left addresses unread."""

    DEPTH = "depth"
    PAGES = "max_pages"
    TIME = "max_time"
    STOPPED = "stopped"

    @property
    def flag(self) -> str:
        """The command's flag for this limit."""
        return f"--{self.replace('_', '-')}"


_ENDED_EARLY: dict[Cut | None, str] = {
    Cut.TIME: "the time ran out",
    Cut.PAGES: "the limit on pages was reached before any could be used",
}


@dataclass
class CrawlResult:
    """How a crawl went. It counts as stopped until its last page has been read."""

    pages: int = 0
    """How many were reached, the unchanged ones included."""
    unchanged: list[str] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)
    """Each address that could not be read, with the reason. A 404 or 410 goes to `gone`."""
    unread_starts: dict[str, str] = field(default_factory=dict)
    """Each address to start from that gave no page, with the reason."""
    gone: list[str] = field(default_factory=list)
    """Addresses that gave 404 or 410."""
    moved: dict[str, str] = field(default_factory=dict)
    """Where permanent redirects and redirect pages lead, with any fragment."""
    cut: Cut | None = Cut.STOPPED

    @property
    def complete(self) -> bool:
        """True if every reachable page was read, so a page that was not seen no longer exists."""
        return not self.cut and not self.failures

    @property
    def trouble(self) -> str:
        """The failures in one line, or nothing."""
        for url, problem in self.failures.items():
            pages = counted(len(self.failures), "page")
            return f"{pages} could not be read, starting with {url}: {problem}"
        return ""


class _Visit(NamedTuple):
    url: str
    redirected_from: tuple[str, ...] = ()

    @property
    def origin(self) -> str:
        """The address that was asked for, before any redirect."""
        return (*self.redirected_from, self.url)[0]


class _Pending(NamedTuple):
    visit: _Visit
    known: Version | None
    future: Future[Reply | None]


class _Ended(Exception):
    def __init__(self, cut: Cut) -> None:
        self.cut = cut


class Crawl:
    """The HTML pages that can be reached from `urls`. Iterate once, then read `result`.

    Several addresses are crawled together, under the same limits. With `feeds`, each may be a feed.

    `content` and `skip` select each page's prose. `recall` returns the version of a page that the
    caller has read before. If the page is unchanged, it is not yielded, but its links are still
    followed. Iterating raises HyperlinkerError if no page at all can be read.
    """

    def __init__(
        self,
        urls: str | Sequence[str],
        limits: Limits,
        *,
        feeds: bool = False,
        content: str | None = None,
        skip: Sequence[str] = (),
        recall: Callable[[str], Version | None] = lambda url: None,
        fetcher: Fetcher | None = None,
        stop: threading.Event | None = None,
    ) -> None:
        given = map(start_url, [urls] if isinstance(urls, str) else urls)
        self._starts = dict.fromkeys(given)
        self._sites = set(map(site_of, self._starts))
        self.limits, self.result, self._feeds = limits, CrawlResult(), feeds
        self._content, self._skip, self._recall = content, skip, recall
        self._shared_fetcher, self._stop = fetcher, stop or threading.Event()
        self._level = deque(map(_Visit, self._starts))
        self._next_level: dict[str, str] = {}
        self._taken = set(map(crawl_key, self._starts))
        self._overflowed = False
        self._has_content = False
        """Some page was reached that is neither a redirect nor closed to crawlers."""
        self._last_problem = "it leads back to itself"

    def __iter__(self) -> Generator[FetchedPage, None, None]:
        self._deadline = time.monotonic() + self.limits.max_time
        shared = self._shared_fetcher
        with nullcontext(shared) if shared else Fetcher() as fetcher:
            try:
                yield from self._read_levels(fetcher, Robots(fetcher))
                self.result.cut = Cut.PAGES if self._overflowed else None
            except _Ended as ended:
                self.result.cut = ended.cut
        if not self._has_content and self.result.cut != Cut.STOPPED:
            problem = _ENDED_EARLY.get(self.result.cut, self._last_problem)
            unread = self.result.unread_starts
            reasons = (f"cannot read {url}: {unread.get(url, problem)}" for url in self._starts)
            raise HyperlinkerError("; ".join(reasons))

    def _read_levels(self, fetcher: Fetcher, robots: Robots) -> Iterable[FetchedPage]:
        for _ in range(self.limits.depth):
            yield from self._read_level(fetcher, robots)
            if not self._next_level:
                return
            self._level.extend(map(_Visit, self._next_level.values()))
            self._taken.update(self._next_level)
            self._next_level.clear()
        raise _Ended(Cut.DEPTH)

    def _read_level(self, fetcher: Fetcher, robots: Robots) -> Iterable[FetchedPage]:
        ahead: deque[_Pending] = deque()
        try:
            while self._level or ahead:
                room = min(READ_AHEAD, self.limits.max_pages - self.result.pages)
                if room <= 0:
                    raise _Ended(Cut.PAGES)
                while self._level and len(ahead) < room:
                    visit = self._level.popleft()
                    known = self._recall(visit.url)
                    request = _request(fetcher, robots, visit.url, known, self._may_be_feed(visit))
                    ahead.append(_Pending(visit, known, fetcher.start(request)))
                self._wait_for(ahead[0].future)
                if page := self._receive(*ahead.popleft()):
                    yield page
        finally:
            for _, _, future in ahead:
                future.cancel()

    def _wait_for(self, future: Future[Reply | None]) -> None:
        while True:
            if self._stop.is_set():
                raise _Ended(Cut.STOPPED)
            if time.monotonic() > self._deadline:
                raise _Ended(Cut.TIME)
            if wait([future], timeout=WAKE_SECONDS).done:
                return

    def _receive(
        self, visit: _Visit, known: Version | None, future: Future[Reply | None]
    ) -> FetchedPage | None:
        try:
            reply = future.result()
            if reply is None:
                self._give_up(visit, "the site's robots.txt forbids it")
            elif reply.location:
                target = with_fragment(reply.location, visit.url)
                self._follow_redirect(visit, target, reply.status in PERMANENT_REDIRECTS)
            elif reply.status == 304 and known:
                self.result.unchanged.append(visit.url)
                self.result.moved.pop(visit.url, None)
                self._has_content = True
                self._count(known.links)
            elif reply.body is not None and (page := self._read(visit, reply)):
                return self._accept(visit, page)
            elif reply.ok:
                wanted = "an HTML page or a feed" if self._may_be_feed(visit) else "an HTML page"
                self._give_up(visit, f"it is not {wanted}; check the address")
            elif reply.status in GONE:
                self.result.gone.append(visit.url)
                self._give_up(visit, f"{reply.summary}; check the address")
            else:
                raise FetchError(reply.summary)
        except (FetchError, UnreadablePage) as error:
            self.result.failures[visit.url] = str(error)
            self._give_up(visit, str(error))
        return None

    def _read(self, visit: _Visit, reply: Reply) -> FetchedPage | None:
        if self._may_be_feed(visit) and (feed := read_feed_page(visit.url, reply)):
            return feed
        if reply.content_type.name not in HTML_TYPES:
            return None
        return read_page(visit.url, reply, self._content, self._skip)

    def _accept(self, visit: _Visit, page: FetchedPage) -> FetchedPage | None:
        """Queue what a page leads to. Return it, unless the reader is not to see it."""
        if page.redirect:
            self._follow_redirect(visit, page.redirect, permanent=True)
            if visit.url in visit.redirected_from:
                return None
        else:
            self.result.moved.pop(visit.url, None)  # its redirect set a cookie and came back
        self._count(page.version.links)
        if not page.indexable:
            self._last_problem = "it asks crawlers not to index it (`noindex`)"
            return None
        self._has_content |= not page.redirect
        return page

    def _give_up(self, visit: _Visit, problem: str) -> None:
        if visit.origin in self._starts:
            self.result.unread_starts[visit.origin] = problem

    def _may_be_feed(self, visit: _Visit) -> bool:
        return self._feeds and visit.origin in self._starts

    def _follow_redirect(self, visit: _Visit, address: str | None, permanent: bool) -> None:
        """The target takes the place of the address that led to it, on the same level."""
        if address and permanent:
            self.result.moved[visit.url] = address
        target = address and address.partition("#")[0]
        if not target or not self._is_within_reach(target):
            elsewhere = f"{target}, another site; start from there" if target else "no web page"
            self._give_up(visit, f"it redirects to {elsewhere}")
            return
        chain = (*visit.redirected_from, visit.url)
        # One return to an address is no loop: the server may have set a cookie on the way.
        if chain.count(target) > 1 or len(chain) > MAX_REDIRECTS:
            raise FetchError("its redirects never end")
        key = crawl_key(target)
        if key not in self._taken or key in map(crawl_key, chain):
            self._taken.add(key)
            self._next_level.pop(key, None)
            self._level.appendleft(_Visit(target, chain))

    def _count(self, links: Iterable[str]) -> None:
        """Count a page, and queue its links for the next level."""
        self.result.pages += 1
        most = max(MIN_KNOWN_ADDRESSES, 2 * self.limits.max_pages)
        for link in filter(self._is_within_reach, links):
            key = crawl_key(link)
            if key in self._taken or key in self._next_level:
                continue
            if len(self._taken) + len(self._next_level) >= most:
                self._overflowed = True
                return
            self._next_level[key] = link

    def _is_within_reach(self, url: str) -> bool:
        return not self.limits.same_site or site_of(url) in self._sites


async def _request(
    fetcher: Fetcher, robots: Robots, url: str, known: Version | None, may_be_feed: bool
) -> Reply | None:
    """The reply, or None when robots.txt forbids asking."""
    if not await robots.allow(url):
        return None
    conditions = known.conditions if known else None
    types = HTML_TYPES + FEED_TYPES if may_be_feed else HTML_TYPES
    return await fetcher.fetch(url, headers=conditions, wants_body=types.__contains__)
