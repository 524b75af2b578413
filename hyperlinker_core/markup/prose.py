"""The result of a scan: a page's visible text, its links, and where no link may go.

All of it is frozen plain data, which the cache can keep. An offset is an
index into `Prose.text`, and a position is an index into the page's HTML. Ranges are half-open.
Long lists of numbers are arrays, to save memory; nothing writes to them after the scan.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, overload

Span = tuple[int, int]  # start, end


class Anchor(NamedTuple):
    """A link that the author wrote, from offset `start` to `end`.

    Neighbours with one address, as in `<a href=x>Jan</a> <a href=x>Hus</a>`, count as one link.
    """

    href: str
    start: int
    end: int
    rel: str
    classes: str
    title: str = ""


TERM_LEVEL = 7


class Heading(NamedTuple):
    """A heading or a definition term, from offset `start` to `end`. Its `id` may be empty."""

    id: str
    text: str
    level: int  # 1 for `h1`, and `TERM_LEVEL` for `dt`
    start: int
    end: int


class Numbers(array):  # type: ignore[type-arg]
    """Offsets or positions, from a list or from the bytes that the cache keeps."""

    __slots__ = ()

    def __new__(cls, values: Iterable[int] | bytes = ()) -> Self:
        return super().__new__(cls, "I", values)  # type: ignore[return-value]


@dataclass(frozen=True, slots=True, init=False, eq=False, repr=False)
class Ranges(Sequence[Span]):
    """Sorted ranges, none empty and no two touching, packed into one array."""

    edges: Numbers

    def __init__(self, edges: Sequence[int]):
        """`edges` is start, end, start, end... in order: `[0, 3, 3, 5]` gives the range 0 to 5."""
        kept = [-1]
        for edge in edges:
            if edge == kept[-1]:
                kept.pop()
            else:
                kept.append(edge)
        object.__setattr__(self, "edges", Numbers(kept[1:]))

    def overlap(self, start: int, end: int) -> bool:
        """Whether any character from `start` to `end` is in one of the ranges."""
        index = bisect_right(self.edges, start)
        return start < end and (
            index & 1 == 1 or (index < len(self.edges) and self.edges[index] < end)
        )

    def within(self, start: int, end: int) -> list[Span]:
        """The ranges that begin from `start` to `end`."""
        first, last = ((bisect_left(self.edges, at) + 1) // 2 for at in (start, end))
        return self[first:last]

    def __len__(self) -> int:
        return len(self.edges) // 2

    def __iter__(self) -> Iterator[Span]:
        return zip(self.edges[::2], self.edges[1::2], strict=True)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Ranges):
            return self.edges == other.edges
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


class Layout(NamedTuple):
    """The offsets of what a reader tells from the running text by its looks alone."""

    asides: Ranges  # notes, figures and tables
    badges: Ranges  # labels such as "beta", icons, permalinks and footnote marks
    formulas: Ranges  # each is one OPAQUE, or one BREAK if it has a line to itself
    superscripts: Ranges
    subscripts: Ranges


class Positions(NamedTuple):
    """Where the parts of a `Prose` stand in the HTML. Only `splice` needs to know.

    A *run* is a piece of free text with no tag in it: `<p>Jan <b>Hus</b></p>` has two.
    """

    run_offsets: Numbers = Numbers()
    run_positions: Numbers = Numbers()
    hrefs: tuple[tuple[Span, ...], ...] = ()  # for each link, the address in each of its tags
    inline_code: tuple[Span, ...] = ()  # the whole element of each, which a link may be put around
    placeholders: tuple[int, ...] = ()  # where the list of each goes


@dataclass(frozen=True, slots=True)
class Prose:
    """The text that a reader sees in a page's prose, and what is known about it.

    Text is *free* if a link may be put around it, and *locked* if not.
    """

    text: str
    locked: Ranges  # links, code, headings, table headers and the like
    code: Ranges
    linked: Ranges
    links: tuple[Anchor, ...]
    headings: tuple[Heading, ...]
    title: str
    description: str  # from `<meta name="description">`
    language: str
    base: str | None  # from `<base href>`
    redirect: str | None  # from a `<meta>` refresh with no delay
    found: bool  # false if the `content` selector matched nothing
    section_starts: Numbers
    block_starts: Numbers
    out_of_sight: Ranges  # closed `details`, later tabs and struck-out text
    layout: Layout
    placeholders: tuple[int, ...]  # the offsets of the places for a list of mentions
    positions: Positions
    # The next four are filled only by a scan `with_code`.
    inline_code: tuple[Span, ...] = ()
    api_ids: tuple[str, ...] = ()  # such as `httpx.Client`, from mkdocstrings or Sphinx
    signatures: tuple[Heading, ...] = ()  # Sphinx's, which take up no room in the text
    row_starts: tuple[int, ...] = ()  # of the tables
    terms: tuple[Heading, ...] = ()  # each `<dfn>`, which a sentence defines
    head_title: str = ""  # from `<title>`
    noindex: bool = False  # from `<meta name="robots">`

    def is_free(self, start: int, end: int) -> bool:
        """Whether a link may be put around this range."""
        return not self.locked.overlap(start, end)

    def in_link(self, start: int, end: int) -> bool:
        """Whether any of this range is in a link."""
        return self.linked.overlap(start, end)

    def is_in_sight(self, offset: int) -> bool:
        """Whether a reader sees this free text or inline code without a click, and not struck."""
        return not self.out_of_sight.overlap(offset, offset + 1)

    def section_at(self, offset: int) -> int:
        """A number that changes at each heading."""
        return bisect_right(self.section_starts, offset)

    def block_at(self, offset: int) -> int:
        """A number for the paragraph, the whole outermost list or the table cell."""
        return bisect_right(self.block_starts, offset)
