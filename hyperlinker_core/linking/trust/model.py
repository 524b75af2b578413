"""Turns features into the chance that an editor keeps a link.

The model is a logistic regression. Its weights are whole points, each a hundredth of a unit of
log-odds, so that every machine comes to the same sum.
"""

import math
import os
import sys
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.linking.trust.features import FOR, Feature, Levels

WEIGHTS = Path(__file__).with_name("weights.toml")
OVERRIDE = "_HYPERLINKER_WEIGHTS"
"""A private environment variable. `make accuracy` names in it a fit that has left a site out."""

BASE = "base"
"""The name of the points that every link starts with."""

_FEATURES_IN_REASON = 3


def points_for(chance: float) -> int:
    """The points at which a link has this chance: 0 for a half, and 110 for three in four."""
    return round(100 * math.log(chance / (1 - chance)))


class Score(NamedTuple):
    """A link's points, and where they come from."""

    points: int
    levels: Levels
    model: "Model"

    @property
    def parts(self) -> list[tuple[Feature, int]]:
        """The features that gave or took points, with those points, the heaviest first."""
        weights = self.model.weights
        parts = [(feature, weights[feature.name][level - 1]) for feature, level in self.levels]
        return sorted((part for part in parts if part[1]), key=lambda part: -abs(part[1]))

    @property
    def chance(self) -> float:
        """That an editor keeps the link. It is never quite 0 or 1: only a pin is certain."""
        return min(0.99, max(0.01, round(1 / (1 + math.exp(-self.points / 100)), 2)))

    def reasons(self) -> tuple[str, str]:
        """What speaks most for the link, and what most against it, in words."""
        merits, doubts = list[str](), list[str]()
        for feature, _ in self.parts:
            (merits if feature.direction == FOR else doubts).append(feature.sentence)
        in_favour = _in_words(merits) or "little speaks against it"
        return in_favour, _in_words(doubts) or "too little speaks for it"


def _in_words(sentences: list[str]) -> str:
    # Thousands of entries have the same few reasons.
    return sys.intern("; ".join(sentences[:_FEATURES_IN_REASON]))


class Model(NamedTuple):
    """The fitted numbers."""

    weights: Mapping[str, Sequence[int]]
    """By a feature's name, its points at level 1, level 2 and so on."""

    def score(self, levels: Levels) -> Score:
        """The score of a link with these features."""
        return self.adjusted(Score(self.weights[BASE][0], (), self), levels)

    def adjusted(self, score: Score, levels: Levels) -> Score:
        """A score with more features."""
        points = sum(self.weights[feature.name][level - 1] for feature, level in levels)
        return Score(score.points + points, score.levels + levels, self)


def fitted_model() -> Model:
    """The model that is shipped, unless `OVERRIDE` names another."""
    return _read(Path(os.environ.get(OVERRIDE) or WEIGHTS))


@cache
def _read(file: Path) -> Model:
    return Model(tomllib.loads(file.read_text("utf-8")))
