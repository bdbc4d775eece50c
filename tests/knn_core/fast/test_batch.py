"""Speed must never change an answer: shortlists and batches give what the lesson gives on every row."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knn_core import Classifier, Table, knn, leave_one_out, minkowski, ties
from knn_core.fast import batch, one_point
from tests import reference
from tests.knn_core.test_classifier import outcome_of, rows_of

KINDS = {
    "full of ties": lambda random, shape: random.integers(0, 6, shape) / 10,
    "clustered": lambda random, shape: random.normal(5, 1, shape).round(1),
    "three decimals": lambda random, shape: random.integers(0, 10_000, shape) / 1000,
    "dusty": lambda random, shape: random.integers(0, 30, shape) * 0.1,
    "thirds": lambda random, shape: random.integers(0, 30, shape) / 3,
    "seventeen digits": lambda random, shape: random.normal(size=shape),
    "far from zero": lambda random, shape: (900_000 + random.integers(0, 40, shape)) / 100,
    "fifteen digits": lambda random, shape: (488_566_140_000_000 + random.integers(0, 40, shape)) / 1e13,
    "outliers": lambda random, shape: random.integers(0, 50, shape) * np.where(random.random(shape) < 0.002, 1e9, 1),
    "huge": lambda random, shape: random.integers(-9, 9, shape) * 2.0**900,
    "tiny": lambda random, shape: random.choice([0, 1e-300, 2e-300, 3e-300, 5e-324], shape),
    "all alike": lambda random, shape: np.ones(shape),
}
STRANGE = [0.05, 1 / 3, 99_999, 1e12, 1e15, -1e300, 1e-300]
ORDERS = [(1, False), (2, False), (2, True), (3, False), (20, False), (100, False), (math.inf, False)]


def problem(kind, rows, width, points, seed=7, strange=STRANGE):
    random = np.random.default_rng(seed)
    values = KINDS[kind](random, (rows + points, width))
    table = Table.from_pairs(zip(values[:rows], random.integers(0, 3, rows).tolist(), strict=True))
    return table, np.vstack([values[rows:], values[:2], *[[value, *values[0, 1:]] for value in strange]])


def by_the_lesson(table, point, k, p, scale):
    """The neighbours and the rows tied out, with no shortlist and no numpy."""
    rows = table.values.tolist()
    is_short = all(ties.has_digits(value, 6) for value in set(itertools.chain(point, *rows)))
    if is_short and p in (1, 2, math.inf) and not scale:
        distances = ties.exact_sizes(point, rows, minkowski(p))
    else:
        spans = [ties.span(min(column), max(column)) for column in zip(*rows, strict=True)]
        distances = ties.close_distances(point, rows, minkowski(p), spans if scale else None)
    neighbours = knn.nearest(range(len(rows)), k, distances.__getitem__)
    return neighbours, ties.tied_out(dict(enumerate(distances)), neighbours)


def check_batch(classifier, points):
    singles = [classifier.classify(point) for point in points]
    assert list(classifier.verdicts(points)) == singles
    assert classifier.seats(points).tolist() == [rows_of(verdict.neighbours) for verdict in singles]
    assert classifier.outcomes(points) == list(map(outcome_of, singles))
    assert classifier.predict(points) == [verdict.label for verdict in singles]
    return singles


@settings(max_examples=200)
@given(
    kind=st.sampled_from(list(KINDS)),
    order=st.sampled_from(ORDERS),
    width=st.integers(1, 4),
    k=st.integers(1, 9),
    tree=st.booleans(),
    crowd=st.sampled_from([0, 2000]),
    strange=st.lists(st.sampled_from(STRANGE), max_size=2),
    seed=st.integers(0, 1000),
)
def test_every_way_agrees_with_the_lesson(kind, order, width, k, tree, crowd, strange, seed):
    table, points = problem(kind, 160, width, 4, seed, strange)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batch, "SHORTLIST_WORK", 0)
        patch.setattr(batch, "TREE_WORK", 0 if tree else math.inf)
        patch.setattr(batch, "CROWD", crowd)
        patch.setattr(one_point, "CROWD", crowd)
        verdicts = check_batch(Classifier(table, k, minkowski(order[0]), order[1]), points)
    for point, verdict in zip(points.tolist(), verdicts, strict=True):
        assert (rows_of(verdict.neighbours), rows_of(verdict.tied_out)) == by_the_lesson(table, point, k, *order)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("p", "scale"), ORDERS)
@pytest.mark.parametrize(("width", "tree"), [(2, True), (7, False)])
def test_a_batch_agrees_with_single_points_on_a_long_table(kind, p, scale, width, tree, monkeypatch):
    monkeypatch.setattr(batch, "SHORTLIST_WORK", 0)
    monkeypatch.setattr(batch, "TREE_WORK", 0 if tree else math.inf)
    table, points = problem(kind, 1000, width, 12, strange=[0.05, 1e15] if p == 2 else [])
    check_batch(Classifier(table, 5, minkowski(p), scale), points)


@pytest.mark.parametrize("p", [1, 2, math.inf])
@pytest.mark.parametrize("k", [1, 7])
def test_several_chunks_agree_with_single_points_and_the_reference(p, k, monkeypatch):
    monkeypatch.setattr(batch, "TREE_WORK", 0)
    table, points = problem("clustered", 2000, 2, 800, strange=[99_999])
    verdicts = check_batch(Classifier(table, k, minkowski(p)), points)
    for point, verdict in list(zip(points.tolist(), verdicts, strict=True))[::-300]:
        _, seated, tied_out = reference.seats(table.values.tolist(), point, k, p)
        assert rows_of(verdict.neighbours + verdict.tied_out) == seated + tied_out


def test_more_classes_than_a_byte_holds_have_their_contenders():
    table = Table.from_pairs(((row % 20,), row) for row in range(300))
    check_batch(Classifier(table, 3), np.arange(40)[:, None] / 2)


def test_a_far_point_has_few_rows_measured_in_plain_python(monkeypatch):
    table, _ = problem("three decimals", 2000, 3, 0)
    measured, exact_sizes = [], ties.exact_sizes
    monkeypatch.setattr(ties, "exact_sizes", lambda *given: measured.extend(given[1]) or exact_sizes(*given))
    Classifier(table, 5).classify([1e300] * 3)
    assert 5 <= len(measured) <= 10


def test_slow_points_are_reported_as_they_are_done(monkeypatch):
    monkeypatch.setattr(batch.time, "monotonic", itertools.count().__next__)  # each look at the clock takes a second
    table, done = problem("clustered", 20, 2, 0)[0], []
    leave_one_out(table, [1], lambda a, b: abs(a[0] - b[0]), progress=done.append)
    assert done == [1] * 20
