"""How fast a graph searches text: `python benchmarks/graphs.py`.

The graph finds the ways of naming a president, by filters on the beginnings of words. The text is
generated: made-up words with the frequencies of a natural language, and a mention in about every
second paragraph. Each run loads the graph afresh, so that it starts with no word remembered.
"""

import random
import tempfile
import time
from itertools import accumulate
from pathlib import Path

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


def generate(megabytes: float) -> tuple[str, int]:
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


def measure(graph: Path, text: str, mentions: int) -> float:
    """The CPU seconds of one run, which must find every mention."""
    began = time.process_time()
    found = load_graph(graph).find(text)
    seconds = time.process_time() - began
    if len(found) != mentions:
        raise SystemExit(f"found {len(found)} of {mentions} mentions")
    return seconds


def main() -> None:
    """Print the best of a few runs at each size."""
    print(f"{'MB':>5} {'matches':>8} {'CPU s':>7} {'MB/s':>6}")
    with tempfile.TemporaryDirectory() as folder:
        graph = Path(folder, "president.grf")
        graph.write_text(GRAPH, "utf-8")
        for megabytes in SIZES_MB:
            text, mentions = generate(megabytes)
            seconds = min(measure(graph, text, mentions) for _ in range(RUNS))
            print(f"{megabytes:5} {mentions:8} {seconds:7.2f} {megabytes / seconds:6.1f}")


if __name__ == "__main__":
    main()
