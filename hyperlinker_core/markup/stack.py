"""The stack of open elements, and the record of what a tag does to it.

A stack is an `Element` with its chain of parents, and never changes: `push` returns another one.
Every `body > div > p` of a site is the same object, so it can cache what each tag does there.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from hyperlinker_core.markup.cache_limit import CacheLimit
from hyperlinker_core.markup.elements import CELLS, HTML_IN_FOREIGN
from hyperlinker_core.markup.limits import MAX_DEPTH, UnreadablePage
from hyperlinker_core.markup.roles import KEPT_IF_LEFT_OUT, LEFT_OUT, MISPLACED, OUTSIDE
from hyperlinker_core.markup.selector_matcher import SelectorMatcher

# Each selector has a label, which is one bit. The low 24 bits are for the roles in `roles.py`. The
# bits above are for wrappers, the elements that may hold the prose, such as `main` or `article`.
# A better wrapper has a higher bit.
FIRST_WRAPPER = 1 << 24
WHOLE_PAGE = 0  # in place of a wrapper: all of the page is prose
NO_PROSE = 1 << 62  # a label that no element has, for a walk that only collects tags


class Shape(NamedTuple):
    """A tag reduced to what matters to the stack: `<a href=x>` and `<a href=y>` have one shape.

    `fitting` has a bit for each selector step that the tag fits.
    """

    name: str
    closes: bool = False
    self_closing: bool = False
    fitting: int = 0
    acts_as_html: bool = False


class Setup(NamedTuple):
    """What the elements of one stack share. `wrapper` is the label of the prose's wrapper."""

    matcher: SelectorMatcher
    cache_limit: CacheLimit
    wrapper: int


# What a tag does to the text. A plain tuple, which unpacks several times as fast as a named one:
#   top      the stack after the tag
#   changed  the indices of the lists in `Walk.edges` that get the present offset
#   mark     the BREAK or OPAQUE to add to the text, or ""
#   kept     whether the text after the tag is DROPPED, LOCKED or FREE
Effect = tuple["Element", tuple[int, ...], str, int]


class Next(Enum):
    """Content after a start tag that the walk cannot read in its usual way."""

    RAW_TEXT = auto()  # as in `<script>`, where `<` starts no tag
    LEFT_OUT_BLOCK = auto()  # as in `<nav>`, which may be skipped whole
    BETTER_PROSE = auto()  # as in `<main>`, when the prose so far came from a worse wrapper


class Transition(NamedTuple):
    """What one tag does on one stack. `opened` is set even for an image, which closes at once."""

    effect: Effect
    opened: "Element | None" = None
    follows: Next | None = None


@dataclass(slots=True, eq=False, repr=False)
class Element:
    """An open element, which also stands for the stack that has it on top."""

    setup: Setup
    parent: "Element | None"
    shape: Shape
    name: str
    foreign: str  # "svg" or "math" inside those, else empty
    depth: int
    labels: int  # of the selectors that this element itself matches
    roles: int  # its own and those of its ancestors
    steps_for_descendants: int
    steps_for_children: int
    children: dict[tuple[Shape, str], "Element"] = field(default_factory=dict)
    transitions: dict[Shape, Transition] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)  # by what is between `<` and `>`

    @classmethod
    def root(cls, setup: Setup) -> "Element":
        roles = 0 if setup.wrapper == WHOLE_PAGE else OUTSIDE
        return cls(setup, None, Shape(""), "", "", 0, 0, roles, setup.matcher.first_steps, 0)

    @property
    def outer(self) -> "Element":
        """The stack without this element. For the root, that is the root itself."""
        return self.parent or self

    @property
    def holds_html(self) -> bool:
        if self.foreign == "math" and self.shape.acts_as_html:
            return True
        return not self.foreign or self.name in HTML_IN_FOREIGN[self.foreign]

    @property
    def wrapper(self) -> int:
        """The label of the best wrapper selector that this element matches, or 0."""
        if self.labels < FIRST_WRAPPER or self.roles & LEFT_OUT:
            return 0
        return 1 << self.labels.bit_length() - 1

    def upwards(self, until: "Element | None" = None) -> Iterator["Element"]:
        """This element and its ancestors, without `until` and the root."""
        element = self
        while element is not until and element.parent:
            yield element
            element = element.parent

    def find(self, names: Container[str], barriers: Container[str] = ()) -> "Element | None":
        """The nearest open HTML element with one of the names, unless a barrier is nearer."""
        element = self
        while element.parent:
            if element.foreign:
                encloses = element.holds_html or element.name == "annotation-xml"
                if encloses and "object" in barriers:
                    return None  # `<foreignObject>` and its like are barriers where `object` is
            elif element.name in names:
                return element
            elif element.name in barriers:
                return None
            element = element.parent
        return None

    def push(self, shape: Shape, foreign: str = "") -> "Element":
        """The stack with one more element."""
        child = self.children.get((shape, foreign))
        if child is None:
            child = self._new_child(shape, foreign)
            self.setup.cache_limit.keep(self.children, (shape, foreign), child)
        return child

    def _is_in_link(self, child: Shape) -> bool:
        return child.name == "a" or any(element.name == "a" for element in self.upwards())

    def _new_child(self, shape: Shape, foreign: str) -> "Element":
        # A link does not count, or adding one could make a page too deep to be read again.
        if self.depth >= MAX_DEPTH and self.depth >= MAX_DEPTH + self._is_in_link(shape):
            raise UnreadablePage(
                f"elements are nested more than {MAX_DEPTH:,} deep; "
                f"close the open <{self.name[:20]}> tags, or list the page under `exclude`"
            )
        labels, for_descendants, for_children = self.setup.matcher.descend(
            shape.fitting, self.steps_for_descendants, self.steps_for_children
        )
        return Element(
            setup=self.setup,
            parent=self,
            shape=shape,
            name=shape.name,
            foreign=foreign,
            depth=self.depth + 1,
            labels=labels,
            roles=self._roles_of_child(shape.name, labels),
            steps_for_descendants=for_descendants,
            steps_for_children=for_children,
        )

    def _roles_of_child(self, name: str, labels: int) -> int:
        if (self.roles | labels) & LEFT_OUT:
            return self.roles | LEFT_OUT | labels & KEPT_IF_LEFT_OUT
        roles = self.roles | labels % FIRST_WRAPPER
        if labels & self.setup.wrapper:
            roles &= ~OUTSIDE
        return roles & ~MISPLACED if name in CELLS else roles
