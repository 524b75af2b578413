"""Chooses the reader for a graph's file."""

from pathlib import Path

from hyperlinker_core.graphs.automaton import Automaton
from hyperlinker_core.graphs.fst2 import read_fst2
from hyperlinker_core.graphs.grf import read_grf


def read_graph(file: Path) -> Automaton:
    """The automaton of a `.fst2` file, or else of a `.grf`."""
    return read_fst2(file) if file.suffix.lower() == ".fst2" else read_grf(file)
