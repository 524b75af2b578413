"""Reads a YAML file into `Value`s, which know their line, so that an error can point at it.

Every scalar stays a string: `text: no` is the word "no", and `text: 1.10` keeps its zero.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import yaml

from hyperlinker_core.plumbing.errors import HyperlinkerError, nearest_hint
from hyperlinker_core.plumbing.files import read_text

MAX_BYTES = 32 << 20
MAX_DEPTH = 20
MAX_VALUES = 2_000_000

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# A web page or a word processor gives these, and they look like the spaces that YAML needs.
_NO_BREAK_SPACE = re.compile(r"^[ -]*(?:\w+:)?\xa0", re.MULTILINE)
_NUMBER_AS_COMMENT = re.compile(r" #\d+")


@dataclass(slots=True)
class Value:
    """A string, a list of values or a mapping of them, with its place in the file."""

    content: "str | list[Value] | dict[str, Value]"
    file: Path
    line: int
    cut_off: str = ""
    """The ` #5` of an unquoted `Issue #5`, which YAML takes for a comment."""

    def error(self, problem: str) -> HyperlinkerError:
        """An error that points at this value."""
        return HyperlinkerError(problem, self.file, self.line)

    def text(self, key: str) -> str:
        """The value of `key` as a string that is not blank."""
        if not isinstance(self.content, str):
            raise self.error(f"`{key}` takes one text; quote it if it starts with [ or {{")
        if not self.content.strip():
            raise self.error(f"`{key}` is empty; give it a value, in quotes if it starts with #")
        return self.content.strip()

    def items(self) -> "list[Value]":
        """This value as a list; one item alone needs no brackets."""
        return self.content if isinstance(self.content, list) else [self]

    def texts(self, key: str) -> tuple[str, ...]:
        """The value of `key` as strings."""
        return tuple(value.text(key) for value in self.items())

    def choice(self, key: str, valid: Collection[str]) -> str:
        """The value of `key`, which must be one of `valid`."""
        text = self.text(key).lower()
        if text not in valid:
            raise self.error(f"`{key}` cannot be `{text}`; {nearest_hint(text, valid)}")
        return text

    def truth(self, key: str) -> bool:
        """The value of `key` as true or false."""
        return TRUTHS[self.choice(key, TRUTHS)]

    def fields(self, what: str, valid: Collection[str]) -> "dict[str, Value]":
        """This value as a mapping with no key outside `valid`."""
        if not isinstance(self.content, dict):
            raise self.error(f"{what} must be lines of `key: value`, with a space after the colon")
        for key, value in self.content.items():
            if key not in valid:
                raise value.error(f"{what} has no key `{key}`; {nearest_hint(key, valid)}")
        return self.content


class _Unfinished(NamedTuple):
    """A list or mapping whose end has not been read yet."""

    value: Value
    siblings: list[Value]  # the items before it in its parent
    anchor: str | None
    count_before: int  # how many values the file had when it began


class _Anchored(NamedTuple):
    """What `&name` marks. Each `*name` adds its `size` to the count of values."""

    value: Value
    size: int


def read_yaml(file: Path) -> Value | None:
    """The document in a file, or None when it holds only comments."""
    return parse_yaml(read_text(file, MAX_BYTES), file)


def parse_yaml(text: str, file: Path) -> Value | None:
    """The document in the text of `file`, or None when it holds only comments."""
    try:
        return _build(text, file)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if "quoted" in (error.context or "") or "simple key" in (error.context or ""):
            mark = error.context_mark or mark  # the parser notices these only on a later line
        remedy = "indent with spaces, and quote values that hold `: `, `#` or start with a symbol"
        if _NO_BREAK_SPACE.search(text):
            remedy = "replace each no-break space after `:` or `-`, or in an indent, with a space"
        elif text.lstrip().startswith("```"):
            remedy = "remove the ``` lines, which are Markdown"
        problem = f"is not valid YAML ({error.problem}); {remedy}"
        raise HyperlinkerError(problem, file, mark.line + 1 if mark else None) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(int(error.character))), 0)) + 1
        raise HyperlinkerError("holds a control character; remove it", file, line) from None


def _build(text: str, file: Path) -> Value | None:
    """Build values from the parser's events. PyYAML's C composer crashes on deep nesting."""
    documents: list[Value] = []
    siblings = documents
    unfinished: list[_Unfinished] = []
    anchors: dict[str, _Anchored] = {}
    count = 0
    for event in yaml.parse(text, _LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 0
        if isinstance(event, yaml.ScalarEvent):
            siblings.append(Value(event.value, file, line, _cut_off(event, text)))
            count += 1
            if event.anchor:
                anchors[event.anchor] = _Anchored(siblings[-1], 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(unfinished) == MAX_DEPTH:
                raise HyperlinkerError(f"nests over {MAX_DEPTH} levels; flatten it", file, line)
            unfinished.append(_Unfinished(Value("", file, line), siblings, event.anchor, count))
            siblings = []
        elif isinstance(event, yaml.CollectionEndEvent):
            value, outer, anchor, count_before = unfinished.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            value.content = siblings if is_list else _mapping(siblings)
            siblings = outer
            siblings.append(value)
            count += 1
            if anchor:
                anchors[anchor] = _Anchored(value, count - count_before)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                problem = f"`*{event.anchor}` names no anchor; quote a value that starts with *"
                raise HyperlinkerError(problem, file, line)
            value, size = anchors[event.anchor]
            siblings.append(value)
            count += size
        if count > MAX_VALUES:
            problem = f"holds over {MAX_VALUES:,} values, counting its aliases; use fewer"
            raise HyperlinkerError(problem, file, line)
    documents = [document for document in documents if document.content != ""]
    if len(documents) > 1:
        raise documents[1].error("a second document starts here; remove the `---` above it")
    return documents[0] if documents else None


def _cut_off(scalar: yaml.ScalarEvent, text: str) -> str:
    end = None if scalar.style else scalar.end_mark
    return number[0] if end and (number := _NUMBER_AS_COMMENT.match(text, end.index)) else ""


def _mapping(keys_and_values: list[Value]) -> dict[str, Value]:
    merged: dict[str, Value] = {}
    fields: dict[str, Value] = {}
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        name = key.text("a key")
        if name == "<<" and isinstance(value.content, dict):
            merged = value.content
        elif name in fields:
            raise key.error(f"`{name}` is given twice; remove one, or start a new item with `- `")
        else:
            fields[name] = value
    return merged | fields
