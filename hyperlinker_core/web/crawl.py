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

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.markup import UnreadablePage
from hyperlinker_core.report.wording import counted
from hyperlinker_core.web.fetch import (
    GONE,
    MAX_REDIRECTS,
    PERMANENT_REDIRECTS,
    Fetcher,
    FetchError,
    Reply,
)
from hyperlinker_core.web.limits import Limits
from hyperlinker_core.web.pages import HTML_TYPES, FetchedPage, Version, read_page
from hyperlinker_core.web.robots import Robots
from hyperlinker_core.web.urls import crawl_key, requestable, site_of, start_url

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


@dataclass
class CrawlResult:
    """How a crawl went. It counts as stopped until its last page has been read."""

    pages: int = 0
    """How many were reached, the unchanged ones included."""
    unchanged: list[str] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)
    """Each address that could not be read, with the reason. A 404 or 410 goes to `gone`."""
    gone: list[str] = field(default_factory=list)
    """Addresses that gave 404 or 410."""
    moved: dict[str, str] = field(default_factory=dict)
    """Where permanent redirects and redirect pages lead."""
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


class _Pending(NamedTuple):
    visit: _Visit
    known: Version | None
    future: Future[Reply | None]


class _Ended(Exception):
    def __init__(self, cut: Cut) -> None:
        self.cut = cut


class Crawl:
    """The HTML pages that can be reached from `url`. Iterate once, then read `result`.

    `content` and `skip` select each page's prose. `recall` returns the version of a page that the
    caller has read before. If the page is unchanged, it is not yielded, but its links are still
    followed. Iterating raises HyperlinkerError if no page at all can be read.
    """

    def __init__(
        self,
        url: str,
        limits: Limits,
        *,
        content: str | None = None,
        skip: Sequence[str] = (),
        recall: Callable[[str], Version | None] = lambda url: None,
        fetcher: Fetcher | None = None,
        stop: threading.Event | None = None,
    ) -> None:
        self.url, self.limits, self.result = start_url(url), limits, CrawlResult()
        self._content, self._skip, self._recall = content, skip, recall
        self._shared_fetcher, self._stop = fetcher, stop or threading.Event()
        self._level = deque([_Visit(self.url)])
        self._next_level: dict[str, str] = {}
        self._taken = {crawl_key(self.url)}
        self._overflowed = False
        self._last_problem = "it leads back to itself"

    def __iter__(self) -> Generator[FetchedPage, None, None]:
        self._deadline = time.monotonic() + self.limits.max_time
        shared = self._shared_fetcher
        with nullcontext(shared) if shared else Fetcher() as fetcher:
            try:
                yield from self._read_levels(fetcher, Robots(fetcher, self.limits.same_site))
                self.result.cut = Cut.PAGES if self._overflowed else None
            except _Ended as ended:
                self.result.cut = ended.cut
        if not self.result.pages and self.result.cut != Cut.STOPPED:
            late = self.result.cut == Cut.TIME
            problem = "the time ran out" if late else self._last_problem
            raise HyperlinkerError(f"cannot read {self.url}: {problem}")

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
                    request = _request(fetcher, robots, visit.url, known)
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
            if wait([future], timeout=0.1).done:
                return

    def _receive(
        self, visit: _Visit, known: Version | None, future: Future[Reply | None]
    ) -> FetchedPage | None:
        try:
            reply = future.result()
            if reply is None:
                self._last_problem = "the site's robots.txt forbids it"
            elif reply.location:
                target = requestable(reply.location, visit.url)
                self._follow_redirect(visit, target, reply.status in PERMANENT_REDIRECTS)
            elif reply.status == 304 and known:
                self.result.unchanged.append(visit.url)
                self._count(known.links)
            elif reply.body is not None:
                page = read_page(visit.url, reply, self._content, self._skip)
                if page.redirect:
                    self._follow_redirect(visit, page.redirect, permanent=True)
                self._count(page.version.links)
                return page
            elif reply.ok:
                self._last_problem = "it is not an HTML page; check the address"
            elif reply.status in GONE:
                self.result.gone.append(visit.url)
                self._last_problem = f"{reply.summary}; check the address"
            else:
                raise FetchError(reply.summary)
        except (FetchError, UnreadablePage) as error:
            self._last_problem = self.result.failures[visit.url] = str(error)
        return None

    def _follow_redirect(self, visit: _Visit, target: str | None, permanent: bool) -> None:
        """The target takes the place of the address that led to it, on the same level."""
        if target and permanent:
            self.result.moved[visit.url] = target
        if not target or not self._is_within_reach(target):
            elsewhere = f"{target}, another site; start from there" if target else "no web page"
            self._last_problem = f"it redirects to {elsewhere}"
            return
        chain = (*visit.redirected_from, visit.url)
        if target in chain or len(chain) > MAX_REDIRECTS:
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
        return not self.limits.same_site or site_of(url) == site_of(self.url)


async def _request(
    fetcher: Fetcher, robots: Robots, url: str, known: Version | None
) -> Reply | None:
    """The reply, or None when robots.txt forbids asking."""
    if not await robots.allow(url):
        return None
    conditions = known.conditions if known else None
    return await fetcher.fetch(url, headers=conditions, wants_body=HTML_TYPES.__contains__)
