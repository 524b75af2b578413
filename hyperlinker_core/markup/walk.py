"""The one pass over a page: its text, the edges of ranges in it, and the tags worth noting."""

from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.moves import (
    BLOCK_STARTS,
    FREE,
    LINK_EDGES,
    Move,
    open_edges,
    work_out,
)
from hyperlinker_core.markup.reader import Reader, Tag
from hyperlinker_core.markup.stack import NO_PROSE, Element
from hyperlinker_core.markup.tokens import raw_element_end

# Characters split at a time. A comment or script discards the rest of its window.
_WINDOW = 2048

# A start tag, its element, its position, its offset in the text, and the link edges before it.
Note = tuple[Tag, Element, int, int, int]


class Walk:
    """Reads a page from its start. Positions count in the source, offsets in the text."""

    def __init__(self, source: str, reader: Reader, wrapper: int = NO_PROSE):
        self.source, self.reader = source, reader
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
        self.runs: list[int] = []  # the offset and the position of each free text, by turns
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
        write, runs, edges, tags = self.pieces.append, self.runs, self.edges, self.reader.tags
        moves = top.moves
        window = _window(source, position, stop)
        for piece in window:
            key, closed, text = piece.partition(">")
            move = moves.get(key) if closed else None
            if move is not None:
                position += len(piece) + 1
            else:
                tag = (closed and tags.get(key)) or self.reader.read(source, position, top)
                move = moves.get(tag.shape) or self._new_move(top, tag)
                if tag.attributes is not None and move.opened:
                    self.notes.append((tag, move.opened, position, length, len(edges[LINK_EDGES])))
                if closed and tag.length == len(key) + 2 and not move.interrupts:
                    position += len(piece) + 1
                    if tag.attributes is None and key in tags:
                        self.reader.memory.keep(moves, key, move)
                else:
                    text, position = self._after_irregular(tag, move, position, stop)
                    window.clear()
            top, moves, changed, mark, kept, _, _ = move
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

    def _new_move(self, top: Element, tag: Tag) -> Move:
        move = work_out(top, tag.shape)
        self.reader.memory.keep(top.moves, tag.shape, move)
        return move

    def _after_irregular(self, tag: Tag, move: Move, position: int, stop: int) -> tuple[str, int]:
        """The text after markup that the cuts got wrong, and the position after that text."""
        start = position + tag.length
        if move.interrupts and move.opened and move.opened is not move.top:
            start = raw_element_end(self.source, move.opened.name, start)
        elif move.interrupts:
            return "", start
        end = self.source.find("<", max(start, position + 1), stop)
        end = max(start, stop) if end < 0 else end
        return self.source[start:end], end


def _window(source: str, position: int, stop: int) -> list[str]:
    """The next pieces, each from after one `<` to before the next."""
    if source[position] != "<":
        return [""]  # no tag, so it is read with care
    end = stop
    if position + _WINDOW < stop:
        end = source.rfind("<", position + 1, position + _WINDOW)
        if end < 0:
            return [""]
    return source[position + 1 : end].split("<")
