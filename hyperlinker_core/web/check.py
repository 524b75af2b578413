"""Finding out whether addresses are alive, dead or moved."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Collection, Generator, Iterable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple

from hyperlinker_core.records import Check, Health
from hyperlinker_core.web.fetch import (
    GONE,
    MAX_REDIRECTS,
    PERMANENT_REDIRECTS,
    WAKE_SECONDS,
    Fetcher,
    FetchError,
    Reply,
)
from hyperlinker_core.web.urls import falls_back_to_front, requestable, site_of, with_fragment

REQUESTS_PER_SITE = 2
REQUESTS_IN_ALL = 16
MAX_SILENCES = 6
"""After so many addresses in a row without an answer, a site's others are not tried."""


def is_due(earlier: Check | None, max_age: float) -> bool:
    """Alive and moved addresses are tested again after `max_age` seconds, others every time."""
    if not earlier or earlier.health in (Health.DEAD, Health.UNKNOWN):
        return True
    return not 0 <= time.time() - earlier.checked_at < max_age


def worth_storing(results: Iterable[Check], earlier: Mapping[str, Check]) -> list[Check]:
    """Drop each `unknown` result that would replace an earlier, definite one."""
    proved = {url for url, check in earlier.items() if check.health != Health.UNKNOWN}
    return [new for new in results if new.health != Health.UNKNOWN or new.url not in proved]


def check_addresses(urls: Collection[str]) -> Generator[Check, None, None]:
    """Test each address, and give the results as they come."""
    with Fetcher(REQUESTS_PER_SITE) as fetcher:
        checker = _Checker(fetcher)
        finished: SimpleQueue[Future[Check]] = SimpleQueue()
        for url in urls:
            fetcher.start(checker.check(url)).add_done_callback(finished.put)
        for _ in urls:
            yield _next_of(finished).result()


def _next_of(finished: SimpleQueue[Future[Check]]) -> Future[Check]:
    while True:
        with suppress(Empty):
            return finished.get(timeout=WAKE_SECONDS)


class _Step(NamedTuple):
    url: str
    """With the fragment that a redirect gave it."""
    reply: Reply


class _Checker:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._slots = asyncio.Semaphore(REQUESTS_IN_ALL)
        self._site_slots: dict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(REQUESTS_PER_SITE)
        )
        self._silences: dict[str, int] = defaultdict(int)

    async def check(self, url: str) -> Check:
        if not (start := requestable(url)):
            return _result(url, Health.UNKNOWN, "the address is malformed, or holds a password")
        site = site_of(start)
        # Take the site's slot first, so that requests to a slow site cannot hold all the others.
        async with self._site_slots[site], self._slots:
            if self._silences[site] >= MAX_SILENCES:
                return _result(url, Health.UNKNOWN, "not tried, since the server does not answer")
            try:
                return _verdict(url, await self._follow(start))
            except FetchError as error:
                return _result(url, Health.UNKNOWN, str(error))

    async def _follow(self, url: str) -> list[_Step]:
        """Each address on the way, with its reply."""
        chain: list[_Step] = []
        while len(chain) <= MAX_REDIRECTS:
            page = url.partition("#")[0]
            reply = await self._ask(page)
            chain.append(_Step(url, reply))
            if not reply.location:
                return chain
            if not (target := with_fragment(reply.location, page, earlier=url)):
                raise FetchError("it redirects to something that is no web page")
            url = target
        raise FetchError("its redirects never end")

    async def _ask(self, url: str) -> Reply:
        try:
            reply = await self._head(url) or await self._fetcher.fetch(url)
        except FetchError:
            self._silences[site_of(url)] += 1
            raise
        self._silences[site_of(url)] = 0
        return reply

    async def _head(self, url: str) -> Reply | None:
        """The reply to HEAD, or None if GET must confirm it: many servers mishandle HEAD."""
        try:
            reply = await self._fetcher.fetch(url, "HEAD", retry=False)
        except FetchError:
            return None
        return reply if reply.ok else None


def _without_detours(chain: list[_Step]) -> list[_Step]:
    """Drop redirects that came back to where they began, as those that set a cookie do."""
    kept: list[_Step] = []
    for step in chain:
        pages = [each.url.partition("#")[0] for each in kept]
        if (page := step.url.partition("#")[0]) in pages:
            start = pages.index(page)
            kept[start:] = [_Step(kept[start].url, step.reply)]
        else:
            kept.append(step)
    return kept


def _verdict(url: str, chain: list[_Step]) -> Check:
    chain = _without_detours(chain)
    first, first_reply = chain[0]
    last_reply = chain[-1].reply
    if not last_reply.ok:
        health = Health.DEAD if last_reply.status in GONE else Health.UNKNOWN
        return _result(url, health, last_reply.summary)
    # A temporary redirect says that the address before it is still the one to use.
    home = next(step for step, reply in chain if reply.status not in PERMANENT_REDIRECTS)
    if home == first:
        return _result(url, Health.ALIVE, last_reply.summary)
    if falls_back_to_front(first, home):
        return _result(url, Health.UNKNOWN, "it redirects to the front page, as removed pages do")
    return _result(url, Health.MOVED, first_reply.summary, home)


def _result(url: str, health: Health, detail: str, moved_to: str = "") -> Check:
    return Check(url, health, detail, int(time.time()), moved_to)
