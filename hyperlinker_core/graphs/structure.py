"""Checks an automaton before any search, and finds the labels that a match can start with."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from graphlib import CycleError, TopologicalSorter

from hyperlinker_core.graphs.automaton import (
    CONSUMING,
    LOOKING_AHEAD,
    Automaton,
    Kind,
    Label,
    Place,
)

MAX_CONTEXT_DEPTH = 20


class Structure:
    """Refuses unbalanced contexts, left recursion, and a main graph that matches the empty text."""

    def __init__(self, automaton: Automaton):
        self._automaton = automaton
        self._depths = self._context_depths()
        self._context_exits: dict[int, list[int]] = {}
        self._may_end = self._states_that_end_without(CONSUMING)
        self._refuse_left_recursion()
        self._refuse_empty_match()

    def context_exits(self, inside: int) -> list[int]:
        """The states after the `$]` of the context whose first state is given."""
        if inside not in self._context_exits:
            exits: list[int] = []
            seen, waiting = {inside}, [inside]
            while waiting:
                for _, target in self._automaton.edges[waiting.pop()]:
                    if target not in seen:
                        seen.add(target)
                        has_left = self._depths[target] < self._depths[inside]
                        (exits if has_left else waiting).append(target)
            self._context_exits[inside] = exits
        return self._context_exits[inside]

    def first_labels(self) -> Iterator[Label]:
        """The labels that can meet the first token of a match."""
        called, waiting = {0}, [0]
        while waiting:
            for label in self._leading_labels(waiting.pop(), enter_contexts=False):
                if label.kind is not Kind.CALL:
                    yield label
                elif (start := self._automaton.starts[label.text]) not in called:
                    called.add(start)
                    waiting.append(start)

    def _context_depths(self) -> dict[int, int]:
        """How many contexts are open in each state."""
        depths = dict.fromkeys(self._automaton.starts.values(), 0)
        waiting = [(state, Place(self._automaton.file)) for state in depths]
        while waiting:
            state, opener = waiting.pop()
            if depths[state] and state in self._automaton.finals:
                raise opener.error("a context is never closed; add a `$]`")
            for label, target in self._automaton.edges[state]:
                opens, closes = label.kind in LOOKING_AHEAD, label.kind is Kind.CONTEXT_END
                depth = depths[state] + opens - closes
                blamed = label.place if opens or closes else opener
                if depth > MAX_CONTEXT_DEPTH:
                    raise blamed.error(f"contexts nest deeper than the limit of {depth - 1}")
                if depth < 0 or depths.get(target, depth) != depth:
                    raise blamed.error("`$[` and `$]` must come in pairs on every path")
                if target not in depths:
                    depths[target] = depth
                    waiting.append((target, blamed))
        return depths

    def _states_that_end_without(self, kinds: Collection[Kind]) -> set[int]:
        """The states from which a graph's end can be reached without a label of these kinds.

        Labels inside a context do not count, since a context only looks ahead.
        """
        automaton = self._automaton
        # A state qualifies if the target of one of its edges does. For a call, the start of the
        # called graph must qualify too. This maps each such state to the edges that need it.
        conditions: dict[int, list[tuple[int, list[int]]]] = defaultdict(list)
        for state, depth in self._depths.items():
            for label, target in automaton.edges[state]:
                if depth or label.kind not in kinds:
                    needs = [target]
                    if label.kind is Kind.CALL and not depth:
                        needs.append(automaton.starts[label.text])
                    for needed in needs:
                        conditions[needed].append((state, needs))
        found, waiting = set(automaton.finals), list(automaton.finals)
        while waiting:
            for state, needs in conditions[waiting.pop()]:
                if state not in found and found.issuperset(needs):
                    found.add(state)
                    waiting.append(state)
        return found

    def _leading_labels(self, start: int, enter_contexts: bool) -> Iterator[Label]:
        """The labels of one graph that are reached before any text is read."""
        seen, waiting = {start}, [start]
        while waiting:
            for label, target in self._automaton.edges[waiting.pop()]:
                yield label
                if label.kind in LOOKING_AHEAD:
                    following = self.context_exits(target) + [target] * enter_contexts
                elif label.kind is Kind.CALL:
                    following = [target] * (self._automaton.starts[label.text] in self._may_end)
                else:
                    following = [target] * (label.kind not in CONSUMING)
                waiting += [state for state in following if state not in seen]
                seen.update(following)

    def _refuse_left_recursion(self) -> None:
        calls = {
            key: {
                label.text: label.place
                for label in self._leading_labels(start, enter_contexts=True)
                if label.kind is Kind.CALL
            }
            for key, start in self._automaton.starts.items()
        }
        try:
            TopologicalSorter(calls).prepare()
        except CycleError as error:
            called, caller = error.args[1][:2]
            raise calls[caller][called].error(
                "left recursion: this call comes back to itself before any text is read; "
                "use a loop, or put a token before the call"
            ) from None

    def _refuse_empty_match(self) -> None:
        whole = Place(self._automaton.file)
        if 0 not in self._states_that_end_without(()):
            raise whole.error("no path leads from the start to the end; connect the boxes")
        # Real graphs print at the edges of a text by `{^}` or `{$}` alone, and Unitex takes them.
        empty = self._states_that_end_without({*CONSUMING, Kind.BLOCK_START, Kind.BLOCK_END})
        if 0 in empty:
            raise self._empty_step(empty).error(
                "the pattern matches the empty text; make every path read a token"
            )

    def _empty_step(self, empty: set[int]) -> Place:
        """The last box on a shortest path that reads nothing."""
        paths, seen = [(0, Place(self._automaton.file))], {0}
        for state, place in paths:
            if state in self._automaton.finals:
                return place
            for label, target in self._automaton.edges[state]:
                called = self._automaton.starts[label.text] if label.kind is Kind.CALL else 0
                passes = self._depths[state] or (label.kind not in CONSUMING and called in empty)
                if passes and target in empty and target not in seen:
                    seen.add(target)
                    paths.append((target, label.place if label.place.file else place))
        return paths[0][1]
