"""Asking where two readings are plausible, and saying what changes the answer."""

import re
import shlex

import pytest

from bot.features.description import table_csv
from knn_core import read_table
from tests.bot.conftest import FRUIT, UNSCALED

RIVALS = (
    "taille,lieu de vie ($HOME),sexe,masse\n" + "1.5,île,f,3.5\n2.5,île,m,4.5\n3.5,côte,f,5.5\n4.5,côte,m,6.5\n" * 2
)


def test_the_question_prints_options_that_can_be_pasted(terminal, write):
    table = write("t.csv", RIVALS)
    outcome = terminal("evaluate", table)
    options = re.findall(r'--label (?:"[^"$]*"|\S+)', outcome.err)
    assert outcome.status == 2 and "taille" not in outcome.err
    labels = {terminal("evaluate", table, "--json", *shlex.split(option)).json["table"]["label"] for option in options}
    assert labels == {"lieu de vie ($HOME)", "sexe"}


@pytest.mark.parametrize("table", ["poudlard", "iris", "points"])
def test_a_clean_table_has_no_caution(terminal, table):
    assert terminal("table", table, "--json").json["cautions"] == []
    assert "⚠" not in terminal("table", table).out + terminal("evaluate", table).out


@pytest.mark.parametrize("command", [["table"], ["evaluate"], ["classify", 2000, 9]])
def test_cautions_stand_above_every_result(terminal, write, command):
    line = [command[0], write("t.csv", UNSCALED + "3500,,top\n3600,9,TOP\n"), *command[1:]]
    first, second, third, *_ = terminal(*line).out.splitlines()
    assert first.startswith("⚠ “prix” decides almost alone") and "--scale" in first
    assert {second, third} == {
        "⚠ 1 line left out: 12 (no value for note).",
        "⚠ Other spellings count as the class “top”: TOP.",
    }
    result = terminal(*line, "--json", "--lang", "fr").json
    kinds = {caution["kind"] for caution in result.get("table", result)["cautions"]}
    assert kinds == {"unequal_ranges", "rows_left_out", "classes_merged"}


def test_scaling_lifts_the_caution_on_ranges(terminal, write):
    assert "⚠" not in terminal("classify", write("t.csv", UNSCALED), 2000, 9, "--scale").out


def test_two_spellings_of_a_house_are_pointed_out(terminal, write):
    table = write("t.csv", "x,house\n1.5,Serpentard\n2.5,Serpentard\n3.5,Slytherin\n9.5,Serdaigle\n")
    assert "count as the class “Serpentard”: Slytherin." in terminal("table", table).out


def test_table_says_how_a_file_is_read(terminal, write):
    out = terminal("table", write("fruit.csv", FRUIT), "--features", "width").out
    assert all(text in out for text in ("fruit.csv (4 rows)", "Measures: width", "Ignored: mass", "lime: 2 rows"))


def test_an_evaluation_gives_the_scaled_score_only_when_it_is_clearly_better(terminal, write):
    line = ["evaluate", write("t.csv", UNSCALED), "--k", 1]
    assert "0 of 10. With scaled measures: 10 of 10." in terminal(*line).out
    assert "10 of 10" in terminal(*line, "--json").json["table"]["cautions"][0]["text"]
    decisive = "prix,note,avis\n" + "".join(f"{n}000,{n % 3},{'bof' if n < 6 else 'top'}\n" for n in range(1, 11))
    out = terminal("evaluate", write("u.csv", decisive)).out
    assert "decides almost alone" in out and "With scaled" not in out


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("id,who,x,class\n7,=Zoé,1.5,@a\n9,Léo,2,b\n", "who;x;class\r\n'=Zoé;1,5;'@a\r\nLéo;2;b\r\n"),
        ("x,class\n1.5,a\n2,b\n", "x;class\r\n1,5;a\r\n2;b\r\n"),
        ("1.5,a\n2,b\n", "c1;c2\r\n1,5;a\r\n2;b\r\n"),
    ],
)
def test_the_plain_file_holds_the_columns_used(text, written):
    assert table_csv(read_table(text.encode())).decode("utf-8-sig") == written


@pytest.mark.parametrize(("classes", "measures"), [(24, 15), (25, 16), (28, 17)])
def test_a_description_lists_25_classes_and_16_ranges_at_most(terminal, write, classes, measures):
    rows = [[f"m{at}" for at in range(measures)] + ["class"]]
    rows += [[f"{row}.5"] * measures + [f"c{row % classes}"] for row in range(2 * classes)]
    out = terminal("table", write("t.csv", "\n".join(map(",".join, rows)))).out
    assert out.count(": 2 rows") == min(classes, 25)
    assert re.findall(r"… \(\+\d+\)", out) == ["… (+3)"] * (classes > 25)
    assert out.count(": 0.5 to ") == (measures if measures <= 16 else 0)
