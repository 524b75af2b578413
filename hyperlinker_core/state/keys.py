"""Turns a stage's arguments into its key, and its result into bytes and back."""

import hashlib
import os
import sys
from array import array
from collections.abc import Callable
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path, PurePath
from typing import Any, Generic, TypeVar

import msgspec

from hyperlinker_core.plumbing.memo import Memo

Value = TypeVar("Value")
Question = TypeVar("Question", bound=str | tuple[str, str])

# A new release of one of these may change a link.
_LIBRARIES = "nicknames pathspec publicsuffixlist snowballstemmer webencodings wordfreq".split()


class Keyed(Generic[Value]):
    """An argument with its key. A stage gets the value, which is made only if the stage runs."""

    def __init__(self, key: bytes, make: Callable[[], Value], *lookups: Memo[Any, Any]) -> None:
        self.key, self._make, self.lookups = key, make, lookups

    @cached_property
    def value(self) -> Value:
        return self._make()


def keyed(value: Value) -> Keyed[Value]:
    """Plain data that many keys hold, and that is therefore hashed only once."""
    return Keyed(key_of(value), lambda: value)


def derived(function: Callable[..., Value], *arguments: object) -> Keyed[Value]:
    """An object, such as an index, that is made from these arguments alone."""
    return Keyed(key_of(*arguments), lambda: call(function, *arguments), *lookups_in(*arguments))


def lookup(function: Callable[[Question], Value]) -> Keyed[Callable[[Question], Value]]:
    """An argument that is too large to be a key, such as "which files exist".

    The cache keeps the questions that a stage has asked, and asks them again before it trusts the
    stage's results. So a new image that no page links changes nothing.
    """
    answers = Memo(function, limit=sys.maxsize)
    return Keyed(b"", lambda: answers.__getitem__, answers)


def lookups_in(*arguments: object) -> list[Memo[Any, Any]]:
    """Each lookup that a function of these arguments can reach."""
    memos = (memo for each in arguments if isinstance(each, Keyed) for memo in each.lookups)
    return [*{id(memo): memo for memo in memos}.values()]


def call(function: Callable[..., Value], *arguments: object) -> Value:
    """Call a function with the values of its `Keyed` arguments."""
    return function(*(each.value if isinstance(each, Keyed) else each for each in arguments))


def key_of(*arguments: object) -> bytes:
    """Equal for equal arguments. Those that cannot be encoded get a key that matches nothing."""
    data = encode(arguments)
    return os.urandom(16) if data is None else hashlib.sha256(data).digest()[:16]


def encode(value: object) -> bytes | None:
    """None if a text holds a lone surrogate, as the name of a file that is not UTF-8 does."""
    try:
        return _ENCODER.encode(value)
    except UnicodeEncodeError:
        return None


@cache
def decoder(kind: Any) -> Callable[[Any], Any]:
    """Reads what `encode` has made of a value of this type."""
    return msgspec.msgpack.Decoder(kind, dec_hook=lambda numbers, data: numbers(data)).decode


@cache
def code_key() -> bytes:
    """Changes with our code and data, and with all else that is the same for a whole process."""
    package = Path(__file__).parents[1]
    files = sorted(f for f in package.rglob("*") if f.suffix in (".py", ".txt", ".toml"))
    libraries = [*map(version, _LIBRARIES), sys.version_info[:2], sys.byteorder]
    return key_of(libraries, [file.read_bytes() for file in files])


def _plain(value: object) -> object:
    if isinstance(value, Keyed):
        return value.key
    if isinstance(value, array):
        return value.tobytes()
    if isinstance(value, PurePath):
        return os.fsencode(value)
    if isinstance(value, str):  # a subclass, as a generator's hook may return
        return "".join(value)
    raise NotImplementedError(f"{type(value)} is no plain data")


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_plain)
