"""Compiles a one-line query or a Unitex graph into a `Pattern`, and finds it in a text.

    pattern = compile_query("RFC $n( <NB> $n)")
    pattern.find("See RFC 822.")    # [Match(start=4, end=11, output="", variables={"n": "822"})]

docs/reference/patterns.md describes the syntax. The modules, in the order in which they are used:

    query, grf, fst2    read a query or a graph file into an `automaton`
    dela, inflection    read dictionaries into a `lexicon`
    structure           refuses an automaton that cannot work
    machine             compiles its `masks`, `filters` and `outputs`
    search              follows its paths through a text
    pattern             chooses among the matches
    pattern_set         lets the pattern pins share one pass over a page
    concordance         adds the text around each match, for `find` and `watch`
"""

from hyperlinker_core.graphs.pattern import Match, Pattern, compile_query, load_graph
from hyperlinker_core.graphs.search import PatternLimit

__all__ = ["Match", "Pattern", "PatternLimit", "compile_query", "load_graph"]
