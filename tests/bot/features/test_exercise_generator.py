import math
from collections import Counter

import pytest

from bot.features.exercise.generator import make_exercise
from bot.features.exercise.reply import statement
from bot.features.exercise.sources import RandomPoints, TableRows
from bot.settings.config import load_config
from bot.tables.dataset import Dataset
from bot.tables.opening import open_dataset
from bot.tables.subjects import Subject
from bot.wording.errors import Refusal
from bot.wording.words import words_for
from knn_core import Table
from tests import reference

WORDS = words_for("en")


def source_of(name):
    return TableRows(open_dataset(load_config(None), name)) if name else RandomPoints(WORDS)


def source_from(pairs):
    return TableRows(Dataset("t", None, Subject(), Table.from_pairs(pairs)))


@pytest.mark.parametrize(("name", "count"), [("", 1500), ("poudlard", 400), ("iris", 400)])
def test_every_exercise_has_one_right_answer_and_no_bet_pays(name, count):
    source, wins, chances = source_of(name), Counter(), Counter()
    for seed in range(count):
        exercise = make_exercise(source, seed)
        table, k, label = exercise.table, exercise.method.k, exercise.verdict.label
        assert 8 <= len(table) == len(set(table.names)) <= 10 and k in (3, 5)
        assert len(table.features) == (4 if name == "poudlard" else 2)
        _, seated, tied_out = reference.seats(table.values.tolist(), exercise.point, k, exercise.method.p)
        votes = reference.ranking([table.labels[row] for row in seated])
        assert not tied_out and votes[0][0] == label and (len(votes) == 1 or votes[0][1] > votes[1][1])
        bets = {
            "first": table.labels[0],
            "last": table.labels[-1],
            "largest": Counter(table.labels).most_common(1)[0][0],
        }
        for bet, guess in (bets | {each: each for each in table.classes}).items():
            wins[bet] += guess == label
            chances[bet] += 1 / len(table.classes)
        wins["nearest"] += table.labels[seated[0]] == label
        wins["unanimous"] += len(votes) == 1
    assert all(abs(wins[bet] - expected) < 3 * math.sqrt(expected) for bet, expected in chances.items())
    assert 0.4 < wins["nearest"] / count < 0.6 and wins["unanimous"] < count / 10  # setosa stands apart


def test_by_default_the_rows_are_lettered_points_with_whole_coordinates():
    exercise = make_exercise(RandomPoints(WORDS), 1)
    table = exercise.table
    assert "ABCDEFGHIJ".startswith("".join(table.names)) and exercise.method.p == 2
    assert all(value == int(value) for value in [*table.values.ravel(), *exercise.point])


def test_a_tables_exercise_has_some_of_its_rows_and_its_distance():
    source = source_of("poudlard")
    whole, exercise = source.dataset.table, make_exercise(source, 1)
    table = exercise.table
    rows = [set(zip(each.names, map(tuple, each.values.tolist()), each.labels, strict=True)) for each in (table, whole)]
    assert rows[0] < rows[1] and exercise.method.p == 1


def test_a_seed_gives_the_same_exercise_in_either_language():
    english, french = (make_exercise(RandomPoints(words_for(language)), 42) for language in ("en", "fr"))
    assert english.point == french.point != make_exercise(RandomPoints(WORDS), 43).point
    assert [row[:2] for row in english.verdict.neighbours] == [row[:2] for row in french.verdict.neighbours]


@pytest.mark.parametrize("k", range(1, 10))
@pytest.mark.parametrize("p", [1, 2, 3, math.inf])
def test_any_k_and_distance_can_be_asked_for(k, p):
    verdict = make_exercise(RandomPoints(WORDS), 0, k, p).verdict
    assert len(verdict.neighbours) == k and verdict.margin and not verdict.tied_out


@pytest.mark.parametrize(
    ("pairs", "reason"),
    [
        ([((at, at), "ab"[at % 2]) for at in range(7)], "exercise_rows"),
        ([((at, at), "a") for at in range(20)], "exercise_classes"),
        ([((at, at), f"c{at}") for at in range(20)], "exercise_classes"),
        ([((at % 3, 0), "ab"[at % 2]) for at in range(20)], "exercise_ties"),
    ],
)
def test_a_table_that_cannot_give_one_is_refused_with_the_reason(pairs, reason):
    with pytest.raises(Refusal, match=reason):
        make_exercise(source_from(pairs), 0)


def test_a_table_of_just_eight_uneven_rows_gives_one():
    places = [(0, 0), (1, 3), (4, 1), (2, 6), (7, 2), (9, 9), (5, 8), (8, 5)]
    source = source_from(zip(places, "aaaaabbb", strict=True))
    assert {make_exercise(source, seed).verdict.label for seed in range(20)} == {"a", "b"}


def test_the_classes_keep_their_order_when_the_language_changes():
    english, french = (make_exercise(RandomPoints(words_for(language)), 1, 3) for language in ("en", "fr"))
    assert (english.classes, french.classes) == (("blue", "green", "red"), ("bleu", "vert", "rouge"))


def test_long_decimals_are_rounded_and_the_exercise_says_so():
    exercise = make_exercise(source_from([((at / 7, at * at % 17 / 3), "ab"[at % 2]) for at in range(40)]), 0)
    assert all(value == round(value, 1) for value in [*exercise.table.values.ravel(), *exercise.point])
    assert "values are rounded" in statement(exercise, WORDS).lines[-1]
    assert "rounded" not in statement(make_exercise(source_of("iris"), 0), WORDS).lines[-1]


def test_a_table_whose_rows_mostly_coincide_gives_exercises():
    places = [(0, 0)] * 6 + [(at * 3 % 7, at * at % 11) for at in range(1, 5)]
    source = source_from([((x + 5 * code, y), "ab"[code]) for code in (0, 1) for x, y in places * 20])
    assert all(len({*map(tuple, make_exercise(source, seed).method.dataset.table.values)}) == 10 for seed in range(10))
