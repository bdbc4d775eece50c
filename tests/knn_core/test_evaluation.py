from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knn_core import Classifier, Table, errors, leave_one_out, manhattan, read_table, score_on
from tests.knn_core.test_classifier import DATA, POINTS

PLACES = st.tuples(st.integers(0, 2), st.integers(0, 1))
PAIRS = st.lists(st.tuples(PLACES, st.sampled_from("abc")), min_size=2)


def check(score, results):
    assert (score.correct, score.total) == (sum(true == got.label for true, got in results), len(results))
    cells = {(true, got): count for true, row in score.confusion.items() for got, count in row.items()}
    assert cells == Counter((true, got.label) for true, got in results)
    assert score.mistakes == [(at, true, got.label) for at, (true, got) in enumerate(results) if true != got.label]
    for level, tally in score.by_hesitation.items():
        right = [true == got.label for true, got in results if got.hesitation == level]
        assert tally == {"correct": sum(right), "total": len(right)}


@given(PAIRS)
def test_each_row_is_classified_by_a_table_without_it(pairs):
    for k, score in leave_one_out(Table.from_pairs(pairs), range(1, 5), manhattan).items():
        results = [
            (label, Classifier(Table.from_pairs(pairs[:at] + pairs[at + 1 :]), k, manhattan).classify(point))
            for at, (point, label) in enumerate(pairs)
        ]
        check(score, results)


@given(PAIRS, st.lists(st.tuples(PLACES, st.sampled_from("abcz")), min_size=1), st.booleans())
def test_test_points_score_as_they_are_classified(pairs, tests, scale):
    table, done = Table.from_pairs(pairs), []
    scores = score_on(table, *zip(*tests, strict=True), range(1, 5), manhattan, scale, done.append)
    assert (list(scores), sum(done)) == ([1, 2, 3, 4][: len(pairs)], len(tests))
    for k, score in scores.items():
        check(score, [(label, Classifier(table, k, manhattan, scale).classify(point)) for point, label in tests])


def test_more_unknown_classes_than_a_byte_holds_are_all_wrong():
    score = score_on(POINTS, [(1, 1)] * 600, range(600), [1])[1]
    assert (score.correct, score.confusion[599]) == (0, {"rouge": 1})


def test_a_test_point_without_a_label_is_not_scored_and_keeps_its_position():
    score = score_on(POINTS, [(1, 1)] * 3, [None, "rouge", "bleu"], [1])[1]
    assert (score.correct, score.total, score.mistakes) == (1, 2, [(2, "bleu", "rouge")])


def test_each_test_point_needs_its_label():
    with pytest.raises(errors.WrongCount):
        score_on(POINTS, [(1, 1), (2, 2)], ["rouge"])
    with pytest.raises(errors.EmptyTable):
        score_on(POINTS, [], [])


def test_iris_scores_and_progress():
    done = []
    scores = leave_one_out(read_table(DATA / "iris.csv"), [1, 5], manhattan, progress=done.append)
    assert (scores[1].correct, sum(done)) == (143, 150)
    scores = leave_one_out(read_table(DATA / "iris.csv"), [1, 5])
    assert (scores[1].correct, scores[5].correct) == (144, 145)


def test_many_duplicates_stay_in():
    table = Table.from_pairs([((0,), "a")] * 3 + [((0,), "b")] * 500 + [((9,), "b")] * 500)
    assert leave_one_out(table, [3])[3].confusion == {"a": {"a": 3}, "b": {"a": 500, "b": 500}}


def test_a_sweep_stops_at_the_rows_there_are():
    assert list(leave_one_out(POINTS, range(1, 16))) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("ks", [[0, 1], [6], [], [1.5]])
def test_an_impossible_k_is_refused(ks):
    with pytest.raises(errors.BadK):
        leave_one_out(POINTS, ks)


def test_one_row_cannot_be_evaluated():
    with pytest.raises(errors.SingleRow):
        leave_one_out(Table.from_pairs([((1,), "a")]))
