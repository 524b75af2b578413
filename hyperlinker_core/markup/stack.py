"""The stack of open elements. It never changes: an element stands for itself and its ancestors."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from hyperlinker_core.markup.cache_limit import Memory
from hyperlinker_core.markup.elements import CELLS, HTML_IN_FOREIGN
from hyperlinker_core.markup.limits import MAX_DEPTH, UnreadablePage
from hyperlinker_core.markup.roles import LEFT_OUT, MISPLACED, OUTSIDE
from hyperlinker_core.markup.selector_matcher import Matcher

if TYPE_CHECKING:
    from hyperlinker_core.markup.transitions import Effect, Move

# The labels of selectors are roles, and above those one bit for each wrapper, the best highest.
FIRST_WRAPPER = 1 << 16
WHOLE_PAGE = 0
NO_PROSE = 1 << 62


class Shape(NamedTuple):
    """All that the stack needs to know of a tag. `fitting` holds the selector steps it fits."""

    name: str
    closes: bool = False
    self_closing: bool = False
    fitting: int = 0
    acts_as_html: bool = False


class Setup(NamedTuple):
    """What the elements of one stack share. `wrapper` is the label of the prose's wrapper."""

    matcher: Matcher
    memory: Memory
    wrapper: int


@dataclass(slots=True, eq=False, repr=False)
class Element:
    """An open element. Equal stacks are one object, so what a tag does there can be remembered."""

    setup: Setup
    parent: "Element | None"
    shape: Shape
    name: str
    foreign: str  # "svg" or "math" inside those, else empty
    depth: int
    labels: int  # of the selectors that this element itself matches
    roles: int
    steps_for_descendants: int
    steps_for_children: int
    children: dict[tuple[Shape, str], "Element"] = field(default_factory=dict)
    moves: dict[Shape, "Move"] = field(default_factory=dict)
    effects: dict[str, "Effect"] = field(default_factory=dict)  # by a tag's source

    @classmethod
    def root(cls, setup: Setup) -> "Element":
        roles = 0 if setup.wrapper == WHOLE_PAGE else OUTSIDE
        return cls(setup, None, Shape(""), "", "", 0, 0, roles, setup.matcher.first_steps, 0)

    @property
    def outer(self) -> "Element":
        """The stack without this element. The root stays."""
        return self.parent or self

    @property
    def holds_html(self) -> bool:
        if self.foreign == "math" and self.shape.acts_as_html:
            return True
        return not self.foreign or self.name in HTML_IN_FOREIGN[self.foreign]

    @property
    def wrapper(self) -> int:
        """The label of the best wrapper that this element is, or 0."""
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
                    return None  # HTML inside SVG is as closed in as it is in an `object`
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
            self.setup.memory.keep(self.children, (shape, foreign), child)
        return child

    def _new_child(self, shape: Shape, foreign: str) -> "Element":
        if self.depth >= MAX_DEPTH:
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
            return self.roles | LEFT_OUT
        roles = self.roles | labels % FIRST_WRAPPER
        if labels & self.setup.wrapper:
            roles &= ~OUTSIDE
        return roles & ~MISPLACED if name in CELLS else roles
