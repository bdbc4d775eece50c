from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knn_core import Classifier, Table, errors, leave_one_out, manhattan, read_table
from tests.knn_core.test_classifier import DATA, POINTS


@given(st.lists(st.tuples(st.tuples(st.integers(0, 2), st.integers(0, 1)), st.sampled_from("abc")), min_size=2))
def test_each_row_is_classified_by_a_table_without_it(pairs):
    for k, score in leave_one_out(Table.from_pairs(pairs), range(1, 5), manhattan).items():
        results = [
            (label, Classifier(Table.from_pairs(pairs[:at] + pairs[at + 1 :]), k, manhattan).classify(point))
            for at, (point, label) in enumerate(pairs)
        ]
        assert (score.correct, score.total) == (sum(true == got.label for true, got in results), len(pairs))
        cells = {(true, got): count for true, row in score.confusion.items() for got, count in row.items()}
        assert cells == Counter((true, got.label) for true, got in results)
        for level, tally in score.by_hesitation.items():
            right = [true == got.label for true, got in results if got.hesitation == level]
            assert tally == {"correct": sum(right), "total": len(right)}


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
