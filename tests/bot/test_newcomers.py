import csv

import pytest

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
