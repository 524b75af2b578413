"""What a scan keeps of a page. Offsets are half-open indices into `Prose.text`."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, overload

Span = tuple[int, int]


class Anchor(NamedTuple):
    """An author's link. `href_spans` say where its address stands in the source, in each part."""

    href: str
    start: int
    end: int
    rel: str
    classes: str
    href_spans: tuple[Span, ...]


class Term(NamedTuple):
    """A heading or definition term that can be linked to."""

    id: str
    text: str


class Ranges(Sequence[Span]):
    """Sorted ranges, none empty and no two touching, packed into one array."""

    __slots__ = ("edges",)

    def __init__(self, edges: Sequence[int]):
        """`edges` are starts and ends by turns, in order. Two at one offset cancel out."""
        kept = [-1]
        for edge in edges:
            if edge == kept[-1]:
                kept.pop()
            else:
                kept.append(edge)
        self.edges = array("I", kept[1:])

    def overlap(self, start: int, end: int) -> bool:
        index = bisect_right(self.edges, start)
        return start < end and (
            index & 1 == 1 or (index < len(self.edges) and self.edges[index] < end)
        )

    def __len__(self) -> int:
        return len(self.edges) // 2

    def __iter__(self) -> Iterator[Span]:
        return zip(self.edges[::2], self.edges[1::2], strict=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    @overload
    def __getitem__(self, index: int) -> Span: ...
    @overload
    def __getitem__(self, index: slice) -> list[Span]: ...
    def __getitem__(self, index: int | slice) -> Span | list[Span]:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        return self.edges[2 * index], self.edges[2 * index + 1]


@dataclass(slots=True)
class Prose:
    """The text that a reader sees in a page's prose, and what is known about it.

    A run is a stretch of free text with no tag in it. `splice` finds its way back to the source
    from the start of each run: its offset in `text` and its position in the source.
    """

    text: str
    locked: Ranges
    code: Ranges
    linked: Ranges
    links: list[Anchor]
    terms: list[Term]
    title: str
    language: str
    base: str | None
    redirect: str | None
    found: bool
    section_starts: Sequence[int]
    block_starts: Sequence[int]
    run_offsets: Sequence[int]
    run_positions: Sequence[int]

    def is_free(self, start: int, end: int) -> bool:
        """Whether a link may be put around this range."""
        return not self.locked.overlap(start, end)

    def in_link(self, start: int, end: int) -> bool:
        """Whether any of this range is in a link."""
        return self.linked.overlap(start, end)

    def section_at(self, offset: int) -> int:
        """A number that changes at each heading."""
        return bisect_right(self.section_starts, offset)

    def block_at(self, offset: int) -> int:
        """A number for the paragraph, the whole outermost list or the table cell."""
        return bisect_right(self.block_starts, offset)
