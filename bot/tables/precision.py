"""How finely a measure is written, so that a new point can be written like it."""

from collections.abc import Iterable

from knn_core.ties import as_written


def decimal_places(values: Iterable[float]) -> int:
    """As `round` takes them: negative for whole tens, hundreds and so on.

    >>> decimal_places([5.1, 3.25, 0]), decimal_places([20000, 85000])
    (2, -3)
    """
    return max((-int(as_written(value).normalize().as_tuple().exponent) for value in values if value), default=0)
