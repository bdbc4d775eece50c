"""Decimals as whole numbers: 5.7 is a *count* of 57 tenths. These are the array forms of `ties.as_written`."""

import math
from typing import Any

import numpy as np

from knn_core import ties
from knn_core.table import Array

MOST_PLACES = 22  # 10**22 is the last power of ten that a float holds exactly
UNITS = np.array([float(10**places) for places in range(MOST_PLACES + 1)])
LARGEST_COUNT = 10**ties.TIDY_DIGITS
# Below it, two levels, or their square roots, differ by more than the tolerance. So the two rules for ties agree.
CLEAR_LEVEL = 0.2 / ties.TOLERANCE
_SAMPLE = 64  # values that are tried first: most wrong guesses fail on them
_PIECE = 1 << 15  # values that stay in the processor's cache


def _is_dust_apart(values: Array, rounded: Array) -> Array:
    same: Array = values == rounded
    return same if same.all() else np.abs(values - rounded) <= ties.DUST * np.abs(rounded)


def to_counts(values: Array, places: int) -> Array:
    """Values in units of their last decimal place, still as floats."""
    counts: Array = values * UNITS[places]
    return np.rint(counts, out=counts)


def have_places(values: Array, places: int) -> Array:
    """For each value, whether so many decimal places write it, with a count that is not too large."""
    with np.errstate(over="ignore", invalid="ignore"):  # a count that overflows is too large anyway
        counts = to_counts(values, places)
        fits: Array = _is_dust_apart(values, counts / UNITS[places]) & (np.abs(counts) < LARGEST_COUNT)
    return fits


def common_places(values: Array, least: int = 0) -> int | None:
    """The fewest decimal places that write every value, or None.

    >>> common_places(np.array([5.0, 5.7, 0.25])), common_places(np.array([5.0, 1 / 3]))
    (2, None)
    """
    flat, places = values.ravel("K"), least
    most = most_places(max(flat.max(), -flat.min()))
    for piece in np.split(flat, range(_SAMPLE, len(flat), _PIECE)):
        while places <= most and not _is_dust_apart(piece, to_counts(piece, places) / UNITS[places]).all():
            places += 1
    return places if places <= most else None


def most_places(size: float) -> int:
    """The most decimal places at which a value of this size has a count that is not too large, or -1."""
    return int(np.count_nonzero(size < (LARGEST_COUNT - 1) / UNITS)) - 1


def are_short(values: Array) -> Array:
    """For each value, `ties.has_digits(value, SHORT_DIGITS)`."""
    sizes = np.where(values == 0, 1, np.abs(values))
    places = ties.SHORT_DIGITS - 1 - np.floor(np.log10(sizes)).astype(int)  # below 0 from a million up
    unit = UNITS.take(np.abs(places), mode="clip")
    with np.errstate(over="ignore"):  # in the branch that is not taken
        rounded = np.where(places >= 0, np.rint(sizes * unit) / unit, np.rint(sizes / unit) * unit)
    short = _is_dust_apart(sizes, rounded)
    extreme = np.abs(places) > MOST_PLACES
    distinct, where = np.unique(sizes[extreme], return_inverse=True)
    short[extreme] = np.array([ties.has_digits(size, ties.SHORT_DIGITS) for size in distinct.tolist()], bool)[where]
    return short


def levels_of(differences: Array, p: float) -> Array:
    """From differences of counts (measures, ...), which it overwrites: the distance, or for Euclid its square."""
    terms = np.square(differences, differences) if p == 2 else np.abs(differences, differences)
    levels: Array = (np.maximum if p == math.inf else np.add).reduce(terms, 0, terms.dtype)
    return levels


def narrowest_integers(highest: float) -> Any:
    """The smallest type that holds a number. Half the bytes take about half the time."""
    return next(dtype for dtype in (np.int8, np.int16, np.int32, np.int64) if highest <= np.iinfo(dtype).max)
