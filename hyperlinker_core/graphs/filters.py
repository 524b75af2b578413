"""Tests a token against a filter, such as `<<ić$>>`, which is a POSIX regular expression.

Python's `re` is not used. It has no POSIX classes, and it backtracks, so `<<(a*)*b>>` would take
for ever on one long word. Here all paths of an expression advance together, a character at a time.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from hyperlinker_core.graphs.filter_syntax import (
    Anchor,
    CharacterTest,
    Choice,
    Expression,
    Repeat,
    parse_filter,
)
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

MAX_SIZE = 10_000
"""States in one filter, with its counted repeats written out."""

_ACCEPT = 0


class _State(NamedTuple):
    """A state leads to its targets if its condition holds, or if it has none."""

    condition: CharacterTest | Anchor | None
    targets: list[int]


class Filter:
    """A compiled filter. `written` includes the brackets and options, as in `<<a$>>_f_`."""

    def __init__(self, written: str):
        source, _, options = written[2:].rpartition(">>")
        self._states = [_State(None, [])]
        try:
            if options.strip("_fb"):
                raise HyperlinkerError(
                    "its options are `_f_` (exact case) and `_b_` (basic syntax)"
                )
            if len(source) > MAX_SIZE:
                raise HyperlinkerError(f"it is longer than {MAX_SIZE:,} characters; split it")
            expression = parse_filter(source, exact="f" in options, basic="b" in options)
            self._start = self._build(expression, _ACCEPT)
        except HyperlinkerError as error:
            raise HyperlinkerError(f"bad filter {quoted(written)}: {error.problem}") from None
        self._first = self._closure([self._start], Anchor.START)
        self._after = lru_cache(4096)(self._advance)
        self._accepts_at_end = lru_cache(256)(self._ends)

    def accepts(self, text: str) -> bool:
        """Whether the expression matches anywhere in the text."""
        states = self._first
        for char in text:
            if not states or _ACCEPT in states:
                break
            states = self._after(states, char)
        return self._accepts_at_end(states)

    def _add(self, condition: CharacterTest | Anchor | None, *targets: int) -> int:
        if len(self._states) > MAX_SIZE:
            raise HyperlinkerError(f"it has more than {MAX_SIZE:,} parts; lower its counts")
        self._states.append(_State(condition, list(targets)))
        return len(self._states) - 1

    def _build(self, expression: Expression, following: int) -> int:
        """Add states that match the expression and then go to `following`. Return the first."""
        if isinstance(expression, Repeat):
            return self._build_repeat(expression, following)
        if not isinstance(expression, Choice):
            return self._add(expression, following)
        entries = []
        for sequence in expression.sequences:
            entry = following
            for part in reversed(sequence):
                entry = self._build(part, entry)
            entries.append(entry)
        return self._add(None, *entries)

    def _build_repeat(self, repeat: Repeat, following: int) -> int:
        entry = self._add(None, following)
        if repeat.most is None:
            self._states[entry].targets.append(self._build(repeat.body, entry))
        else:
            for _ in range(repeat.most - repeat.least):
                entry = self._add(None, self._build(repeat.body, entry), following)
        for _ in range(repeat.least):
            entry = self._build(repeat.body, entry)
        return entry

    def _closure(self, states: Iterable[int], anchor: Anchor | None) -> frozenset[int]:
        """Take every step that reads no character, and return the states where that stops."""
        seen = set(states)
        waiting, kept = list(seen), []
        while waiting:
            state = waiting.pop()
            condition, targets = self._states[state]
            if state != _ACCEPT and condition in (None, anchor):
                waiting += [target for target in targets if target not in seen]
                seen.update(targets)
            elif condition is not Anchor.START:
                kept.append(state)
        return frozenset(kept)

    def _advance(self, states: frozenset[int], char: str) -> frozenset[int]:
        reached = [self._start]
        for condition, targets in map(self._states.__getitem__, states):
            if callable(condition) and condition(char):
                reached += targets
        return self._closure(reached, None)

    def _ends(self, states: frozenset[int]) -> bool:
        return _ACCEPT in self._closure(states, Anchor.END)
