"""What `board` says and writes, read back from the file with no browser."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest

from tests.bot.conftest import ROOT, UNSCALED

HOUSES = """Courage;Ambition;Esprit;Bonté;Maison
{};4;7;3;Gryffondor
8;4;6;5;Gryffondor
2;9;6;1;Serpentard
3;8;7;2;Serpentard
5;2;9;4;Serdaigle
4;3;3;9;Poufsouffle
"""
PUPILS = "Nom,taille,poids,note,groupe\n" + "".join(
    f"élève {chr(97 + at)},{150 + at * 7 % 20},{40 + at * 3 % 17},{at * 5 % 13}.125,{'ab'[at % 2]}\n"
    for at in range(12)
)


def page(path="board.html"):
    return Path(path).read_text("utf-8")


def content(path="board.html"):
    return json.loads(re.search('id="content">(.*?)</script>', page(path))[1])


def names_of(board):
    return [measure["name"] for measure in board["measures"]]


def random_table(rows, width, places):
    """Only the last two measures tell the classes apart."""
    values = np.random.default_rng(0).random((rows, width))
    values[::2, -2:] += 1
    lines = [",".join([*map(str, row), "ab"[at % 2]]) for at, row in enumerate(values.round(places).tolist())]
    return "\n".join([",".join([*(f"m{at}" for at in range(width)), "class"]), *lines])


def test_it_writes_the_hat_by_default_the_same_each_time(terminal):
    assert terminal("board").out.endswith("Open board.html in a browser. It needs no network.\n")
    assert terminal("board", "poudlard", "--output", "again.html").status == 0
    assert Path("board.html").read_bytes() == Path("again.html").read_bytes()
    start = {"shown": [0, 1, 2, 3], "point": [8, 6, 6, 6], "k": 7, "distance": "manhattan", "isScaled": False}
    assert content()["start"] == start


@pytest.mark.parametrize("table", ["poudlard", "iris", ROOT / "data/champignons.csv"])
def test_a_class_sized_board_is_light(terminal, table):
    assert terminal("board", table).status == 0
    assert Path("board.html").stat().st_size < 200_000


def test_it_says_which_columns_the_page_gives_away(terminal, write):
    said = terminal("board", write("pupils.csv", PUPILS)).out
    assert re.search("can read these columns, for every row: Nom, taille, poids, note(,| and) groupe.", said)
    assert names_of(content()) == ["taille", "poids", "note"] and content()["names"][0] == "élève a"


def test_a_measure_left_out_of_features_is_nowhere_in_the_page(terminal, write):
    said = terminal("board", write("pupils.csv", PUPILS), "--features", "taille,poids").out
    assert re.search("for every row: Nom, taille, poids(,| and) groupe.", said)
    assert names_of(content()) == ["taille", "poids"] and "5.125" not in page()


@pytest.mark.parametrize(
    ("arguments", "names", "is_chosen"),
    [
        (["iris"], ["Petal length", "Petal width"], True),
        (["iris", "--features", "sepal width,sepal length,petal width"], ["Sepal length", "Petal width"], True),
        (["poudlard", "--features", "wisdom,courage"], ["Wisdom", "Courage"], False),
        (["iris", "--features", "petal width"], ["Petal width"], False),
    ],
)
def test_it_says_on_which_measures_it_opens(terminal, arguments, names, is_chosen):
    said, board = terminal("board", *arguments).out, content()
    assert [names_of(board)[at] for at in board["start"]["shown"]] == names
    for text in (said, page()):
        assert (f"best separate the classes: {' and '.join(names)}." in text) == is_chosen


def test_the_options_set_where_it_starts(terminal):
    terminal("board", "iris", "--k", 9, "--distance", 3, "--scale")
    board = content()
    assert [board["start"][key] for key in ("k", "distance", "isScaled")] == [9, "3", True]
    assert [each["key"] for each in board["distances"]] == ["manhattan", "euclidean", "3", "chebyshev"]


def test_unequal_ranges_are_said_unless_the_board_is_scaled(terminal, write):
    table = write("prices.csv", UNSCALED)
    said = terminal("board", table).out
    assert "⚠" in said and "prix" in said and "Try “Scale” in the page." in said
    assert "⚠" not in terminal("board", table, "--scale").out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--k", 26], "up to k = 25, and k is 26"),
        (["--output", "board.pdf"], "must end in .html"),
        (["iris", "--features", "thorns"], "thorns"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(terminal, arguments, said):
    outcome = terminal("board", *arguments)
    assert outcome.status == 2 and said in outcome.err and not list(Path().glob("board.*"))


@pytest.mark.parametrize(("score", "high", "step"), [("9", 10, 1), ("11", 11, 1), ("7,5", 10, 0.5), ("20", 20, 1)])
def test_the_hats_sliders_reach_every_score_of_the_table(terminal, write, score, high, step):
    assert terminal("board", write("classe.csv", HOUSES.format(score))).status == 0
    assert [(each["low"], each["high"], each["step"]) for each in content()["measures"]] == [(0, high, step)] * 4


@pytest.mark.parametrize(("rows", "width", "places"), [(60, 90, 2), (10_000, 16, 15)], ids=["wide", "large"])
def test_a_big_table_carries_fewer_measures_and_keeps_the_best_two(terminal, write, rows, width, places):
    said, board = terminal("board", write("big.csv", random_table(rows, width, places))).out, content()
    names = names_of(board)
    assert len(names) < width and f"has room for {len(names)} of them" in said
    assert [names[at] for at in board["start"]["shown"]] == [f"m{width - 2}", f"m{width - 1}"]
    assert f"m{width - 3}" not in said and len(board["labels"]) == rows
    assert Path("board.html").stat().st_size < 2_500_000


@pytest.mark.parametrize("unit", [1e290, 1e-300, 5e-324, 0])
def test_extreme_values_give_a_slider_that_moves(terminal, write, unit):
    lines = [f"{at * 3 % 7 * unit},{at * 2 % 5 * unit},{'ab'[at % 2]}" for at in range(12)]
    assert terminal("board", write("far.csv", "\n".join(["x,y,class", *lines]))).status == 0
    assert all(0 < each["step"] < float("inf") for each in content()["measures"])


def test_a_tables_text_is_never_markup(terminal, write):
    def tags(text):
        lines = [f"{text}n{chr(97 + at)},{at * 3 % 7},{at * 2 % 5},{text}{'ab'[at % 2]}" for at in range(8)]
        table = write("t.csv", "\n".join([f"name,{text}x,{text}y,class", *lines]))
        assert terminal("board", table).status == 0
        found, parser = [], HTMLParser()
        parser.handle_starttag = lambda *tag: found.append(tag)
        parser.feed(page())
        return found

    hostile = "</script><!--<img src=x>$rows"
    assert tags("plain") == tags(hostile)
    assert content()["names"][0] == f"{hostile}na" and "<img" not in page()


def test_the_kit_has_the_board_if_there_can_be_one(terminal):
    assert "board.html" in terminal("kit", "points", "--k", 2).out
    assert content("kit/board.html")["start"]["k"] == 2
    assert terminal("kit", "--k", 26, "--output", "wide").status == 0
    assert Path("wide/table.csv").exists() and not Path("wide/board.html").exists()
