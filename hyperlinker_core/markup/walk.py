"""The one pass over a page: its text, the edges of ranges in it, and the tags worth noting."""

from array import array
from collections.abc import Iterator
from itertools import islice

from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.skip_blocks import tidy_content_end
from hyperlinker_core.markup.stack import NO_PROSE, Element
from hyperlinker_core.markup.tags import Reader, Tag
from hyperlinker_core.markup.tokens import raw_element_end
from hyperlinker_core.markup.transitions import (
    BLOCK_STARTS,
    FREE,
    LINK_EDGES,
    Move,
    Next,
    open_edges,
    work_out,
)

_WINDOW = 4096  # characters cut up at a time; few, so that most of a long leap is never cut

# A start tag, its element, its position, its offset in the text, and the link edges before it.
Note = tuple[Tag, Element, int, int, int]


class Walk:
    """Reads a page from its start. Positions count in the source, offsets in the text.

    Blocks that are left out, such as menus, are leapt over unless their source holds `sought`.
    """

    def __init__(self, source: str, reader: Reader, wrapper: int = NO_PROSE, *, sought: str = ""):
        self.source, self.reader, self.sought = source, reader, sought
        self.position = 0
        self.top = reader.root(wrapper)
        self.notes: list[Note] = []
        self.start_prose(wrapper)

    def start_prose(self, wrapper: int) -> None:
        """Forget the text so far. From here on the prose is in the wrapper with this label."""
        top = self.reader.root(wrapper)
        for element in reversed(list(self.top.upwards())):
            top = top.push(element.shape, element.foreign)
        self.top = top
        self.first_prose_note = len(self.notes)
        self.length = 0
        self.pieces: list[str] = []
        self.runs = array("I")  # the offset and the position of each free text, by turns
        self.edges: list[list[int]] = [[] for _ in range(BLOCK_STARTS + 1)]
        self.mark_open_ranges()

    def mark_open_ranges(self) -> None:
        """Put an edge here for each range that the open elements are in."""
        for index in open_edges(self.top):
            self.edges[index].append(self.length)

    def read_to(self, stop: int) -> "Walk":
        while self.position < stop:
            self._read_window(stop)
            if self.top.wrapper > self.top.setup.wrapper:
                self.start_prose(self.top.wrapper)
        return self

    def _read_window(self, stop: int) -> None:
        """Most of a scan's time is spent here, hence one flat loop over local names.

        The source is cut at each `<` and at the next `>`, with no regard for quotes or comments.
        That is safe because a cut counts only if exactly that tag was once read with care.
        """
        source, position, length, top = self.source, self.position, self.length, self.top
        written: list[str] = []
        runs: list[int] = []
        write, edges, known = written.append, self.edges, self.reader.tags
        pieces = iter(_window(source, position, stop))
        for piece in pieces:
            cut, closed, text = piece.partition(">")
            effect = top.effects.get(cut) if closed else None
            if effect:
                position += len(piece) + 1
            else:
                tag = (closed and known.get(cut)) or self.reader.read(source, position, top, cut)
                shape, tag_length, attributes, _ = tag
                move = top.moves.get(shape) or work_out(top, shape)
                effect, opened, follows = move
                if opened and attributes is not None:
                    self.notes.append((tag, opened, position, length, len(edges[LINK_EDGES])))
                if follows or not closed or tag_length != len(cut) + 2:
                    text, position = self._resume(move, position, tag_length, stop, pieces)
                else:
                    position += len(piece) + 1
                    if attributes is None and cut in known:
                        self.reader.memory.keep(top.effects, cut, effect)
            top, changed, mark, kept = effect
            if changed:
                for index in changed:
                    edges[index].append(length)
            if mark:
                write(mark)
                length += 1
            if kept and text:
                if kept == FREE:
                    runs += length, position - len(text)
                if "&" in text:
                    text = decode_text(text)
                write(text)
                length += len(text)
        self.position, self.length, self.top = position, length, top
        # Packed at once, so that the next window can use the same memory while it is in the cache.
        self.pieces.append("".join(written))
        self.runs.fromlist(runs)

    def _resume(
        self, move: Move, position: int, length: int, stop: int, pieces: Iterator[str]
    ) -> tuple[str, int]:
        """Get past markup that the cuts do not fit: the text after it, and where that ends."""
        source, start = self.source, position + length
        if move.follows is Next.BETTER_PROSE:
            _drop(pieces, _WINDOW)
            return "", start
        if move.opened and move.follows is Next.RAW_TEXT:
            start = raw_element_end(source, move.opened.name, start)
        elif move.opened and move.follows is Next.LEFT_OUT_BLOCK:
            end = tidy_content_end(source, move.opened.name, start, stop)
            if not self.sought or source.find(self.sought, start, end) < 0:
                start = end
        end = source.find("<", max(start, position + 1), stop)
        end = max(start, stop) if end < 0 else end
        _drop(pieces, source.count("<", position + 1, min(end, position + _WINDOW)))
        return source[start:end], end


def _drop(pieces: Iterator[str], count: int) -> None:
    next(islice(pieces, count, count), None)


def _window(source: str, position: int, stop: int) -> list[str]:
    """The next pieces, each from after one `<` to before the next.

    A long text, or one with no tag before it, gives an empty piece and so is read with care.
    """
    end = stop
    if position + _WINDOW < stop:
        end = source.rfind("<", position, position + _WINDOW)
    return source[position + 1 : end].split("<") if source[position] == "<" else [""]
