import itertools
import math
import subprocess
import sys
import tracemalloc
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.neighbors import KNeighborsClassifier

from knn_core import (
    HESITATIONS,
    Classifier,
    Outcome,
    Table,
    chebyshev,
    errors,
    euclidean,
    manhattan,
    minkowski,
    read_table,
)
from tests import reference

DATA = Path(__file__).parents[2] / "data"
POINTS = read_table(DATA / "points.csv")
PALETTES = [  # few values each, so that ties abound
    [0, 1, 2, 3],
    [0.1, 0.2, 0.3, 0.4, 0.7, -0.1],
    [1000.01, 1000.02, 1000.03, 1000.05],
    [999999, 999998, 0.000001, 0.000002, -0.000001],
    [1e200, 2e200, 3e200, 1.5e-200, 0],
    [1e-30, 2e-30, 3e-30],
]


@st.composite
def problems(draw, palettes=PALETTES):
    width = draw(st.integers(1, 4))
    points = st.tuples(*[st.sampled_from(draw(st.sampled_from(palettes)))] * width)
    pairs = draw(st.lists(st.tuples(points, st.sampled_from("abcd")), min_size=1, max_size=11))
    return pairs, draw(points), draw(st.integers(1, len(pairs)))


def rows_of(neighbours):
    return [neighbour.row - 1 for neighbour in neighbours]


def outcome_of(verdict):
    return Outcome(verdict.label, verdict.votes, verdict.margin, verdict.hesitation, verdict.contenders)


def check(problem, p, distance=None, scale=False):
    pairs, point, k = problem
    rows, labels = zip(*pairs, strict=True)
    classifier = Classifier(Table.from_pairs(pairs), k, distance or minkowski(p), scale)
    verdict = classifier.classify(point)
    nearer, seated, tied_out = reference.seats(rows, point, k, p, scale)
    ranking = reference.ranking([labels[row] for row in seated])
    assert (rows_of(verdict.neighbours), rows_of(verdict.tied_out)) == (seated, tied_out)
    assert list(verdict.votes.items()) == ranking
    assert verdict.margin == ranking[0][1] - (ranking[1][1] if len(ranking) > 1 else 0)
    assert verdict.contenders == reference.contenders(labels, nearer, seated, tied_out)
    assert classifier.predict([point, [1 / 3] * len(point)])[0] == verdict.label == ranking[0][0]
    assert next(classifier.votes([point])).votes == verdict.votes
    assert classifier.outcomes([point]) == [outcome_of(verdict)]
    assert classifier.seats([point]).tolist() == [seated]
    assert list(classifier.verdicts([point])) == [verdict]
    expected = [reference.distance(rows, point, row, p, scale) for row in seated]
    assert [each.distance for each in verdict.neighbours] == pytest.approx(expected, rel=1e-8, abs=0)


@pytest.mark.parametrize("p", [1, 2, math.inf])
@given(problems())
def test_short_decimals_tie_exactly(p, problem):
    check(problem, p)


@given(problems(PALETTES[:3]), st.sampled_from([1, 2, 3, math.inf]), st.booleans())
def test_scaled_values_and_other_orders_keep_their_ties(problem, p, scale):
    check(problem, p, scale=scale)


@given(problems([[48.856614, 48.856616, 48.856618, 48.856611]]), st.sampled_from([1, 2, math.inf]))
def test_longer_decimals_keep_their_ties(problem, p):
    check(problem, p)


@given(problems(PALETTES[:2]), st.booleans())
def test_a_pupils_own_manhattan_answers_as_ours_does(problem, scale):
    check(problem, 1, lambda a, b: sum(abs(x - y) for x, y in zip(a, b, strict=True)), scale)


@given(problems(PALETTES[:2]), st.sampled_from([1, 2, math.inf]), st.sampled_from(["brute", "kd_tree"]))
def test_scikit_learn_answers_the_verdict_or_a_contender(problem, p, algorithm):
    pairs, point, k = problem
    peer = KNeighborsClassifier(k, p=p, algorithm=algorithm).fit(*zip(*pairs, strict=True))
    verdict = Classifier(Table.from_pairs(pairs), k, minkowski(p)).classify(point)
    assert peer.predict([point])[0] in [verdict.label, *verdict.contenders]


@pytest.mark.parametrize("p", [1, 2, 3, math.inf])
@pytest.mark.parametrize("scale", [False, True])
def test_a_column_of_fifteen_digits_hides_no_tie_between_gps_coordinates(p, scale):
    serial = 123456789012345
    pairs = [
        ((serial, 48.856618), "a"),
        ((serial, 48.856614), "b"),
        ((serial, 48.856612), "c"),
        ((serial + 9, 49), "d"),
    ]
    for latitude in (48.856616, 48.856613):
        check((pairs, (serial, latitude), 1), p, scale=scale)


def test_threads_share_a_classifier():
    table = read_table(DATA / "iris.csv")
    points = [(5 + step / 10**places, 3, 4, 1) for step in range(20) for places in (0, 1, 3, 9)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Classifier(table).classify, points)) == list(Classifier(table).verdicts(points))


def test_a_high_order_does_not_overflow():
    table = Table.from_pairs([((3e200, 0), "far"), ((2e200, 2e200), "near")])
    assert Classifier(table, 1, minkowski(5000)).classify((0, 0)).label == "near"
    assert minkowski(5000)((0, 0), (3e200, 0)) == 3e200


