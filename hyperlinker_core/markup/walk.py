"""The one pass over a page: its text, the edges of ranges in it, and the tags worth noting."""

from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.leap import tidy_content_end
from hyperlinker_core.markup.moves import (
    BLOCK_STARTS,
    FREE,
    LINK_EDGES,
    Move,
    Next,
    open_edges,
    work_out,
)
from hyperlinker_core.markup.reader import Reader, Tag
from hyperlinker_core.markup.stack import NO_PROSE, Element
from hyperlinker_core.markup.tokens import raw_element_end

# Characters split at a time. A comment, script or code block discards the rest of its window, so
# the width follows the distance between those.
_NARROWEST, _WIDEST = 256, 8192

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
        self.runs: list[int] = []  # the offset and the position of each free text, by turns
        self.edges: list[list[int]] = [[] for _ in range(BLOCK_STARTS + 1)]
        self.mark_open_ranges()

    def mark_open_ranges(self) -> None:
        """Put an edge here for each range that the open elements are in."""
        for index in open_edges(self.top):
            self.edges[index].append(self.length)

    def read_to(self, stop: int) -> "Walk":
        width = _NARROWEST
        while (start := self.position) < stop:
            self._read_window(_window(self.source, start, width, stop), stop)
            width = min(_NARROWEST + 2 * (self.position - start), _WIDEST)
            if self.top.wrapper > self.top.setup.wrapper:
                self.start_prose(self.top.wrapper)
        return self

    def _read_window(self, window: list[str], stop: int) -> None:
        """Most of a scan's time is spent here, hence one flat loop over local names.

        The source is cut at each `<` and at the next `>`, with no regard for quotes or comments.
        That is safe because a cut counts only if exactly that tag was once read with care.
        """
        source, position, length, top = self.source, self.position, self.length, self.top
        write, runs, edges, known = self.pieces.append, self.runs, self.edges, self.reader.tags
        for piece in window:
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
                    text, position = self._text_after(move, position, tag_length, stop)
                    window.clear()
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

    def _text_after(self, move: Move, position: int, length: int, stop: int) -> tuple[str, int]:
        """The text after markup that the cuts do not fit, and the position after that text."""
        source, start = self.source, position + length
        if move.follows is Next.BETTER_PROSE:
            return "", start
        if move.opened and move.follows is Next.RAW_TEXT:
            start = raw_element_end(source, move.opened.name, start)
        elif move.opened and move.follows is Next.LEFT_OUT_BLOCK:
            end = tidy_content_end(source, move.opened.name, start, stop)
            if not self.sought or source.find(self.sought, start, end) < 0:
                start = end
        end = source.find("<", max(start, position + 1), stop)
        end = max(start, stop) if end < 0 else end
        return source[start:end], end


def _window(source: str, position: int, width: int, stop: int) -> list[str]:
    """The next pieces, each from after one `<` to before the next.

    A long text, or one with no tag before it, gives an empty piece and so is read with care.
    """
    end = stop
    if position + width < stop:
        end = source.rfind("<", position, position + width)
    return source[position + 1 : end].split("<") if source[position] == "<" else [""]
