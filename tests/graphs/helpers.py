"""Graphs on disk, and matches as plain text."""

from pathlib import Path

from hyperlinker_core.graphs import compile_query, load_graph
from tests.helpers import write


def grf(*boxes, start=(2,)):
    """A graph's file. A box is `(content, *targets)`, or a content that leads to the next box."""
    rows = [("<E>", *start), ("",)]
    for number, box in enumerate(boxes, 2):
        following = number + 1 if number <= len(boxes) else 1
        rows.append((box, following) if isinstance(box, str) else box)
    lines = [f'"{text}" 0 0 {len(to)} {" ".join(map(str, to))} ' for text, *to in rows]
    return "\n".join(["#Unigraph", "#", str(len(rows)), *lines, ""])


def graph(*boxes, start=(2,)):
    """The pattern of a graph, saved as `g.grf` in the working folder."""
    write({"g.grf": grf(*boxes, start=start)})
    return load_graph(Path("g.grf"))


def found(pattern, text, match="longest", dictionaries=()):
    """The texts that a pattern or a query matches."""
    if isinstance(pattern, str):
        pattern = compile_query(pattern, [Path(name) for name in dictionaries])
    return [text[start:end] for start, end, *_ in pattern.find(text, match)]


def printed(pattern, text, output="replace"):
    """The outputs of a pattern or a query."""
    pattern = compile_query(pattern) if isinstance(pattern, str) else pattern
    return [match.output for match in pattern.find(text, output=output)]
