"""Values that look like a slip: far from the table's, or in the wrong order."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from bot.presenting.naming import measure_names
from bot.tables.dataset import Dataset
from bot.wording.words import Words
from knn_core.points import Array

_MEASURES_LISTED = 16


def _plausible_range(dataset: Dataset) -> tuple[Array, Array]:
    """The table's range for each measure, widened by half on each side. Any score is plausible."""
    low, high = dataset.table.bounds
    slack = np.where((high > low) & (not dataset.subject.scores), (high - low) / 2, np.inf)
    return low - slack, high + slack


def far_out(dataset: Dataset, points: Array) -> Array:
    """For each value, whether it is far outside the table's range."""
    low, high = _plausible_range(dataset)
    return np.asarray((points < low) | (points > high))


def in_wrong_order(dataset: Dataset, point: Sequence[float]) -> bool:
    """Whether some values are far out, but none would be in another order."""
    left = sorted(point)
    # The measure whose range ends first takes the smallest value that suits it, and so on.
    for low, high in sorted(zip(*_plausible_range(dataset), strict=True), key=lambda bounds: bounds[1]):
        place = bisect_left(left, low)
        if place == len(left) or left.pop(place) > high:
            return False
    return bool(far_out(dataset, np.array(point)).any())


def doubts_on(dataset: Dataset, point: Sequence[float], words: Words) -> list[str]:
    (low, high), names = dataset.table.bounds, measure_names(dataset, words)
    if in_wrong_order(dataset, point):
        return [words("verdict.wrong_order", measures=words.list(names, _MEASURES_LISTED))]
    return [
        words("verdict.far_out", measure=names[at], value=point[at], low=low[at], high=high[at])
        for at in np.flatnonzero(far_out(dataset, np.array(point))).tolist()
    ]
