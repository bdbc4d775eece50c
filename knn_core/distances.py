"""Distances: plain functions of two points."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from knn_core.errors import BadOrder, NotANumber, WrongCount
from knn_core.points import headings_of, in_order, values_of

Point = Sequence[float]
Distance = Callable[[Point, Point], float]


def gaps(a: Point, b: Point) -> list[float]:
    """How far apart two points are on each measure.

    >>> gaps((8, 6, 6, 6), (9, 4, 7, 10))
    [1, 2, 1, 4]
    """
    a, b = _as_numbers(a, b)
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
    return max(gaps(a, b), default=0)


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


def _as_numbers(a: Any, b: Any) -> tuple[Point, Point]:
    """Two points as Python's own numbers. If both name their values, those of `b` come in the order of `a`."""
    if type(a) in (tuple, list) and type(b) in (tuple, list) and {int, float}.issuperset(map(type, [*a, *b])):
        return a, b
    headings, first, second = headings_of(a), values_of(a), values_of(b)
    if headings and len(headings_of(b)) == len(headings):
        second = in_order(b, headings)
    return list(map(_as_number, first)), list(map(_as_number, second))


def _as_number(value: Any) -> Any:
    if isinstance(value, np.integer | np.floating | np.bool_):
        value = value.item()  # in numpy's uint8, 3 - 5 is 254
    if isinstance(value, Decimal):
        return float(value)  # Python will not subtract a float from it
    if not isinstance(value, Real):
        raise NotANumber(value=value)
    return value


def order_of(distance: Distance) -> float | None:
    """The p of one of the distances above, or None for any other function."""
    if isinstance(distance, Minkowski):
        return distance.p
    return next((p for p, named in _NAMED.items() if named is distance), None)
