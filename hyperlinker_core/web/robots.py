"""What robots.txt allows, by the rules of RFC 9309."""

import asyncio
import re
from collections import defaultdict

import webencodings
from protego import Protego

from hyperlinker_core.web.fetch import AGENT, MAX_REDIRECTS, Fetcher, FetchError
from hyperlinker_core.web.urls import requestable, root_of

MAX_RULES_BYTES = 512 << 10

# With the misspellings that Protego takes. The name ends where a version or a comment begins.
_AGENT_LINE = re.compile(r"\s*+user(?:-|\s*+)agent[\s:]++(\*?[\w-]*+)", re.IGNORECASE)


class Robots:
    """Reads each server's robots.txt once, and passes its crawl delay to the fetcher."""

    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._rules: dict[str, Protego | str] = {}
        self._locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def allow(self, url: str) -> bool:
        """Whether we may fetch `url`. Raises FetchError when the rules cannot be had."""
        root = root_of(url)
        async with self._locks[root]:
            if root not in self._rules:
                self._rules[root] = await self._rules_or_problem(root)
        rules = self._rules[root]
        if isinstance(rules, str):
            raise FetchError(rules)
        return rules.can_fetch(url, AGENT)

    async def _rules_or_problem(self, root: str) -> Protego | str:
        try:
            data = await self._download(f"{root}robots.txt")
        except FetchError as error:
            return f"{error}, on asking for robots.txt"
        lines = webencodings.decode(data[:MAX_RULES_BYTES], "utf-8")[0].splitlines()
        rules = Protego.parse("\n".join(map(_with_plain_agent, lines)))
        self._fetcher.set_delay(root, rules.crawl_delay(AGENT) or 0)
        return rules

    async def _download(self, url: str) -> bytes:
        """The rules, or nothing if there is no file. Raises FetchError if the server fails."""
        for _ in range(MAX_REDIRECTS):
            reply = await self._fetcher.fetch(url, wants_body=lambda content_type: True)
            if reply.status >= 500 or reply.status == 429:
                raise FetchError(reply.summary)
            target = reply.location and requestable(reply.location, url)
            if not target:
                return reply.body or b""
            url = target  # on any host: the rules found there hold for the site that sent us
        return b""


def _with_plain_agent(line: str) -> str:
    """A `User-agent` line as one that names us, everybody, or `other`.

    Only our whole name means us. Protego would also apply a group for `hyper`, and would pass over
    one for `hyperlinker/1.0`.
    """
    if not (found := _AGENT_LINE.match(line)):
        return line
    name = found[1].lower()
    return f"User-agent: {name if name in (AGENT, '*') else 'other'}"
