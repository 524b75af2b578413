"""Patterns: one-line queries and Unitex graphs, matched against a page's prose.

query, grf, fst2 ─► automaton ─► structure ─► machine ─► search ─► pattern ─► concordance
dela, inflection ─► lexicon ─► masks, filters ───┘
"""

from hyperlinker_core.graphs.pattern import Match, Pattern, compile_query, load_graph
from hyperlinker_core.graphs.search import PatternLimit

__all__ = ["Match", "Pattern", "PatternLimit", "compile_query", "load_graph"]
