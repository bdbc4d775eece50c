"""What a board holds, read back from its file and compared with `knn_core`."""

import base64
import json
import math
import re
import zlib
from pathlib import Path
from random import Random

import numpy as np
import pytest

from bot.handouts.board import export, outcomes
from bot.handouts.board.export import make_board
from bot.handouts.board.grid import grids
from bot.tables.method import choose_method
from bot.wording.words import words_for
from tests.bot.conftest import UNSCALED
from tests.bot.handouts.board.tables import built_in, dataset_of, expected, whole_numbers

WORDS = words_for("en")


def unpacked(page):
    packed = json.loads(re.search(rb'id="content">(.*?)</script>', page)[1])
    board = json.loads(zlib.decompress(base64.b64decode(packed["facts"])))
    for name, (width, numbers) in packed["arrays"].items():
        board[f"{name} array"] = np.frombuffer(zlib.decompress(base64.b64decode(numbers)), f"<u{width}")
    return board


def looked_up(board, line, k):
    cell, first = line * board["mostK"] + k - 1, line * board["depth"]
    tied, rivals = int(board["tied array"][cell]), board["contenders"][board["contenders array"][cell]]
    rows = board["seats array"][first : first + k + min(tied, board["tiedListed"])]
    ballot = 0
    for row in rows[:k]:
        ballot = board["following"][ballot][str(board["rows"]["codes"][row])]
    spoken, hesitation, *counts = board["votes"][ballot]
    votes = [[board["classes"][code]["name"], count] for code, count in zip(counts[::2], counts[1::2], strict=True)]
    names = [board["rows"]["names"][row] for row in rows]
    return {
        "winner": votes[0][0],
        "line": board["sentences"][spoken],
        "hesitation": board["sentences"][hesitation],
        "votes": votes,
        "neighbours": names[:k],
        "tied": names[k:],
        "ties": f"{board['tiedLines'][str(tied)]} {rivals or board['says']['noContender']}" if tied else rivals,
    }


def compare(made, count):
    """Some seeded questions, each asked of the board and of `knn_core`. It returns the verdicts."""
    board, points, random, verdicts = unpacked(made.page), made.grid.points(), Random(1), []
    for _ in range(count):
        distance, at = random.randrange(len(board["distances"])), random.randrange(len(points))
        k, p = random.randint(1, board["mostK"]), float(board["distances"][distance]["p"])
        verdict, said = expected(made.method.dataset, points[at], k, p, WORDS)
        assert looked_up(board, distance * len(points) + at, k) == said, (points[at], k, p)
        first = (distance * len(points) + at) * board["mostK"]
        lengths = [board["lengths"][place] for place in board["lengths array"][first : first + k]]
        assert lengths == pytest.approx([each.distance for each in verdict.neighbours], rel=1e-3)
        verdicts.append(verdict)
    return verdicts


def test_the_hat_has_every_profile_and_the_products_answers():
    made = make_board(choose_method(built_in("poudlard")), WORDS)
    assert made.grid.axes == ([*range(11)],) * 4 and made.notes == []
    assert len(made.page) < 3_000_000
    verdicts = compare(made, 1500)
    assert sum(bool(each.tied_out and each.contenders) for each in verdicts) > 100
    assert len({each.hesitation for each in verdicts}) == 5


@pytest.mark.parametrize(
    ("dataset", "p"),
    [
        pytest.param(whole_numbers(3000, 3, 3), math.inf, id="more copies than seats"),
        pytest.param(whole_numbers(300, 8, 40), 3, id="many classes"),
        pytest.param(whole_numbers(200, 12, 3, unit=1 / 3), 2, id="long values"),
        pytest.param(whole_numbers(60, 9, 2, width=1), 2, id="one measure"),
        pytest.param(whole_numbers(40, 9, 2, unit=1e290), 2, id="huge"),
        pytest.param(whole_numbers(4, 9, 2), 1, id="fewer rows than seats"),
        pytest.param(dataset_of([[5, 0]] * 3, "aba"), 1, id="constant"),
    ],
)
def test_a_hard_table_has_the_products_answers(dataset, p, monkeypatch):
    monkeypatch.setattr("bot.handouts.board.grid.MOST_POINTS", 2000)
    made = make_board(choose_method(dataset, p=p), WORDS)
    assert {float(each["p"]) for each in unpacked(made.page)["distances"]} == {1, 2, p}
    assert any(each.tied_out for each in compare(made, 150))


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [(export, "MOST_BYTES", 100_000), (outcomes, "_MOST_BALLOTS", 600), (outcomes, "_MOST_TIES", 300)],
)
def test_past_a_limit_the_grid_is_coarser_and_still_right(module, limit, value, monkeypatch):
    method = choose_method(built_in("iris"))
    finest = make_board(method, WORDS)
    monkeypatch.setattr(module, limit, value)
    made = make_board(method, WORDS)
    assert len(made.grid) < len(finest.grid) and len(made.page) <= export.MOST_BYTES
    compare(made, 30)


