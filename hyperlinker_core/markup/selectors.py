"""The CSS selectors that name a page's prose and the parts to skip."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hyperlinker_core.plumbing.errors import HyperlinkerError

_SPACE = r"[ \t\n\r\f]"
_ESCAPE = rf"\\(?:[0-9a-fA-F]{{1,6}}+{_SPACE}?+|[^\n])"
_NAME = rf"(?>(?:[-\w]|[^\x00-\x7f]|{_ESCAPE})+)"
_STRING = r""" "(?:[^"\\]|\\.)*+" | '(?:[^'\\]|\\.)*+' """
_TAG = re.compile(rf"\*|{_NAME}")
_CONDITION = re.compile(
    rf"""
      \.(?P<class>{_NAME})
    | \#(?P<id>{_NAME})
    | \[ {_SPACE}*+ (?P<attribute>{_NAME}) {_SPACE}*+
      (?: (?P<operator>[~|^$*]?=) {_SPACE}*+ (?: (?P<bare>{_NAME}) | (?P<quoted>{_STRING}) )
          {_SPACE}*+ (?P<any_case>[iI])? {_SPACE}*+ )?
      \]
    """,
    re.VERBOSE,
)
_JOINT = re.compile(rf"{_SPACE}*+([>,]){_SPACE}*+|{_SPACE}++")
_WORD = re.compile(r"[^ \t\n\r\f]+")

_OPERATORS: dict[str, Callable[[str, str], bool]] = {
    "": lambda actual, wanted: True,
    "=": lambda actual, wanted: actual == wanted,
    "~=": lambda actual, wanted: wanted in actual and wanted in _WORD.findall(actual),
    "|=": lambda actual, wanted: actual == wanted or actual.startswith(wanted + "-"),
    "^=": lambda actual, wanted: bool(wanted) and actual.startswith(wanted),
    "$=": lambda actual, wanted: bool(wanted) and actual.endswith(wanted),
    "*=": lambda actual, wanted: bool(wanted) and wanted in actual,
}


class Condition(NamedTuple):
    """A test of one attribute. Classes and ids are such tests too."""

    attribute: str
    operator: str
    value: str
    any_case: bool = False

    def holds(self, attributes: Mapping[str, str]) -> bool:
        actual = attributes.get(self.attribute)
        if actual is None:
            return False
        if self.any_case:
            return _OPERATORS[self.operator](actual.lower(), self.value.lower())
        return _OPERATORS[self.operator](actual, self.value)


class Step(NamedTuple):
    """One element of a selector: `div.note > p` has the steps `div.note` and `p`.

    `joint` is what follows the step: " ", ">", or "," if it is the last of its selector.
    """

    tag: str | None
    conditions: tuple[Condition, ...]
    joint: str

    def fits(self, tag: str, attributes: Mapping[str, str]) -> bool:
        return self.tag in (None, tag) and all(test.holds(attributes) for test in self.conditions)


@dataclass(frozen=True)
class Selector:
    """Selectors divided by commas, with all their steps in one sequence."""

    steps: tuple[Step, ...]


@lru_cache(maxsize=64)
def parse_selector(text: str) -> Selector:
    """Read tags, `*`, classes, ids and attribute tests, joined by space, `>` or comma."""
    text = text.strip(" \t\n\r\f")
    steps: list[Step] = []
    position = 0
    while True:
        tag, conditions, position = _compound(text, position)
        if position == len(text):
            return Selector((*steps, Step(tag, conditions, ",")))
        if not (joint := _JOINT.match(text, position)):
            raise _unreadable(text, position)
        steps.append(Step(tag, conditions, joint[1] or " "))
        position = joint.end()


def _compound(text: str, start: int) -> tuple[str | None, tuple[Condition, ...], int]:
    tag = _TAG.match(text, start)
    position = tag.end() if tag else start
    conditions = []
    while found := _CONDITION.match(text, position):
        conditions.append(_condition(found))
        position = found.end()
    if position == start:
        raise _unreadable(text, position)
    name = _unescaped(tag[0]).lower() if tag and tag[0] != "*" else None
    return name, tuple(conditions), position


def _condition(found: re.Match[str]) -> Condition:
    if found["class"]:
        return Condition("class", "~=", _unescaped(found["class"]))
    if found["id"]:
        return Condition("id", "=", _unescaped(found["id"]))
    value = found["quoted"][1:-1] if found["quoted"] else found["bare"] or ""
    attribute = _unescaped(found["attribute"]).lower()
    return Condition(attribute, found["operator"] or "", _unescaped(value), bool(found["any_case"]))


def _unescaped(name: str) -> str:
    return re.sub(_ESCAPE, _escaped_character, name)


def _escaped_character(escape: re.Match[str]) -> str:
    if escape[0][1] not in "0123456789abcdefABCDEF":
        return escape[0][1]
    code = int(escape[0][1:], 16)
    return chr(code) if 0 < code <= 0x10FFFF else "\ufffd"


def _unreadable(text: str, position: int) -> HyperlinkerError:
    place = f"at {text[position : position + 20]!r}" if position < len(text) else "at its end"
    return HyperlinkerError(
        f"cannot read the selector {text[:200]!r} {place}; use tags, `.class`, `#id` and "
        '`[attribute="value"]`, joined by a space, `>` or a comma'
    )
