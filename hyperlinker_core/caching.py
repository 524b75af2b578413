"""Remembering answers, in ways that let a run's memory go as soon as the run ends."""

import weakref
from collections.abc import Callable, Hashable
from functools import cache
from types import MethodType
from typing import Any, TypeVar, cast

Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")
Method = TypeVar("Method", bound=Callable[..., Any])


class Memo(dict[Key, Answer]):
    """A function as a mapping. `map(memo.__getitem__, keys)` runs no Python for known keys."""

    __slots__ = ("_function", "_limit")

    def __init__(self, function: Callable[[Key], Answer], limit: int = 1 << 20) -> None:
        self._function, self._limit = function, limit

    def __missing__(self, key: Key) -> Answer:
        if len(self) >= self._limit:
            self.clear()
        answer = self[key] = self._function(key)
        return answer


def remembering(method: Method) -> Method:
    """A method that works out each answer once, for its own object to keep.

    `cache(self.method)` would make a cycle, and finding a run's data in cycles takes the garbage
    collector a tenth as long as the run.
    """
    assert isinstance(method, MethodType)
    function, owner = method.__func__, weakref.ref(method.__self__)
    return cast(Method, cache(lambda *args, **keywords: function(owner(), *args, **keywords)))
