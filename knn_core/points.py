"""Points as a Python caller gives them: values in order, or by name in a dict, a pandas Series or a DataFrame."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_core.arguments import as_list, is_frame, is_series
from knn_core.errors import ColumnUsedTwice, NotANumber, UnknownColumn, WrongCount
from knn_core.text import position_of

Array = NDArray[Any]
LARGEST = 1e300  # leaves room to add up the gaps of many columns
_POSITION = re.compile("[1-9][0-9]{0,2}")  # the name of a measure that has no heading; four digits are a year
_NOT_MEASURES = "cmM"  # numpy's kinds for complex numbers, durations and dates, which it would turn into floats


class Checked(tuple[Any, ...]):
    """A point that the core has made itself, so that a distance need not check it again for each row."""

    __slots__ = ()


def as_numbers(a: Any, b: Any) -> tuple[Sequence[float], Sequence[float]]:
    """Two points as Python's own numbers. If both name their values, those of `b` come in the order of `a`."""
    if type(a) is type(b) is Checked:
        return a, b
    if not (_is_plain(a) and _is_plain(b)):
        headings, first, second = headings_of(a), values_of(a), values_of(b)
        if headings and len(headings_of(b)) == len(headings):
            second = in_order(b, headings)
        a, b = list(map(_as_number, first)), list(map(_as_number, second))
    if len(a) != len(b):
        raise WrongCount(expected=len(a), got=len(b))
    return a, b


def _is_plain(point: Any) -> bool:
    return type(point) in (tuple, list) and {int, float}.issuperset(map(type, point))


def _as_number(value: Any) -> Any:
    if isinstance(value, np.integer | np.floating | np.bool_):
        value = value.item()  # in numpy's uint8, 3 - 5 is 254
    if isinstance(value, Decimal):
        return float(value)  # Python will not subtract a float from it
    if not isinstance(value, Real):
        raise NotANumber(value=value)
    return value


def as_point(point: Any, features: Sequence[str]) -> list[float]:
    """One point as finite floats, in the order of `features`."""
    if _is_plain(point):  # the usual case, in less time than it takes to make an array
        floats = [float(value) for value in point if -LARGEST <= value <= LARGEST]
        if len(floats) == len(point) == len(features):
            return floats
    values: list[float] = as_matrix([point], features)[0].tolist()
    return values


def as_matrix(points: Any, features: Sequence[str]) -> Array:
    """Points as a matrix of finite numbers, with one point a row and the measures in the order of `features`."""
    if is_frame(points):
        points = points.iloc[:, _places(features, points.columns)].to_numpy()
    elif _is_array_of_numbers(points):
        points = np.asarray(points)
    else:
        points = as_list(points, "a list of points")
        if not set(map(type, points)) <= {tuple, list}:
            points = [in_order(point, features) for point in points]
    return _as_floats(points, len(features))


def _is_array_of_numbers(points: Any) -> bool:
    """Whether numpy can take the points whole. An array of objects may hold dicts."""
    return hasattr(points, "__array__") and np.ndim(points) > 0 and np.asarray(points).dtype != object


def headings_of(point: Any) -> list[str]:
    """The names that a point gives to its values, if it does."""
    if isinstance(point, Mapping):
        return [str(key) for key in point]
    if is_series(point) and not _is_numbered(point.index):
        return [str(key) for key in point.index]
    return []


def in_order(point: Any, features: Sequence[str]) -> list[Any]:
    """A point's values, in the order of `features` if they are named.

    >>> in_order({"Y": 5, "nom": "Ana", "x": 7}, ["x", "y"]), in_order((7, 5), ["x", "y"])
    ([7, 5], [7, 5])
    """
    values = values_of(point)
    if isinstance(point, Mapping):
        return [values[place] for place in _places_by_name(features, headings_of(point))]
    if is_series(point):
        return [values[place] for place in _places(features, point.index)]
    return values


def values_of(point: Any) -> list[Any]:
    """A point's values as they come."""
    return as_list(point.values() if isinstance(point, Mapping) else point, "a point, such as (8, 6)")


def _places(features: Sequence[str], index: Any) -> list[int]:
    """Where each measure is in a pandas index. Order counts only when one side has no names to go by."""
    headings = [str(key) for key in index]
    pandas_has_none = _is_numbered(index) and "0" not in features
    table_has_none = all(map(_POSITION.fullmatch, features)) and not any(map(str.isdecimal, headings))
    if pandas_has_none or table_has_none:
        return list(range(len(headings)))
    return _places_by_name(features, headings)


def _is_numbered(index: Any) -> bool:
    """Whether a pandas index is the 0, 1, 2... that stands in for names."""
    return all(isinstance(key, int | np.integer) and key == place for place, key in enumerate(index))


def _places_by_name(features: Sequence[str], headings: list[str]) -> list[int]:
    places: list[int] = []
    for feature in features:
        place = position_of(feature, headings)
        if place is None:
            raise UnknownColumn(column=feature, columns=headings)
        if place in places or headings.count(headings[place]) > 1:
            raise ColumnUsedTwice(column=headings[place])
        places.append(place)
    return places


def _as_floats(points: Any, width: int) -> Array:
    try:
        array = np.asarray(points, dtype=float)
        is_real = not isinstance(points, np.ndarray) or points.dtype.kind not in _NOT_MEASURES
        if is_real and array.shape[1:] == (width,) and np.abs(array).max(initial=0) <= LARGEST:
            return array
    except (TypeError, ValueError, OverflowError):
        pass
    for point in points.tolist() if isinstance(points, np.ndarray) else points:  # find the culprit
        values = point if isinstance(point, list | tuple) else [point]
        if len(values) != width:
            raise WrongCount(expected=width, got=len(values))
        for value in values:
            if not _is_measure(value):
                raise NotANumber(value=value)
    if len(points):
        raise NotANumber(value=points)
    return np.empty((0, width))


def _is_measure(value: Any) -> bool:
    try:
        return np.ndim(value) == 0 and abs(float(value)) <= LARGEST
    except (TypeError, ValueError, OverflowError):
        return False
