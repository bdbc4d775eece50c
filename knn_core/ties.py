"""Ties, judged as on paper: which distances are equal, which rows are tied out, and who else could have won.

In floating point, 0.3 - 0.2 and 0.2 - 0.1 differ. So the gaps are taken between the decimals as they were written.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import MAX_PREC, Context, Decimal, localcontext
from functools import cache
from typing import Any

from knn_core.errors import BadDistance
from knn_core.knn import Distance, Point, euclidean, gaps
from knn_core.labels import Label
from knn_core.points import LARGEST, Checked

SHORT_DIGITS = 6  # on values of up to so many significant digits, only equal distances tie
TOLERANCE = 1e-12  # longer values were rounded by someone, as 1/3 must be: distances this close (relatively) tie
DUST = 5e-16  # what a sum or two leave on a float, relatively: 0.1 + 0.2 gives 0.30000000000000004
TIDY_DIGITS = 12  # a value within dust of so few digits is hardly ever so by accident

EXACT = Context(prec=MAX_PREC)  # sums and products keep all their digits
ROUNDED = Context(prec=34)  # for quotients and roots, which never end: twice the digits of a float

# The values as written


def has_digits(value: float, digits: int) -> bool:
    """Whether so many significant digits are enough to write a value, dust aside.

    >>> has_digits(0.1 + 0.2, 1), has_digits(1250.0, 3), has_digits(1250.0, 2)
    (True, True, False)
    """
    rounded = float(f"{value:.{digits}g}")
    return abs(value - rounded) <= DUST * abs(rounded)


def as_written(value: float) -> Decimal:
    """The decimal that a float stands for.

    >>> as_written(5.7), as_written(0.1 + 0.2), as_written(1 / 3)
    (Decimal('5.7'), Decimal('0.3'), Decimal('0.3333333333333333'))
    """
    return Decimal(f"{value:.{TIDY_DIGITS}g}" if has_digits(value, TIDY_DIGITS) else repr(value))


def span(low: float, high: float) -> Decimal:
    """The range of a measure, by which scaling divides its gaps."""
    return EXACT.subtract(as_written(high), as_written(low))


def _measure_each(point: Point, rows: Iterable[Point], measure: Callable[[Any, Any], Any]) -> list[Any]:
    """`measure(point, row)` for each row, on the values as written. Copies of a row are measured once."""
    written = cache(as_written)
    written_point = Checked(map(written, point))
    measure_row = cache(lambda row: measure(written_point, Checked(map(written, row))))
    with localcontext(EXACT):
        return [measure_row(tuple(row)) for row in rows]


# Short values: exact ties


def exact_sizes(point: Point, rows: Iterable[Point], distance: Distance) -> list[Decimal]:
    """Each row's Manhattan or Chebyshev distance, or the square of Euclid's: a root is not exact, and orders nothing.

    >>> exact_sizes([0.2], [[0.3], [0.1]], euclidean)
    [Decimal('0.01'), Decimal('0.01')]
    """
    return _measure_each(point, rows, _sum_of_squares if distance is euclidean else distance)


def _sum_of_squares(a: Point, b: Point) -> float:
    return sum([gap * gap for gap in gaps(a, b)])


def distance_of_size(size: Decimal, distance: Distance) -> float:
    """The distance that one of the `exact_sizes` stands for."""
    return float(ROUNDED.sqrt(size) if distance is euclidean else size)


# Long values, scaled values and other distances: ties within the tolerance


def close_distances(
    point: Point, rows: Iterable[Point], distance: Distance, spans: Sequence[Decimal] | None = None
) -> list[float]:
    """Each row's distance, from its exact gaps. With `spans`, a gap counts as its share of its measure's range.

    >>> close_distances([2 / 3], [[1 / 3], [1.0]], euclidean)
    [0.3333333333333333, 0.3333333333333333]
    """
    origin = Checked([0.0] * len(point))

    def measure(a: Point, b: Point) -> float:
        sides = map(float, gaps(a, b)) if spans is None else map(_share, gaps(a, b), spans)
        return distance(origin, Checked(sides))

    return merged(_measure_each(point, rows, measure))


def _share(gap: Any, whole: Decimal) -> float:
    if not whole:
        return 0.0  # a constant measure tells no row from another
    return min(float(ROUNDED.divide(gap, whole)), LARGEST)


def own_distances(point: Point, rows: Iterable[Point], distance: Distance) -> list[float]:
    """Each row's distance by the caller's own function, which gets plain floats."""
    distances = []
    for row in rows:
        value = distance(point, row)
        if not hasattr(value, "__float__") or not math.isfinite(value):
            raise BadDistance(value=value)
        distances.append(float(value))
    return merged(distances)


def merged(distances: Sequence[float]) -> list[float]:
    """From the smallest up, each distance takes in those that are within the tolerance of it.

    >>> merged([0.2 - 0.1, 0.5, 0.3 - 0.2])
    [0.09999999999999998, 0.5, 0.09999999999999998]
    """
    counts_as = {}
    first = -math.inf
    for distance in sorted(distances):
        if distance - first > TOLERANCE * abs(distance):
            first = distance
        counts_as[distance] = first
    return [counts_as[distance] for distance in distances]


# What a tie for the last seat changes


def tied_out(distances: Mapping[int, Any], neighbours: Sequence[int]) -> list[int]:
    """The rows that are as near as the last neighbour, but come after it in the table.

    >>> tied_out({0: 4, 1: 2, 2: 4, 3: 5}, neighbours=[1, 0])
    [2]
    """
    last = neighbours[-1]
    return [row for row, distance in distances.items() if row > last and distance == distances[last]]


def may_overturn(margin: Any, swaps: Any) -> Any:
    """Whether giving so many seats to rows tied out could close a margin. Each swap closes it by two at most."""
    return margin <= 2 * swaps


def contenders(winner: Label, nearer: Sequence[Label], tied: Sequence[Label], seats: int) -> list[Label]:
    """The other classes that win or draw under some choice of `seats` rows among the `tied` ones.

    >>> contenders("rouge", nearer=["rouge", "bleu"], tied=["rouge", "vert", "bleu"], seats=1)
    ['bleu', 'vert']
    >>> contenders("rouge", nearer=["rouge", "rouge"], tied=["rouge", "bleu"], seats=1)
    []
    """
    sure = dict.fromkeys([*nearer, *tied], 0)  # the votes that no choice takes away
    hoped = sure.copy()  # the votes that depend on the choice
    for label in nearer:
        sure[label] += 1
    for label in tied:
        hoped[label] += 1
    lead = max(sure.values())

    def is_enough(score: int) -> bool:
        """Whether the seats can all be filled without any class passing this score."""
        return score >= lead and sum([min(hoped[label], score - sure[label]) for label in sure]) >= seats

    best = {label: sure[label] + min(seats, hoped[label]) for label in sure if label != winner}
    enough = set(filter(is_enough, set(best.values())))
    return sorted([label for label in best if best[label] in enough], key=str)
