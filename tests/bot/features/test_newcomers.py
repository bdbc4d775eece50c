import csv

import pytest

from bot.settings.config import load_config
from bot.tables.newcomers import read_answers
from bot.tables.opening import open_dataset
from knn_core.reading.sheet import read_sheet
from tests.bot.conftest import FRUIT

CODES = "x,y,class\n1.5,1,0\n2.5,1,0\n8.5,1,1\n9.5,2,1\n"


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines(), delimiter=";"))


def test_text_and_csv_give_the_contenders(terminal, write, tmp_path):
    out = terminal("sort", "--newcomers", write("new.csv", "Ann,5,5,5,5\nBob,8,6,6,6\n"), "--output", "out.csv").out
    ann, bob = out.splitlines()[1:3]
    assert ann.endswith("also right, with another tie rule: Gryffindor, Hufflepuff, Slytherin") and "also" not in bob
    assert [row["Also right"] for row in rows_of(tmp_path / "out.csv")] == ["Gryffondor, Poufsouffle, Serpentard", ""]


@pytest.mark.parametrize(
    "header", ["Nom,Courage,Loyauté,Sagesse,Malice,Maison\n", "name,courage,loyalty,wisdom,cunning,answer\n", ""]
)
def test_a_file_that_gives_the_classes_is_scored(terminal, write, tmp_path, header):
    file = write("new.csv", header + "Ann,8,6,6,6,gryffindor\nBob,6,6,5,8,Serdaigle\nCho,7,6,9,6,\n")
    out = terminal("sort", "--newcomers", file, "--output", "out.csv").out
    assert "1 right of 2\n  Bob (Ravenclaw) was classed as: Slytherin" in out
    assert [row["Same class"] for row in rows_of(tmp_path / "out.csv")] == ["1", "0", ""]
    assert [each["true"] for each in terminal("sort", "--newcomers", file, "--json").json] == [
        "Gryffondor",
        "Serdaigle",
        None,
    ]


@pytest.mark.parametrize(("text", "scored"), [("2,1,0\n9,1,0\n", True), ("2,1\n9,1\n", False)])
def test_a_column_of_codes_is_the_class_only_when_there_is_one_to_spare(terminal, write, text, scored):
    out = terminal("classify", write("t.csv", CODES), "--k", 1, "--newcomers", write("new.csv", text)).out
    assert "line 2: class 1" in out and ("1 right of 2" in out) == scored


TEST = "width;KIND;name;mass\n7,4;Apple;Gala;150\n5,5;apple;Api;82\n6;pear;Comice;170\n6;;Odd;100\n"


def test_a_test_file_is_scored_for_each_k_with_its_mistakes_by_name(terminal, write):
    line = ["evaluate", write("fruit.csv", FRUIT), "--test", write("test.csv", TEST), "--k", 1]
    outcome = terminal(*line, "--json")
    assert (outcome.json["total"], outcome.json["correct"]) == (3, {"1": 1, "2": 1, "3": 1, "4": 1})
    assert outcome.json["mistakes"] == [
        {"row": 2, "name": "Api", "true": "apple", "predicted": "lime"},
        {"row": 3, "name": "Comice", "true": "pear", "predicted": "apple"},
    ]
    out = terminal(*line, "--picture", "p.png").out
    assert "Api (apple) was classed as: lime" in out and "2/3 · always answering apple" in out
    assert all("test.csv: 1 line left out: 5 (no class)" in text for text in (out, outcome.err))


def test_a_test_file_needs_its_classes(terminal, write):
    outcome = terminal("evaluate", write("fruit.csv", FRUIT), "--test", write("test.csv", "mass,width\n1,2\n"))
    assert outcome.status == 2 and "headed “kind”" in outcome.err


def test_mistakes_count_whichever_way_they_go_and_a_far_point_is_named(terminal, write, tmp_path):
    new = write("new.csv", "name,x,y,class\nA,2,1,1\nB,9,1,0\nC,2,1,0\nD,2,1,0\nE,9,1,1\nFar,900,1,1\n")
    out = terminal("classify", write("t.csv", CODES), "--k", 1, "--newcomers", new, "--output", "out.csv").out
    assert "4 right of 6" in out and "Far · x: 900 is far outside" in out and out.count("far outside") == 1
    assert "".join(row["Same class"] for row in rows_of(tmp_path / "out.csv")) == "001111"


TWO_COLUMNS = "x,y,vraie,mon pari\n1,1,bleu,rouge\n2,2,bleu,rouge\n6,6,rouge,bleu\n7,6,rouge,bleu\n"


@pytest.mark.parametrize("line", [("evaluate", "points", "--test"), ("classify", "points", "--newcomers")])
def test_two_columns_of_classes_are_a_question_that_a_heading_answers(terminal, write, line):
    asked = terminal(*line, write("two.csv", TWO_COLUMNS))
    assert asked.status == 2 and "vraie, mon pari? In the file, head that one “couleur”" in asked.err
    answered = terminal(*line, write("two.csv", TWO_COLUMNS.replace("vraie", "couleur")))
    assert "0 of 4" in answered.out or "0 right of 4" in answered.out


@pytest.mark.parametrize("table", [CODES, CODES.partition("\n")[2]], ids=["header", "no header"])
def test_the_output_is_scored_against_the_files_classes_and_never_its_own(terminal, write, table):
    given = [write("t.csv", table), "--k", 1]
    terminal("classify", *given, "--newcomers", write("new.csv", "2,1,1\n9,1,1\n"), "--output", "known.csv")
    assert terminal("evaluate", *given, "--test", "known.csv", "--json").json["correct"]["1"] == 1
    terminal("classify", *given, "--newcomers", write("new.csv", "2,1\n9,1\n"), "--output", "unknown.csv")
    assert "my own answers" in terminal("evaluate", *given, "--test", "unknown.csv").err
    again = terminal("classify", *given, "--newcomers", "unknown.csv")
    assert again.status == 0 and "right of" not in again.out


def test_a_table_of_votes_and_margins_is_not_taken_for_the_output(terminal, write):
    file = write("t.csv", CODES.replace("x,y", "votes,margin"))
    assert terminal("evaluate", file, "--test", file, "--k", 1, "--json").json["correct"]["1"] == 4


def test_marking_takes_the_answers_of_the_output(terminal, write):
    terminal("classify", "points", "--newcomers", write("new.csv", "1,1,bleu\n7,6,rouge\n"), "--output", "out.csv")
    answers = read_answers(open_dataset(load_config(None), "points"), read_sheet("out.csv"))
    assert answers.truths == ["rouge", "bleu"]
