"""Distances: plain functions of two points."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Real

from knn_core.errors import BadOrder, WrongCount

Point = Sequence[float]
Distance = Callable[[Point, Point], float]


def gaps(a: Point, b: Point) -> list[float]:
    """How far apart two points are on each measure.

    >>> gaps((8, 6, 6, 6), (9, 4, 7, 10))
    [1, 2, 1, 4]
    """
    if len(a) != len(b):
        raise WrongCount(expected=len(a), got=len(b))
    return [abs(x - y) for x, y in zip(a, b, strict=True)]


def manhattan(a: Point, b: Point) -> float:
    """The sum of the gaps.

    >>> manhattan((8, 6, 6, 6), (9, 4, 7, 10))
    8
    """
    return sum(gaps(a, b))


def euclidean(a: Point, b: Point) -> float:
    """The straight line: the square root of the sum of the squared gaps.

    >>> euclidean((0, 0), (3, 4))
    5.0
    """
    return math.hypot(*gaps(a, b))


def chebyshev(a: Point, b: Point) -> float:
    """The largest gap.

    >>> chebyshev((8, 6, 6, 6), (9, 4, 7, 10))
    4
    """
    return max(gaps(a, b))


@dataclass(frozen=True)
class Minkowski:
    """The p-th root of the sum of the gaps raised to the power p."""

    p: float

    def __call__(self, a: Point, b: Point) -> float:
        largest = chebyshev(a, b) or 1  # dividing by it first keeps a high power from overflowing
        return largest * math.pow(sum((gap / largest) ** self.p for gap in gaps(a, b)), 1 / self.p)


_NAMED: dict[float, Distance] = {1: manhattan, 2: euclidean, math.inf: chebyshev}


def minkowski(p: float) -> Distance:
    """The distance of order p: 1 is Manhattan, 2 is Euclid, and infinity is Chebyshev.

    >>> round(minkowski(3)((0, 0, 0), (3, 4, 5)), 9)
    6.0
    """
    if not isinstance(p, Real) or not p >= 1:
        raise BadOrder(p=p)
    return _NAMED.get(p) or Minkowski(float(p))


def order_of(distance: Distance) -> float | None:
    """The p of one of the distances above, or None for any other function."""
    if isinstance(distance, Minkowski):
        return distance.p
    return next((p for p, named in _NAMED.items() if named is distance), None)
