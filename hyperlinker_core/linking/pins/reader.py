"""Reads the pins file, and refuses a bad pin with its line and the remedy."""

from collections.abc import Iterator
from pathlib import Path

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.config.yaml_files import Value, read_yaml
from hyperlinker_core.linking.addresses import has_scheme, is_safe_url
from hyperlinker_core.linking.pages.files import is_valid_name
from hyperlinker_core.linking.pins.answers import read_answers
from hyperlinker_core.linking.pins.model import MovePin, PatternPin, Pins, TextPin
from hyperlinker_core.names.parsing import DECLARABLE_KINDS
from hyperlinker_core.names.spelling import fold
from hyperlinker_core.plumbing.errors import HyperlinkerError, nearest_hint, shown_path
from hyperlinker_core.report.model import Notice

MAX_TEXT_LENGTH = 500

# The key that says what sort of pin it is, and the keys that may go with it.
KEYS = {
    "text": ("url", "pages", "link", "exact", "kind", "surname", "aliases", "update", "title"),
    "moved": ("url",),
    "pattern": ("url", "pages", "dictionaries", "title"),
    "graph": ("url", "pages", "dictionaries", "title"),
}
_ALL_KEYS = tuple(dict.fromkeys([*KEYS, *(key for keys in KEYS.values() for key in keys)]))


def read_pins(settings: Settings) -> Pins:
    """The pins of the files that the settings name, numbered through all of them."""
    pins = Pins(answers=read_answers(settings.answers_file))
    items = (item for file in settings.pins_files for item in _items(file, bool(settings.pins)))
    for number, item in enumerate(items):
        fields = item.fields("a pin", _ALL_KEYS)
        match _sort_of(item, fields):
            case "text":
                pins.texts.append(_text_pin(number, item, fields))
                pins.notices += _cut_texts(fields)
            case "moved":
                pins.moves.append(_move_pin(number, item, fields))
            case _:
                pins.patterns.append(_pattern_pin(number, item, fields))
    return pins


def read_answer(item: Value) -> TextPin | MovePin:
    """Raises unless the pin is valid, and of a sort that `review` writes."""
    fields = item.fields("a pin", _ALL_KEYS)
    match _sort_of(item, fields):
        case "text":
            return _text_pin(0, item, fields)
        case "moved":
            return _move_pin(0, item, fields)
        case _:
            raise item.error("an answer must be a `text` or a `moved` pin")


def _items(file: Path, is_named: bool) -> list[Value]:
    """The pins of one file. Only the default file may be absent."""
    if not file.exists():
        if is_named:
            raise HyperlinkerError("does not exist; create it, or correct the setting `pins`", file)
        return []
    if (document := read_yaml(file)) is None:
        return []
    if not isinstance(document.content, list):
        raise document.error("must be a list of pins; start each one with `- text:`")
    return document.content


def _sort_of(item: Value, fields: dict[str, Value]) -> str:
    sorts = [key for key in KEYS if key in fields]
    if len(sorts) != 1:
        raise item.error("a pin needs exactly one of `text`, `moved`, `pattern` and `graph`")
    for key, value in fields.items():
        if key != sorts[0] and key not in KEYS[sorts[0]]:
            hint = nearest_hint(key, KEYS[sorts[0]])
            raise value.error(f"a `{sorts[0]}` pin has no key `{key}`; {hint}")
    return sorts[0]


def _text_pin(number: int, item: Value, fields: dict[str, Value]) -> TextPin:
    link = fields["link"].truth("link") if "link" in fields else True
    pin = TextPin(
        number=number,
        file=item.file,
        line=item.line,
        url=_url(item, fields, "or `link: false`" if link else None),
        pages=_texts(fields, "pages"),
        title=_title(fields),
        text=fields["text"].text("text"),
        link=link,
        kind=fields["kind"].choice("kind", DECLARABLE_KINDS) if "kind" in fields else "",
        surname=fields["surname"].text("surname") if "surname" in fields else "",
        aliases=_texts(fields, "aliases"),
        update="update" in fields and fields["update"].truth("update"),
        exact="exact" in fields and fields["exact"].truth("exact"),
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


def _move_pin(number: int, item: Value, fields: dict[str, Value]) -> MovePin:
    moved, url = fields["moved"].text("moved"), _url(item, fields, "with the new address")
    if "*" in moved[:-1] or "*" in url[:-1] or (url.endswith("*") and not moved.endswith("*")):
        raise item.error("`*` may only end `moved`, and `url` as well; move or remove it")
    return MovePin(number=number, file=item.file, line=item.line, url=url, moved=moved)


def _pattern_pin(number: int, item: Value, fields: dict[str, Value]) -> PatternPin:
    folder, is_graph = item.file.parent, "graph" in fields
    return PatternPin(
        number=number,
        file=item.file,
        line=item.line,
        url=_url(item, fields, None if is_graph else "in which `$n$` is the variable `n`"),
        pages=_texts(fields, "pages"),
        title=_title(fields),
        query="" if is_graph else fields["pattern"].text("pattern"),
        graph=folder / fields["graph"].text("graph") if is_graph else None,
        dictionaries=tuple(folder / name for name in _texts(fields, "dictionaries")),
    )


def _title(fields: dict[str, Value]) -> str:
    return fields["title"].text("title") if "title" in fields else ""


def _texts(fields: dict[str, Value], key: str) -> tuple[str, ...]:
    return fields[key].texts(key) if key in fields else ()


def _url(item: Value, fields: dict[str, Value], needed: str | None) -> str:
    """`needed` ends the message for a missing `url`, and is None if the pin needs none."""
    if "url" not in fields:
        if needed:
            raise item.error(f"this pin has no `url`; add one, {needed}")
        return ""
    url = fields["url"].text("url")
    if not is_valid_name(url) or url.startswith("//") or (has_scheme(url) and not is_safe_url(url)):
        remedy = "use a path of this site, or a full http, https, ftp or mailto address"
        raise fields["url"].error(f"this `url` cannot be linked; {remedy}")
    return url
