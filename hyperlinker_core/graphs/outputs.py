"""Parses outputs such as `rfc$n$.html`, and fills them in from the variables of a match."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hyperlinker_core.graphs.automaton import Kind, unsupported
from hyperlinker_core.graphs.tokens import collapse_spaces
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

_REFERENCE = re.compile(r"\$([^$]*)\$")
_TESTS = {"SET": True, "UNSET": False}


class Output(NamedTuple):
    """What a box prints, and its tests such as `$x.SET$`."""

    pieces: tuple[str, ...]
    """Text, variable, text...: `rfc$n$.html` is `("rfc", "n", ".html")`."""
    tests: tuple[tuple[str, bool], ...]
    """Each is the name of a variable, and whether it must be set or unset."""
    sees_later_variables: bool


class Marker(NamedTuple):
    """The opening or closing of a variable, or the cut, `$*`."""

    kind: Kind
    name: str


@dataclass(slots=True, eq=False)
class Trail:
    """The outputs and markers on a path, as a list linked backwards. Paths share their starts."""

    earlier: "Trail | None"
    event: Output | Marker
    offset: int


def parse_output(written: str, sees_later_variables: bool) -> Output:
    """Split an output at its `$name$` references."""
    plain, *rest = split = _REFERENCE.split(written)
    if "$" in split[-1]:
        raise HyperlinkerError(
            f"a `$` in {quoted(written)} is never closed; write `$$` for a dollar"
        )
    pieces, tests = [plain], []
    for reference, plain in zip(rest[::2], rest[1::2], strict=True):
        name, _, test = reference.partition(".")
        if not reference:
            pieces[-1] += "$" + plain
        elif test in _TESTS:
            tests.append((name, _TESTS[test]))
            pieces[-1] += plain
        elif re.fullmatch(r"\w+", reference):
            pieces += [name, plain]
        else:
            raise _refusal(f"${reference}$", test)
    return Output(tuple(pieces), tuple(tests), sees_later_variables)


def _refusal(reference: str, test: str) -> HyperlinkerError:
    if reference.startswith("${"):
        return unsupported("weights", reference)
    if test.startswith(("LEMMA", "CODE", "INFLECTED")):
        return unsupported("the dictionary variables of morphological mode", reference)
    if test:
        return unsupported("operations on variables", reference)
    return HyperlinkerError(f"{quoted(reference)} names no variable; write `$$` for a dollar")


class _Printed(NamedTuple):
    offset: int
    output: Output
    variables: dict[str, str]


class Replay:
    """Goes over the trail of a match, to work out its variables and its output."""

    def __init__(self, trail: Trail | None, text: str):
        self.variables: dict[str, str] = {}
        self.passes_tests = True
        self._text = text
        self._printed: list[_Printed] = []
        steps = []
        while trail:
            steps.append(trail)
            trail = trail.earlier
        opened: dict[str, int] = {}
        for step in reversed(steps):
            event = step.event
            if isinstance(event, Output):
                self._print(event, step.offset)
            elif event.kind is Kind.CUT:
                self._printed.clear()
            elif event.kind is Kind.OPEN_VARIABLE:
                opened[event.name] = step.offset
            elif event.name in opened:
                captured = text[opened[event.name] : step.offset]
                self.variables[event.name] = collapse_spaces(captured).strip()

    def _print(self, output: Output, offset: int) -> None:
        known = self.variables
        self.passes_tests &= all((name in known) == wanted for name, wanted in output.tests)
        if not output.sees_later_variables:
            known = {name: known.get(name, "") for name in output.pieces[1::2]}
        self._printed.append(_Printed(offset, output, known))

    def replaced(self, escape: Callable[[str], str] = str) -> str:
        """The outputs alone. `escape` is applied to what the variables captured."""
        return "".join(_fill(output, known, escape) for _, output, known in self._printed)

    def merged(self, start: int, end: int) -> str:
        """The matched text with the outputs in it."""
        pieces = []
        for offset, output, known in self._printed:
            offset = min(max(offset, start), end)
            pieces += [collapse_spaces(self._text[start:offset]), _fill(output, known, str)]
            start = offset
        return "".join(pieces) + collapse_spaces(self._text[start:end])


def _fill(output: Output, variables: dict[str, str], escape: Callable[[str], str]) -> str:
    return "".join(
        escape(variables.get(piece, "")) if index % 2 else piece
        for index, piece in enumerate(output.pieces)
    )
