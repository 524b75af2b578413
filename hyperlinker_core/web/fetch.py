"""Polite HTTP requests, each bounded in time and size.

Requests run on an event loop in a thread of their own. A socket timeout alone would let a server
that sends a byte a second hold us for ever, and could not be interrupted; a task can be cancelled.
"""

import asyncio
import io
import ssl
import threading
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Coroutine, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import Any, Self, TypeVar

import httpx

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.web.certificates import trusting_context
from hyperlinker_core.web.content_type import ContentType, parse_content_type
from hyperlinker_core.web.urls import site_of

AGENT = "hyperlinker"
REQUESTS_PER_SITE = 4
REQUEST_SECONDS = 20.0
RETRY_PAUSES = (0.5, 2.0)
MAX_RETRY_AFTER = 120
MAX_BODY_BYTES = 16 << 20
MAX_REDIRECTS = 10
WAKE_SECONDS = 0.1
"""The main thread waits in steps of this length: on Windows, Ctrl-C does not end a longer wait."""

GONE = (404, 410)
PERMANENT_REDIRECTS = (301, 308)
_REDIRECTS = (*PERMANENT_REDIRECTS, 302, 303, 307)
_WORTH_RETRYING = (408, 429, 500, 502, 503, 504)
_ANY_ZLIB_HEADER = zlib.MAX_WBITS | 32
_GZIP_START = b"\x1f\x8b"

Result = TypeVar("Result")


class FetchError(Exception):
    """No usable reply came. The message says why."""


@dataclass(frozen=True)
class Reply:
    """What a server said. Redirects are the caller's to follow."""

    status: int
    headers: httpx.Headers
    content_type: ContentType
    body: bytes | None = None
    """Decompressed; None when it was not wanted."""

    @property
    def ok(self) -> bool:
        """The request succeeded."""
        return 200 <= self.status < 300

    @property
    def location(self) -> str | None:
        """Where a redirect leads, as the server wrote it."""
        locations = self.headers.get_list("location") if self.status in _REDIRECTS else []
        return locations[0] if locations else None

    @property
    def summary(self) -> str:
        """The status with its standard phrase. The server's own phrase is not trusted."""
        return f"{self.status} {httpx.codes.get_reason_phrase(self.status)}".strip()


@dataclass
class _Pace:
    """When one site may get its next request. Times are of the monotonic clock."""

    slots: asyncio.Semaphore
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    delay: float = 0
    last_request: float = float("-inf")
    closed_until: float = float("-inf")

    async def wait(self) -> None:
        async with self.queue:
            while True:
                now = time.monotonic()
                if self.closed_until - now > MAX_RETRY_AFTER:
                    raise FetchError("the server asked us to come back much later (Retry-After)")
                pause = max(self.closed_until, self.last_request + self.delay) - now
                if pause <= 0:
                    break
                await asyncio.sleep(min(pause, 1))  # a reply may move the time meanwhile
            self.last_request = now


