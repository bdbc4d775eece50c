"""Shortlists must never change an answer: a batch gives what measuring every row gives."""

import math

import numpy as np
import pytest

from knn_core import Classifier, Table, minkowski
from knn_core.fast import batch as search
from knn_core.fast import settling
from tests import reference

KINDS = {
    "full of ties": lambda random, shape: random.integers(0, 6, shape) / 10,
    "three decimals": lambda random, shape: random.integers(0, 10_000, shape) / 1000,
    "seventeen digits": lambda random, shape: random.normal(size=shape),
    "far from zero": lambda random, shape: (900_000 + random.integers(0, 40, shape)) / 100,
    "outliers": lambda random, shape: random.integers(0, 50, shape) * np.where(random.random(shape) < 0.002, 1e9, 1),
    "huge": lambda random, shape: random.integers(-9, 9, shape) * 2.0**900,
    "all alike": lambda random, shape: np.ones(shape),
}


def problem(kind, rows, width, points):
    random = np.random.default_rng(7)
    values = KINDS[kind](random, (rows + points, width))
    table = Table.from_pairs(zip(values[:rows], random.integers(0, 5, rows).tolist(), strict=True))
    return table, np.vstack([values[rows:], values[:2], np.full((1, width), 1e15), np.full((1, width), 0.05)])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("p", "scale"), [(1, False), (2, False), (2, True), (3, False), (40, False), (math.inf, False)]
)
@pytest.mark.parametrize(("width", "tree"), [(2, True), (2, False), (7, False)])
def test_a_batch_agrees_with_single_points(kind, p, scale, width, tree, monkeypatch):
    monkeypatch.setattr(search, "TREE_WORK", 0 if tree else math.inf)
    table, points = problem(kind, 1600, width, 32)
    classifier = Classifier(table, 5, minkowski(p), scale)
    singles = [classifier.classify(point) for point in points]
    assert list(classifier.verdicts(points)) == singles
    assert [list(each.votes.items()) for each in classifier.votes(points)] == [list(v.votes.items()) for v in singles]


@pytest.mark.parametrize("p", [1, 2, math.inf])
def test_a_batch_agrees_with_the_reference(p):
    table, points = problem("far from zero", 800, 3, 100)
    verdicts = list(Classifier(table, 7, minkowski(p)).verdicts(points))
    for point, verdict in list(zip(points.tolist(), verdicts, strict=True))[::12]:
        _, seated, tied_out = reference.seats(table.values.tolist(), point, 7, p)
        assert [each.row - 1 for each in verdict.neighbours + verdict.tied_out] == seated + tied_out


@pytest.mark.parametrize("dtype", [np.int16, np.int32, np.int64])
@pytest.mark.parametrize("shape", [(50, 300), (300, 5)])
def test_smallest_is_the_start_of_a_sort(dtype, shape):
    keys = np.random.default_rng(1).permutation(32_768)[: math.prod(shape)].reshape(shape).astype(dtype)
    assert (settling.smallest(keys.copy(), 4) == np.sort(keys, axis=0)[:4]).all()
