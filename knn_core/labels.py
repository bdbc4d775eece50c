"""Labels as a Python caller gives them: anything hashable, and sometimes missing."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from knn_core.arguments import as_list
from knn_core.errors import EmptyTable, WrongType

Label = Any  # text in a table read from a file; anything hashable in one built by hand


def is_known(label: Label) -> bool:
    """Whether a label names a class. None does not, nor do NaN, NaT and pandas.NA, which do not equal themselves.

    >>> is_known("rouge"), is_known(0), is_known(None), is_known(float("nan"))
    (True, True, False, False)
    """
    try:
        return label is not None and bool(label == label)
    except TypeError:  # pandas.NA will not even say
        return False


def are_known(labels: Sequence[Label]) -> list[bool]:
    if all(map(is_known, set(labels))):  # a long table has few classes
        return [True] * len(labels)
    return list(map(is_known, labels))


def voters(labels: Iterable[Label]) -> list[Label]:
    """The labels that name a class, of which there must be one."""
    if type(labels) is list and set(map(type, labels)) == {str}:  # the usual case, which has nothing to check
        return labels
    known = list(filter(is_known, as_labels(labels)))
    if not known:
        raise EmptyTable
    return known


def as_labels(labels: Iterable[Label]) -> list[Label]:
    """A list of labels, each of which can be the key of a dict."""
    listed = as_list(labels, "a list of labels")
    try:
        hash(tuple(listed))
    except TypeError:
        culprit = next((label for label in listed if not isinstance(label, Hashable)), listed)
        raise WrongType(expected="a label, such as a word or a number", value=culprit) from None
    return listed