class Fetcher:
    """Makes requests while its `with` block lasts. Threads may share it and its limits."""

    def __init__(self, requests_per_site: int = REQUESTS_PER_SITE) -> None:
        self._paces: dict[str, _Pace] = defaultdict(
            lambda: _Pace(asyncio.Semaphore(requests_per_site))
        )

    def __enter__(self) -> Self:
        try:
            self._client = httpx.AsyncClient(
                headers={
                    "User-Agent": f"{AGENT}/{version('hyperlinker')}",
                    "Accept": "text/html, application/xhtml+xml, */*;q=0.5",
                    "Accept-Encoding": "gzip",
                },
                verify=trusting_context(),
                timeout=None,
                limits=httpx.Limits(max_connections=None, max_keepalive_connections=32),
            )
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            raise HyperlinkerError(
                f"cannot set up HTTP ({type(error).__name__}); check the environment variables "
                "HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE"
            ) from None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.start(self._close()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def start(self, work: Coroutine[Any, Any, Result]) -> Future[Result]:
        """Run a coroutine that calls `fetch`. Cancelling the future drops its requests."""
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def set_delay(self, url: str, seconds: float) -> None:
        """Leave so long between the requests to this address's site."""
        self._paces[site_of(url)].delay = seconds

    async def fetch(
        self,
        url: str,
        method: str = "GET",
        headers: Mapping[str, str] | None = None,
        wants_body: Callable[[str], bool] = lambda content_type: False,
        retry: bool = True,
    ) -> Reply:
        """Request an address, and retry after a temporary failure. Raises FetchError."""
        pace = self._paces[site_of(url)]
        pauses = list(RETRY_PAUSES) if retry else []
        while True:
            try:
                async with pace.slots:
                    await pace.wait()
                    async with asyncio.timeout(REQUEST_SECONDS):
                        reply = await self._request(url, method, headers, wants_body)
                    if reply.status not in _WORTH_RETRYING:
                        return reply
                    asked = _retry_after(reply)
                    pace.closed_until = max(pace.closed_until, time.monotonic() + asked)
                if not pauses or asked > MAX_RETRY_AFTER:
                    return reply
            except TimeoutError:
                raise FetchError(f"no full reply within {REQUEST_SECONDS:g} seconds") from None
            except (httpx.HTTPError, ssl.SSLError) as error:
                if not pauses:
                    raise FetchError(_describe(error)) from None
            except (httpx.InvalidURL, ValueError):
                raise FetchError("the address, or the one it redirects to, is malformed") from None
            await asyncio.sleep(pauses.pop(0))

    async def _request(
        self,
        url: str,
        method: str,
        headers: Mapping[str, str] | None,
        wants_body: Callable[[str], bool],
    ) -> Reply:
        async with self._client.stream(method, url, headers=headers) as response:
            content_type = parse_content_type(response.headers.get("content-type", ""))
            body = None
            if response.is_success and wants_body(content_type.name):
                body = await _read_body(response)
            elif method == "HEAD" or response.status_code == 304:
                await response.aread()  # nothing is there, but reading it keeps the connection
            return Reply(response.status_code, response.headers, content_type, body)

    async def _close(self) -> None:
        # Cancelling is repeated because a task that is opening a connection can swallow it.
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.wait(others, timeout=0.1)
        await self._client.aclose()
        await self._loop.shutdown_asyncgens()


async def _read_body(response: httpx.Response) -> bytes:
    """Decompress here, since httpx would inflate a whole chunk before we could measure it."""
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        _check_size(body)
    encoding = response.headers.get("content-encoding", "").strip().lower()
    if encoding in ("gzip", "x-gzip", "deflate"):
        return _inflate(bytes(body))
    if encoding in ("br", "zstd", "compress") or "," in encoding:
        raise FetchError("the page is compressed in a way that we did not ask for")
    return bytes(body)


def _inflate(data: bytes) -> bytes:
    for window in (_ANY_ZLIB_HEADER, -zlib.MAX_WBITS):  # some servers send deflate bare
        with suppress(zlib.error):
            return _inflate_members(io.BytesIO(data), window)
    raise FetchError("the page's compression is damaged")


def _inflate_members(stream: io.BytesIO, window: int) -> bytes:
    """Gzip may be several members joined end to end. Anything else after the end is ignored."""
    body = bytearray()
    while True:
        inflater = zlib.decompressobj(window)
        while not inflater.eof:
            # Small pieces, so that the size is checked long before memory runs out.
            if not (piece := stream.read(1024)):
                raise zlib.error("cut short")
            body += inflater.decompress(piece)
            _check_size(body)
        end = stream.seek(-len(inflater.unused_data), io.SEEK_CUR)
        if stream.read(len(_GZIP_START)) != _GZIP_START:
            return bytes(body)
        stream.seek(end)


def _check_size(body: bytes | bytearray) -> None:
    if len(body) > MAX_BODY_BYTES:
        raise FetchError(f"the page is larger than the limit of {MAX_BODY_BYTES >> 20} MB")


def _retry_after(reply: Reply) -> float:
    """The seconds for which the server wants to be left alone, up to a day."""
    value = reply.headers.get("retry-after", "").strip()
    try:
        if value.isdecimal():
            seconds = float(value)
        else:
            date = parsedate_to_datetime(value)
            seconds = date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), 86400)


def _describe(error: Exception) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return "the server's certificate is not trusted; SSL_CERT_FILE can name its issuer's"
    if isinstance(error, httpx.ConnectError):
        return f"cannot connect ({error})"
    return "the connection broke off, or the reply was not valid HTTP"
