"""Each array form, against the plain form that it stands for."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knn_core import ties, vote
from knn_core.fast import counts
from knn_core.fast.copies import first_copies
from knn_core.fast.scan import lowest
from knn_core.fast.settling import smallest
from knn_core.fast.votes import winners

DECIMALS = st.builds(
    lambda digits, power: float(f"{digits}e{power}"), st.integers(-(10**7), 10**7), st.integers(-30, 30)
)
VALUES = st.floats(-1e300, 1e300) | DECIMALS | DECIMALS.map(lambda value: value * 0.1)


@given(st.lists(st.integers(0, 3), min_size=1, max_size=9), st.sampled_from([1, 40]))
def test_a_batch_votes_as_a_single_point_does(codes, times):
    seats = [codes * times, codes[::-1] * times]
    winner, margin = winners(np.array(seats).T)
    assert list(zip(winner, margin, strict=True)) == [(vote(each).label, vote(each).margin) for each in seats]


@given(st.lists(VALUES, min_size=1))
def test_short_values_are_told_as_one_by_one(values):
    assert counts.are_short(np.array(values)).tolist() == [ties.has_digits(value, 6) for value in values]


@given(VALUES)
def test_a_count_is_the_value_as_written(value):
    places = counts.common_places(np.array([value]))
    if places is None:
        assert not ties.has_digits(value, 6) or not 1e-16 < abs(value) < 1e11
    else:
        assert counts.to_counts(np.array([value]), places).item() == ties.as_written(value).scaleb(places)


@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from([0.1, 1e-30, 2e-30])), min_size=4), st.integers(1, 3))
def test_the_first_copies_of_a_row_are_never_set_aside(rows, k):
    needed = {at for at, row in enumerate(rows) if rows[:at].count(row) < k}
    assert needed <= set(first_copies(np.array(rows).T, k).tolist())


@pytest.mark.parametrize("dtype", [np.int16, np.int32, np.int64])
@pytest.mark.parametrize("shape", [(50, 300), (300, 5)])
def test_smallest_is_the_start_of_a_sort(dtype, shape):
    keys = np.random.default_rng(1).permutation(32_768)[: math.prod(shape)].reshape(shape).astype(dtype)
    assert (smallest(keys.copy(), 4) == np.sort(keys, axis=0)[:4]).all()


@pytest.mark.parametrize("size", [40, 1003, 9001])
def test_lowest_is_the_start_of_a_sort(size):
    values = np.random.default_rng(1).random((200, size))
    assert (lowest(values, 5)[0] == values.argsort(axis=1)[:, :5]).all()
