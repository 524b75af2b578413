"""`review --browser`: serves the report and the built site on loopback, and saves the answers.

Any page that the author has open can send requests to a loopback port, and so can another user of
the machine. So a request needs this run's token, and must name this server in `Host` and `Origin`.
"""

import json
import mimetypes
import secrets
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from socketserver import TCPServer, ThreadingMixIn
from threading import Lock
from typing import Any, NamedTuple
from urllib.parse import parse_qs, quote, unquote, urlsplit
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec

from hyperlinker_core.cli.answers import Answers
from hyperlinker_core.cli.own_targets import OwnTargets
from hyperlinker_core.cli.review_state import Choices, ReviewState, TakenBack, Unsaved
from hyperlinker_core.config.settings import Settings
from hyperlinker_core.linking.addresses import PAGE_SUFFIXES, find_page
from hyperlinker_core.linking.pins.writer import pin_with_url, spelled
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.report.preview import last_site
from hyperlinker_core.report.served_pages import (
    OVERLAY_PATH,
    REPORT_PATH,
    SAVE_PATH,
    UNSAVED_PATH,
    ServedPages,
    overlay_script,
)

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 4 << 20

_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Referrer-Policy", "same-origin"),  # the report's address holds the token
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "SAMEORIGIN"),
]


class _Response(NamedTuple):
    status: str
    body: bytes
    content_type: str = "text/plain; charset=utf-8"
    location: str = ""


_NOT_FOUND = _Response("404 Not Found", b"The site has no such page.")
_NO_SITE = _Response("404 Not Found", b"The built site is gone. Build it again, and reload.")


class _QuietHandler(WSGIRequestHandler):
    timeout = 60

    def log_message(self, format: str, *args: Any) -> None:
        """A log of the requests would show the token."""

    def handle(self) -> None:
        """A browser opens spare connections, and may never use them."""
        with suppress(OSError):
            super().handle()


