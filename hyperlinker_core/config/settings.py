"""One set of settings, with one validation, for both plugins and the command."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from hyperlinker_core.config.link_attributes import clean_attributes
from hyperlinker_core.config.passwords import holds_password, is_clear_path, without_account
from hyperlinker_core.config.yaml_files import TRUTHS
from hyperlinker_core.plumbing.errors import HyperlinkerError, nearest_hint
from hyperlinker_core.plumbing.files import typed_path

MODES = ("harvest", "update", "create")
SCOPES = ("page", "section", "block", "mention")
LOCK_MODES = ("report", "hold", "fail")
DEFAULT_LOCK = "hyperlinker.lock"
DEFAULT_PINS = "hyperlinker.pins.yml"
ANSWERS = "hyperlinker.answers.yml"
DATABASE_VARIABLE = "HYPERLINKER_DATABASE"

_IMPORT_KEYS = ("file", "url")
_INVENTORY_EXAMPLE = "`{file: objects.inv, url: https://docs.example.org/}`"


class ImportedFile(NamedTuple):
    """One item of `imports`."""

    file: Path
    site_url: str
    """Where an inventory's site is published. A CSV list has none."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What a run does. Each field but `config` is a setting of docs/reference/settings.md."""

    modes: Sequence[str] = ("harvest", "create")
    database: str = field(default=".hyperlinker/links.db", repr=False)  # may hold a password
    pins: str | Sequence[str] | None = None
    report_dir: str = ".hyperlinker"
    site_url: str | None = None
    source: str | None = None
    language: str | None = None
    once_per: str = "page"
    titles: bool = True
    external: bool = True
    content: str | None = None
    skip: Sequence[str] = ()
    exclude: Sequence[str] = ()
    fail_on_ambiguity: bool = False
    lock: str | None = None
    lock_mode: str = "report"
    tooltips: bool = False
    attributes: Mapping[str, Mapping[str, Any]] | None = field(default=None, hash=False)
    code: bool = False
    imports: Sequence[str | Mapping[str, str]] | None = field(default=None, hash=False)
    config: Path | None = None
    """The file that relative paths start from; without one they start from the working folder."""

    def __post_init__(self) -> None:
        for key in _CLEANERS:
            if (value := getattr(self, key)) is not None:
                object.__setattr__(self, key, _clean(key, value))

    @classmethod
    def from_config(
        cls, values: object, config: Path | None = None, site_url: str | None = None
    ) -> Self:
        """Settings from a config file's mapping, with the generator's `site_url` as a default.

        The variable `HYPERLINKER_DATABASE` overrides the file's `database`.
        """
        if not isinstance(values, Mapping | None):
            problem = "hyperlinker's settings must be a mapping of `key: value`"
            raise HyperlinkerError(problem, config, _line_of("hyperlinker", config))
        cleaned: dict[str, Any] = {}
        if site_url and _is_web_address(site_url):
            cleaned["site_url"] = site_url
        for key, value in (values or {}).items():
            try:
                if value is not None or key not in _CLEANERS:
                    cleaned[key] = _clean(key, value)
            except HyperlinkerError as error:
                raise HyperlinkerError(error.problem, config, _line_of(key, config)) from None
        if database := os.environ.get(DATABASE_VARIABLE):
            cleaned["database"] = locate_database(database, Path.cwd())
        return cls(**cleaned, config=config)

    @property
    def folder(self) -> Path:
        """Where relative paths start."""
        return self.config.absolute().parent if self.config else Path.cwd()

    @property
    def database_location(self) -> str:
        """The database as a URL or an absolute path."""
        return locate_database(self.database, self.folder)

    @property
    def pins_files(self) -> list[Path]:
        """The pins files, the winning one last. The default one need not exist."""
        return [typed_path(name, self.folder) for name in _texts(self.pins or DEFAULT_PINS)]

    @property
    def pins_file(self) -> Path:
        """The pins file that answers are appended to."""
        return self.pins_files[-1]

    @property
    def answers_file(self) -> Path:
        """Where a language model's answers are, or would be."""
        return self.folder / ANSWERS

    @property
    def lock_file(self) -> Path:
        """Where the lock is, or would be."""
        return typed_path(self.lock or DEFAULT_LOCK, self.folder)

    @property
    def uses_lock(self) -> bool:
        """Whether builds are compared with the lock."""
        return bool(self.lock) or self.lock_mode != "report" or self.lock_file.exists()

    @property
    def imported_files(self) -> list[ImportedFile]:
        """The lists and inventories that are read on every build."""
        items = ({"file": item} if isinstance(item, str) else item for item in self.imports or ())
        return [ImportedFile(typed_path(i["file"], self.folder), i.get("url", "")) for i in items]

    @property
    def report_folder(self) -> Path:
        """Where the report goes."""
        return typed_path(self.report_dir, self.folder)


def locate_database(database: str, folder: Path) -> str:
    """Make a SQLite path absolute. Anything else stays as it is, for the store to judge.

    `me:secret@host/links` and `links.db?timeout=30` must not become the names of files.
    """
    if path := re.fullmatch(r"sqlite(?:\+pysqlite)?:///(?!:memory:$)([^?]+)", database):
        database = path[1]
    elif "://" in database or holds_password(database) or _is_url_like(database):
        return database
    return str(typed_path(database, folder))


