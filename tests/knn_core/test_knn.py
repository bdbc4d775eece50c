"""The lesson's own functions. Their doctests give the examples; these are the edges."""

import math

import pytest

from knn_core import Classifier, Table, chebyshev, euclidean, knn, manhattan, vote

TABLE = Table.from_pairs([((1, 1), "rouge"), ((2.5, 1), "rouge"), ((6, 5), "bleu")])


@pytest.mark.parametrize(
    ("margin", "k", "level"),
    [
        (100, 100, "none"),
        (99, 100, "slight"),
        (2, 5, "slight"),
        (399, 1000, "moderate"),
        (1, 4, "moderate"),
        (249, 1000, "strong"),
        (1, 1000, "strong"),
        (0, 2, "tie"),
    ],
)
def test_each_hesitation_starts_at_its_bound(margin, k, level):
    assert knn.hesitation(margin, k) == level


def test_equal_votes_rank_by_the_nearest_member():
    result = vote(["vert", "rouge", "bleu", "bleu", "rouge"])
    assert (list(result.votes), result.margin, result.hesitation) == (["rouge", "bleu", "vert"], 0, "tie")


@pytest.mark.parametrize(("labels", "margin"), [("aaa", 3), ("abaaa", 3), ("cbaab" + "a" * 5, 5)])
def test_the_margin_is_the_lead_over_the_runner_up_if_any(labels, margin):
    assert vote(list(labels)).margin == margin


def test_a_large_unanimous_vote_has_no_hesitation():
    assert vote(["a"] * 1000).hesitation == "none"


def test_points_without_measures_are_at_no_distance():
    assert manhattan((), ()) == euclidean((), ()) == chebyshev((), ()) == 0


def test_equal_sums_of_squares_have_equal_roots():
    for scale in (1, 7, 9973):
        triples = [(a * scale, b * scale, c * scale) for a in range(25) for b in range(a) for c in range(b)]
        for triple in triples:
            assert euclidean((0, 0, 0), triple) == math.sqrt(sum(side * side for side in triple))


def broken(*arguments, **options):
    raise NotImplementedError


@pytest.mark.parametrize(
    ("function", "distance"),
    [(distance, distance) for distance in (manhattan, euclidean, chebyshev)]
    + [(step, manhattan) for step in (knn.gaps, knn.nearest, knn.vote, knn.hesitation)],
)
def test_a_verdict_needs_the_body_of_each_function(function, distance, monkeypatch):
    monkeypatch.setattr(function, "__code__", broken.__code__)
    with pytest.raises(NotImplementedError):
        Classifier(TABLE, 1, distance).classify((2, 2))
