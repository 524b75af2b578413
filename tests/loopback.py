"""A real web server on loopback, whose pages a test can change as it goes."""

import hashlib
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    """`body` is text, bytes, or an iterator of bytes that are sent as they come."""

    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    method: str
    path: str
    headers: object
    time: float
    status: int = 0


def redirect(location, status=301):
    return Answer(status=status, headers={"Location": location})


def in_turn(*answers):
    """A page that gives these answers one by one, and then keeps to the last."""
    left = list(answers)
    return lambda request: left.pop(0) if len(left) > 1 else left[0]


def links(*addresses):
    return "".join(f'<p><a href="{address}">link</a></p>' for address in addresses)


class Loopback:
    """Serves `pages` inside a `with` block, with ETags.

    A page is HTML, a status, an Answer, or a function from the Request to one of those.
    The page `*` stands for every other path but robots.txt.
    """

    def __init__(self, pages=None):
        self.pages = dict(pages or {})
        self.requests = []

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.site = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    @property
    def paths(self):
        """What was requested, in order, apart from robots.txt."""
        return [request.path for request in self.requests if request.path != "/robots.txt"]

    def answer(self, request):
        fallback = 404 if request.path == "/robots.txt" else self.pages.get("*", 404)
        page = self.pages.get(request.path, fallback)
        page = page(request) if callable(page) else page
        if isinstance(page, Answer):
            return page
        return Answer(status=page) if isinstance(page, int) else Answer(page)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        request = Request(self.command, self.path, self.headers, time.monotonic())
        self.server.site.requests.append(request)
        answer = self.server.site.answer(request)
        body = answer.body.encode() if isinstance(answer.body, str) else answer.body
        headers = {"Content-Type": "text/html", "Connection": "close"}
        if isinstance(body, bytes):
            tag = f'"{hashlib.sha1(body).hexdigest()}"'
            headers = {"Content-Type": "text/html", "Content-Length": len(body), "ETag": tag}
            body = [body]
        headers = {name: value for name, value in (headers | answer.headers).items() if value != ""}
        unchanged = self.headers.get("If-None-Match", "") == headers.get("ETag")
        request.status = 304 if unchanged and answer.status == 200 else answer.status
        self.send_response(request.status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET" and request.status != 304:
            for chunk in body:
                self.wfile.write(chunk)

    do_HEAD = do_GET

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # clients hang up on what they do not want

    def log_message(self, *_):
        pass