def test_a_point_may_be_a_dict_or_an_array():
    classifier = Classifier(POINTS, 3)
    assert classifier.classify({"Y": 5, "x": 7}) == classifier.classify(np.array([7, 5]))
    assert classifier.predict(np.array([[2, 2], [6, 6]])) == ["rouge", "bleu"]
    assert classifier.predict(iter([{"x": 2, "y": 2}])) == ["rouge"]
    assert classifier.predict([]) == classifier.outcomes([]) == classifier.seats([]).tolist() == []


def test_a_constant_column_does_no_harm_when_scaled():
    table = Table.from_pairs([((5, 0), "a"), ((5, 10), "b")])
    assert Classifier(table, 1, manhattan, scale=True).classify((900, 8)).neighbours[0][2:] == ("b", 0.2)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Classifier(POINTS, 0), errors.BadK),
        (lambda: Classifier(POINTS, 7), errors.BadK),
        (lambda: Classifier(POINTS, 2.5), errors.BadK),
        (lambda: Classifier(POINTS, 3, "manhattan"), errors.BadDistance),
        (lambda: Classifier(POINTS, 3, lambda a, b: None).classify((1, 1)), errors.BadDistance),
        (lambda: Classifier(POINTS, 3, lambda a, b: math.nan).classify((1, 1)), errors.BadDistance),
        (lambda: minkowski(0.5), errors.BadOrder),
        (lambda: minkowski(math.nan), errors.BadOrder),
        (lambda: chebyshev((1, 2), (1,)), errors.WrongCount),
        (lambda: Classifier(POINTS).classify((1, 2, 3)), errors.WrongCount),
        (lambda: Classifier(POINTS).predict([(1, 2), (1,)]), errors.WrongCount),
        (lambda: Classifier(POINTS).predict(np.array([1, 2])), errors.WrongCount),
        (lambda: Classifier(POINTS).classify((1, math.nan)), errors.NotANumber),
        (lambda: Classifier(POINTS).classify((1, math.inf)), errors.NotANumber),
        (lambda: Classifier(POINTS).classify((1, "two")), errors.NotANumber),
        (lambda: Classifier(POINTS).classify({"x": 1}), errors.UnknownColumn),
        (lambda: Table.from_pairs([]), errors.EmptyTable),
        (lambda: Table.from_pairs([((1, 2), "a"), ((1,), "b")]), errors.WrongCount),
        (lambda: Table.from_pairs([((1, math.inf), "a")]), errors.NotANumber),
    ],
)
def test_bad_input_is_refused_with_its_facts(call, error):
    with pytest.raises(error) as caught:
        call()
    assert isinstance(caught.value, ValueError)
    assert all(str(fact) in str(caught.value) for fact in caught.value.facts.values())


def test_the_shipped_pupils_cover_every_house_and_hesitation():
    hat = Classifier(read_table(DATA / "poudlard.csv"), 7, manhattan)
    assert len(set(Counter(hat.table.labels).values())) == 1
    newcomers = [(8, 6, 6, 6), (6, 6, 5, 8), (7, 6, 9, 6), (7, 10, 5, 6)]
    assert hat.predict(newcomers) == ["Gryffondor", "Serpentard", "Serdaigle", "Poufsouffle"]
    profiles = list(itertools.product(range(11), repeat=4))
    votes = list(hat.votes(profiles))
    assert hat.predict(profiles) == [each.label for each in votes]
    assert all(0.15 <= count / 14_641 <= 0.35 for count in Counter(each.label for each in votes).values())
    assert {each.hesitation for each in votes} == set(HESITATIONS)


def test_the_lessons_flower_and_point():
    verdict = Classifier(read_table(DATA / "iris.csv"), 5, euclidean).classify((5.7, 3.0, 4.2, 1.2))
    assert (verdict.votes, [each.row for each in verdict.neighbours]) == ({"versicolor": 5}, [96, 97, 89, 100, 95])
    assert Classifier(POINTS, 3).classify((2, 2)).label == "rouge"


def test_the_core_imports_neither_the_bot_nor_heavy_libraries():
    heavy = {"bot", "discord", "scipy", "typst", "pandas", "psutil", "python_calamine"}
    code = f"import sys, knn_core; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=DATA.parent, text=True).strip() == "set()"


def test_ever_more_decimals_do_not_grow_the_memory():
    values = np.random.default_rng(0).integers(0, 9, (2000, 5))
    classifier = Classifier(Table.from_pairs((row, "a") for row in values.tolist()))
    tracemalloc.start()
    for places in range(1, 60):
        classifier.classify([float(f"1e-{places}")] * 5)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 10 * values.nbytes


@pytest.mark.filterwarnings("error")
def test_a_tiny_measure_beside_a_huge_one_overflows_nothing():
    for chance in map(np.random.default_rng, range(10)):
        table = Table.from_pairs(zip(chance.integers(0, 9, (30, 2)) * (1e-300, 1e299), "ab" * 15, strict=True))
        hat, points = Classifier(table, 3, minkowski(3)), chance.integers(0, 9, (12, 2)) * 1e-300
        assert [outcome.votes for outcome in hat.outcomes(points)] == [hat.classify(point).votes for point in points]
