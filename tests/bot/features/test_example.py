"""The example on which a board opens, and the shipped tables that are made to show something."""

import re
from dataclasses import replace

import pytest

from bot.features.example import HERMIONE, clear_example, round_points
from bot.settings.config import load_config
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from tests.bot.conftest import ROOT

BIRDS, MUSHROOMS = (str(ROOT / "data" / name) for name in ("oiseaux.csv", "champignons.csv"))


def method_of(table):
    return choose_method(open_dataset(load_config(None), str(table)))


def test_the_hat_opens_on_hermione():
    assert tuple(clear_example(method_of("poudlard")).point) == HERMIONE


@pytest.mark.parametrize("table", ["poudlard", "iris", "points", BIRDS, MUSHROOMS])
def test_a_shipped_table_always_opens_on_the_same_clear_vote(table):
    example = clear_example(method_of(table))
    assert example.verdict.margin > 0 and not example.verdict.contenders
    assert example.point == clear_example(method_of(table)).point


def test_scaling_changes_the_class_of_the_first_bird():
    method = method_of(BIRDS)
    scaled = replace(method, scale=True)
    example = clear_example(method, unlike=scaled)
    assert scaled.classifier().classify(example.point).label != example.verdict.label


def test_points_are_written_no_more_finely_than_the_table():
    assert all(value == round(value, 1) for point in round_points(method_of("iris").dataset) for value in point)


def test_a_table_with_no_clear_vote_still_has_an_example(write):
    method = replace(method_of(write("same.csv", "x,y,class\n1,2,a\n1,2,b\n3,4,a\n3,4,b\n")), k=2)
    assert clear_example(method).verdict.margin == 0


def test_the_mushrooms_show_that_k_can_be_too_small_or_too_large(terminal):
    right = {
        int(k): int(count) for count, k in re.findall(r"(\d+)/50 · k = (\d+)", terminal("evaluate", MUSHROOMS).out)
    }
    assert min(right[k] for k in range(5, 10)) >= max(right[1], right[25]) + 6
