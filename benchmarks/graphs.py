"""How fast a graph searches text.

The graph finds the ways of naming a president, by filters on the beginnings of words. The text is
generated: made-up words with the frequencies of a natural language, and a mention in about every
second paragraph. Each run loads the graph afresh, so that it starts with no word remembered.
"""

import random
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from benchmarks.timing import timed
from hyperlinker_core.graphs import load_graph
from hyperlinker_core.markup import BREAK

SIZES_MB = (0.5, 2, 8)
RUNS = 3
VOCABULARY = 50_000

GRAPH = """#Unigraph
#
7
"<E>" 0 0 3 2 4 6
"" 0 0 0
"<<^predsednik>>" 0 0 4 3 4 5 6
"Srbije" 0 0 1 1
"<<^Boris>>" 0 0 1 6
"B." 0 0 1 6
"<<^Tadić>>" 0 0 1 1
"""
MENTIONS = (
    "predsednik Tadić",
    "predsednika Srbije",
    "Predsednik B. Tadić",
    "predsedniku Borisu Tadiću",
    "Borisa Tadića",
)


def _generate(megabytes: float) -> tuple[str, int]:
    """A text of this size in UTF-8, and the number of mentions in it."""
    chance = random.Random(1)
    syllables = [first + vowel for first in "bcčćdgjklmnprsštvzž" for vowel in "aeiou"]
    words = ["".join(chance.choices(syllables, k=chance.randint(1, 4))) for _ in range(VOCABULARY)]
    weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))
    paragraphs, size, mentions = [], 0, 0
    while size < megabytes * 1e6:
        sentences = [chance.choices(words, cum_weights=weights, k=15) for _ in range(5)]
        if chance.random() < 0.5:
            sentences[2].insert(7, chance.choice(MENTIONS))
            mentions += 1
        paragraphs.append(" ".join(f"{a.title()} {' '.join(rest)}." for a, *rest in sentences))
        size += len((paragraphs[-1] + BREAK).encode())
    return BREAK.join(paragraphs), mentions


def _measure(graph: Path, text: str, mentions: int) -> float:
    """The CPU seconds of one run, which must find every mention."""
    seconds, found = timed(lambda: load_graph(graph).find(text))
    if len(found) != mentions:
        raise SystemExit(f"found {len(found)} of {mentions} mentions")
    return seconds


def by_size(folder: Path) -> Iterator[str]:
    """The best of a few runs at each size."""
    graph = folder / "president.grf"
    graph.write_text(GRAPH, "utf-8")
    for megabytes in SIZES_MB:
        text, mentions = _generate(megabytes)
        seconds = min(_measure(graph, text, mentions) for _ in range(RUNS))
        speed = megabytes / seconds
        yield f"{megabytes} MB, {mentions:,} matches: {seconds:.2f} s, {speed:.1f} MB/s"
