"""Reads one tag of the HTML into a `Tag`, and caches it, since pages repeat their tags."""

from functools import lru_cache
from typing import NamedTuple

from hyperlinker_core.markup.attributes import Attributes, any_start_tag, tidy_start_tag
from hyperlinker_core.markup.cache_limit import CacheLimit
from hyperlinker_core.markup.elements import HEADINGS, acts_as_html
from hyperlinker_core.markup.prose import Span
from hyperlinker_core.markup.roles import LEFT_OUT, ROLES
from hyperlinker_core.markup.selector_matcher import SelectorMatcher
from hyperlinker_core.markup.selectors import parse_selector
from hyperlinker_core.markup.stack import FIRST_WRAPPER, Element, Setup, Shape
from hyperlinker_core.markup.tokens import token_at

# The walk makes a note of these start tags, and of any tag with an id or a class of ours.
_NOTED = HEADINGS | {"a", "area", "base", "dfn", "dt", "frame", "html", "iframe", "meta", "title"}
_LONGEST_REMEMBERED = 500  # characters; longer tags hold data and seldom come again
_URL_PADDING = "".join(map(chr, range(0x21)))
_NO_LINE_BREAKS = str.maketrans("", "", "\t\n\r")
_CDATA_START, _CDATA_END = "<![CDATA[", "]]>"
_NO_TAG = Shape("")

# href, rel, classes, href_start, href_end of an `a` tag. The last two count from the tag's `<`.
# A plain tuple, for speed.
Link = tuple[str, str, str, int, int]


class Tag(NamedTuple):
    """A tag or comment, wherever it stands. Only tags that get a note keep their attributes."""

    shape: Shape
    length: int
    attributes: Attributes | None = None
    link: Link | None = None


class TagReader:
    """Reads tags for one set of selectors.

    `wrappers` select the element with the prose, best first. `skip` selects what to leave out.
    `noted` names further tags that the walk is to make a note of.
    """

    def __init__(self, wrappers: tuple[str, ...], skip: tuple[str, ...], noted: frozenset[str]):
        self._noted = _NOTED | noted
        labelled = [*ROLES.items(), *((LEFT_OUT, text) for text in skip)]
        labelled += [(FIRST_WRAPPER << rank, text) for rank, text in enumerate(wrappers[::-1])]
        self._matcher = SelectorMatcher([(label, parse_selector(text)) for label, text in labelled])
        self._shapes: dict[object, Shape] = {}
        self._roots: dict[int, Element] = {}
        # Tags have their own limit, so that many different links do not evict the transitions.
        self._tag_limit = CacheLimit()
        self.cache_limit = CacheLimit()
        self.tags: dict[str, Tag] = {}  # by the source between `<` and `>`

    def root(self, wrapper: int) -> Element:
        """The empty stack, for a page whose prose is in the wrapper with this label."""
        if wrapper not in self._roots:
            self._roots[wrapper] = Element.root(Setup(self._matcher, self.cache_limit, wrapper))
        return self._roots[wrapper]

    def read(self, source: str, position: int, top: Element, cut: str) -> Tag:
        """The tag or comment at `position`. Where there is none, as in `a < b`, the length is 0.

        `cut` is the source between this `<` and the next `>`, which is usually the whole tag.
        """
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
            self._tag_limit.keep(self.tags, inside, tag)
        return tag

    def _start_tag(
        self, length: int, name: str, attributes: Attributes, self_closing: bool, span: Span | None
    ) -> Tag:
        as_html = acts_as_html(name, attributes)
        key = (name, self_closing, as_html, self._matcher.cache_key(attributes))
        shape = self._shapes.get(key)
        if shape is None:
            shape = Shape(
                name, False, self_closing, self._matcher.fitting(name, attributes), as_html
            )
            self.cache_limit.keep(self._shapes, key, shape)
        if name == "a" and span:
            href, rel = trimmed_address(attributes["href"]), attributes.get("rel", "").lower()
            return Tag(shape, length, attributes, (href, rel, attributes.get("class", ""), *span))
        is_ours = "hyperlinker" in attributes.get("class", "")
        is_noted = name in self._noted or "id" in attributes or is_ours
        return Tag(shape, length, attributes if is_noted else None)


@lru_cache(maxsize=8)
def reader_for(
    wrappers: tuple[str, ...] = (), skip: tuple[str, ...] = (), noted: frozenset[str] = frozenset()
) -> TagReader:
    """The reader for these selectors. All pages share it, and so share its caches."""
    return TagReader(wrappers, skip, noted)


def trimmed_address(value: str) -> str:
    """An address without the white space that browsers ignore."""
    value = value.strip(_URL_PADDING)
    return value if value.isprintable() else value.translate(_NO_LINE_BREAKS)
