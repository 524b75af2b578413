"""Fits the model's weights to the feature table."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.accuracy.table import Row
from hyperlinker_core.linking.trust.model import BASE, Model
from hyperlinker_core.linking.trust.scorer import FEATURES

# Penalties on the squares and on the sizes of the weights. The second keeps idle ones at zero.
RIDGE, LASSO = 3.0, 0.5
# Typical sites are what most users build. The labels on small sites have been counted once already.
SAMPLE_WEIGHTS = {"typical": 2.0, "first": 1.0, "own": 1.0, "small": 0.5}
# Few labels have these features. Their weights are drawn to these points a step, and not to zero.
PRIORS = {"catalogued": 400, "few_names": 12, "points_to_page": 75, "raised_capital": 75}
# So firmly that `few_names` keeps even steps, and a site's next name never takes much away.
PRIOR_RIDGE = 60.0

HEADER = """\
# The points that each feature gives a link at its first level, its second, and so on.
# 100 points multiply the odds that an editor keeps the link by 2.7.
# Written by `make accuracy`, and explained in docs/reference/trust.md.
"""

# Each level has a weight of its own, which adds to those of the levels below it.
_STEPS = [(n, level) for n, f in enumerate(FEATURES) for level in range(1, len(f.steps) + 1)]


def fit(rows: Sequence[Row]) -> Model:
    """A logistic regression in which no feature can count against its direction."""
    places, levels = map(np.array, zip(*_STEPS, strict=True))
    directions = np.array([FEATURES[place].direction for place in places])
    reached = np.array([row.levels for row in rows])[:, places] >= levels
    design = np.hstack([np.ones((len(rows), 1)), reached * directions])
    weights = np.array(_row_weights(rows))
    right, wrong = (weights * np.array([(row.right, row.wrong) for row in rows]).T)[:2]

    priors = np.array([0, *(PRIORS.get(FEATURES[place].name, 0) / 100 for place in places)])
    ridge, lasso = np.where(priors, PRIOR_RIDGE, RIDGE), np.where(priors, 0, LASSO)

    def loss(sizes: np.ndarray) -> tuple[float, np.ndarray]:
        odds, penalised = design @ sizes, np.append(0, sizes[1:])
        off = penalised - priors
        misfit = right @ np.logaddexp(0, -odds) + wrong @ np.logaddexp(0, odds)
        slope = design.T @ ((right + wrong) * expit(odds) - right)
        slope[1:] += (ridge * off)[1:] + lasso[1:]
        return misfit + ridge * off @ off / 2 + lasso @ penalised, slope

    bounds = [(None, None), *[(0, None)] * len(_STEPS)]
    start = np.zeros(design.shape[1])
    base, *sizes = minimize(loss, start, jac=True, bounds=bounds, tol=1e-12).x
    steps = 100 * directions * sizes
    points = {
        feature.name: [round(total) for total in np.cumsum(steps[places == place])]
        for place, feature in enumerate(FEATURES)
    }
    return Model({BASE: [round(100 * base)], **points})


def _row_weights(rows: Sequence[Row]) -> list[float]:
    """A hundred labels on one text and target are worth ten on different ones."""
    labels: Counter[tuple[str, int]] = Counter()
    for row in rows:
        labels[row.site, row.link] += row.right + row.wrong
    return [SAMPLE_WEIGHTS[row.sample] * labels[row.site, row.link] ** -0.5 for row in rows]


def write_model(model: Model, file: Path) -> None:
    """Save a model as the product reads it."""
    lines = (f"{name} = {list(points)}\n" for name, points in model.weights.items())
    file.write_text(f"{HEADER}\n{''.join(lines)}", "utf-8")
