"""`Pattern`: searches a text, and keeps the longest, the shortest or all of the matches."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from hyperlinker_core.graphs.automaton import Automaton
from hyperlinker_core.graphs.graph_files import read_graph
from hyperlinker_core.graphs.lexicon import Lexicon, load_dictionary
from hyperlinker_core.graphs.machine import Machine
from hyperlinker_core.graphs.outputs import Replay
from hyperlinker_core.graphs.query import read_query
from hyperlinker_core.graphs.rewriting import Rewritten
from hyperlinker_core.graphs.search import Found, Search
from hyperlinker_core.graphs.tokens import TOKEN, splits_word, tidy
from hyperlinker_core.plumbing.errors import HyperlinkerError, nearest_hint

MATCH_MODES = ("longest", "shortest", "all")
OUTPUT_MODES = ("ignore", "merge", "replace")

MAX_MATCHED_CHARACTERS = 10_000_000
"""In all the matches of one text together, or a hundred times the text if that is more."""

_URL_VARIABLE = re.compile(r"\$(\w*)\$")


class Match(NamedTuple):
    """One match. `start` and `end` are half-open indices into the text that was searched."""

    start: int
    end: int
    output: str
    variables: Mapping[str, str]


class AddressedSpan(NamedTuple):
    """A match, with the address to link it to."""

    start: int
    end: int
    address: str


class Pattern:
    """A query or a graph, ready for any number of texts."""

    def __init__(self, automaton: Automaton, lexicon: Lexicon):
        self._machine = Machine(automaton, lexicon)
        self.first_words = self._machine.first_words
        self.may_start = self._machine.may_start
        self.variables: frozenset[str] = self._machine.variables
        self.has_outputs: bool = self._machine.has_outputs
        self.warnings: Sequence[str] = self._machine.warnings
        """About parts that are valid but probably mistakes, such as `<N>` with no dictionary."""

    def find(self, text: str, match: str = "longest", output: str = "ignore") -> list[Match]:
        """The matches in text order. A span comes once for each different output.

        `longest` and `shortest` only choose among nested matches; partial overlaps stay.
        """
        check_modes(match, output)
        tidied = tidy(text)
        may_start = self.may_start
        starts = [token.start() for token in TOKEN.finditer(tidied.text) if may_start(token[0])]
        matches: dict[tuple[int, int, str], Match] = {}
        for start, end, replay in self._matches(
            tidied.text, starts, match, output, whole_words=False
        ):
            printed = ""
            if output != "ignore":
                printed = replay.merged(start, end) if output == "merge" else replay.replaced()
            found = Match(*tidied.original_span(start, end), printed, replay.variables)
            matches.setdefault((start, end, printed), found)
        return sorted(matches.values(), key=lambda found: (found.start, found.end))

    def addresses(
        self, tidied: Rewritten, starts: list[int], url: str | None
    ) -> list[AddressedSpan]:
        """The longest matches that split no word or number, each with its address.

        That is the `url` with its `$name$` filled in, or else the output. Matches may overlap in
        part, and a span for which a graph prints several addresses comes once with each.
        `PatternSet` gives the text, and the offsets in it at which a match may start.
        """
        output = "replace" if url is None else "ignore"
        addresses: dict[tuple[int, int, str], str] = {}
        matches = self._matches(tidied.text, starts, "longest", output, whole_words=True)
        for start, end, replay in matches:
            span = tidied.original_span(start, start + len(tidied.text[start:end].rstrip()))
            if url is not None:
                addresses.setdefault((*span, ""), _fill_url(url, replay.variables))
            elif address := replay.replaced(_percent_encode).strip():
                addresses[(*span, address)] = address
        return sorted(
            AddressedSpan(start, end, address) for (start, end, _), address in addresses.items()
        )

    def _matches(
        self, text: str, starts: list[int], match: str, output: str, whole_words: bool
    ) -> Iterator[tuple[int, int, Replay]]:
        machine = self._machine
        if whole_words:
            starts = [start for start in starts if not splits_word(text, start)]
        if match == "shortest":
            starts.reverse()  # Of two matches with one end, the later start wins.
        search = Search(machine, text, output)
        found = [x for x in search.run(starts, match != "all") if x.start < x.end]
        if whole_words:
            found = [x for x in found if not any(splits_word(text, edge) for edge in x[:2])]
        if machine.has_tests:
            found = [x for x in _limited(found, text, search) if Replay(x.trail, text).passes_tests]
        spans = _chosen({(x.start, x.end) for x in found}, match)
        for start, end, trail in _limited([x for x in found if x[:2] in spans], text, search):
            yield start, end, Replay(trail, text)


def compile_query(query: str, dictionaries: Sequence[Path] = ()) -> Pattern:
    """The pattern of a one-line query. An error in the query itself names no file."""
    return Pattern(read_query(query), Lexicon(map(load_dictionary, dictionaries)))


def load_graph(file: Path, dictionaries: Sequence[Path] = ()) -> Pattern:
    """The pattern of a `.grf` or `.fst2` file."""
    return Pattern(read_graph(file), Lexicon(map(load_dictionary, dictionaries)))


def check_modes(match: str, output: str) -> None:
    """Refuse an unknown way of choosing matches or of printing outputs."""
    for name, value, valid in (("match", match, MATCH_MODES), ("output", output, OUTPUT_MODES)):
        if value not in valid:
            raise HyperlinkerError(f"`{name}` cannot be {value!r}; {nearest_hint(value, valid)}")


def _limited(found: list[Found], text: str, search: Search) -> list[Found]:
    most = max(MAX_MATCHED_CHARACTERS, 100 * len(text))
    if sum(end - start for start, end, _ in found) > most:
        raise search.limit(f"{most:,} matched characters")
    return found


def _chosen(spans: set[tuple[int, int]], match: str) -> set[tuple[int, int]]:
    if match == "longest":
        return _outermost(spans)
    if match == "shortest":
        # With their ends swapped, the innermost spans are the outermost.
        return {(start, end) for end, start in _outermost((end, start) for start, end in spans)}
    return spans


def _outermost(spans: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    kept, furthest = set(), -1
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if end > furthest:
            kept.add((start, end))
            furthest = end
    return kept


def _fill_url(url: str, variables: Mapping[str, str]) -> str:
    return _URL_VARIABLE.sub(
        lambda name: _percent_encode(variables.get(name[1], "")) if name[1] else "$", url
    )


def _percent_encode(value: str) -> str:
    return quote(value, safe="", errors="replace")
