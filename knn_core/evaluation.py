"""Scoring: classify rows whose class is known, and count the right answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np

from knn_core.arguments import as_list
from knn_core.classifier import checked_k, checked_space
from knn_core.errors import BadK, EmptyTable, SingleRow, WrongCount, WrongType
from knn_core.fast import batch
from knn_core.fast.votes import winners
from knn_core.knn import HESITATIONS, Distance, euclidean, hesitation
from knn_core.labels import are_known, as_labels
from knn_core.table import Array, Label, Table

Progress = Callable[[int], object]  # hears how many more rows are done
Batches = Iterable[tuple[Array, Array]]  # the positions of some points, and their seats (k, points)


class Score:
    """How one k did. The arrays have one entry for each point scored, and give a class as its place in `classes`."""

    def __init__(
        self, k: int, classes: Sequence[Label], positions: Array, truths: Array, answers: Array, margins: Array
    ) -> None:
        self._classes, self._positions = classes, positions
        self._truths, self._answers, self._margins = truths, answers, margins
        self.k = k
        self.total = len(truths)
        self.correct = int(np.count_nonzero(answers == truths))

    def __repr__(self) -> str:
        return f"<Score: {self.correct} of {self.total} at k = {self.k}>"

    @cached_property
    def confusion(self) -> dict[Label, dict[Label, int]]:
        """`confusion[true][predicted]` is a number of rows. A pair that never occurs is not listed, and reads as 0."""
        classes = self._classes
        pairs, counts = np.unique(self._truths.astype(np.int64) * len(classes) + self._answers, return_counts=True)
        matrix: dict[Label, dict[Label, int]] = {label: Counter() for label in classes}
        for pair, count in zip(pairs.tolist(), counts.tolist(), strict=True):
            true, predicted = divmod(pair, len(classes))
            matrix[classes[true]][classes[predicted]] = count
        return matrix

    @cached_property
    def by_hesitation(self) -> dict[str, dict[str, int]]:
        """For each hesitation level, the `correct` answers out of the `total` given at that level."""
        levels = {level: {"correct": 0, "total": 0} for level in HESITATIONS}
        for key, margins in (("correct", self._margins[self._answers == self._truths]), ("total", self._margins)):
            for margin, count in enumerate(np.bincount(margins).tolist()):
                levels[hesitation(margin, self.k)][key] += count
        return levels

    @cached_property
    def mistakes(self) -> list[tuple[int, Label, Label]]:
        """For each wrong answer, in order: the point's position from 0, its true class and the class predicted."""
        wrong = self._answers != self._truths
        found = zip(*(array[wrong].tolist() for array in (self._positions, self._truths, self._answers)), strict=True)
        return [(position, self._classes[true], self._classes[predicted]) for position, true, predicted in found]


def leave_one_out(
    table: Table,
    ks: Iterable[int] = range(1, 26),
    distance: Distance = euclidean,
    scale: bool = False,
    progress: Progress | None = None,
) -> dict[int, Score]:
    """The score of each k, when each row is classified by all the others. The sweep stops at the rows there are.

    >>> line = Table.from_pairs([((1,), "a"), ((2,), "a"), ((4,), "b"), ((7,), "b")])
    >>> leave_one_out(line, ks=[1, 3])
    {1: <Score: 3 of 4 at k = 1>, 3: <Score: 0 of 4 at k = 3>}
    """
    space = checked_space(table, distance, scale)
    if len(table) == 1:
        raise SingleRow
    sweep = _sweep(ks, limit=len(table) - 1)
    positions = np.arange(len(table))
    batches = _without_themselves(batch.seats(space, table.values, sweep[-1] + 1))
    return {
        k: Score(k, table.classes, positions, table.codes, answers, margins)
        for k, answers, margins in _votes(table, batches, len(table), sweep, progress)
    }


def score_on(
    table: Table,
    points: Iterable[Any],
    labels: Iterable[Label],
    ks: Iterable[int] = range(1, 26),
    distance: Distance = euclidean,
    scale: bool = False,
    progress: Progress | None = None,
) -> dict[int, Score]:
    """The score of each k on test points, whose true classes are `labels`. A point without a label is not scored.

    >>> line = Table.from_pairs([((1,), "a"), ((2,), "a"), ((4,), "b"), ((7,), "b")])
    >>> score = score_on(line, [(0,), (5,), (6,)], ["a", "a", "b"])[1]
    >>> score, score.mistakes
    (<Score: 2 of 3 at k = 1>, [(1, 'a', 'b')])
    """
    space = checked_space(table, distance, scale)
    sweep = _sweep(ks, limit=len(table))
    matrix, labels = table.matrix(points), as_labels(labels)
    if len(labels) != len(matrix):
        raise WrongCount(expected=len(matrix), got=len(labels))
    positions = np.flatnonzero(are_known(labels))
    if not len(positions):
        raise EmptyTable
    # A class that the table lacks gets a code after the table's own, so no answer can match it.
    code_of = dict(table.code_of)
    truths = np.array([code_of.setdefault(labels[position], len(code_of)) for position in positions.tolist()])
    classes = tuple(code_of)
    batches = batch.seats(space, matrix[positions], sweep[-1])
    return {
        k: Score(k, classes, positions, truths, answers, margins)
        for k, answers, margins in _votes(table, batches, len(positions), sweep, progress)
    }


def _without_themselves(batches: Batches) -> Batches:
    """Takes each row out of its own neighbours. It goes by its position, so its duplicates stay."""
    for part, seats in batches:
        passed = np.logical_or.accumulate(seats[:-1] == part, axis=0)
        yield part, np.where(passed, seats[1:], seats[:-1])  # those after it move up one seat


def _votes(
    table: Table, batches: Batches, count: int, sweep: list[int], progress: Progress | None
) -> Iterator[tuple[int, Array, Array]]:
    """Each k, with the answers and margins of `count` points. One search serves all: a smaller k takes fewer seats."""
    if progress is not None and not callable(progress):
        raise WrongType(expected="a function", value=progress)
    answers = np.empty((len(sweep), count), table.codes.dtype)
    margins = np.empty(answers.shape, np.min_scalar_type(sweep[-1]))
    for part, seats in batches:
        classes = table.codes.take(seats)
        for place, k in enumerate(sweep):
            answers[place, part], margins[place, part] = winners(classes[:k])
        if progress:
            progress(seats.shape[1])
    return zip(sweep, answers, margins, strict=True)


def _sweep(ks: Iterable[int], limit: int) -> list[int]:
    """The values of k in order, without those past the limit. One at least must remain."""
    wanted = list(ks) if isinstance(ks, Set) else as_list(ks, "a list of values of k")
    if not wanted:
        raise BadK(k=wanted, limit=limit)
    possible = [k for k in wanted if not (isinstance(k, Integral) and int(k) > limit)]
    return sorted({checked_k(k, limit) for k in possible or [min(wanted)]})
