"""The pins file: the author's decisions."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hyperlinker_core.errors import HyperlinkerError, nearest_hint, shown_path
from hyperlinker_core.linking.addresses import has_scheme, is_safe_url
from hyperlinker_core.linking.pages.files import is_valid_name
from hyperlinker_core.linking.pages.globs import matches_page
from hyperlinker_core.names.parsing import DECLARABLE_KINDS
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.report.model import Notice
from hyperlinker_core.settings import Settings
from hyperlinker_core.site import Page
from hyperlinker_core.yaml_files import Value, read_yaml

MAX_TEXT_LENGTH = 500

# The key that says what sort of pin it is, and the keys that may go with it.
KEYS = {
    "text": ("url", "pages", "link", "kind", "surname", "aliases", "update"),
    "moved": ("url",),
    "pattern": ("url", "pages", "dictionaries"),
    "graph": ("url", "pages", "dictionaries"),
}
_ALL_KEYS = tuple(dict.fromkeys([*KEYS, *(key for keys in KEYS.values() for key in keys)]))


@dataclass(slots=True, eq=False, kw_only=True)
class Pin:
    """What all pins have. `url` is as the author wrote it, and empty where there is none."""

    file: Path
    line: int
    url: str
    pages: tuple[str, ...] = ()

    @property
    def place(self) -> str:
        """The file and line, for messages."""
        return f"{shown_path(self.file)}:{self.line}"

    @property
    def reason(self) -> str:
        """Why a link was made, for the report."""
        return f"pinned in {self.file.name}, line {self.line}"

    def applies_to(self, page: Page) -> bool:
        """Whether the pin holds on a page."""
        return not self.pages or matches_page(self.pages, page.path, page.source)


@dataclass(slots=True, eq=False, kw_only=True)
class TextPin(Pin):
    """Says what a text means, or that it is never linked."""

    text: str
    link: bool = True
    kind: str = ""
    surname: str = ""
    aliases: tuple[str, ...] = ()
    update: bool = False


@dataclass(slots=True, eq=False, kw_only=True)
class MovePin(Pin):
    """Says that an address, or with a trailing `*` all below it, has moved."""

    moved: str


@dataclass(slots=True, eq=False, kw_only=True)
class PatternPin(Pin):
    """Links whatever a query or a graph matches."""

    query: str
    graph: Path | None
    dictionaries: tuple[Path, ...]


@dataclass
class Pins:
    """The pins of each sort, in the file's order."""

    texts: list[TextPin] = field(default_factory=list)
    moves: list[MovePin] = field(default_factory=list)
    patterns: list[PatternPin] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def read_pins(settings: Settings) -> Pins:
    """The pins that the settings name. Only the default file may be absent."""
    file, pins = settings.pins_file, Pins()
    if not file.exists():
        if settings.pins:
            raise HyperlinkerError("does not exist; create it, or correct the setting `pins`", file)
        return pins
    if (document := read_yaml(file)) is None:
        return pins
    if not isinstance(document.content, list):
        raise document.error("must be a list of pins; start each one with `- text:`")
    for item in document.content:
        fields = item.fields("a pin", _ALL_KEYS)
        match _sort_of(item, fields):
            case "text":
                pins.texts.append(_text_pin(item, fields))
                pins.notices += _cut_texts(fields)
            case "moved":
                pins.moves.append(_move_pin(item, fields))
            case _:
                pins.patterns.append(_pattern_pin(item, fields))
    return pins


def _sort_of(item: Value, fields: dict[str, Value]) -> str:
    sorts = [key for key in KEYS if key in fields]
    if len(sorts) != 1:
        raise item.error("a pin needs exactly one of `text`, `moved`, `pattern` and `graph`")
    for key, value in fields.items():
        if key != sorts[0] and key not in KEYS[sorts[0]]:
            hint = nearest_hint(key, KEYS[sorts[0]])
            raise value.error(f"a `{sorts[0]}` pin has no key `{key}`; {hint}")
    return sorts[0]


def _text_pin(item: Value, fields: dict[str, Value]) -> TextPin:
    link = fields["link"].truth("link") if "link" in fields else True
    pin = TextPin(
        file=item.file,
        line=item.line,
        url=_url(item, fields, "or `link: false`" if link else None),
        pages=_texts(fields, "pages"),
        text=fields["text"].text("text"),
        link=link,
        kind=fields["kind"].choice("kind", DECLARABLE_KINDS) if "kind" in fields else "",
        surname=fields["surname"].text("surname") if "surname" in fields else "",
        aliases=_texts(fields, "aliases"),
        update="update" in fields and fields["update"].truth("update"),
    )
    for text in (pin.text, *pin.aliases):
        if len(text) > MAX_TEXT_LENGTH:
            raise item.error(f"a text is longer than {MAX_TEXT_LENGTH} characters; shorten it")
        if not any(map(str.isalnum, text)):
            raise item.error(f"`{text}` has no letter or digit; use a `pattern` pin for symbols")
    words = fold(pin.text).replace(",", " ").replace(".", ". ").split()
    if pin.surname and not set(fold(pin.surname).split()) <= set(words):
        raise fields["surname"].error(f"`{pin.surname}` is no word of the text; spell them alike")
    if pin.surname and pin.kind not in ("", "person"):
        raise fields["surname"].error("only a person has a `surname`; remove it, or the `kind`")
    return pin


def _cut_texts(fields: dict[str, Value]) -> Iterator[Notice]:
    aliases = fields["aliases"].items() if "aliases" in fields else []
    for value in (fields["text"], *aliases):
        if value.cut_off:
            problem = f"`{value.content}{value.cut_off}` is read as `{value.content}` and a comment"
            yield Notice("cut-pin", f"{shown_path(value.file)}:{value.line}: {problem}; quote it")


def _move_pin(item: Value, fields: dict[str, Value]) -> MovePin:
    moved, url = fields["moved"].text("moved"), _url(item, fields, "with the new address")
    if "*" in moved[:-1] or "*" in url[:-1] or (url.endswith("*") and not moved.endswith("*")):
        raise item.error("`*` may only end `moved`, and `url` as well; move or remove it")
    return MovePin(file=item.file, line=item.line, url=url, moved=moved)


def _pattern_pin(item: Value, fields: dict[str, Value]) -> PatternPin:
    folder, is_graph = item.file.parent, "graph" in fields
    return PatternPin(
        file=item.file,
        line=item.line,
        url=_url(item, fields, None if is_graph else "in which `$n$` is the variable `n`"),
        pages=_texts(fields, "pages"),
        query="" if is_graph else fields["pattern"].text("pattern"),
        graph=folder / fields["graph"].text("graph") if is_graph else None,
        dictionaries=tuple(folder / name for name in _texts(fields, "dictionaries")),
    )


def _texts(fields: dict[str, Value], key: str) -> tuple[str, ...]:
    return fields[key].texts(key) if key in fields else ()


def _url(item: Value, fields: dict[str, Value], needed: str | None) -> str:
    if "url" not in fields:
        if needed:
            raise item.error(f"this pin has no `url`; add one, {needed}")
        return ""
    url = fields["url"].text("url")
    if not is_valid_name(url) or url.startswith("//") or (has_scheme(url) and not is_safe_url(url)):
        remedy = "use a path of this site, or a full http, https, ftp or mailto address"
        raise fields["url"].error(f"this `url` cannot be linked; {remedy}")
    return url
