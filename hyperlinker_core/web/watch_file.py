"""The watch file: what to watch for, where, and whom to tell."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from email.headerregistry import Address
from pathlib import Path

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.config.yaml_files import Value, read_yaml
from hyperlinker_core.names.parsing import DECLARABLE_KINDS
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import typed_path
from hyperlinker_core.web.limits import Limits, parse_duration
from hyperlinker_core.web.mail import Smtp
from hyperlinker_core.web.news import Search
from hyperlinker_core.web.urls import start_url

SEARCH_KEYS = ("text", "query", "graph")
WATCH_KEYS = (
    *("name", "url", "depth", "max_pages", "max_time", "same_site", "every"),
    *(*SEARCH_KEYS, "kind", "dictionaries", "language", "content", "context"),
    *("email", "save_to"),
)
SMTP_KEYS = ("host", "port", "from", "user", "password_env")

DEFAULT_DEPTH = 2
DEFAULT_EVERY = 3600
DEFAULT_CONTEXT = 80
DEFAULT_PORT = 587
MAX_CONTEXT = 500
MAX_WATCHES = 1000
MAX_LIST_ITEMS = 1000

_HOST = re.compile(r"[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]+", re.I | re.A)
_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+"
_ADDRESS = re.compile(rf"({_ATOM}(?:\.{_ATOM})*)@([\w-]+(?:\.[\w-]+)*)", re.ASCII)
_NAME_AND_ADDRESS = re.compile(r"([^<>@]*)<([^<>]*)>")


@dataclass(frozen=True)
class Watch:
    """One item of `watches`."""

    name: str
    urls: tuple[str, ...]
    limits: Limits
    every: float
    """In seconds."""
    search: Search
    recipients: tuple[Address, ...]
    save_to: Path | None
    place: Value
    """Where it stands in the file."""

    @property
    def state_name(self) -> str:
        """The key of its stored state. Two files may hold the same watch for different readers."""
        return f"{self.place.file.name}: {self.name}"


@dataclass(frozen=True)
class WatchFile:
    """A whole file, checked."""

    watches: tuple[Watch, ...]
    smtp: Smtp | None
    password_place: Value | None

    def check_password(self) -> None:
        """Make sure that the environment holds the password, if a mail is going to need it."""
        if not self.password_place or not any(watch.recipients for watch in self.watches):
            return
        password = os.environ.get(self.password_place.text("password_env"))
        # The variable is not named: people write the password itself there.
        if not password:
            problem = "`password_env` names no environment variable that is set; export it"
            raise self.password_place.error(problem)
        if not password.isascii():
            raise self.password_place.error("the password must be ASCII; choose another")


def read_watch_file(file: Path) -> WatchFile:
    """Read a watch file, with the graphs and dictionaries that it names."""
    document = read_yaml(file) or Value({}, file, 1)
    if isinstance(document.content, list):
        raise document.error("the list of watches needs a line `watches:` above it")
    fields = document.fields("a watch file", ("smtp", "watches"))
    server = _Fields(fields["smtp"], "`smtp`", SMTP_KEYS) if "smtp" in fields else None
    smtp = _smtp(server) if server else None
    listed = fields.get("watches", document)
    if not isinstance(listed.content, list) or not listed.content:
        raise listed.error("there are no watches; under `watches:`, start each with `- url: `")
    if len(listed.content) > MAX_WATCHES:
        raise listed.error(f"there are over {MAX_WATCHES:,} watches; split the file")
    watches: dict[str, Watch] = {}
    for item in listed.content:
        watch = _watch(_Fields(item, "a watch", WATCH_KEYS), smtp)
        if watches.setdefault(watch.name, watch) is not watch:
            raise item.error(f"two watches are called `{watch.name}`; give each its own `name`")
    password_place = server.given.get("password_env") if server else None
    return WatchFile(tuple(watches.values()), smtp, password_place)


class _Fields:
    """A mapping whose values are read by type. An absent key gives the default."""

    def __init__(self, item: Value, what: str, keys: tuple[str, ...]) -> None:
        self.item, self._what = item, what
        self.given: Mapping[str, Value] = item.fields(what, keys)

    def error(self, key: str, problem: str) -> HyperlinkerError:
        return self.given.get(key, self.item).error(problem)

    @contextmanager
    def blamed(self, key: str) -> Iterator[None]:
        """Add the key's line to any error that is raised inside without a line."""
        try:
            yield
        except HyperlinkerError as error:
            if error.line:
                raise
            raise self.error(key, f"`{key}`: {error}") from None

    def require(self, key: str, meaning: str) -> None:
        if key not in self.given:
            raise self.item.error(f"{self._what} needs `{key}`, {meaning}")

    def text(self, key: str) -> str:
        """A key's text on one line, however YAML folded it."""
        return self._one_line(key, self.given[key].text(key)) if key in self.given else ""

    def texts(self, key: str) -> list[str]:
        texts = self.given[key].texts(key) if key in self.given else ()
        return [self._printable(key, text) for text in texts]

    def one_or_more(self, key: str) -> dict[str, Value]:
        """The different texts of a key that may be a list, each on one line and with its place."""
        if key not in self.given:
            return {}
        items = self.given[key].items()
        if not 0 < len(items) <= MAX_LIST_ITEMS:
            raise self.error(key, f"`{key}` takes one text, or a list of 1 to {MAX_LIST_ITEMS:,}")
        return {self._one_line(key, item.text(key)): item for item in items}

    def number(self, key: str, default: int, most: int = 999_999_999, least: int = 1) -> int:
        text = self.text(key) or str(default)
        if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
            remedy = f"give a whole number from {least} to {most}"
            raise self.error(key, f"`{key}` cannot be `{text}`; {remedy}")
        return int(text)

    def duration(self, key: str, default: float) -> float:
        text = self.text(key)
        try:
            seconds = parse_duration(text) if text else default
        except ValueError as error:
            raise self.error(key, f"`{key}` cannot be `{text}`; {error}") from None
        if seconds < 1:
            raise self.error(key, f"`{key}` cannot be `{text}`; give 1s or more")
        return seconds

    def paths(self, texts: list[str]) -> list[Path]:
        """Resolve paths from the watch file's folder."""
        folder = self.item.file.absolute().parent
        return [typed_path(text, folder) for text in texts]

    def path(self, key: str) -> Path | None:
        return self.paths([self.text(key)])[0] if key in self.given else None

    def address(self, key: str, text: str) -> Address:
        named = _NAME_AND_ADDRESS.fullmatch(text)
        if not (address := _ADDRESS.fullmatch(named[2] if named else text)):
            remedy = "write an address in ASCII, such as me@example.org"
            raise self.error(key, f"`{key}` cannot be `{text}`; {remedy}")
        return Address(named[1].strip(' "') if named else "", address[1], address[2])

    def _one_line(self, key: str, text: str) -> str:
        return self._printable(key, re.sub(r"\s*[\n\r\t]\s*", " ", text))

    def _printable(self, key: str, text: str) -> str:
        if re.search(r"[\0-\x1f\x7f-\x9f\u2028\u2029]", text):
            raise self.error(key, f"`{key}` holds a control character; remove it")
        return text


