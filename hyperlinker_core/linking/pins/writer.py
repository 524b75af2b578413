"""Pins as YAML text, and appending them to the user's file without touching what is there."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.files import make_folder, read_bytes, read_text, unicode_encoding
from hyperlinker_core.yaml_files import MAX_BYTES, TRUTHS, Value, parse_yaml

# Other YAML readers take these for truth values or for nothing, unless they are quoted.
_RESERVED_WORDS = {*TRUTHS, "y", "n", "null"}
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}

_PAGES_LINE = re.compile(r"^  pages: .*\n", re.MULTILINE)
_URL_LINE = re.compile(r"^  url: .*", re.MULTILINE)
_LINE_END = re.compile(r"\r\n?|\n")
_FIRST_ITEM = re.compile(r"(?:\A|[\r\n])( *+)-(?!\S)")


def format_pin(**fields: str | bool | list[str]) -> str:
    """One item of a block list, with a line for each key. An empty list is left out."""
    lines = (f"{key}: {_value(value)}\n" for key, value in fields.items() if value != [])
    return "- " + "  ".join(lines)


def takes_pages(pin: str) -> bool:
    """Whether the pin can be narrowed to a page: a `moved` pin cannot."""
    return pin.startswith("- text:")


def pin_for_page(pin: str, page: str) -> str:
    """The pin, narrowed to one output path."""
    return f"{_PAGES_LINE.sub('', pin)}  pages: {_scalar(page_glob(page))}\n"


def pin_with_url(pin: str, url: str) -> str:
    """The pin, with another target."""
    return _URL_LINE.sub(lambda _: f"  url: {_scalar(url)}", pin)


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


def saved_pins(file: Path) -> list[Value]:
    """The items of a pins file, not yet validated. A missing file has none."""
    return _items(_saved_text(file), file)


class PinAppender:
    """Adds pins at the end of a file, in the file's own encoding, line ends and indentation.

    The file is read and checked again only if someone else has changed it since the last pin.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._style = _Style("utf-8", "\n", "")
        self._left_as: _Version | None = None

    def append(self, pin: str) -> None:
        """Add one pin, or raise and leave the file as it is."""
        file = self._file
        try:
            if self._left_as and file.exists() and _version(file.stat()) == self._left_as:
                addition = self._style.spell(pin)
            else:
                addition = self._first_addition(pin)
            make_folder(file.parent)
            self._left_as = _append_bytes(file, addition.encode(self._style.encoding))
        except OSError as error:
            remedy = "check the free space and its permissions"
            raise HyperlinkerError(
                f"cannot be written ({error.strerror}); {remedy}", file
            ) from None

    def _first_addition(self, pin: str) -> str:
        file, text = self._file, _saved_text(self._file)
        _, encoding = unicode_encoding(read_bytes(file, MAX_BYTES) if file.exists() else b"")
        line_end = found[0] if (found := _LINE_END.search(text)) else "\n"
        indent = item[1] if (item := _FIRST_ITEM.search(text)) else ""
        self._style = _Style(encoding, line_end, indent)
        opening = line_end if text and not text.endswith(("\n", "\r")) else ""
        addition = opening + self._style.spell(pin)
        _check_extends(text, addition, file)
        return addition


class _Style(NamedTuple):
    encoding: str
    line_end: str
    indent: str

    def spell(self, pin: str) -> str:
        return "".join(self.indent + line + self.line_end for line in pin.rstrip("\n").split("\n"))


class _Version(NamedTuple):
    """Changes whenever a file is edited or replaced."""

    inode: int
    size: int
    modified: int


def _version(status: os.stat_result) -> _Version:
    return _Version(status.st_ino, status.st_size, status.st_mtime_ns)


def _saved_text(file: Path) -> str:
    return read_text(file, MAX_BYTES) if file.exists() else ""


def _items(text: str, file: Path) -> list[Value]:
    document = parse_yaml(text, file)
    if document is None:
        return []
    if not isinstance(document.content, list):
        raise document.error("must be a list of pins; start each pin with `- `")
    return document.content


def _check_extends(text: str, addition: str, file: Path) -> None:
    """Try the result first: a list in brackets, or one closed by `...`, takes no further item."""
    count = len(_items(text, file))
    try:
        extends = len(_items(text + addition, file)) == count + 1
    except HyperlinkerError:
        extends = False
    if not extends:
        raise HyperlinkerError(
            "cannot take another pin at its end; write it as a list of `- text: …` lines, "
            "with no [ ] round it and no `...` or `---` after it",
            file,
        )


def _append_bytes(file: Path, data: bytes) -> _Version:
    """Write in place, so that links to the file and its owner stay; undo a write cut short.

    The system puts each write at the file's end as a whole, so two reviews lose no pin.
    """
    with file.open("ab", buffering=0) as stream:
        written = 0
        try:
            while written < len(data):
                written += stream.write(data[written:])
            os.fsync(stream.fileno())
        except BaseException:
            if written and stream.tell() == os.fstat(stream.fileno()).st_size:
                stream.truncate(stream.tell() - written)
            raise
        return _version(os.fstat(stream.fileno()))
