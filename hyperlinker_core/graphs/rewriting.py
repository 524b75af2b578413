"""Replaces spans of a text, and maps offsets in the result back to the original."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable


class Rewritten:
    """The result of replacements `(start, end, new text)`, given in order and without overlap."""

    def __init__(self, original: str, replacements: Iterable[tuple[int, int, str]] = ()):
        self._starts: list[int] = []
        self._ends: list[int] = []
        self._originals: list[tuple[int, int]] = []
        pieces, done, length = [], 0, 0
        for start, end, new in replacements:
            pieces += [original[done:start], new]
            length += start - done
            self._starts.append(length)
            length += len(new)
            self._ends.append(length)
            self._originals.append((start, end))
            done = end
        self.text = "".join([*pieces, original[done:]])

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """The span in the original. Any part of a replacement maps to all that was replaced."""
        first = bisect_right(self._starts, start) - 1
        if first >= 0:
            beyond = start - self._ends[first]
            start = self._originals[first][0] if beyond < 0 else self._originals[first][1] + beyond
        last = bisect_left(self._starts, end) - 1
        if last >= 0:
            end = self._originals[last][1] + max(end - self._ends[last], 0)
        return start, end
