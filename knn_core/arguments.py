"""Checks on what a Python caller passes, so that a wrong type raises a KnnError where it is given."""

from collections.abc import Mapping, MappingView, Set
from typing import Any

from knn_core.errors import WrongType

# Python can loop over these, but not as a list: it would get letters, keys, or items in no order.
_NOT_LISTS = (str, bytes, bytearray, Mapping, Set)


def is_frame(value: Any) -> bool:
    """Whether it is a pandas DataFrame, which is told without importing pandas."""
    return hasattr(value, "iloc") and getattr(value, "ndim", None) == 2


def is_series(value: Any) -> bool:
    """Whether it is a pandas Series."""
    return hasattr(value, "iloc") and getattr(value, "ndim", None) == 1


def as_list(items: Any, expected: str) -> list[Any]:
    """The items of a list, a tuple, an array or a generator. `expected` words the error for anything else.

    >>> as_list("xy", "a list of headings")
    Traceback (most recent call last):
    knn_core.errors.WrongType: expected a list of headings, got 'xy'
    """
    is_view = isinstance(items, MappingView)  # the keys and the items of a dict are sets, but have an order
    if (isinstance(items, _NOT_LISTS) and not is_view) or is_frame(items):
        raise WrongType(expected=expected, value=items)
    try:
        iterator = iter(items)
    except TypeError:
        raise WrongType(expected=expected, value=items) from None
    return list(iterator)
