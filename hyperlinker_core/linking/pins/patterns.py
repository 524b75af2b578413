"""Compiles the pattern pins. The graph engine is imported only if there is one."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeAlias

from hyperlinker_core.errors import HyperlinkerError
from hyperlinker_core.linking.pins.model import PatternPin

if TYPE_CHECKING:
    from hyperlinker_core.graphs import Pattern

CompiledPatterns: TypeAlias = Mapping[PatternPin, "Pattern"]


def compile_patterns(pins: Iterable[PatternPin]) -> CompiledPatterns:
    """The pattern of each pin. A bad one is an error that names the pin's line."""
    return {pin: _compile(pin) for pin in pins}


def _compile(pin: PatternPin) -> "Pattern":
    from hyperlinker_core.graphs import compile_query, load_graph

    try:
        if pin.graph:
            pattern = load_graph(pin.graph, pin.dictionaries)
        else:
            pattern = compile_query(pin.query, pin.dictionaries)
    except HyperlinkerError as error:
        raise HyperlinkerError(str(error), pin.file, pin.line) from None
    for variable in re.findall(r"\$(\w+)\$", pin.url):
        if variable not in pattern.variables:
            problem = (
                f"the `url` uses `${variable}$`; capture it with `${variable}( … ${variable})`"
            )
            if pin.query:  # YAML takes the rest of a line after ` #` for a comment
                problem += f" in `{pin.query}`, and put quotes round a pattern that holds ` #`"
            raise HyperlinkerError(problem, pin.file, pin.line)
    if not pin.url and not pattern.has_outputs:
        raise HyperlinkerError("the graph has no output; give the pin a `url`", pin.file, pin.line)
    if pin.query and pattern.has_outputs:
        problem = "`/` starts an output, which this pin does not use; write `\\/` for a slash"
        raise HyperlinkerError(problem, pin.file, pin.line)
    return pattern
