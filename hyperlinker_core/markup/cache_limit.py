"""A size limit that several caches share."""

from typing import Any, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

MAX_ENTRIES = 50_000


class CacheLimit:
    """Counts the entries put into any number of dictionaries, and clears them all at the limit."""

    def __init__(self) -> None:
        self._filled: list[dict[Any, Any]] = []

    def keep(self, table: dict[Key, Value], key: Key, value: Value) -> Value:
        """Set `table[key]`, and return the value."""
        if len(self._filled) >= MAX_ENTRIES:
            filled, self._filled = self._filled, []
            for full in filled:
                full.clear()
        self._filled.append(table)
        table[key] = value
        return value
