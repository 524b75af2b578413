"""Prepares an automaton for searching: compiles masks and outputs, and indexes transitions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from hyperlinker_core.graphs.automaton import Automaton, Kind, Label
from hyperlinker_core.graphs.lexicon import Lexicon
from hyperlinker_core.graphs.masks import Mask, compile_mask, needs_dictionary
from hyperlinker_core.graphs.outputs import Output, parse_output
from hyperlinker_core.graphs.structure import Structure
from hyperlinker_core.graphs.tokens import case_fits, case_key
from hyperlinker_core.plumbing.errors import quoted

_REMEMBERED_TOKENS = 1 << 16


class Transition(NamedTuple):
    """An edge with its mask and output compiled. With no label, it leaves the graph at its end."""

    label: Label | None
    target: int = -1
    mask: Mask | None = None
    output: Output | None = None


class _Choices:
    """Transitions, indexed by word, so that a box with 10,000 names needs only one look-up."""

    def __init__(self, transitions: Iterable[Transition]):
        self._transitions = list(transitions)
        self._by_word: dict[str, list[int]] = defaultdict(list)
        self._others: list[int] = []
        for index, (label, *_) in enumerate(self._transitions):
            if label and label.kind is Kind.TOKEN:
                self._by_word[case_key(label.text)].append(index)
            else:
                self._others.append(index)

    def before(self, token: str | None) -> list[Transition]:
        """The transitions that can be taken when `token` comes next, the preferred first."""
        indexes = sorted(self._others + self._by_word.get(case_key(token or ""), []))
        return [
            self._transitions[index]
            for index in indexes
            if _allows(self._transitions[index], token)
        ]


def _allows(transition: Transition, token: str | None) -> bool:
    if transition.mask:
        return token is not None and transition.mask.may_start(token)
    if transition.label and transition.label.kind is Kind.TOKEN:
        written = transition.label.text
        return written == token or (not transition.label.exact and case_fits(written, token or ""))
    return True


class Machine:
    """A compiled automaton. Any fault in the pattern raises here, before a text is read."""

    def __init__(self, automaton: Automaton, lexicon: Lexicon):
        self.automaton, self.lexicon = automaton, lexicon
        self.warnings = list(dict.fromkeys(automaton.warnings))
        self._masks: dict[tuple[str, str], Mask] = {}
        self._edges = [[self._compile(*edge) for edge in edges] for edges in automaton.edges]
        self.structure = Structure(automaton)

        outputs = [
            transition.output for edges in self._edges for transition in edges if transition.output
        ]
        self.has_outputs = any(output.pieces != ("",) for output in outputs)
        self.has_tests = any(output.tests for output in outputs)
        self.has_cut = any(label.kind is Kind.CUT for label in automaton.labels())
        self.variables = frozenset(
            label.text for label in automaton.labels() if label.kind is Kind.OPEN_VARIABLE
        )

        labels = self.structure.first_labels()
        starting = [label for label in labels if label.kind in (Kind.TOKEN, Kind.MASK)]
        first = _Choices(self._compile(label, -1) for label in starting)
        self.first_words = (
            None
            if any(label.kind is Kind.MASK for label in starting)
            else frozenset(case_key(label.text) for label in starting)
        )
        """The case keys of all tokens that a match may start with. None if a mask may start it."""
        choices = cache(lambda state: _Choices(self._past_empty_transitions(state)))

        @lru_cache(_REMEMBERED_TOKENS)
        def may_start(token: str) -> bool:
            return bool(first.before(token))

        @lru_cache(_REMEMBERED_TOKENS)
        def transitions(state: int, token: str | None) -> list[Transition]:
            return choices(state).before(token)[::-1]

        self.may_start = may_start
        """Whether a match may start with a token."""
        self.transitions = transitions
        """The transitions from a state that the next token allows, the preferred last."""

    def _compile(self, label: Label, target: int) -> Transition:
        if label.kind is not Kind.MASK and not label.output:
            return Transition(label, target)
        with label.place.blamed():
            mask = self._mask(label) if label.kind is Kind.MASK else None
            # Old graphs print `<E>` to say that they print nothing.
            if label.output in ("", "<E>"):
                return Transition(label, target, mask)
            output = parse_output(label.output, label.kind is Kind.QUERY_OUTPUT)
            return Transition(label, target, mask, output)

    def _mask(self, label: Label) -> Mask:
        key = label.text, label.filter
        if key not in self._masks:
            self._masks[key] = compile_mask(label, self.lexicon)
            if not self.lexicon and needs_dictionary(label):
                problem = f"{quoted(f'<{label.text}>')} needs a dictionary, and none is given"
                self.warnings.append(str(label.place.error(problem)))
        return self._masks[key]

    def _past_empty_transitions(self, state: int) -> Iterator[Transition]:
        """The transitions of a state. A plain `<E>` is replaced by the transitions after it."""
        seen: set[int] = set()
        waiting = [Transition(Label(Kind.EMPTY), state)]
        while waiting:
            transition = waiting.pop()
            if not transition.label or transition.label.kind is not Kind.EMPTY or transition.output:
                yield transition
            elif transition.target not in seen:
                seen.add(transition.target)
                if transition.target in self.automaton.finals:
                    waiting.append(Transition(None))
                waiting += reversed(self._edges[transition.target])
