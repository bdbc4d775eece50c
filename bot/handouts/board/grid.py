"""The points that a board can answer for: every combination of some round values, one for each measure."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from bot.pictures.ticks import round_steps
from bot.settings.config import Scores
from bot.tables.dataset import Dataset
from knn_core.points import LARGEST, Array
from knn_core.ties import TIDY_DIGITS, as_written

MOST_POINTS = 20_000  # enough for the Hat's 11⁴ profiles, and for a plane that seems continuous
_MOST_VALUES = 250  # of one measure: a finger cannot pick among more
_FEWEST_VALUES = 10  # what a narrow measure keeps beside a wide one
_COARSEST = 4  # steps across the widest measure: with fewer, there is nothing to explore
_TRAITS = (3, 4)  # with fewer, the plane shows more; with more, the profiles are too many
_USUAL_SCORES = Scores(0, 10)
_MARGIN = Decimal("0.08")  # of a measure's range, on each side, so that the newcomer can go round the rows


@dataclass(frozen=True)
class Grid:
    axes: tuple[list[float], ...]  # each measure's values, in order
    steps: tuple[float, ...]

    def __len__(self) -> int:
        return math.prod(map(len, self.axes))

    def points(self) -> Array:
        """One point a row. The last measure changes fastest."""
        return np.stack(np.meshgrid(*self.axes, indexing="ij"), axis=-1).reshape(len(self), -1)


def scores_of(dataset: Dataset) -> Scores | None:
    """The range of the Hat's sliders. A class's own file of houses and whole scores gets them too."""
    values = dataset.table.values
    is_like_the_hats = dataset.voice.has_houses and values.shape[1] in _TRAITS and (values == values.round()).all()
    if dataset.subject.scores or not is_like_the_hats:
        return dataset.subject.scores
    return Scores(min(_USUAL_SCORES.min, int(values.min())), max(_USUAL_SCORES.max, int(values.max())))


def grids(dataset: Dataset) -> Iterator[Grid]:
    """From the finest to the coarsest."""
    scores = scores_of(dataset)
    made = _score_grids(scores, len(dataset.table.features)) if scores else _measure_grids(dataset)
    return (grid for grid in made if len(grid) <= MOST_POINTS)


def _score_grids(scores: Scores, width: int) -> Iterator[Grid]:
    """Whole scores, from the lowest to the highest."""
    for step in map(int, round_steps(max(Decimal(1), Decimal(scores.max - scores.min) / _MOST_VALUES))):
        if step > scores.max - scores.min:
            return
        first = -(-scores.min // step) * step  # the first multiple in the range
        values = [float(score) for score in range(first, scores.max + 1, step)]
        yield Grid((values,) * width, (float(step),) * width)


def _measure_grids(dataset: Dataset) -> Iterator[Grid]:
    """The measures share a step, unless one is so narrow that it would lose its values."""
    ranges = [_with_margins(low, high) for low, high in np.transpose(dataset.table.bounds).tolist()]
    widest = max(high - low for low, high in ranges)
    own_steps = [next(round_steps((high - low) / (2 * _FEWEST_VALUES))) for low, high in ranges]
    for shared in round_steps(widest / _MOST_VALUES):
        if shared > widest / _COARSEST:
            return
        is_crowded = shared > widest / _FEWEST_VALUES  # then no measure gets a finer step
        steps = [shared if is_crowded else min(shared, own) for own in own_steps]
        axes = [_multiples(step, *ends) for step, ends in zip(steps, ranges, strict=True)]
        yield Grid(tuple(axes), tuple(map(float, steps)))


def _with_margins(lowest: float, highest: float) -> tuple[Decimal, Decimal]:
    """A measure that is never negative stays so. A constant one gets some room too."""
    low, high = as_written(lowest), as_written(highest)
    size = max(abs(low), abs(high))
    least = size.scaleb(-TIDY_DIGITS) * _MOST_VALUES  # any narrower, and the values would not be round
    margin = max((high - low or size or 1) * _MARGIN, least)
    return max(low - margin, Decimal(0)) if low >= 0 else low - margin, high + margin


def _multiples(step: Decimal, low: Decimal, high: Decimal) -> list[float]:
    values = (float(times * step) for times in range(math.floor(low / step), math.ceil(high / step) + 1))
    return sorted({min(max(value, -LARGEST), LARGEST) for value in values})