def _smtp(fields: _Fields) -> Smtp:
    fields.require("host", "the name of the mail server")
    fields.require("from", "the sender's address")
    if not _HOST.fullmatch(host := fields.text("host")):
        raise fields.error("host", "`host` takes a name such as mail.example.org; `port` is apart")
    if "user" in fields.given:
        fields.require("password_env", "the environment variable that holds the password")
    if "password_env" in fields.given:
        fields.require("user", "the name to log in with")
    if not (user := fields.text("user")).isascii():
        raise fields.error("user", "`user` must be ASCII; check its spelling")
    port = fields.number("port", DEFAULT_PORT, most=65535)
    sender = fields.address("from", fields.text("from"))
    return Smtp(host, port, sender, user, fields.text("password_env"))


def _watch(fields: _Fields, smtp: Smtp | None) -> Watch:
    fields.require("url", "the page to start from")
    typed_urls = fields.one_or_more("url")
    urls = tuple(_url(text, place) for text, place in typed_urls.items())
    if "email" in fields.given and not smtp:
        raise fields.error("email", "`email` needs a mail server; add `smtp:` to the file")
    key = _search_key(fields)
    listed = [part.strip() for text in fields.texts("email") for part in re.split("[,;]", text)]
    search = _search(fields, key)
    return Watch(
        name=fields.text("name")
        or f"{', '.join(fields.one_or_more(key))} on {', '.join(typed_urls)}",
        urls=urls,
        limits=_limits(fields),
        every=fields.duration("every", DEFAULT_EVERY),
        search=search,
        recipients=tuple(fields.address("email", text) for text in dict.fromkeys(listed) if text),
        save_to=fields.path("save_to"),
        place=fields.item,
    )


def _url(text: str, place: Value) -> str:
    if re.search(r"\shttps?://", text):
        raise place.error("`url` holds several addresses; write them as a list: [first, second]")
    try:
        return start_url(text)
    except HyperlinkerError as error:
        raise place.error(f"`url`: {error}") from None


def _limits(fields: _Fields) -> Limits:
    same_site = fields.given.get("same_site")
    return Limits(
        fields.number("depth", DEFAULT_DEPTH),
        fields.number("max_pages", Limits.max_pages),
        fields.duration("max_time", Limits.max_time),
        same_site.truth("same_site") if same_site else Limits.same_site,
    )


def _search_key(fields: _Fields) -> str:
    keys = [key for key in fields.given if key in SEARCH_KEYS]
    if len(keys) != 1:
        problem = "a watch needs exactly one of `text`, `query` and `graph`"
        raise fields.error(keys[1] if keys else "", problem)
    if "kind" in fields.given and keys != ["text"]:
        raise fields.error("kind", "`kind` describes a `text`; remove it")
    if "dictionaries" in fields.given and keys == ["text"]:
        raise fields.error("dictionaries", "`dictionaries` serve a `query` or `graph`; remove them")
    return keys[0]


def _search(fields: _Fields, key: str) -> Search:
    kind = fields.given.get("kind")
    with fields.blamed("language"):
        language = Settings(language=fields.text("language") or None).language
    with fields.blamed("content"):
        selectors = ", ".join(fields.one_or_more("content"))
        content = Settings(content=selectors or None).content
    with fields.blamed(key):
        return Search(
            texts=list(fields.one_or_more("text")),
            kind=kind.choice("kind", list(map(str, DECLARABLE_KINDS))) if kind else "",
            query=fields.text("query") or None,
            graph=fields.path("graph"),
            dictionaries=fields.paths(fields.texts("dictionaries")),
            language=language,
            content=content,
            context=fields.number("context", DEFAULT_CONTEXT, most=MAX_CONTEXT, least=0),
        )
