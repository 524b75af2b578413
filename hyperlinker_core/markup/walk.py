"""The single pass over a page's HTML, which collects what `scanner` makes into `Prose`.

It collects the visible text, the offsets at which links, code and locked ranges start and end, and
a note for each start tag whose attributes are needed later, such as `<a>` or `<h2 id=x>`.
"""

from array import array
from collections.abc import Iterator
from itertools import islice

from hyperlinker_core.markup.entities import decode_text
from hyperlinker_core.markup.skip_blocks import tidy_content_end
from hyperlinker_core.markup.stack import NO_PROSE, Element, Next, Transition
from hyperlinker_core.markup.tags import Tag, TagReader
from hyperlinker_core.markup.tokens import raw_element_end
from hyperlinker_core.markup.transitions import (
    BLOCK_STARTS,
    FREE,
    LINK_EDGES,
    new_transition,
    open_edges,
)

# How many characters are split at a time. With more, we would split menus that we then skip.
_WINDOW = 4096

# A plain tuple, for speed: a page has a note for each link and each id.
#   tag           the start tag
#   element       the element that it opened
#   position      where the tag starts in the source
#   offset        where it stands in the text
#   edges_before  how many starts and ends of links come before it
Note = tuple[Tag, Element, int, int, int]


class Walk:
    """Reads a page from its start. Positions count in the source, offsets in the text.

    Blocks that are no prose, such as menus, are skipped without reading their tags. A caller that
    needs those tags gives `sought`: a block that contains this string is read after all.
    """

    def __init__(
        self, source: str, reader: TagReader, wrapper: int = NO_PROSE, *, sought: str = ""
    ):
        self.source, self.reader, self.sought = source, reader, sought
        self.position = 0
        self.top = reader.root(wrapper)
        self.notes: list[Note] = []
        self.start_prose(wrapper)

    def start_prose(self, wrapper: int) -> None:
        """Drop the text collected so far, and take the prose from the wrapper with this label."""
        top = self.reader.root(wrapper)
        for element in reversed(list(self.top.upwards())):
            top = top.push(element.shape, element.foreign)
        self.top = top
        self.first_prose_note = len(self.notes)
        self.length = 0
        self.pieces: list[str] = []
        self.runs = array("I")  # offset, position, offset, position... of the runs of free text
        self.edges: list[list[int]] = [[] for _ in range(BLOCK_STARTS + 1)]
        self.mark_open_ranges()

    def mark_open_ranges(self) -> None:
        """Add an edge for each open range: a start when the prose begins, an end when it stops."""
        for index in open_edges(self.top):
            self.edges[index].append(self.length)

    def read_to(self, stop: int) -> "Walk":
        while self.position < stop:
            self._read_window(stop)
            if self.top.wrapper > self.top.setup.wrapper:
                self.start_prose(self.top.wrapper)
        return self

    def _read_window(self, stop: int) -> None:
        """Read the next few thousand characters. This is the hot loop, so it is flat.

        For speed, the source is simply split at each `<` and the next `>`. `cut` is what stands
        between them. That goes wrong for `<p title="a>b">`, whose cut is `p title="a`. So a cut
        is only used as a cache key, and the caches hold only cuts that the real tokenizer has
        found to be whole tags. Any other cut misses, and goes to the tokenizer.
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
                transition = top.transitions.get(shape) or new_transition(top, shape)
                effect, opened, follows = transition
                if opened and attributes is not None:
                    self.notes.append((tag, opened, position, length, len(edges[LINK_EDGES])))
                if follows or not closed or tag_length != len(cut) + 2:
                    text, position = self._resume(transition, position, tag_length, stop, pieces)
                else:
                    position += len(piece) + 1
                    if attributes is None and cut in known:
                        self.reader.cache_limit.keep(top.effects, cut, effect)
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
        # Joining now frees the small strings, so the next window reuses memory in the CPU cache.
        self.pieces.append("".join(written))
        self.runs.fromlist(runs)

    def _resume(
        self, transition: Transition, position: int, length: int, stop: int, pieces: Iterator[str]
    ) -> tuple[str, int]:
        """Return the text after a tag that the simple split got wrong, and where that text ends.

        That is a script, a skipped block, or a tag or comment with a `<` or `>` inside it.
        The pieces that it covers are dropped from `pieces`.
        """
        source, start = self.source, position + length
        if transition.follows is Next.BETTER_PROSE:
            _drop(pieces, _WINDOW)
            return "", start
        if transition.opened and transition.follows is Next.RAW_TEXT:
            start = raw_element_end(source, transition.opened.name, start)
        elif transition.opened and transition.follows is Next.LEFT_OUT_BLOCK:
            end = tidy_content_end(source, transition.opened.name, start, stop)
            if not self.sought or source.find(self.sought, start, end) < 0:
                start = end
        end = source.find("<", max(start, position + 1), stop)
        end = max(start, stop) if end < 0 else end
        _drop(pieces, source.count("<", position + 1, min(end, position + _WINDOW)))
        return source[start:end], end


def _drop(pieces: Iterator[str], count: int) -> None:
    next(islice(pieces, count, count), None)


def _window(source: str, position: int, stop: int) -> list[str]:
    """Split the next part of the source at each `<`: `<p>a<br>b` gives `["p>a", "br>b"]`.

    If the source goes on with text, or the first piece is longer than the window, the result is
    `[""]`. That piece is in no cache, so the tokenizer reads the place.
    """
    end = stop
    if position + _WINDOW < stop:
        end = source.rfind("<", position, position + _WINDOW)
    return source[position + 1 : end].split("<") if source[position] == "<" else [""]