def _is_url_like(database: str) -> bool:
    return not is_clear_path(database) and bool(re.search(r"^sqlite:|\?\w+=", database))


def _clean(key: object, value: object) -> Any:
    if key not in _CLEANERS:
        raise HyperlinkerError(f"there is no setting `{key}`; {nearest_hint(key, _CLEANERS)}")
    try:
        return _CLEANERS[str(key)](value)
    except HyperlinkerError as error:
        raise HyperlinkerError(f"setting `{key}`: {error.problem}") from None


def _line_of(key: object, config: Path | None) -> int | None:
    """Search the config file for a setting's line, since generators give us only the values."""
    if not config or not config.is_file():
        return None
    text = config.read_text("utf-8", errors="replace")
    ours = re.search(r"hyperlinker[\"']?\s*[:=]", text, re.IGNORECASE)
    found = re.compile(rf"\b{re.escape(str(key))}[\"']?\s*[:=]", re.IGNORECASE)
    place = found.search(text, ours.start() if ours else 0)
    return text.count("\n", 0, place.start()) + 1 if place else None


def _text(value: object) -> str:
    if not isinstance(value, str | os.PathLike) or not str(value).strip() or "\0" in str(value):
        raise HyperlinkerError("needs one text that is not empty; put it in quotes")
    return str(value).strip()


def _public_text(value: object) -> str:
    """A text that is stored in the database, where other sites read it."""
    if without_account(text := _text(value)) != text:
        raise HyperlinkerError("holds a user or password, which would be published; remove it")
    return text


def _texts(value: object) -> tuple[str, ...]:
    return tuple(map(_text, value if isinstance(value, list | tuple) else [value]))


def _choice(value: object, valid: Sequence[str]) -> str:
    if value not in valid:
        raise HyperlinkerError(f"cannot be `{value}`; {nearest_hint(value, valid)}")
    return str(value)


def _truth(value: object) -> bool:
    if str(value).lower() not in TRUTHS:
        raise HyperlinkerError(f"cannot be `{value}`; use true or false")
    return TRUTHS[str(value).lower()]


def _modes(value: object) -> tuple[str, ...]:
    named = {_choice(mode.strip(), MODES) for text in _texts(value) for mode in text.split(",")}
    if not named:
        raise HyperlinkerError(f"is empty; name any of: {', '.join(MODES)}")
    return tuple(mode for mode in MODES if mode in named)


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)


def _site_url(value: object) -> str:
    if not _is_web_address(url := _public_text(value)):
        raise HyperlinkerError("needs a full address, such as https://example.org/docs/")
    return url.rstrip("/") + "/"


def _language(value: object) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_@]\w+)*", code := _text(value)):
        raise HyperlinkerError(f"cannot be `{code}`; use a language code, such as en, cs or sr")
    return code


def _selectors(value: object) -> tuple[str, ...]:
    for selector in (selectors := _texts(value)):
        from hyperlinker_core.markup import parse_selector  # slow to load, and seldom needed

        parse_selector(selector)
    return selectors


def _pins(value: object) -> str | tuple[str, ...]:
    if not isinstance(value, list | tuple):
        return _text(value)
    if not value:
        raise HyperlinkerError("is an empty list; name a file, or remove the setting")
    return _texts(value)


def _imports(value: object) -> tuple[str | dict[str, str], ...]:
    return tuple(map(_import, value if isinstance(value, list | tuple) else [value]))


def _import(item: object) -> str | dict[str, str]:
    fields = item if isinstance(item, Mapping) else {"file": item}
    for key in fields:
        if key not in _IMPORT_KEYS:
            raise HyperlinkerError(f"an item has no key `{key}`; {nearest_hint(key, _IMPORT_KEYS)}")
    if "file" not in fields:
        raise HyperlinkerError(f"an item has no `file`; write {_INVENTORY_EXAMPLE}")
    if "://" in (file := _text(fields["file"])):
        remedy = f"download the file, commit it, and write {_INVENTORY_EXAMPLE}"
        raise HyperlinkerError(f"takes files, since a build does not use the network; {remedy}")
    if not file.lower().endswith(".inv"):
        if "url" in fields:
            raise HyperlinkerError(f"only an `.inv` file takes a `url`; remove it from `{file}`")
        return file
    if "url" not in fields:
        raise HyperlinkerError(f"`{file}` holds no full addresses; write {_INVENTORY_EXAMPLE}")
    return {"file": file, "url": _site_url(fields["url"])}


_CLEANERS: dict[str, Callable[[object], object]] = {
    "modes": _modes,
    "database": _text,
    "pins": _pins,
    "report_dir": _text,
    "site_url": _site_url,
    "source": _public_text,
    "language": _language,
    "once_per": lambda value: _choice(value, SCOPES),
    "titles": _truth,
    "external": _truth,
    "content": lambda value: ", ".join(_selectors(value)),
    "skip": _selectors,
    "exclude": _texts,
    "fail_on_ambiguity": _truth,
    "lock": _text,
    "lock_mode": lambda value: _choice(value, LOCK_MODES),
    "tooltips": _truth,
    "attributes": clean_attributes,
    "code": _truth,
    "imports": _imports,
}
SETTING_NAMES = tuple(_CLEANERS)
