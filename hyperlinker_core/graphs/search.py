"""Runs a machine over one text, and returns the paths that match. Stops if there are too many."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hyperlinker_core.graphs.automaton import LOOKING_AHEAD, Kind, Label
from hyperlinker_core.graphs.machine import Machine, Transition
from hyperlinker_core.graphs.masks import Text
from hyperlinker_core.graphs.outputs import Marker, Output, Trail
from hyperlinker_core.graphs.structure import MAX_CONTEXT_DEPTH
from hyperlinker_core.graphs.tokens import NEXT_TOKEN, collapse_spaces
from hyperlinker_core.markup import BREAK
from hyperlinker_core.plumbing.errors import HyperlinkerError

# The search has a budget of steps. Each character that it passes adds STEPS_PER_CHARACTER, up to
# MAX_STEPS. So the time is linear in the text, and a runaway pattern is stopped quickly even in a
# long one.
MAX_STEPS = 500_000
STEPS_PER_CHARACTER = 100
MAX_CALL_DEPTH = 1000

_MARKERS = (Kind.OPEN_VARIABLE, Kind.CLOSE_VARIABLE, Kind.CUT)
_NOT_CUT = -1


class PatternLimit(HyperlinkerError):
    """A pattern has too many ways to match a text."""


class Found(NamedTuple):
    """A path that reached the end of the main graph."""

    start: int
    end: int
    trail: Trail | None


@dataclass(slots=True, eq=False)
class _Call:
    """A subgraph that has not returned yet."""

    resume: int
    caller: "_Call | None"
    depth: int


# Plain tuples, because the search makes several at each step.
#   state   in the automaton
#   offset  in the text
#   call    the innermost subgraph call that has not returned
#   cut     the offset of the last `$*`, or _NOT_CUT
_Position = tuple[int, int, _Call | None, int]
_Path = tuple[_Position, Trail | None]  # where a path is, and what it has printed and captured


class Search:
    """One search of one text. `output` is the output mode: "ignore", "merge" or "replace"."""

    def __init__(self, machine: Machine, text: str, output: str):
        self._machine, self._text = machine, Text(text, machine.lexicon)
        self._merges = output == "merge"
        # Two paths that reach one position go on alike, so only the first is followed. The
        # exception is when their outputs or their tests of variables may differ.
        self._tells_paths_apart = machine.has_tests or (output != "ignore" and machine.has_outputs)
        self._steps, self._start = MAX_STEPS, 0
        self._settled: set[_Position] = set()
        self._calls: dict[tuple[int, _Call | None], _Call] = {}
        self._trails: dict[tuple[Trail | None, Output | Marker, int], Trail] = {}

    def run(self, starts: Iterable[int], first_start_wins: bool) -> Iterator[Found]:
        """The matches from each start.

        Searching `a b c` for `<WORD>+` from each word would read `c` three times, and take
        quadratic time in a long text. So the positions reached from one start are *settled*, and
        not followed again, if they gave no match or if the earlier match would win anyway.
        """
        machine = self._machine
        if machine.has_cut and machine.variables and self._tells_paths_apart:
            first_start_wins = False  # What lies before the cut may be printed after it.
        settled = self._settled
        for start in starts:
            saved = STEPS_PER_CHARACTER * abs(start - self._start)
            self._steps, self._start = min(self._steps + saved, MAX_STEPS), start
            ends, visited = self._explore((0, start, None, _NOT_CUT), None, depth=0)
            for (_, end, _, cut), trail in ends:
                yield Found(start if cut == _NOT_CUT else cut, end, trail)
            self._trails.clear()
            if len(settled) + len(self._calls) > MAX_STEPS:
                settled.clear()
                self._calls.clear()
            elif not ends or (first_start_wins and not machine.has_tests):
                settled.update(position for position, _ in visited)

    def limit(self, problem: str) -> PatternLimit:
        """The error for a limit that was met."""
        near = collapse_spaces(self._text.string[self._start : self._start + 40])
        return PatternLimit(
            f"the pattern meets the limit of {problem} near {near!r}; "
            "narrow its loops, or give its paths fewer different outputs",
            self._machine.automaton.file,
        )

    def _explore(
        self, first: _Position, trail: Trail | None, depth: int
    ) -> tuple[list[_Path], set[_Path]]:
        """Follow every path from `first`. Return those that reach the end, and all that were seen.

        `depth` counts the open contexts. Inside a context, the end is its `$]`.
        """
        text, transitions = self._text.string, self._machine.transitions
        ends: list[_Path] = []
        visited: set[_Path] = set()
        waiting = [(first, trail)]
        while waiting:
            position, trail = waiting.pop()
            key = position, trail if self._tells_paths_apart else None
            if key in visited or position in self._settled:
                continue
            visited.add(key)
            _, offset, call, cut = position
            following = NEXT_TOKEN.match(text, offset)
            assert following
            token, after = following[1], following.end()
            ahead = following.start(1) if token else after
            allowed = transitions(position[0], token)
            self._steps -= 1 + len(allowed)
            if self._steps < 0:
                raise self.limit(f"{MAX_STEPS:,} steps")
            for transition in allowed:
                label, target, mask, output = transition
                left = (
                    self._print(transition, trail, offset, ahead) if output and not depth else trail
                )
                if label is None:
                    if call:
                        waiting.append(((call.resume, offset, call.caller, cut), left))
                    else:
                        ends.append((position, left))
                elif mask:
                    for end in reversed(mask.ends(self._text, token, after)):
                        waiting.append(((target, end, call, cut), left))
                elif label.kind is Kind.TOKEN:
                    waiting.append(((target, after, call, cut), left))
                elif label.kind is Kind.CONTEXT_END:
                    ends.append(((target, offset, call, cut), left))
                else:
                    waiting += self._pass(label, (target, offset, call, cut), left, ahead, depth)
        return ends, visited

    def _pass(
        self, label: Label, position: _Position, trail: Trail | None, ahead: int, depth: int
    ) -> Sequence[_Path]:
        """The paths past a label that reads no token. `ahead` is where the next token starts."""
        target, offset, call, cut = position
        kind = label.kind
        if kind is Kind.CALL:
            start = self._machine.automaton.starts[label.text]
            return [((start, offset, self._call(target, call), cut), trail)]
        if kind in LOOKING_AHEAD:
            return self._look_ahead(kind, position, trail, depth + 1)
        if kind in _MARKERS and not (kind is Kind.CUT and depth):
            marked = self._extend(trail, Marker(kind, label.text), offset)
            return [((target, offset, call, ahead if kind is Kind.CUT else cut), marked)]
        if kind is Kind.SPACE:
            return [((target, ahead, call, cut), trail)] if ahead > offset else []
        return [(position, trail)] if self._holds(kind, offset, ahead) else []

    def _holds(self, kind: Kind, offset: int, ahead: int) -> bool:
        text = self._text.string
        if kind is Kind.BLOCK_END:
            return text[ahead : ahead + 1] in ("", BREAK)
        if kind is Kind.BLOCK_START:
            while offset and text[offset - 1].isspace() and text[offset - 1] != BREAK:
                offset -= 1
            return not offset or text[offset - 1] == BREAK
        return kind is not Kind.NO_SPACE or ahead == offset

    def _look_ahead(
        self, kind: Kind, position: _Position, trail: Trail | None, depth: int
    ) -> list[_Path]:
        if depth > MAX_CONTEXT_DEPTH:
            raise self.limit(f"{MAX_CONTEXT_DEPTH} nested contexts")
        inside, offset, call, cut = position
        ends, visited = self._explore((inside, offset, None, cut), trail, depth)
        if not ends:
            self._settled.update(position for position, _ in visited)
        if kind is Kind.AHEAD:
            return [((end[0], offset, call, cut), captured) for end, captured in ends]
        exits = [] if ends else self._machine.structure.context_exits(inside)
        return [((state, offset, call, cut), trail) for state in exits]

    def _call(self, resume: int, caller: _Call | None) -> _Call:
        depth = caller.depth + 1 if caller else 1
        if depth > MAX_CALL_DEPTH:
            raise self.limit(f"{MAX_CALL_DEPTH:,} nested subgraphs")
        return self._calls.setdefault((resume, caller), _Call(resume, caller, depth))

    def _print(
        self, transition: Transition, trail: Trail | None, offset: int, ahead: int
    ) -> Trail | None:
        if not (transition.output and transition.label and self._tells_paths_apart):
            return trail
        after_space = transition.label.kind in (Kind.TOKEN, Kind.MASK, Kind.QUERY_OUTPUT)
        place = ahead if after_space else offset
        return self._extend(trail, transition.output, place if self._merges else 0)

    def _extend(self, trail: Trail | None, event: Output | Marker, offset: int) -> Trail:
        """Equal trails are one object, so that paths which meet again are followed once."""
        return self._trails.setdefault((trail, event, offset), Trail(trail, event, offset))
