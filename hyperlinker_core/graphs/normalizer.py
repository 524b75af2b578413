"""Rewrites a text by a graph before it is searched, as for abbreviations and elisions."""

import re
from pathlib import Path

from hyperlinker_core.graphs.boxes import TAG
from hyperlinker_core.graphs.dela import delaf_entries
from hyperlinker_core.graphs.graph_files import read_graph
from hyperlinker_core.graphs.lexicon import Dictionary, Lexicon
from hyperlinker_core.graphs.pattern import Pattern
from hyperlinker_core.graphs.rewriting import Rewritten


class Normalizer:
    """An output `{form,lemma.CODE}` puts the form in the text, and the entry in the lexicon."""

    def __init__(self, file: Path, lexicon: Lexicon):
        lexicon.add(entries := Dictionary())
        automaton = read_graph(file)
        for label in automaton.labels():
            for line in TAG.findall(label.output):
                entries.add(delaf_entries(line))
        self.pattern = Pattern(automaton, lexicon)

    def rewrite(self, text: str) -> Rewritten:
        """Replace each longest match by its output. Of two that overlap, the leftmost wins."""
        replacements, done = [], 0
        for start, end, output, _ in self.pattern.find(text, "longest", "replace"):
            if start >= done:
                replacements.append((start, end, TAG.sub(_form, output)))
                done = end
        return Rewritten(text, replacements)


def _form(tag: re.Match[str]) -> str:
    entries = delaf_entries(tag[1])
    return entries[0].form if entries else tag[0]
