"""A feature is one named thing that speaks for a link or against it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Facts = TypeVar("Facts")
Measure = Callable[[Facts], float]

FOR, AGAINST = 1, -1


@dataclass(frozen=True, eq=False)
class Feature:
    """What the model and the report need to know of a feature."""

    name: str
    direction: int
    """`FOR` or `AGAINST`. The fit may find a feature useless, but it cannot turn it round."""
    sentence: str
    """What the report says of a link that has it."""
    steps: Sequence[float]
    """With steps 2 and 5, a measure of 1 has level 0, 2 to 4 have level 1, and 5 has level 2."""


Levels = tuple[tuple[Feature, int], ...]
"""The features that a link has, each with its level. Those at level 0 are left out."""


class FeatureList(Generic[Facts]):
    """Features that are measured on the same facts. Each takes its name from its function."""

    def __init__(self) -> None:
        self._features: list[Feature] = []
        # With each measure, its steps and the pair for each level. All links share those pairs.
        self._measures: list[tuple[Measure[Facts], Sequence[float], Levels]] = []

    def __iter__(self) -> Iterator[Feature]:
        return iter(self._features)

    def speaks_for(self, sentence: str, *steps: float) -> Callable[[Measure[Facts]], None]:
        """Decorates a measure of something good. Without `steps`, it is true or false."""
        return lambda measure: self.add(measure.__name__, FOR, sentence, measure, steps)

    def speaks_against(self, sentence: str, *steps: float) -> Callable[[Measure[Facts]], None]:
        """Decorates a measure of something bad. Without `steps`, it is true or false."""
        return lambda measure: self.add(measure.__name__, AGAINST, sentence, measure, steps)

    def add(
        self,
        name: str,
        direction: int,
        sentence: str,
        measure: Measure[Facts],
        steps: Sequence[float] = (),
    ) -> None:
        """Add a feature whose measure has no name of its own."""
        self._features.append(feature := Feature(name, direction, sentence, steps or (1,)))
        pairs = tuple((feature, level) for level in range(len(feature.steps) + 1))
        self._measures.append((measure, feature.steps, pairs))

    def levels(self, facts: Facts) -> Levels:
        """Measure every feature."""
        found = [
            pairs[level]
            for measure, steps, pairs in self._measures
            if (value := measure(facts)) and (level := bisect_right(steps, value))
        ]
        return tuple(found)
