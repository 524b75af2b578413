"""An automaton made ready to run: masks compiled, and transitions found by the next token."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from hyperlinker_core.errors import quoted
from hyperlinker_core.graphs.automaton import Automaton, Kind, Label
from hyperlinker_core.graphs.lexicon import Lexicon
from hyperlinker_core.graphs.masks import Mask, compile_mask, needs_dictionary
from hyperlinker_core.graphs.outputs import Output, parse_output
from hyperlinker_core.graphs.structure import Structure
from hyperlinker_core.graphs.tokens import case_fits, case_key

_REMEMBERED_TOKENS = 1 << 16


class Move(NamedTuple):
    """A transition. The one without a label leaves the graph, from a final state."""

    label: Label | None
    target: int = -1
    mask: Mask | None = None
    output: Output | None = None


class _Choices:
    """Moves in their order of preference, indexed so that a long list of words costs nothing."""

    def __init__(self, moves: Iterable[Move]):
        self._moves = list(moves)
        self._by_word: dict[str, list[int]] = defaultdict(list)
        self._others: list[int] = []
        for index, (label, *_) in enumerate(self._moves):
            if label and label.kind is Kind.TOKEN:
                self._by_word[case_key(label.text)].append(index)
            else:
                self._others.append(index)

    def before(self, token: str | None) -> list[Move]:
        indexes = sorted(self._others + self._by_word.get(case_key(token or ""), []))
        return [self._moves[index] for index in indexes if _allows(self._moves[index], token)]


def _allows(move: Move, token: str | None) -> bool:
    if move.mask:
        return token is not None and move.mask.may_start(token)
    if move.label and move.label.kind is Kind.TOKEN:
        written = move.label.text
        return written == token or (not move.label.exact and case_fits(written, token or ""))
    return True


class Machine:
    """Compiling refuses everything that is wrong with a pattern, before any text is read."""

    def __init__(self, automaton: Automaton, lexicon: Lexicon):
        self.automaton, self.lexicon = automaton, lexicon
        self.warnings = list(dict.fromkeys(automaton.warnings))
        self._masks: dict[tuple[str, str], Mask] = {}
        self._edges = [[self._compile(*edge) for edge in edges] for edges in automaton.edges]
        self.structure = Structure(automaton)

        outputs = [move.output for edges in self._edges for move in edges if move.output]
        self.has_outputs = any(output.pieces != ("",) for output in outputs)
        self.has_tests = any(output.tests for output in outputs)
        self.has_cut = any(label.kind is Kind.CUT for label in automaton.labels())
        self.variables = frozenset(
            label.text for label in automaton.labels() if label.kind is Kind.OPEN_VARIABLE
        )

        first = _Choices(
            self._compile(label, -1)
            for label in self.structure.first_labels()
            if label.kind in (Kind.TOKEN, Kind.MASK)
        )
        choices = cache(lambda state: _Choices(self._past_empty_moves(state)))

        @lru_cache(_REMEMBERED_TOKENS)
        def may_start(token: str) -> bool:
            return bool(first.before(token))

        @lru_cache(_REMEMBERED_TOKENS)
        def moves(state: int, token: str | None) -> list[Move]:
            return choices(state).before(token)[::-1]

        self.may_start = may_start
        """Whether a match may start with a token."""
        self.moves = moves
        """The moves from a state that the next token allows, the preferred last."""

    def _compile(self, label: Label, target: int) -> Move:
        if label.kind is not Kind.MASK and not label.output:
            return Move(label, target)
        with label.place.blamed():
            mask = self._mask(label) if label.kind is Kind.MASK else None
            # Old graphs print `<E>` to say that they print nothing.
            if label.output in ("", "<E>"):
                return Move(label, target, mask)
            output = parse_output(label.output, label.kind is Kind.QUERY_OUTPUT)
            return Move(label, target, mask, output)

    def _mask(self, label: Label) -> Mask:
        key = label.text, label.filter
        if key not in self._masks:
            self._masks[key] = compile_mask(label, self.lexicon)
            if not self.lexicon and needs_dictionary(label):
                problem = f"{quoted(f'<{label.text}>')} needs a dictionary, and none is given"
                self.warnings.append(str(label.place.error(problem)))
        return self._masks[key]

    def _past_empty_moves(self, state: int) -> Iterator[Move]:
        """The moves of a state, with those that do nothing replaced by what follows them."""
        seen: set[int] = set()
        waiting = [Move(Label(Kind.EMPTY), state)]
        while waiting:
            move = waiting.pop()
            if not move.label or move.label.kind is not Kind.EMPTY or move.output:
                yield move
            elif move.target not in seen:
                seen.add(move.target)
                if move.target in self.automaton.finals:
                    waiting.append(Move(None))
                waiting += reversed(self._edges[move.target])
