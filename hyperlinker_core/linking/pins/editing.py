"""Adds pins to the user's file and takes pins out of it, without touching the rest."""

import errno
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hyperlinker_core.config.yaml_files import MAX_BYTES, Value, parse_yaml
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import (
    make_folder,
    read_bytes,
    read_text,
    replace_file,
    unicode_encoding,
)

_LINE_END = re.compile(r"\r\n?|\n")
_REST_OF_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)?")
_FIRST_ITEM = re.compile(r"(?:\A|[\r\n])( *+)-(?!\S)")
_COMMENT = re.compile(r"(?P<indent>(?<=[\r\n]) *)?(?P<words>#[^\r\n]*)")


class Edit(NamedTuple):
    """The pins to append, as YAML, and the places in the file's list of those to take out."""

    added: Sequence[str]
    removed: Sequence[int] = ()


def saved_pins(file: Path) -> list[Value]:
    """The items of a pins file, not yet validated. A missing file has none."""
    return _items(_saved_text(file), file)


def edit_pins(file: Path, decide: Callable[[list[Value]], Edit]) -> Edit:
    """Make the whole edit that `decide` gives for the file's pins, or raise and make none of it.

    The file keeps its encoding, line ends, indentation and comments.
    """
    try:
        make_folder(file.parent)
        with turn_in(file.resolve().parent):
            text = _saved_text(file)
            edit = decide(items := _items(text, file))
            mark, codec = unicode_encoding(read_bytes(file, MAX_BYTES) if file.exists() else b"")
            kept = _without(text, items, edit.removed, file) if edit.removed else text
            addition = _addition(kept, edit.added, text, file) if edit.added else ""
            if edit.removed:
                rewrite(file, mark + (kept + addition).encode(codec))
            elif addition:
                _append_bytes(file, addition.encode(codec))
            return edit
    except OSError as error:
        remedy = "check the free space and its permissions"
        raise HyperlinkerError(f"cannot be written ({error.strerror}); {remedy}", file) from None


@contextmanager
def turn_in(folder: Path) -> Iterator[None]:
    """Wait for any other review, which could append to a file that this one is replacing."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # some network file systems have no locks
                held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def _line_end(text: str) -> str:
    return found[0] if (found := _LINE_END.search(text)) else "\n"


def _addition(text: str, pins: Sequence[str], original: str, file: Path) -> str:
    """What follows `text`, in the style of the `original` file."""
    line_end = _line_end(original)
    indent = item[1] if (item := _FIRST_ITEM.search(original)) else ""
    addition = line_end if text and not text.endswith(("\n", "\r")) else ""
    lines = (line for pin in pins for line in pin.rstrip("\n").split("\n"))
    addition += "".join(indent + line + line_end for line in lines)
    # A list in brackets, or one closed by `...`, takes no further item.
    if len(_contents(text + addition, file) or ()) != len(_items(text, file)) + len(pins):
        raise HyperlinkerError(
            "cannot take another pin at its end; write it as a list of `- text: …` lines, "
            "with no [ ] round it and no `...` or `---` after it",
            file,
        )
    return addition


def _without(text: str, items: list[Value], places: Sequence[int], file: Path) -> str:
    """The text without some of its pins. Each comment inside them stays, on a line of its own."""
    kept, pins = text, _tokens_of_pins(text)
    for place in sorted(places, reverse=True) if len(pins) == len(items) else ():
        tokens = pins[place]
        dash, last = tokens[0].start_mark, tokens[-1].end_mark
        # A text that starts with `|` or `>` ends where the next line starts.
        rest = _REST_OF_LINE.match(text, last.index) if last.column else None
        end = rest.end() if rest else last.index
        starts = [*(token.start_mark.index for token in tokens[1:]), end]
        comments = "".join(
            (found["indent"] or " " * dash.column) + found["words"] + _line_end(text)
            for token, next_start in zip(tokens, starts, strict=True)
            for found in _COMMENT.finditer(text, token.end_mark.index, next_start)
        )
        kept = kept[: dash.index - dash.column] + comments + kept[end:]
    if _contents(kept, file) != [_plain(each) for at, each in enumerate(items) if at not in places]:
        problem = "this pin is in a list in [ ], or another pin refers to it; remove it by hand"
        raise items[places[0]].error(problem)
    return kept


def _tokens_of_pins(text: str) -> list[list[Any]]:
    """The tokens of each item of the file's list, from its `-` on. Comments lie between them."""
    pins: list[list[Any]] = []
    depth = 0
    for token in yaml.scan(text, yaml.BaseLoader):
        if isinstance(token, yaml.BlockSequenceStartToken | yaml.BlockMappingStartToken):
            depth += 1
        elif isinstance(token, yaml.BlockEndToken):
            depth -= 1
        elif isinstance(token, yaml.BlockEntryToken) and depth == 1:
            pins.append([token])
        elif pins and depth:
            pins[-1].append(token)
    return pins


def _plain(value: Value) -> object:
    """A value without its lines."""
    if isinstance(value.content, dict):
        return {key: _plain(each) for key, each in value.content.items()}
    return value.content if isinstance(value.content, str) else [*map(_plain, value.content)]


def _contents(text: str, file: Path) -> list[object] | None:
    """What the file would say with this text. None if it would be broken."""
    try:
        return [*map(_plain, _items(text, file))]
    except HyperlinkerError:
        return None


def _saved_text(file: Path) -> str:
    return read_text(file, MAX_BYTES) if file.exists() else ""


def _items(text: str, file: Path) -> list[Value]:
    document = parse_yaml(text, file)
    if document is None:
        return []
    if not isinstance(document.content, list):
        raise document.error("must be a list of pins; start each pin with `- `")
    return document.content


def rewrite(file: Path, data: bytes) -> None:
    """A symbolic link stays one, and a file that is read-only stays as it is."""
    if not os.access(file, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    replace_file(file.resolve(), data)


def _append_bytes(file: Path, data: bytes) -> None:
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
