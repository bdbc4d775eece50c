"""Leave-one-out: classify each row by all the others, and count the right answers."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import takewhile

import numpy as np

from knn_core.classifier import checked_k
from knn_core.distances import Distance, euclidean
from knn_core.errors import BadK, SingleRow
from knn_core.neighbours import Neighbourhood
from knn_core.table import Array, Label, Table
from knn_core.voting import HESITATIONS, hesitation, winners


class Score:
    """How one k did on a table."""

    def __init__(self, table: Table, k: int, answers: Array, margins: Array) -> None:
        self._table, self._answers, self._margins = table, answers, margins
        self.k = k
        self.total = len(table)
        self.correct = int(np.count_nonzero(answers == table.codes))

    def __repr__(self) -> str:
        return f"<Score: {self.correct} of {self.total} at k = {self.k}>"

    @cached_property
    def confusion(self) -> dict[Label, dict[Label, int]]:
        """`confusion[true][predicted]` is a number of rows. A pair that never occurs is not listed, and reads as 0."""
        classes = self._table.classes
        pairs, counts = np.unique(self._table.codes.astype(np.int64) * len(classes) + self._answers, return_counts=True)
        matrix: dict[Label, dict[Label, int]] = {label: Counter() for label in classes}
        for pair, count in zip(pairs.tolist(), counts.tolist(), strict=True):
            true, predicted = divmod(pair, len(classes))
            matrix[classes[true]][classes[predicted]] = count
        return matrix

    @cached_property
    def by_hesitation(self) -> dict[str, dict[str, int]]:
        """For each hesitation level, the `correct` answers out of the `total` given at that level."""
        levels = {level: {"correct": 0, "total": 0} for level in HESITATIONS}
        for key, margins in (("correct", self._margins[self._answers == self._table.codes]), ("total", self._margins)):
            for margin, count in enumerate(np.bincount(margins).tolist()):
                levels[hesitation(margin, self.k)][key] += count
        return levels


def leave_one_out(
    table: Table,
    ks: Iterable[int] = range(1, 26),
    distance: Distance = euclidean,
    scale: bool = False,
    progress: Callable[[int], object] | None = None,
) -> dict[int, Score]:
    """The score of each k. The sweep stops at the rows there are. `progress` hears how many more rows are done.

    >>> line = Table.from_pairs([((1,), "a"), ((2,), "a"), ((4,), "b"), ((7,), "b")])
    >>> leave_one_out(line, ks=[1, 3])
    {1: <Score: 3 of 4 at k = 1>, 3: <Score: 0 of 4 at k = 3>}
    """
    sweep = _sweep(ks, others=len(table) - 1)
    answers = np.empty((len(sweep), len(table)), table.codes.dtype)
    margins = np.empty(answers.shape, np.min_scalar_type(sweep[-1]))
    for part, seats in Neighbourhood(table, distance, scale).nearest(table.values, sweep[-1] + 1):
        # A row goes by its position, so its duplicates stay. Those after it move up one seat.
        passed = np.logical_or.accumulate(seats[:-1] == np.arange(len(table))[part], axis=0)
        classes = table.codes.take(np.where(passed, seats[1:], seats[:-1]))
        for place, k in enumerate(sweep):
            answers[place, part], margins[place, part] = winners(classes[:k])
        if progress:
            progress(seats.shape[1])
    return {k: Score(table, k, answers[place], margins[place]) for place, k in enumerate(sweep)}


def _sweep(ks: Iterable[int], others: int) -> list[int]:
    if others < 1:
        raise SingleRow
    wanted = sorted(set(ks))
    if not wanted:
        raise BadK(k=wanted, limit=others)
    return [checked_k(k, others) for k in list(takewhile(lambda k: k <= others, wanted)) or wanted]
