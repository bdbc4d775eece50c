"""The vote and the contenders, for every point and every k. `knn_core` decides each case once, however often it comes.

A class is given by its code: its place in `table.classes`.
"""

from collections.abc import Hashable
from functools import cached_property
from typing import TypeVar

import numpy as np

from bot.handouts.board.neighbours import Nearest
from knn_core import Vote, ties, vote
from knn_core.points import Array

_Item = TypeVar("_Item", bound=Hashable)

# Each case costs some microseconds. These limits are about twice what the Hat needs, and keep a board to a few seconds.
_MOST_BALLOTS = 100_000
_MOST_TIES = 120_000  # for one distance


class TooFine(Exception):
    """The grid has too many different cases, and a coarser one must do."""


class Numbering(dict[_Item, int]):
    """Gives each new item the next number.

    >>> numbers = Numbering()
    >>> [numbers[letter] for letter in "abab"], list(numbers)
    ([0, 1, 0, 1], ['a', 'b'])
    """

    def __missing__(self, item: _Item) -> int:
        self[item] = len(self)
        return self[item]


class Ballots:
    """Every ballot met, by number. A *ballot* is the neighbours' classes, grouped in the order first met.

    That is all that a vote depends on. Ballot 0 is empty, and each other comes from one with a neighbour less.
    """

    def __init__(self, class_count: int) -> None:
        self._class_count = class_count
        self._ballots: list[tuple[int, ...]] = [()]
        self._numbers: dict[tuple[int, ...], int] = {}
        self.following: list[dict[int, int]] = [{}]  # for each ballot: the next neighbour's class, and the ballot then

    def number(self, codes: Array) -> Array:
        """From the neighbours' classes (points, k), the ballot of the first 1, the first 2, and so on."""
        numbers, current = np.empty(codes.shape, int), np.zeros(len(codes), int)
        for seat, column in enumerate(codes.T):
            moves, which = np.unique(current * self._class_count + column, return_inverse=True)
            reached = [self._after(*divmod(move, self._class_count)) for move in moves.tolist()]
            numbers[:, seat] = current = np.array(reached)[which]
            if len(self._ballots) > _MOST_BALLOTS:
                raise TooFine
        return numbers

    def _after(self, number: int, code: int) -> int:
        before = self._ballots[number]
        place = before.index(code) if code in before else len(before)
        ballot = (*before[:place], code, *before[place:])
        if ballot not in self._numbers:
            self._numbers[ballot] = len(self._ballots)
            self._ballots.append(ballot)
            self.following.append({})
        self.following[number][code] = self._numbers[ballot]
        return self._numbers[ballot]

    @cached_property
    def votes(self) -> list[Vote]:
        """The vote of ballot 1, ballot 2, and so on. To be read once all are numbered."""
        return [vote(ballot) for ballot in self._ballots[1:]]


def contenders(
    nearest: Nearest, codes: Array, numbers: Array, votes: list[Vote], lists: Numbering[tuple[int, ...]]
) -> Array:
    """(points, k): the number in `lists` of the other classes that could win or draw.

    `codes` are the classes of `nearest.rows`, and `numbers` their ballots.
    """
    winners, margins = np.array([(each.label, each.margin) for each in votes]).T[:, numbers - 1]
    ks = np.arange(1, numbers.shape[1] + 1)
    nearer, as_near = nearest.nearer[:, : len(ks)], nearest.as_near[:, : len(ks)]
    is_open = ties.may_overturn(margins, np.minimum(ks - nearer, as_near - ks))

    cases = [_cases(nearest, codes, winners, np.flatnonzero(is_open[:, k - 1]), k) for k in ks.tolist()]
    if sum(len(examples) for _, examples, _ in cases) > _MOST_TIES:
        raise TooFine
    found = np.full(numbers.shape, lists[()])
    for seat, (points, examples, which) in enumerate(cases):
        answers = []
        for point in examples.tolist():
            listed, sure, reach = codes[point].tolist(), nearer.item(point, seat), as_near.item(point, seat)
            tied = [*listed[sure:reach], *(nearest.beyond[point] if reach > len(listed) else ())]
            answers.append(
                lists[tuple(ties.contenders(winners.item(point, seat), listed[:sure], tied, seat + 1 - sure))]
            )
        found[points, seat] = np.array(answers, int)[which]
    return found


def _cases(nearest: Nearest, codes: Array, winners: Array, points: Array, k: int) -> tuple[Array, Array, Array]:
    """The points, one example of each case among them, and each point's case.

    Points are in the same case if they have the same winner, the same classes nearer than the k-th, and the same tied.
    """
    depth, classes = codes.shape[1], codes[points].astype(np.int32)
    sure, reach = nearest.nearer[points, k - 1, None], nearest.as_near[points, k - 1, None]
    seats = np.arange(depth)
    marked = np.where(seats < sure, classes + 1, np.where(seats < reach, -classes - 1, 0))  # tied ones are negative
    marked.sort(axis=1)

    tails, is_cut = Numbering[tuple[int, ...]](), reach[:, 0] > depth
    tail = np.full(len(points), -1)
    tail[is_cut] = [tails[nearest.beyond[point]] for point in points[is_cut].tolist()]
    keys = np.column_stack([marked, winners[points, k - 1], tail]).astype(np.int32, order="C")
    as_bytes = keys.view(f"V{keys.shape[1] * keys.itemsize}").ravel()
    _, firsts, which = np.unique(as_bytes, return_index=True, return_inverse=True)
    return points, points[firsts], which
