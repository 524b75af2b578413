"""Many patterns that share one pass over a text, and one copy of each dictionary."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.graphs.graph_files import read_graph
from hyperlinker_core.graphs.lexicon import Dictionary, Lexicon, load_dictionary
from hyperlinker_core.graphs.pattern import Pattern
from hyperlinker_core.graphs.query import read_query
from hyperlinker_core.graphs.rewriting import Rewritten
from hyperlinker_core.graphs.tokens import TOKEN, case_key, tidy

_REMEMBERED_TOKENS = 1 << 18


class Scan(NamedTuple):
    """A tidied text, and the offsets in it at which each pattern may start."""

    tidied: Rewritten
    starts: dict[Pattern, list[int]]
    """Without the patterns that can start nowhere."""


class PatternSet:
    """Compiles patterns, and finds where in a text each is worth trying."""

    def __init__(self) -> None:
        self._dictionaries: dict[Path, Dictionary] = {}
        self._by_first_word: defaultdict[str, list[Pattern]] = defaultdict(list)
        self._starting_with_mask: list[Pattern] = []
        self._by_token: dict[str, list[Pattern]] = {}

    def add(self, query_or_graph: str | Path, dictionaries: Iterable[Path] = ()) -> Pattern:
        """Compile a one-line query, or the graph in a file."""
        if isinstance(query_or_graph, Path):
            automaton = read_graph(query_or_graph)
        else:
            automaton = read_query(query_or_graph)
        pattern = Pattern(automaton, Lexicon(map(self._dictionary, dictionaries)))
        if pattern.first_words is None:
            self._starting_with_mask.append(pattern)
        for word in pattern.first_words or ():
            self._by_first_word[word].append(pattern)
        self._by_token.clear()
        return pattern

    def scan(self, text: str) -> Scan:
        """The one pass over a text."""
        tidied, by_token = tidy(text), self._by_token
        if len(by_token) > _REMEMBERED_TOKENS:
            by_token.clear()
        starts: defaultdict[Pattern, list[int]] = defaultdict(list)
        for token in TOKEN.finditer(tidied.text):
            if (patterns := by_token.get(token[0])) is None:
                patterns = by_token[token[0]] = self._starting_with(token[0])
            for pattern in patterns:
                starts[pattern].append(token.start())
        return Scan(tidied, dict(starts))

    def _starting_with(self, token: str) -> list[Pattern]:
        likely = (*self._by_first_word.get(case_key(token), ()), *self._starting_with_mask)
        return [pattern for pattern in likely if pattern.may_start(token)]

    def _dictionary(self, file: Path) -> Dictionary:
        if file not in self._dictionaries:
            self._dictionaries[file] = load_dictionary(file)
        return self._dictionaries[file]
