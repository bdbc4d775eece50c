"""Recovering the decimals as written from floats: 5.7 is 57 tenths, not 5.7000000000000002.

Arrays here hold one point a column.
"""

from decimal import Decimal

import numpy as np

from knn_core.table import Array

SHORT_DIGITS = 6  # ties are exact up to this many significant digits
SHORT_COUNT = 10**SHORT_DIGITS
MOST_PLACES = 22  # 10**22 is the last power of ten that a float holds exactly
NO_PLACES = MOST_PLACES + 1
UNITS = 10.0 ** np.arange(NO_PLACES + 1)
LARGEST_COUNT = 1e13  # below this, a whole number of tenths (or hundredths...) is not one by accident


def _is_whole(values: Array) -> Array:
    whole = np.rint(values)
    same = values == whole
    return np.asarray(same if same.all() else np.abs(values - whole) <= 1e-15 * np.abs(whole))


def places_of(points: Array, least: int = 0) -> Array:
    """For each point, the decimal places that write all its values, or NO_PLACES for long values.

    >>> places_of(np.array([[5.0, 5.7, 1 / 3], [3.0, 0.25, 1.0]])).tolist() == [0, 2, NO_PLACES]
    True
    """
    found = np.full(points.shape[1], NO_PLACES)
    size = np.abs(points).max(axis=0)
    for places in range(least, NO_PLACES):
        left = np.flatnonzero((found == NO_PLACES) & (size < LARGEST_COUNT / 10.0**places))
        if not len(left):
            break
        values = points if len(left) == len(found) else points.take(left, axis=1)
        found[left[_is_whole(values * 10.0**places).all(axis=0)]] = places
    return found


def common_places(points: Array) -> int:
    """The decimal places that write every value, or NO_PLACES."""
    places = 0
    for part in np.split(points.ravel(), [64, *range(1 << 15, points.size, 1 << 15)]):  # pieces that stay in the cache
        places = int(places_of(part[:, None], places)[0]) if len(part) else places
    return places if max(points.max(), -points.min()) < LARGEST_COUNT / UNITS[places] else NO_PLACES


def are_short(points: Array, places: int) -> Array:
    """For each point, whether all its values have at most six significant digits. `places` write them all."""
    if places != NO_PLACES and max(points.max(), -points.min()) < SHORT_COUNT / 10**places:
        return np.ones(points.shape[1], bool)
    sizes = np.where(points == 0, 1, np.abs(points))
    last_digit = np.maximum(np.floor(np.log10(sizes)) - (SHORT_DIGITS - 1), -307)
    return np.asarray(_is_whole(sizes / 10.0**last_digit).all(axis=0))


def short_places(points: Array) -> int:
    """Enough decimal places for short values of any size."""
    smallest = np.abs(points[points != 0]).min(initial=1)
    return SHORT_DIGITS - int(np.floor(np.log10(smallest)))


def as_big_integers(points: Array, places: int) -> Array:
    """Short values times 10**places, as Python integers, which never overflow."""
    distinct, where = np.unique(points, return_inverse=True)
    counts = [int(Decimal(f"{value:.{SHORT_DIGITS}g}").scaleb(places)) for value in distinct.tolist()]
    return np.array(counts, dtype=object)[where].reshape(points.shape)
