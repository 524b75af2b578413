"""Reads the author's decisions from the pins file, and appends new ones to it.

In: `- {text: J. Novák, url: /staff/jan/}`.
Out: `Pins` with one `TextPin`, which knows its file and line.

`model` has the sorts of pin, `reader` their keys and checks, `patterns` compiles the pins that have
a query or a graph, and `writer` spells and appends the pins that the report offers. `lock`
reads and spells the other file of decisions, which lists the accepted links, and `answers` the
file of a language model's answers.
"""
