"""Makes the forms of a lemma from an inflection graph: the path `Le` turns glava into glave."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.graphs.automaton import Kind, Label, Place, unsupported
from hyperlinker_core.graphs.graph_files import read_graph
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

MAX_STEPS = 100_000
"""Transitions on all the paths of one inflection graph."""
MAX_PATH_LENGTH = 200

_OPERATION = re.compile(r"<[RI]=.>|<X=\d{1,3}>|\\.|\d{1,3}|.")


class _PartialPath(NamedTuple):
    """A path through the graph, as far as it has been followed."""

    state: int
    returns: tuple[int, ...]  # where each open subgraph call goes on
    operations: str
    output: str
    length: int


class Paradigm:
    """The paths of one inflection graph."""

    def __init__(self, file: Path):
        self._paths = [(_OPERATION.findall(path), codes) for path, codes in _paths(file)]

    def inflect(self, lemma: str) -> Iterator[tuple[str, str]]:
        """Each form, with what its path prints."""
        return ((_apply(operations, lemma), codes) for operations, codes in self._paths)


def _paths(file: Path) -> Iterator[tuple[str, str]]:
    """The operations and the output of each path, such as `("Le", ":fp1")`."""
    automaton = read_graph(file)
    waiting = [_PartialPath(0, (), "", "", 0)]
    steps = 0
    while waiting:
        state, returns, path, output, length = waiting.pop()
        steps += 1
        if steps > MAX_STEPS or length > MAX_PATH_LENGTH:
            raise Place(file).error("has too many paths for an inflection graph; remove its loops")
        if state in automaton.finals:
            if returns:
                waiting.append(_PartialPath(returns[-1], returns[:-1], path, output, length))
            else:
                yield path, output
        for label, target in automaton.edges[state]:
            if label.kind is Kind.CALL:
                start = automaton.starts[label.text]
                waiting.append(_PartialPath(start, (*returns, target), path, output, length + 1))
            else:
                longer = path + _operations(label)
                printed = output + label.output
                waiting.append(_PartialPath(target, returns, longer, printed, length + 1))


def _operations(label: Label) -> str:
    if label.kind is Kind.EMPTY:
        return ""
    if label.kind is Kind.SPACE:
        return " "
    if label.kind is Kind.TOKEN:
        return "".join(f"\\{char}" for char in label.text) if label.exact else label.text
    written = f"<{label.text}>"
    if label.kind is Kind.MASK and _OPERATION.fullmatch(written):
        return written
    with label.place.blamed():
        if label.text.startswith("$"):
            raise unsupported("the inflection of compounds (Multiflex)", written)
        raise HyperlinkerError("an inflection graph holds only letters, operators and `<E>`")


def _apply(operations: list[str], lemma: str) -> str:
    """Run the operations with a cursor that starts after the lemma. The form is left of it."""
    left, right = lemma, ""
    for operation in operations:
        if operation == "L" or operation.isdecimal():
            cursor = max(len(left) - (1 if operation == "L" else int(operation)), 0)
            left, right = left[:cursor], left[cursor:] + right
        elif operation == "R":
            left, right = left + right[:1], right[1:]
        elif operation == "U":
            left, right = left + unicodedata.normalize("NFD", right[:1])[:1], right[1:]
        elif operation == "C":
            left += left[-1:]
        elif operation == "D":
            left = left[:-1]
        elif operation in ("P", "W") or len(operation) > 2:
            left = _change_start(operation, left)
        else:
            left, right = left + operation[-1], right[1:]
    if not left.strip():
        raise HyperlinkerError(f"its graph leaves nothing of {quoted(lemma)}; choose another one")
    return left


def _change_start(operation: str, word: str) -> str:
    if operation in ("P", "W"):
        return (word[:1].upper() if operation == "P" else word[:1].lower()) + word[1:]
    name, argument = operation[1], operation[3:-1]
    if name == "X":
        return word[int(argument) :]
    return argument + (word[1:] if name == "R" else word)
