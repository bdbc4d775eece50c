import decimal
import itertools
import math
from decimal import Decimal

import pytest

from knn_core import Classifier, Table, errors, euclidean, manhattan, ties
from tests import reference


def seated_and_tied(values, point, k=1, distance=manhattan, scale=False):
    table = Table.from_pairs((row if isinstance(row, tuple) else (row,), "a") for row in values)
    classifier = Classifier(table, k, distance, scale)
    verdict = classifier.classify(point)
    seated = [each.row - 1 for each in verdict.neighbours]
    assert classifier.seats([point]).tolist() == [seated]
    return seated, [each.row - 1 for each in verdict.tied_out]


@pytest.mark.parametrize("distance", [manhattan, euclidean, lambda a, b: abs(a[0] - b[0])])
@pytest.mark.parametrize("size", [1, 1e-6, 1e6])
def test_long_distances_tie_to_twelve_digits_and_no_fewer(distance, size):
    assert seated_and_tied([1.0000000000009 * size, size], (0,), 1, distance) == ([0], [1])
    assert seated_and_tied([1.0000000000011 * size, size], (0,), 1, distance) == ([1], [])


def test_a_tie_does_not_spread_from_one_distance_to_the_next():
    assert seated_and_tied([1.0000000000016, 1.0000000000008, 1.0], (0,)) == ([1], [2])


def test_six_digits_are_exact_and_seven_have_the_tolerance():
    rows = [(0, 0.001), (0, 0)]
    assert seated_and_tied(rows, (999_999, 0), 1, euclidean) == ([1], [])
    assert seated_and_tied(rows, (999_999.1, 0), 1, euclidean) == ([0], [1])


def test_dust_is_no_part_of_a_value_but_a_sixteenth_digit_is():
    assert seated_and_tied([0.1 + 0.2, 0.3], (0.3,)) == ([0], [1])
    assert seated_and_tied([1700000000.000001, 1700000000.0], (1700000000,)) == ([1], [])
    assert ties.as_written(math.nextafter(1.23456789012, 2)) == Decimal("1.23456789012")
    assert ties.as_written(math.nextafter(1.234567890123, 2)) != Decimal("1.234567890123")
    assert ties.has_digits(0.0, 1)


def test_the_callers_decimal_settings_change_nothing():
    with decimal.localcontext(prec=2):
        assert seated_and_tied([1.0002, 1.0001], (1e-9,)) == ([1], [])
        assert seated_and_tied([1.0002, 1.0001, 0], (0.9,), scale=True) == ([1], [])


def test_a_scaled_gap_is_never_infinite():
    table = Table.from_pairs([((0,), "a"), ((1e-300,), "b")])
    assert Classifier(table, 1, scale=True).classify((1e300,)).neighbours[0].distance == 1e300


def test_a_bad_distance_is_named_in_the_error():
    with pytest.raises(errors.BadDistance, match="inf"):
        ties.own_distances((0,), [(1,)], lambda a, b: math.inf)


def test_contenders_are_those_of_trying_every_choice():
    groups = [list(each) for size in range(5) for each in itertools.combinations_with_replacement("abc", size)]
    for nearer, tied in itertools.product(groups, groups):
        labels, rows = nearer + tied, list(range(len(nearer + tied)))
        for k in range(len(nearer) + 1, len(labels) + 1):
            winner = reference.ranking(labels[:k])[0][0]
            expected = reference.contenders(labels, rows[: len(nearer)], rows[:k], rows[k:])
            assert ties.contenders(winner, nearer, tied, seats=k - len(nearer)) == expected


def test_the_winner_is_no_contender_under_an_equal_label():
    assert ties.contenders(1, [], [1.0, 2.0], seats=1) == [2.0]


@pytest.mark.parametrize("swaps", [0, 1, 3, 10])
def test_each_swap_closes_the_margin_by_two(swaps):
    assert [margin for margin in range(30) if ties.may_overturn(margin, swaps)] == list(range(2 * swaps + 1))


def test_a_neighbour_is_not_tied_out():
    assert ties.tied_out({row: float("4") for row in range(4)}, neighbours=[0, 1]) == [2, 3]


def test_a_size_gives_back_its_distance():
    assert [ties.distance_of_size(Decimal(9), distance) for distance in (euclidean, manhattan)] == [3, 9]


def test_a_constant_measure_adds_nothing_when_scaled():
    assert ties.close_distances((9, 1), [(5, 0)], manhattan, [Decimal(0), Decimal(4)]) == [0.25]


def test_a_distance_of_ones_own_may_be_negative():
    assert ties.merged([-2.0, -3.0, 0.0]) == [-2.0, -3.0, 0.0]


def test_contenders_of_any_type_are_sorted_as_text():
    assert ties.contenders("a", [], ["a", 2, "b", 10], seats=1) == [10, 2, "b"]
