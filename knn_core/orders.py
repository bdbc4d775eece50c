"""Minkowski's family of distances, of which Manhattan, Euclid and Chebyshev are the orders 1, 2 and infinity."""

import math
from dataclasses import dataclass
from numbers import Real

from knn_core.errors import BadOrder
from knn_core.knn import Distance, Point, chebyshev, euclidean, gaps, manhattan

NAMED: dict[float, Distance] = {1: manhattan, 2: euclidean, math.inf: chebyshev}


@dataclass(frozen=True)
class Minkowski:
    """The p-th root of the sum of the gaps raised to the power p."""

    p: float

    def __call__(self, a: Point, b: Point) -> float:
        sides = gaps(a, b)
        largest = max(sides, default=0) or 1  # dividing by it first keeps a high power from overflowing
        return largest * math.pow(sum((side / largest) ** self.p for side in sides), 1 / self.p)


def minkowski(p: float) -> Distance:
    """The distance of order p: 1 is Manhattan, 2 is Euclid, and infinity is Chebyshev.

    >>> round(minkowski(3)((0, 0, 0), (3, 4, 5)), 9)
    6.0
    """
    if not isinstance(p, Real) or not p >= 1:
        raise BadOrder(p=p)
    return NAMED.get(p) or Minkowski(float(p))


def order_of(distance: Distance) -> float | None:
    """The p of a distance of this family, or None for any other function."""
    if isinstance(distance, Minkowski):
        return distance.p
    return next((p for p, named in NAMED.items() if named is distance), None)
