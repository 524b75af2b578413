"""Checks the setting `attributes`: the further attributes of the links that we add."""

import re
from collections.abc import Mapping

from hyperlinker_core.plumbing.errors import HyperlinkerError, nearest_hint, quoted

SIDES = ("internal", "external")

_NAME = re.compile(r"[a-z][a-z0-9_.-]*")
_REFUSED = {
    "href": "the address is the target's",
    "style": "style `a.hyperlinker` in a style sheet, or add a `class`",
    "id": "a page may use an id only once",
}


def clean_attributes(value: object) -> dict[str, dict[str, str]]:
    """`{internal: {data-preview: true}}` gives `{"internal": {"data-preview": ""}}`."""
    if not isinstance(value, Mapping):
        raise HyperlinkerError("needs a mapping, such as `{external: {target: _blank}}`")
    for side in value:
        if side not in SIDES:
            raise HyperlinkerError(f"has no key {quoted(str(side))}; {nearest_hint(side, SIDES)}")
    return {side: _of_side(side, value[side]) for side in SIDES if value.get(side) is not None}


def _of_side(side: str, attributes: object) -> dict[str, str]:
    if not isinstance(attributes, Mapping):
        raise HyperlinkerError(f"`{side}` needs a mapping, such as `{{target: _blank}}`")
    named = {_name(name): value for name, value in attributes.items()}
    return {name: _value(name, value) for name, value in named.items() if value is not False}


def _name(written: object) -> str:
    name = str(written).strip().lower()
    if not isinstance(written, str) or not _NAME.fullmatch(name):
        remedy = "use letters, digits and hyphens"
        raise HyperlinkerError(f"{quoted(str(written))} is no attribute's name; {remedy}")
    if reason := "it would run a script" if name.startswith("on") else _REFUSED.get(name):
        raise HyperlinkerError(f"`{name}` is not allowed: {reason}; remove it")
    return name


def _value(name: str, value: object) -> str:
    """`true` or nothing is an attribute without a value. A list is several words, as in `rel`."""
    if value is True or value is None:
        return ""
    words = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(word, str | int | float) for word in words):
        raise HyperlinkerError(f"`{name}` needs a text, a list of words, or true")
    if not (text := " ".join(" ".join(map(str, words)).split())).isprintable():
        raise HyperlinkerError(f"`{name}` holds a control character; remove it")
    return text