class ReviewServer(ThreadingMixIn, WSGIServer):
    """It listens once it is made. Port 0 takes the last review's, or else any free one."""

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(self, port: int, settings: Settings, answers: Answers) -> None:
        self._state, self._port_is_given = ReviewState(settings.report_folder), bool(port)
        try:
            super().__init__((HOST, port or self._state.kept.port), _QuietHandler)
        except OSError as error:
            problem = f"cannot listen on port {port} ({error.strerror}); give another --port"
            raise HyperlinkerError(problem) from None
        with suppress(HyperlinkerError):  # a report that is read-only can still be reviewed
            self._state.keep(self.server_port, self._state.kept.unsaved)
        self._settings, self._sub_path = settings, unquote(urlsplit(settings.site_url or "").path)
        self._pages, self._answers = ServedPages(settings.report_folder), answers
        self._token, self._saving = secrets.token_urlsafe(24), Lock()
        # All the ports of a host share their cookies.
        self._cookie = f"hyperlinker-{self.server_port}"
        self.address = f"http://{HOST}:{self.server_port}{REPORT_PATH}?token={self._token}"
        self.set_app(self._application)

    def server_bind(self) -> None:
        """The base class would also look up the machine's name, which can take seconds."""
        try:
            TCPServer.server_bind(self)
        except OSError:
            if self._port_is_given:
                raise
            self.server_address = HOST, 0
            TCPServer.server_bind(self)
        self.server_name, self.server_port = HOST, self.socket.getsockname()[1]
        self.setup_environ()

    def _application(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        headers = [*_HEADERS]
        if refusal := self._refusal(request):
            response = _Response("403 Forbidden", refusal.encode())
        else:
            # The site's own links and images cannot carry the token, so a cookie does.
            cookie = f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Strict"
            headers.append(("Set-Cookie", cookie))
            try:
                response = self._respond(request)
            except HyperlinkerError as error:
                response = _Response("409 Conflict", str(error).encode(errors="replace"))
        headers += [("Location", response.location)] if response.location else []
        start(response.status, [*headers, ("Content-Type", response.content_type)])
        return [response.body]

    def _refusal(self, request: WSGIEnvironment) -> str:
        host = request.get("HTTP_HOST")
        if host not in (f"{HOST}:{self.server_port}", f"localhost:{self.server_port}"):
            return "This server answers only to its own address."
        origin = request.get("HTTP_ORIGIN")
        if origin != f"http://{host}" and (origin or request["REQUEST_METHOD"] != "GET"):
            return "This server answers only to its own pages."
        cookies = (
            each.strip().partition("=") for each in request.get("HTTP_COOKIE", "").split(";")
        )
        tokens = [value for name, _, value in cookies if name == self._cookie]
        tokens += parse_qs(request["QUERY_STRING"]).get("token", [])
        if not any(each.isascii() and secrets.compare_digest(each, self._token) for each in tokens):
            return "Open the address that `hyperlinker review --browser` printed."
        return ""

    def _respond(self, request: WSGIEnvironment) -> _Response:
        # WSGI hands over the path's bytes as Latin-1.
        path = request["PATH_INFO"].encode("latin-1").decode(errors="surrogateescape")
        origin = f"http://{request['HTTP_HOST']}"
        if request["REQUEST_METHOD"] == "POST" and path in (SAVE_PATH, UNSAVED_PATH):
            return self._post(path, request)
        if request["REQUEST_METHOD"] != "GET":
            return _Response("405 Method Not Allowed", b"The site is read-only.")
        if path == REPORT_PATH:
            page = self._pages.report(origin, self._choices())
            return _Response("200 OK", page, "text/html")
        if path == OVERLAY_PATH:
            return _Response("200 OK", overlay_script(), "text/javascript; charset=utf-8")
        return self._site_file(path, origin)

    def _choices(self) -> dict[str, object]:
        """What every page needs to know of the author's answers."""
        return {
            "file": self._answers.name,
            "decisions": msgspec.to_builtins(self._answers.decisions()),
            "unsaved": msgspec.to_builtins(self._state.kept.unsaved),
        }

    def _post(self, path: str, request: WSGIEnvironment) -> _Response:
        try:
            if not 0 <= (length := int(request["CONTENT_LENGTH"])) <= MAX_REQUEST_BYTES:
                return _Response("413 Content Too Large", b"too many pins at once")
            body = json.loads(request["wsgi.input"].read(length))
            if path == UNSAVED_PATH:
                self._state.keep(self.server_port, msgspec.convert(body, Unsaved))
                return _Response("200 OK", b"kept")
            choices, targets = msgspec.convert(body, Choices), OwnTargets(self._settings)
            pins = [self._checked(each, targets) for each in choices if isinstance(each, str)]
        except HyperlinkerError as error:
            return _Response("400 Bad Request", error.problem.encode(errors="replace"))
        except (KeyError, ValueError, RecursionError, msgspec.ValidationError):
            return _Response("400 Bad Request", b"expected a JSON list of pins")
        with self._saving:
            self._answers.save(pins, {c.remove for c in choices if isinstance(c, TakenBack)})
            decisions = json.dumps(self._choices()["decisions"])
        return _Response("200 OK", decisions.encode(), "application/json")

    def _checked(self, text: str, targets: OwnTargets) -> str:
        pin = self._answers.read(text)
        return pin_with_url(spelled(pin), targets.checked(pin.url)) if pin.url else text

    def _site_file(self, path: str, origin: str) -> _Response:
        # Each start of `mkdocs serve` builds into another folder.
        if not (site := last_site(self._settings.report_folder)):
            return _NO_SITE
        find = partial(_find, site)
        # A site that is published under /docs/ may start its links with that.
        for name in (path.removeprefix("/"), path.removeprefix(self._sub_path)):
            if find(page := find_page(name, find)):
                break
        else:
            return _NOT_FOUND
        if name and not name.endswith("/") and page.startswith(f"{name}/"):
            # Relative links on a folder's page need the slash.
            return _Response(
                "302 Found", b"", location=quote(f"/{name}/", errors="surrogateescape")
            )
        try:
            content = (site / page).read_bytes()
        except OSError:  # a build is replacing it
            return _NOT_FOUND
        if page.lower().endswith(PAGE_SUFFIXES):
            content = self._pages.with_overlay(content, page, origin, self._choices())
        content_type = mimetypes.guess_type(page)[0] or "application/octet-stream"
        return _Response("200 OK", content, content_type)


def _find(site: Path, name: str) -> str | None:
    """The name, if it is a file's inside the site. `..` and hidden files are not served."""
    if "\\" in name or any(not part or part.startswith(".") for part in name.split("/")):
        return None
    try:
        file = (site / name).resolve()
        return name if file.is_relative_to(site) and file.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None
