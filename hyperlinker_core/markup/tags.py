"""Tags as one choice of selectors sees them, remembered from page to page."""

from functools import lru_cache
from typing import NamedTuple

from hyperlinker_core.markup.attributes import Attributes, any_start_tag, tidy_start_tag
from hyperlinker_core.markup.cache_limit import Memory
from hyperlinker_core.markup.elements import HEADINGS, acts_as_html
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.roles import LEFT_OUT, ROLES
from hyperlinker_core.markup.selector_matcher import Matcher
from hyperlinker_core.markup.selectors import parse_selector
from hyperlinker_core.markup.stack import FIRST_WRAPPER, Element, Setup, Shape
from hyperlinker_core.markup.tokens import token_at

# Start tags that say something of the page, as does any tag with an id.
_NOTED = HEADINGS | {"a", "area", "base", "frame", "html", "iframe", "meta", "title"}
_LONGEST_REMEMBERED = 500  # characters; longer tags hold data and seldom come again
_URL_PADDING = "".join(map(chr, range(0x21)))
_NO_LINE_BREAKS = str.maketrans("", "", "\t\n\r")
_CDATA_START, _CDATA_END = "<![CDATA[", "]]>"
_NO_TAG = Shape("")

# What an `a` tag says: address, `rel`, classes, and where in the tag the address starts and ends.
Link = tuple[str, str, str, int, int]


class Tag(NamedTuple):
    """A tag or comment, apart from its place. Only noted tags keep their attributes."""

    shape: Shape
    length: int
    attributes: Attributes | None = None
    link: Link | None = None


class Reader:
    """Reads tags. `wrappers` are the selectors of the prose, best first."""

    def __init__(self, wrappers: tuple[str, ...], skip: tuple[str, ...]):
        labelled = [*ROLES.items(), *((LEFT_OUT, text) for text in skip)]
        labelled += [(FIRST_WRAPPER << rank, text) for rank, text in enumerate(wrappers[::-1])]
        self._matcher = Matcher([(label, parse_selector(text)) for label, text in labelled])
        self._shapes: dict[object, Shape] = {}
        self._roots: dict[int, Element] = {}
        self._tag_memory = Memory()  # apart, so that a flood of addresses costs no moves
        self.memory = Memory()
        self.tags: dict[str, Tag] = {}  # by the source between `<` and `>`

    def root(self, wrapper: int) -> Element:
        """The empty stack, for a page whose prose is in the wrapper with this label."""
        if wrapper not in self._roots:
            self._roots[wrapper] = Element.root(Setup(self._matcher, self.memory, wrapper))
        return self._roots[wrapper]

    def read(self, source: str, position: int, top: Element, cut: str) -> Tag:
        """The markup that starts here; for text its length is 0. `cut` is probably its inside."""
        if (start_tag := tidy_start_tag(cut)) and source.startswith(">", position + len(cut) + 1):
            return self._keep(cut, self._start_tag(len(cut) + 2, *start_tag))
        if top.foreign and source.startswith(_CDATA_START, position):
            end = source.find(_CDATA_END, position)
            return Tag(_NO_TAG, (end + len(_CDATA_END) if end >= 0 else len(source)) - position)
        token = token_at(source, position)
        length = token.end - position if token else 0
        if not token or not token.name:
            return Tag(_NO_TAG, length)
        if token.closes:
            tag = Tag(Shape(token.name, closes=True), length)
        else:
            tag = self._start_tag(length, *any_start_tag(token))
        return self._keep(source[position + 1 : token.end - 1], tag)

    def _keep(self, inside: str, tag: Tag) -> Tag:
        if len(inside) <= _LONGEST_REMEMBERED:
            self._tag_memory.keep(self.tags, inside, tag)
        return tag

    def _start_tag(
        self, length: int, name: str, attributes: Attributes, self_closing: bool, span: Span | None
    ) -> Tag:
        as_html = acts_as_html(name, attributes)
        key = (name, self_closing, as_html, self._matcher.essence(attributes))
        shape = self._shapes.get(key)
        if shape is None:
            shape = Shape(
                name, False, self_closing, self._matcher.fitting(name, attributes), as_html
            )
            self.memory.keep(self._shapes, key, shape)
        if name == "a" and span:
            href, rel = trimmed_address(attributes["href"]), attributes.get("rel", "").lower()
            return Tag(shape, length, attributes, (href, rel, attributes.get("class", ""), *span))
        return Tag(shape, length, attributes if name in _NOTED or "id" in attributes else None)


@lru_cache(maxsize=8)
def reader_for(wrappers: tuple[str, ...] = (), skip: tuple[str, ...] = ()) -> Reader:
    """The one reader of these selectors."""
    return Reader(wrappers, skip)


def trimmed_address(value: str) -> str:
    """An address without the white space that browsers ignore."""
    value = value.strip(_URL_PADDING)
    return value if value.isprintable() else value.translate(_NO_LINE_BREAKS)
