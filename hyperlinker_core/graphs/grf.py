"""Reads `.grf` files, as Unitex's editor saves them, with the subgraphs that they call."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.graphs.automaton import (
    MAX_FILE_BYTES,
    Automaton,
    Kind,
    Label,
    Place,
)
from hyperlinker_core.graphs.boxes import read_box
from hyperlinker_core.graphs.tokens import tidy
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted, shown_path
from hyperlinker_core.plumbing.files import read_text, split_lines

_START, _END = 0, 1
_BOX = re.compile(r's?"((?:\\.|[^"\\])*+)"(?:\s+-?\d+){2}((?:\s+\d{1,9}\b)++)')
# In the file, a box's `"` is written `\"`, and its `\"` is written `\\\"`. Nothing else changes.
_FILE_ESCAPE = re.compile(r'\\\\\\"|\\.')
_QUOTES = {'\\\\\\"': '\\"', '\\"': '"'}


class _Box(NamedTuple):
    content: str
    targets: list[int]
    place: Place


def read_grf(file: Path) -> Automaton:
    """The automaton of a graph and of every graph that it calls."""
    return _Reader(file).read()


class _Reader:
    def __init__(self, main: Path):
        self.main = main
        self.automaton = Automaton(main)
        self.unread: list[tuple[Path, int]] = []

    def read(self) -> Automaton:
        self._key_of(self.main)
        while self.unread:
            self._add_graph(*self.unread.pop())
        return self.automaton

    def _key_of(self, file: Path) -> str:
        key = os.path.realpath(file)
        if key not in self.automaton.starts:
            self.automaton.starts[key] = self.automaton.add_state()
            self.unread.append((file, self.automaton.starts[key]))
        return key

    def _add_graph(self, file: Path, start: int) -> None:
        automaton, boxes = self.automaton, _read_boxes(file)
        entries = {n: start if n == _START else automaton.add_state() for n in _useful(boxes)}
        for number, entry in entries.items():
            if number == _END:
                automaton.finals.add(entry)
                continue
            box, after = boxes[number], automaton.add_state()
            with box.place.blamed():
                alternatives, output = read_box(box.content or "<E>")
            for first, *rest in alternatives:
                labels = [self._resolve(first._replace(output=output), file, box.place), *rest]
                automaton.connect(entry, after, [x._replace(place=box.place) for x in labels])
            for target in filter(entries.__contains__, box.targets):
                automaton.connect(after, entries[target])

    def _resolve(self, label: Label, caller: Path, place: Place) -> Label:
        if label.kind is not Kind.CALL:
            return label
        # Unitex looks for `::name` in its graph repository. We use the main graph's folder.
        folder = self.main.parent if label.text.startswith(":") else caller.parent
        file = folder / f"{label.text.lstrip(':').replace(':', '/')}.grf"
        if not os.path.isfile(file):  # noqa: PTH113 - `Path.is_file` raises on an impossible name
            raise place.error(
                f"the subgraph {quoted(file.name)} is not in {quoted(shown_path(file.parent))}; "
                "put it there, or correct the call"
            )
        if label.output:
            problem = "the output of a subgraph call is dropped; move it to an `<E>` box"
            self.automaton.warnings.append(str(place.error(problem)))
        return Label(Kind.CALL, self._key_of(file))


def _read_boxes(file: Path) -> list[_Box]:
    lines = [line.strip() for line in split_lines(tidy(read_text(file, MAX_FILE_BYTES)).text)]
    if "#" not in lines:
        problem = "is no Unitex graph: no line `#` ends its header; name a .grf or a .fst2 file"
        raise HyperlinkerError(problem, file, 1)
    header = lines.index("#") + 1
    body = [(number, line) for number, line in enumerate(lines[header:], header + 1) if line]
    (number, count), *rows = body or [(header, "")]
    if not re.fullmatch(r"\d{1,9}", count) or int(count) < 2:
        raise HyperlinkerError("the number of boxes, 2 or more, must follow `#`", file, number)
    if len(rows) != int(count):
        problem = f"announces {count} boxes, but {len(rows)} lines follow; correct the number"
        raise HyperlinkerError(problem, file, number)
    return [_parse_box(row, Place(file, n, box), len(rows)) for box, (n, row) in enumerate(rows)]


def _parse_box(line: str, place: Place, box_count: int) -> _Box:
    parts = _BOX.fullmatch(line)
    if not parts:
        raise place.error('is malformed; write `"content" x y count targets`')
    count, *targets = map(int, parts[2].split())
    if count != len(targets):
        raise place.error(f"announces {count} transitions but lists {len(targets)}; correct it")
    if max(targets, default=0) >= box_count:
        raise place.error(f"leads to box {max(targets)}, but the last is {box_count - 1}")
    content = _FILE_ESCAPE.sub(lambda escape: _QUOTES.get(escape[0], escape[0]), parts[1])
    return _Box(content, targets, place)


def _useful(boxes: list[_Box]) -> list[int]:
    """The boxes on a path from the start to the end. The others are comments."""
    forward = {number: box.targets for number, box in enumerate(boxes) if number != _END}
    backward = defaultdict(list)
    for number, targets in forward.items():
        for target in targets:
            backward[target].append(number)
    return sorted(_reachable(_START, forward) & _reachable(_END, backward))


def _reachable(first: int, neighbours: Mapping[int, Iterable[int]]) -> set[int]:
    reached, waiting = {first}, [first]
    while waiting:
        new = set(neighbours.get(waiting.pop(), ())) - reached
        reached |= new
        waiting += new
    return reached
