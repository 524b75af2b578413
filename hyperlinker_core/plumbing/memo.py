"""A cache for functions that are called once for every word."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")


class Memo(dict[Key, Answer]):
    """A function as a mapping: `memo[key]` calls it only the first time.

    Unlike `functools.cache`, `map(memo.__getitem__, keys)` runs no Python for the known keys.
    An object must not keep a `Memo` of its own method, since that is a reference cycle.
    """

    __slots__ = ("_limit", "function")

    def __init__(self, function: Callable[[Key], Answer], limit: int = 1 << 20) -> None:
        self.function, self._limit = function, limit

    def __missing__(self, key: Key) -> Answer:
        if len(self) >= self._limit:
            self.clear()
        answer = self[key] = self.function(key)
        return answer
