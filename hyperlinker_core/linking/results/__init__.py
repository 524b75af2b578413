"""Adds up the plans of all pages into the report.

In: the plans of two pages, each with a question about `J. Novák`.
Out: a `Report` with one row under `ambiguous`, which lists both mentions and offers the pins.

`build` is the way in. `findings` makes the rows, `review` the queue, `offers` their pins, and
`audit` and `pin_notices` the warnings that only the whole site shows. `changes` compares the build
with the lock. The report's fields and its three views are in `hyperlinker_core/report/`.
"""
