"""Reads `.fst2` files: a graph and its subgraphs as Unitex compiles them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.graphs import boxes
from hyperlinker_core.graphs.automaton import (
    MAX_FILE_BYTES,
    Automaton,
    Kind,
    Label,
    Place,
)
from hyperlinker_core.graphs.tokens import tidy
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted
from hyperlinker_core.plumbing.files import read_text, split_lines

_STATE = re.compile(r"([:t])((?:\s+-?\d{1,9}\s+\d{1,9}\b)*+)\s*")
# Unitex's compiler puts a number after the opener of a context: `$[0`.
_MARKER = re.compile(rf"({boxes.MARKER.pattern})\d*")
_AGAIN = "compile the graph again"


class _Line(NamedTuple):
    place: Place
    text: str


class _State(NamedTuple):
    final: bool
    edges: list[tuple[int, int]]  # label number and target state; label -2 calls graph 2
    place: Place


def read_fst2(file: Path) -> Automaton:
    """The automaton of a compiled graph."""
    lines = _lines(file)
    place, count = next(lines)
    if not re.fullmatch(r"\d{1,10}", count.strip()) or not int(count):
        raise place.error(f"the first line must be the number of graphs; {_AGAIN}")
    graphs = [_read_states(lines, number + 1) for number in range(int(count))]
    label_lines = list(_section(lines))
    automaton = Automaton(file)
    for number, states in enumerate(graphs, 1):
        automaton.starts[str(number)] = len(automaton.edges)
        automaton.edges += [[] for _ in range(len(states) or 1)]
    paths: dict[int, list[Label]] = {}
    for first, states in zip(automaton.starts.values(), graphs, strict=True):
        for source, state in enumerate(states, first):
            if state.final:
                automaton.finals.add(source)
            for label, target in state.edges:
                if target >= len(states) or not -len(graphs) <= label < len(label_lines):
                    problem = f"`{label} {target}` names a missing label, subgraph or state"
                    raise state.place.error(f"{problem}; {_AGAIN}")
                if label < 0:
                    paths[label] = [Label(Kind.CALL, str(-label), place=state.place)]
                elif label not in paths:
                    paths[label] = _read_label(*label_lines[label])
                automaton.connect(source, first + target, paths[label])
    return automaton


def _lines(file: Path) -> Iterator[_Line]:
    """The lines that are not blank. Reading past the last raises "ends too early"."""
    lines = split_lines(tidy(read_text(file, MAX_FILE_BYTES)).text.rstrip())
    yield from (_Line(Place(file, n), line) for n, line in enumerate(lines, 1) if line.strip())
    raise HyperlinkerError(f"ends too early; {_AGAIN}", file, len(lines))


def _section(lines: Iterator[_Line]) -> Iterator[_Line]:
    """The lines up to the next `f`, which ends a graph or the list of labels."""
    while (line := next(lines)).text.strip() != "f":
        yield line


def _read_states(lines: Iterator[_Line], number: int) -> list[_State]:
    place, title = next(lines)
    if title.split()[0] != f"-{number}":
        raise place.error(f"graph {number} must start here, with `-{number} name`; {_AGAIN}")
    states = []
    for place, line in _section(lines):
        state = _STATE.fullmatch(line)
        if not state:
            raise place.error(f"a state is `:` or `t`, then pairs of numbers; {_AGAIN}")
        numbers = list(map(int, state[2].split()))
        edges = list(zip(numbers[::2], numbers[1::2], strict=True))
        states.append(_State(state[1] == "t", edges, place))
    return states


def _read_label(place: Place, line: str) -> list[Label]:
    if line[0] not in "%@" or len(line) < 2:
        raise place.error(f"{quoted(line)} is no label, which starts with `%` or `@`; {_AGAIN}")
    with place.blamed():
        (first, *rest), end = _read_input(line[1:], exact=line[0] == "@")
    labels = [first._replace(output=line[end + 2 :]), *rest]
    return [label._replace(place=place) for label in labels]


def _read_input(text: str, exact: bool) -> tuple[list[Label], int]:
    """The labels, and the offset of the slash before the output. Nothing is escaped here."""

    def whole(pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = None if text[1:2] == "/" else pattern.match(text)
        return found if found and text[found.end() :][:1] in ("", "/") else None

    if mask := whole(boxes.MASK):
        return [boxes.mask_label(mask)], mask.end()
    if tag := whole(boxes.TAG):
        return [boxes.tag_label(tag[0])], tag.end()
    if marker := whole(_MARKER):
        return [boxes.marker_label(marker[1])], marker.end()
    literal = text[0] + text[1:].partition("/")[0]
    if literal == "#" and not exact:
        return [Label(Kind.NO_SPACE)], 1
    return boxes.literal_labels(literal, exact), len(literal)
