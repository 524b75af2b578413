"""`Automaton`: the states and transitions that a `.grf`, a `.fst2` or a query is read into."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

MAX_FILE_BYTES = 16 << 20


class Kind(Enum):
    """What a transition does."""

    EMPTY = auto()  # `<E>`
    TOKEN = auto()  # a literal word or character
    MASK = auto()  # `<WORD>`, `<NB>`, `<lemma.N>`...
    SPACE = auto()  # `" "`
    NO_SPACE = auto()  # `#`
    BLOCK_START = auto()  # `{^}`
    BLOCK_END = auto()  # `{$}`
    CALL = auto()  # `:subgraph`
    OPEN_VARIABLE = auto()  # `$x(`
    CLOSE_VARIABLE = auto()  # `$x)`
    AHEAD = auto()  # `$[` opens a context: what must follow
    NOT_AHEAD = auto()  # `$![` opens a context: what must not follow
    CONTEXT_END = auto()  # `$]`
    CUT = auto()  # `$*`: the match starts here
    QUERY_OUTPUT = auto()
    """The `/text` of a query. It prints before its alternative, but can use its variables."""


CONSUMING = frozenset({Kind.TOKEN, Kind.MASK, Kind.SPACE})
LOOKING_AHEAD = frozenset({Kind.AHEAD, Kind.NOT_AHEAD})


class Place(NamedTuple):
    """Where something was written. A query has no file."""

    file: Path | None = None
    line: int | None = None
    box: int | None = None

    def error(self, problem: str) -> HyperlinkerError:
        """An error that names this file, line and box."""
        box = "" if self.box is None else f"box {self.box}: "
        return HyperlinkerError(box + problem, self.file, self.line)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Add this place to any error that is raised inside and names no file yet."""
        try:
            yield
        except HyperlinkerError as error:
            if error.file:
                raise
            raise self.error(error.problem) from None


class Label(NamedTuple):
    """One transition, as it was written."""

    kind: Kind
    text: str = ""
    """The token, the inside of a mask, a variable's name, or the key of the called graph."""
    exact: bool = False
    filter: str = ""
    """With its brackets and options: `<<a$>>_f_`."""
    output: str = ""
    place: Place = Place()


EMPTY = Label(Kind.EMPTY)


class Edge(NamedTuple):
    """A label, and the state that it leads to."""

    label: Label
    target: int


@dataclass
class Automaton:
    """A graph and its subgraphs, over one set of states. State 0 starts the main graph."""

    file: Path | None = None
    edges: list[list[Edge]] = field(default_factory=list)
    """The edges that leave each state, the preferred first."""
    finals: set[int] = field(default_factory=set)
    starts: dict[str, int] = field(default_factory=dict)
    """The first state of each graph, by the key that a call gives."""
    warnings: list[str] = field(default_factory=list)

    def add_state(self) -> int:
        """A new state without transitions."""
        self.edges.append([])
        return len(self.edges) - 1

    def connect(self, source: int, target: int, labels: Sequence[Label] = (EMPTY,)) -> None:
        """Add a path through the labels."""
        for label in labels[:-1]:
            between = self.add_state()
            self.edges[source].append(Edge(label, between))
            source = between
        self.edges[source].append(Edge(labels[-1], target))

    def labels(self) -> Iterator[Label]:
        """The label of every transition."""
        return (label for edges in self.edges for label, _ in edges)


def unsupported(feature: str, written: str) -> HyperlinkerError:
    """The error for a Unitex feature that we lack."""
    return HyperlinkerError(
        f"{quoted(written)} needs {feature}, which we do not support; remove it"
    )
