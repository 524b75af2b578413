"""One limit for all that is remembered from page to page."""

from typing import Any, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

MAX_ENTRIES = 50_000


class Memory:
    """Fills tables of results that can be worked out again, and empties them all when full."""

    def __init__(self) -> None:
        self._filled: list[dict[Any, Any]] = []

    def keep(self, table: dict[Key, Value], key: Key, value: Value) -> Value:
        if len(self._filled) >= MAX_ENTRIES:
            filled, self._filled = self._filled, []
            for full in filled:
                full.clear()
        self._filled.append(table)
        table[key] = value
        return value
