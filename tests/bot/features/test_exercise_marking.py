import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.exercise.generator import Exercise, make_exercise
from bot.features.exercise.marking import asked_row, mark_class, mark_distance, mark_neighbours, read_distance
from bot.features.exercise.sources import TableRows
from bot.features.verdict.asking import ask
from bot.settings.config import load_config
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.opening import open_dataset
from bot.tables.subjects import Subject
from bot.wording.words import words_for
from knn_core import Table

ROWS = [((4, 1), "red"), ((3, 4), "blue"), ((5, 3), "red"), ((9, 9), "blue"), ((0, 9), "blue"), ((3, 5.8), "blue")]


def exercise(p, rows=ROWS):
    method = Method(Dataset("", "t", Subject(), Table.from_pairs(rows)), min(3, len(rows)), p, False)
    every_row = ask(replace(method, k=len(rows)), (3, 3)).verdict.neighbours
    return Exercise(method, (3, 3), ask(method, (3, 3)).verdict, every_row, ("blue", "red"), is_rounded=False)


@pytest.mark.parametrize(
    ("p", "typed", "slip"),
    [
        (2, typed, None)
        for typed in ("2,24", "2.236", "2,2", "2,23", "√5", "racine de 5", "Racine carrée de 5", "sqrt(5)")
    ]
    + [(2, typed, None) for typed in ("V5", "d = √5 ≈ 2,24", "root of 5", "rac(5)", "2,236…", "2.24 cm")]
    + [(2, "5", "no_root"), (2, "3", "other_distance"), (2, "√3", "sign_squared"), (2, "√65", "added")]
    + [(2, "2", "rough"), (2, "-2,24", "negative"), (2, "2,25", "distance"), (2, "√6", "distance")]
    + [(1, "3", None), (1, "3,0", None), (1, "2,24", "other_distance"), (1, "-1", "sign"), (1, "2,99", "distance")],
)
def test_a_distance_is_right_in_any_form_or_gets_its_cause(p, typed, slip):
    assert mark_distance(exercise(p, ROWS[:1]), read_distance(typed)) == slip


@pytest.mark.parametrize("p", [1, 2])
def test_whatever_a_right_calculation_prints_is_right(p):
    source = TableRows(open_dataset(load_config(None), "iris"))
    for task in (make_exercise(source, seed, p=p) for seed in range(40)):
        row = task.table.values[asked_row(task).row - 1]
        distance = sum(abs(a - b) ** p for a, b in zip(task.point, row, strict=True)) ** (1 / p)
        mantissa, exponent = f"{distance:.3e}".split("e")
        for typed in (f"{distance}", repr(distance), f"{distance:e}", f"{mantissa} × 10^{int(exponent)}"):
            assert mark_distance(task, read_distance(typed)) is None, typed


@pytest.mark.parametrize(("typed", "slip"), [("7,07", None), ("7", "rough"), ("70.7e-1", None), ("7.07e1", "distance")])
def test_a_whole_number_will_not_do_for_a_root_and_an_exponent_counts(typed, slip):
    assert mark_distance(exercise(2, [((8, 8), "red")]), read_distance(typed)) == slip


@given(st.text() | st.text("√racinede0123456789,.()- =*/^⁻³"))
def test_anything_typed_is_read_or_set_aside(text):
    typed = read_distance(text)
    assert typed is None or mark_distance(exercise(2), typed) in {
        None,
        *re.findall(r"exercise\.slip\.(\w+)", " ".join(words_for("en").catalogue)),
    }


def test_the_row_asked_for_is_not_in_line_with_the_newcomer():
    assert asked_row(exercise(2, [ROWS[1], ROWS[0]])).row == 2


@pytest.mark.parametrize(
    ("picked", "slip"),
    [
        ([2, 0, 1], None),
        ([0, 1, 2, 5], "too_many"),
        ([1, 2], "too_few"),
        ([1, 2, 5], "other_distance"),
        ([3, 4, 5], "farthest"),
        ([0, 1, 3], "neighbours"),
    ],
)
def test_the_neighbours_are_marked(picked, slip):
    assert mark_neighbours(exercise(2), picked) == slip


def test_the_nearest_row_in_place_of_the_vote_is_named():
    assert [mark_class(exercise(2), label) for label in ("red", "blue", "green")] == [None, "nearest_alone", "vote"]
