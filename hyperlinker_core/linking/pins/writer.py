"""Pins as YAML text."""

import re

from hyperlinker_core.config.yaml_files import TRUTHS
from hyperlinker_core.linking.pins.model import MovePin, TextPin
from hyperlinker_core.report.model import Decided

# Other YAML readers take these for truth values or for nothing, unless they are quoted.
_RESERVED_WORDS = {*TRUTHS, "y", "n", "null"}
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}

_PAGES_LINE = re.compile(r"^  pages: .*\n", re.MULTILINE)
_ANSWER_LINE = re.compile(r"^  (?:url|link): .*\n", re.MULTILINE)


def format_pin(**fields: str | bool | list[str]) -> str:
    """One item of a block list, with a line for each key. An empty list is left out."""
    lines = (f"{key}: {_value(value)}\n" for key, value in fields.items() if value != [])
    return "- " + "  ".join(lines)


def spelled(pin: TextPin | MovePin) -> str:
    """A pin as the report would offer it, however its file has it."""
    if isinstance(pin, MovePin):
        return format_pin(moved=pin.moved, url=pin.url)
    about: dict[str, str | bool | list[str]] = {
        "text": pin.text,
        "aliases": [*pin.aliases],
        "exact": pin.exact,
        "kind": pin.kind,
        "surname": pin.surname,
        "update": pin.update,
        "title": pin.title,
    }
    about = {key: value for key, value in about.items() if value}
    about |= {"url": pin.url} if pin.link else {"link": False}
    return format_pin(**about, pages=[*pin.pages])


def as_decided(pin: TextPin | MovePin, file: str, by: str) -> Decided:
    """A pin's row in the report."""
    if isinstance(pin, MovePin):
        return Decided(pin.moved, pin.url, [], by, file, pin.line, spelled(pin))
    url = pin.url if pin.link else ""
    return Decided(pin.text, url, [*pin.pages], by, file, pin.line, spelled(pin))


def subject_of(pin: str) -> str:
    """All of a spelled pin but its answer. Two pins with one subject contradict each other.

    Two people may have one name, so the address is part of what a person's pin is about.
    """
    return pin if "\n  kind: person\n" in pin else _ANSWER_LINE.sub("", pin)


def takes_pages(pin: str) -> bool:
    """Whether the pin can be narrowed to a page: a `moved` pin cannot."""
    return pin.startswith("- text:")


def has_pages(pin: str) -> bool:
    """Whether the pin holds only on some pages."""
    return bool(_PAGES_LINE.search(pin))


def pin_for_page(pin: str, page: str) -> str:
    """The pin, narrowed to one source file or output path."""
    return f"{_PAGES_LINE.sub('', pin)}  pages: {_scalar(page_glob(page))}\n"


def pin_with_url(pin: str, url: str) -> str:
    """The pin, with another target. Without one it says never."""
    answer = f"  url: {_scalar(url)}\n" if url else "  link: false\n"
    return _ANSWER_LINE.sub(lambda _: answer, pin)


def page_glob(page: str) -> str:
    """The narrowest glob for a path. Globs have no escapes, so `?` stands in where one is due."""
    return re.sub(r"[*\ud800-\udfff]", "?", page)


def _value(value: str | bool | list[str]) -> str:
    if not isinstance(value, list):
        return _scalar(value)
    if len(value) == 1:
        return _scalar(value[0])
    # Between brackets, these signs end a text that has no quotes.
    items = (_quoted(item) if re.search(r"[][{},:?]", item) else _scalar(item) for item in value)
    return f"[{', '.join(items)}]"


def _quoted(text: str) -> str:
    return f'"{"".join(map(_escaped, text))}"'


def _scalar(value: str | bool) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return value if _is_plain(value) else _quoted(value)


def _is_plain(text: str) -> bool:
    """Numbers, dates and YAML's own symbols all start with something else than a letter or `/`."""
    return (
        (text[:1].isalpha() or text.startswith("/"))
        and text.isprintable()
        and not text.endswith((" ", ":"))
        and ": " not in text
        and " #" not in text
        and text.lower() not in _RESERVED_WORDS
    )


def _escaped(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if character.isprintable():
        return character
    code = ord(character)
    if 0xD800 <= code <= 0xDFFF:
        code = 0xFFFD  # YAML cannot hold half of a surrogate pair
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
