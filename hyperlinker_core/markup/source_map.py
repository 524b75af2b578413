"""Turns offsets in the visible text back into positions in the HTML.

In `<p>A &amp; B</p>` the `B` is four characters after the `A` in the text, but eight in the HTML.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from hyperlinker_core.markup.entities import references
from hyperlinker_core.markup.prose import Prose


class Stretch(NamedTuple):
    """A range of the source with only text in it."""

    start: int
    end: int
    joined: bool  # only inline tags part it from the stretch before, as in `Jan <b>Hus`
    earlier: int  # a position outside any tag, from which the tags before it can be read


class TextRun:
    """Free text with no tag in it. It differs from its source only in its character references."""

    def __init__(self, source: str, offset: int, position: int):
        end = source.find("<", position + 1)
        text = source[position : len(source) if end < 0 else end]
        # The run's start, and the place after each reference such as `&amp;`. From each of these
        # up to the next reference, one character of text is one character of source.
        self._offsets, self._positions = [offset], [position]
        self._reference_offsets: list[int] = []
        for start, end, characters in references(text):
            self._reference_offsets.append(
                self._offsets[-1] + position + start - self._positions[-1]
            )
            self._offsets.append(self._reference_offsets[-1] + len(characters))
            self._positions.append(position + end)
        self.start = offset
        self.end = self._offsets[-1] + position + len(text) - self._positions[-1]

    def position(self, offset: int) -> int:
        """The position of an offset. An offset inside a reference gives the reference's end."""
        index = bisect_left(self._reference_offsets, offset)
        return self._positions[index] + max(0, offset - self._offsets[index])


class SourceMap:
    """Maps ranges of one page's text to its source. Reads each run when it is first needed."""

    def __init__(self, source: str, prose: Prose):
        self._source = source
        self._offsets, self._positions = prose.positions.run_offsets, prose.positions.run_positions
        self._read: dict[int, TextRun] = {}

    def stretches(self, start: int, end: int) -> Iterator[Stretch]:
        """The pieces of source that hold the text from `start` to `end`, without the tags."""
        first = max(0, bisect_right(self._offsets, start) - 1)
        reached = -1
        for index in range(first, bisect_left(self._offsets, end)):
            if index not in self._read:
                self._read[index] = TextRun(
                    self._source, self._offsets[index], self._positions[index]
                )
            run = self._read[index]
            left, right = run.position(max(start, run.start)), run.position(min(end, run.end))
            if left < right:
                earlier = self._positions[index - 1] if index else 0
                at_run_start = left == self._positions[index]
                yield Stretch(left, right, reached == run.start, earlier if at_run_start else left)
                reached = run.end
