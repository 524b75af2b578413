"""Readers that turn untrusted JSON values into records, or say where they are wrong."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from hyperlinker_core.errors import nearest_hint, quoted

Value = TypeVar("Value")
Reader = Callable[[object], Value]

_LARGEST_NUMBER = (1 << 63) - 1


class WrongShape(Exception):
    """A value is not what its place calls for."""

    def __init__(self, problem: str, place: str = ""):
        self.problem, self.place = problem, place


def text(value: object) -> str:
    """A string."""
    if not isinstance(value, str):
        raise WrongShape("must be a text in quotes")
    return value


def truth(value: object) -> bool:
    """True or false."""
    if not isinstance(value, bool):
        raise WrongShape("must be true or false")
    return value


def number(value: object) -> int:
    """A whole number that every database can hold."""
    if type(value) is not int or not 0 <= value <= _LARGEST_NUMBER:
        raise WrongShape(f"must be a whole number from 0 to {_LARGEST_NUMBER}")
    return value


def one_of(choices: Iterable[Value]) -> Reader[Value]:
    """One of some strings, or of an enum's."""
    by_name = {str(choice): choice for choice in choices}

    def read(value: object) -> Value:
        if (name := text(value)) not in by_name:
            hint = nearest_hint(name, filter(None, by_name))
            raise WrongShape(f"cannot be {quoted(name)}; {hint}")
        return by_name[name]

    return read


def sequence(item: Reader[Value]) -> Reader[tuple[Value, ...]]:
    """A list."""

    def read(value: object) -> tuple[Value, ...]:
        if not isinstance(value, list):
            raise WrongShape("must be a list")
        return tuple(_at(f"[{index}]", item, each) for index, each in enumerate(value))

    return read


def keyed(key: str, item: Reader[Value]) -> Reader[dict[str, Value]]:
    """A list of records that differ in one field, by that field."""

    def read(value: object) -> dict[str, Value]:
        found: dict[str, Value] = {}
        for index, each in enumerate(sequence(item)(value)):
            if (name := getattr(each, key)) in found:
                raise WrongShape(f"repeats {quoted(name)}; keep one of them", f"[{index}].{key}")
            found[name] = each
        return found

    return read


def record(build: Callable[..., Value], **fields: Reader[Any]) -> Reader[Value]:
    """An object. A field for which `build` has a default may be absent."""
    parameters = inspect.signature(build).parameters.values()
    required = [each.name for each in parameters if each.default is each.empty]

    def read(value: object) -> Value:
        if not isinstance(value, dict):
            raise WrongShape("must be an object")
        if unknown := [key for key in value if key not in fields]:
            hint = nearest_hint(unknown[0], fields)
            raise WrongShape(f"has the unknown key {quoted(unknown[0])}; {hint}")
        if missing := [key for key in required if key not in value]:
            raise WrongShape(f"must have the key `{missing[0]}`")
        return build(**{key: _at(f".{key}", fields[key], each) for key, each in value.items()})

    return read


def _at(step: str, read: Reader[Value], value: object) -> Value:
    try:
        return read(value)
    except WrongShape as error:
        raise WrongShape(error.problem, step + error.place) from None
