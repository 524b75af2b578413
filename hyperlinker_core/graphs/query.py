"""Parses a one-line query, such as `(RFC | STD) <NB>`, into an automaton."""

import re
from typing import NamedTuple

from hyperlinker_core.graphs.automaton import EMPTY, Automaton, Kind, Label
from hyperlinker_core.graphs.boxes import MARKER, marker_label, read_item, unescape
from hyperlinker_core.graphs.tokens import collapse_spaces, tidy
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

MAX_NESTING = 50

_OPERATOR = re.compile(rf"{MARKER.pattern}|[()|/?*+]")
_OUTPUT = re.compile(r"(?:\\.|[^\\|)])*+")
_CLOSER = re.compile(r"(?:\$\w+)?\)|\$\]")


class _Fragment(NamedTuple):
    """The first and the last state of a part of the query."""

    first: int
    last: int


def read_query(query: str) -> Automaton:
    """The automaton of a query."""
    return _Parser(collapse_spaces(tidy(query).text)).parse()


class _Parser:
    def __init__(self, source: str):
        self.source, self.offset = source, 0
        self.automaton = Automaton(edges=[[]], starts={"": 0})

    def parse(self) -> Automaton:
        first, last = self._alternatives(depth=0)
        if closer := self._operator():
            problem = f"{quoted(closer)} closes nothing; remove it, or write `\\{closer[0]}`"
            raise HyperlinkerError(f"{problem} for the character itself")
        self.automaton.connect(0, first)
        self.automaton.finals.add(last)
        return self.automaton

    def _operator(self) -> str:
        """The operator that comes next, if one does."""
        self.offset += self.source.startswith(" ", self.offset)
        operator = _OPERATOR.match(self.source, self.offset)
        return operator[0] if operator else ""

    def _take(self, operator: str) -> bool:
        found = self._operator() == operator
        self.offset += len(operator) if found else 0
        return found

    def _path(self, *labels: Label) -> _Fragment:
        fragment = _Fragment(self.automaton.add_state(), self.automaton.add_state())
        self.automaton.connect(*fragment, labels)
        return fragment

    def _wrap(self, inner: _Fragment, before: Label = EMPTY, after: Label = EMPTY) -> _Fragment:
        first, last = self.automaton.add_state(), self.automaton.add_state()
        self.automaton.connect(first, inner.first, [before])
        self.automaton.connect(inner.last, last, [after])
        return _Fragment(first, last)

    def _alternatives(self, depth: int) -> _Fragment:
        if depth > MAX_NESTING:
            raise HyperlinkerError(f"groups nest deeper than the limit of {MAX_NESTING}")
        first, last = self._wrap(self._sequence(depth))
        while self._take("|"):
            start, end = self._sequence(depth)
            self.automaton.connect(first, start)
            self.automaton.connect(end, last)
        return _Fragment(first, last)

    def _sequence(self, depth: int) -> _Fragment:
        start = self.offset
        if self._sequence_ends():
            problem = "the pattern, or an alternative in it, is empty"
            raise HyperlinkerError(f"{problem}; put `?` after what is optional")
        first, last = self._repeated(depth)
        while not self._sequence_ends():
            following, end = self._repeated(depth)
            self.automaton.connect(last, following)
            last = end
        is_empty = self.source[start : self.offset].strip() == "<E>"
        if self._take("/") and (output := _OUTPUT.match(self.source, self.offset)):
            self.offset = output.end()
            kind = Kind.EMPTY if is_empty else Kind.QUERY_OUTPUT
            return self._wrap(_Fragment(first, last), Label(kind, output=unescape(output[0])))
        return _Fragment(first, last)

    def _sequence_ends(self) -> bool:
        operator = self._operator()
        at_end = self.offset == len(self.source)
        return at_end or operator in ("|", "/") or bool(_CLOSER.fullmatch(operator))

    def _repeated(self, depth: int) -> _Fragment:
        fragment = self._item(depth)
        if (operator := self._operator()) in ("?", "*", "+"):
            self.offset += 1
            # The order of the transitions makes a repeat greedy.
            if operator != "?":
                self.automaton.connect(fragment.last, fragment.first)
            fragment = self._wrap(fragment)
            if operator != "+":
                self.automaton.connect(*fragment)
        return fragment

    def _item(self, depth: int) -> _Fragment:
        operator = self._operator()
        if not operator:
            if regex_class := re.match(r"\\[dws]", self.source[self.offset : self.offset + 2]):
                problem = f"`{regex_class[0]}` means nothing outside a `<<filter>>`"
                raise HyperlinkerError(f"{problem}; write `<NB>` for a number, `<WORD>` for a word")
            labels, self.offset = read_item(self.source, self.offset)
            return self._path(*labels)
        if operator in ("?", "*", "+"):
            problem = f"`{operator}` follows nothing that it could repeat"
            raise HyperlinkerError(f"{problem}; write `\\{operator}` for the character itself")
        self.offset += len(operator)
        opener = EMPTY if operator == "(" else marker_label(operator)
        if opener.kind is Kind.CUT:
            return self._path(opener)
        inner = self._alternatives(depth + 1)
        closer = "$]" if operator.endswith("[") else operator.replace("(", ")")
        if not self._take(closer):
            raise HyperlinkerError(f"{quoted(operator)} is never closed; add {quoted(closer)}")
        return self._wrap(inner, opener, EMPTY if closer == ")" else marker_label(closer))
