"""Finds a name, a query or a graph in prose, with the text on each side: `find` and `watch`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.graphs.graph_files import read_graph
from hyperlinker_core.graphs.lexicon import Lexicon, load_dictionary
from hyperlinker_core.graphs.normalizer import Normalizer
from hyperlinker_core.graphs.pattern import Match, Pattern, check_modes
from hyperlinker_core.graphs.query import read_query
from hyperlinker_core.graphs.rewriting import Rewritten
from hyperlinker_core.graphs.tokens import collapse_spaces, tidy
from hyperlinker_core.markup import BREAK, OPAQUE, Prose
from hyperlinker_core.names.search import NameSearch
from hyperlinker_core.plumbing.errors import HyperlinkerError

DEFAULT_CONTEXT = 40

# How much more than the context to read, since a long run of white space shrinks to one space.
_RAW_CONTEXT_SURPLUS = 1000


class Hit(NamedTuple):
    """One match as a reader sees it: `left + text + right` is a piece of one block."""

    text: str
    left: str
    right: str
    output: str
    start: int
    """With `end`, where the match stands in the prose, before any normalization."""
    end: int


class Finder:
    """A search for one of `text`, `query` and `graph`. A bad file raises when this is created."""

    def __init__(
        self,
        *,
        text: str | None = None,
        kind: str = "",
        query: str | None = None,
        graph: Path | None = None,
        dictionaries: Sequence[Path] = (),
        normalize: Path | None = None,
        match: str = "longest",
        output: str = "ignore",
    ):
        if sum(given is not None for given in (text, query, graph)) != 1:
            raise HyperlinkerError("say what to find with one of `text`, `query` and `graph`")
        check_modes(match, output)
        self._match, self._output = match, output
        lexicon = Lexicon(map(load_dictionary, dictionaries))
        self._normalizer = Normalizer(normalize, lexicon) if normalize else None
        self.warnings = list(self._normalizer.pattern.warnings) if self._normalizer else []
        """Warnings about parts of the pattern that are valid but probably mistakes."""
        self._search: NameSearch | Pattern
        if text is not None:
            if not any(map(str.isalnum, text)):
                raise HyperlinkerError("the text has no letter or digit; use a query for symbols")
            self._search = NameSearch(text, kind)
            return
        self._search = Pattern(read_graph(graph) if graph else read_query(query or ""), lexicon)
        self.warnings += self._search.warnings
        if query and self._search.has_outputs and output == "ignore":
            self.warnings.append("`/` starts an output, which is ignored; write `\\/` for a slash")

    def hits(self, prose: Prose, language: str, context: int = DEFAULT_CONTEXT) -> Iterator[Hit]:
        """The matches in text order, with up to `context` characters on each side."""
        normalizer = self._normalizer
        normalized = normalizer.rewrite(prose.text) if normalizer else Rewritten(prose.text)
        text, reach = normalized.text, context + _RAW_CONTEXT_SURPLUS
        for start, end, output, _ in self._matches(text, language):
            left = _readable(text[max(start - reach, 0) : start].rpartition(BREAK)[2])
            right = _readable(text[end : end + reach].partition(BREAK)[0])
            yield Hit(
                _readable(text[start:end]),
                left[max(len(left) - context, 0) :].lstrip(),
                right[:context].rstrip(),
                output,
                *normalized.original_span(start, end),
            )

    def _matches(self, text: str, language: str) -> list[Match]:
        if isinstance(self._search, NameSearch):
            return [Match(start, end, "", {}) for start, end in self._search.find(text, language)]
        return self._search.find(text, self._match, self._output)


def _readable(text: str) -> str:
    return collapse_spaces(tidy(text).text.replace(OPAQUE, "…"))