def test_the_largest_table_fits():
    random = np.random.default_rng(0)
    made = make_board(choose_method(dataset_of(random.random((100_000, 2)), random.choice([*"abc"], 100_000))), WORDS)
    assert len(made.page) < 3_000_000 and len(made.grid) > 400
    assert "Only 30000 rows are drawn" in made.notes[-1]
    compare(made, 20)


def test_a_grid_has_round_values_around_the_rows_and_a_narrow_measure_keeps_some():
    salary, age = next(grids(dataset_of([[21_300, 18], [88_000, 64]], "ab"))).axes
    assert (salary[:2], salary[-1]) == ([15_500, 16_000], 93_500)
    assert age == [*range(10, 75, 5)]


def test_the_command_writes_the_hat_by_default_the_same_each_time(terminal):
    assert terminal("board").out == "Open board.html in a browser. It needs no network.\n"
    assert terminal("board", "poudlard", "--output", "again.html").status == 0
    assert Path("board.html").read_bytes() == Path("again.html").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "names", "is_chosen"),
    [
        (["iris"], ["Petal length", "Petal width"], True),
        (["iris", "--features", "sepal width,sepal length,petal width"], ["Sepal length", "Petal width"], True),
        (["poudlard", "--features", "wisdom,courage"], ["Wisdom", "Courage"], False),
        (["iris", "--features", "petal width"], ["Petal width"], False),
    ],
)
def test_it_says_which_measures_it_chose(terminal, arguments, names, is_chosen):
    outcome = terminal("board", *arguments)
    board = unpacked(Path("board.html").read_bytes())
    assert [axis["name"] for axis in board["axes"]] == names
    for text in (outcome.out, board["notes"][0]):
        assert (f"best separate the classes: {' and '.join(names)}." in text) == is_chosen


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["--k", 26], "up to k = 25, and k is 26"), (["--output", "board.pdf"], "must end in .html")],
)
def test_a_refusal_names_its_cause_and_writes_nothing(terminal, arguments, said):
    outcome = terminal("board", *arguments)
    assert outcome.status == 2 and said in outcome.err and not list(Path().glob("board.*"))


def test_unequal_ranges_are_said_without_an_option_that_the_board_lacks(terminal, write):
    said = terminal("board", write("prices.csv", UNSCALED)).out
    assert "⚠" in said and "prix" in said and "--scale" not in said


def test_a_table_that_never_fits_is_refused(terminal, monkeypatch):
    monkeypatch.setattr(export, "MOST_BYTES", 1000)
    assert "does not fit in a board" in terminal("board", "points").err


def test_the_kit_has_the_board_if_there_can_be_one(terminal):
    assert "board.html" in terminal("kit", "points", "--k", 2).out
    assert unpacked(Path("kit/board.html").read_bytes())["start"]["k"] == 2
    assert terminal("kit", "--k", 26, "--output", "wide").status == 0
    assert Path("wide/table.csv").exists() and not Path("wide/board.html").exists()


@pytest.mark.parametrize(
    ("highest", "values"), [(9, range(11)), (20, range(0, 21, 2)), (10**9, range(0, 10**9 + 1, 10**8))]
)
def test_a_file_of_houses_gets_the_hats_sliders(terminal, write, highest, values):
    lines = ["Courage;Ambition;Esprit;Bonté;Maison", f"{highest};4;7;3;Gryffondor", "8;4;6;5;Gryffondor"]
    lines += ["2;9;6;1;Serpentard", "3;8;7;2;Serpentard", "5;2;9;4;Serdaigle", "4;3;3;9;Poufsouffle"]
    assert terminal("board", write("classe.csv", "\n".join(lines))).status == 0
    assert [axis["values"] for axis in unpacked(Path("board.html").read_bytes())["axes"]] == [[*values]] * 4
