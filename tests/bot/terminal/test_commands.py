import csv
import subprocess
import sys

import pytest

from bot.settings.home import ROOT
from tests.bot.conftest import FRUIT

PUPILS = (ROOT / "data/poudlard.csv").read_text("utf-8")
NEWCOMERS = ROOT / "data/nouveaux.csv"
HOUSES = ["Gryffondor", "Serpentard", "Serdaigle", "Poufsouffle"]


def test_sort_shows_the_verdict_then_the_working(terminal):
    out = terminal("sort", 8, 6, 6, 6).out
    parts = [
        "Gryffindor!",
        "1) Ginny Weasley (row 11) · Gryffindor\n    |8−9| + |6−7| + |6−6| + |6−6| = 2",
        "Margin: 5 − 1 = 4",
        "4/7 ≈ 0.571",
        "3 more rows are as near as the last neighbour (distance = 4)",
        "Gryffindor: k = 1 to ",
        "With Wisdom at 8 instead of 6, it would be Ravenclaw.",
        "poudlard.csv (48 rows)",
    ]
    assert sorted(parts, key=out.index) == parts and out.count("5 · Gryffindor") == 1
    assert [terminal("sort", 8, 6, wisdom, 6, "--json").json["label"] for wisdom in (7, 8)] == HOUSES[::2]


def test_a_hatstall_names_its_rule_and_its_contenders(terminal):
    out = terminal("sort", 5, 5, 5, 5, "--lang", "fr").out
    assert "Un chapeauflou" in out and "Serdaigle a le voisin le mieux placé" in out
    assert "Gryffondor, Poufsouffle, Serpentard." in out


def test_no_change_may_give_another_house(terminal, write):
    table = write("one.csv", "courage,loyalty,wisdom,cunning,house\n1,1,1,1,Ravenclaw\n")
    assert "No change to a single score" in terminal("sort", 1, 2, 3, 4, "--table", table).out


@pytest.mark.parametrize(
    ("options", "formula"),
    [
        (["--distance", "manhattan"], "|−1.5−1| + |2−2| = 2.5"),
        ([], "√((−1.5−1)² + (2−1)²) = √7.25 ≈ 2.6926"),
        (["--distance", "Tchebychev", "--lang=fr"], "max(|−1,5−1|\xa0; |2−1|) = 2,5"),
        (["--distance", "3"], "(|−1.5−1|^3 + |2−1|^3)^(1/3) ≈ 2.5522"),
        (["--scale"], "√((−0.4167−0)² + (0.2−0.2)²) = √0.17363889 = 0.4167"),
    ],
)
def test_each_distance_is_written_out(terminal, options, formula):
    assert formula in terminal("classify", "points", "-1,5", "2", *options).out


def test_json_follows_the_documented_shape(terminal, write):
    table = write("f.csv", "Id,x,kind\n1,0,a\n2,2,b\n3,NA,b\n")
    assert terminal("classify", table, 1, "--k", 1, "--json").json == {
        "label": "a",
        "votes": {"a": 1},
        "margin": 1,
        "hesitation": "none",
        "neighbours": [{"row": 1, "name": None, "label": "a", "distance": 1}],
        "tied_out": [{"row": 2, "name": None, "label": "b", "distance": 1}],
        "contenders": ["b"],
        "table": {
            **{"rows": 2, "label": "kind", "features": ["x"], "ignored": ["Id"], "left_out": [4]},
            "cautions": [
                {"kind": "rows_left_out", "text": "1 line left out: 4 (no value for x)."},
                {"kind": "column_left_out", "text": "The column “Id” is not measured: it numbers the rows."},
            ],
        },
    }
    result = terminal("evaluate", table, "--json").json
    assert (result["k"], result["total"], result["correct"]) == (1, 2, {"1": 0})
    assert result["confusion"] == {"a": {"a": 0, "b": 1}, "b": {"a": 1, "b": 0}}
    assert result["by_hesitation"]["none"] == {"correct": 0, "total": 2}


def test_evaluate_shows_the_curve_the_baseline_and_the_matrix(terminal):
    outcome = terminal("evaluate", "iris")
    for text in ("144/150 · k = 1", "· k = 25", "50/150 · always answering setosa", "B   0  47   3", "none: "):
        assert text in outcome.out
    assert outcome.err == ""


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: [row[::-1] for row in rows],
        lambda rows: rows[1:],
        lambda rows: [["NAME", "courage (0-10)", "Loyalty", "wisdom", "CUNNING", "house"], *rows[1:]],
        lambda rows: [[*row, "Âge" if at == 0 else "15"] for at, row in enumerate(rows)],
        lambda rows: [[cell.replace("Serpentard", "Serpentar") for cell in row] for row in rows[:9]] + rows[9:],
        lambda rows: [[cell.replace("Serpentard", "slytherin") for cell in row] for row in rows[:9]] + rows[9:],
    ],
)
def test_the_hat_finds_its_columns_and_houses(terminal, write, change):
    table = write("class.csv", "\n".join(map(";".join, change(list(csv.reader(PUPILS.splitlines()))))))
    got, expected = (terminal("sort", 6, 6, 5, 8, "--json", *more).json for more in (["--table", table], []))
    assert got | {"table": None} == expected | {"table": None}


def test_iris_finds_french_columns_in_any_order(terminal, write):
    header = "Espèce;Largeur du pétale (cm);long. pétale;largeur_sepale;Longueur des sépales\n"
    table = write("f.csv", header + "a;0,2;1,4;3,5;5,1\nb;5,1;3,5;1,4;0,2\n")
    nearest = terminal("iris", "5,1", "cm", "3.5", "1,4cm", "0.2", "--table", table, "--json").json["neighbours"][0]
    assert (nearest["label"], nearest["distance"]) == ("a", 0)


@pytest.mark.parametrize(
    "text",
    [
        NEWCOMERS.read_text("utf-8"),
        "Hermione,8,6,6,6\nDrago,6,6,5,8\nCho,7,6,9,6\nCédric,7,10,5,6\n",
        "Maison;cunning;wisdom;loyalty;courage;name\n?;6;6;6;8;Hermione\n;8;5;6;6;Drago\n;6;9;6;7;Cho\n;6;5;10;7;Cédric",
    ],
)
def test_newcomers_are_read_by_name_or_position(terminal, write, text):
    results = terminal("sort", "--newcomers", write("new.csv", text), "--json").json
    assert [each["name"] for each in results] == ["Hermione", "Drago", "Cho", "Cédric"]
    assert [each["label"] for each in results] == HOUSES


def test_output_suits_a_french_spreadsheet(terminal, write, tmp_path):
    newcomers = write("new.csv", "name,width,mass\n=1+1,7.6,155\nZoé,,3\n")
    arguments = ["classify", write("fruit.csv", FRUIT), "--k", 3, "--newcomers", newcomers, "--output", "out.csv"]
    assert "left out: 3" in terminal(*arguments).out
    assert "left out: 3" in terminal(*arguments, "--json").err
    assert (tmp_path / "out.csv").read_bytes().decode() == (
        "\ufeffName;mass;width;kind;Votes;Margin;Hesitation;Also right\r\n"
        "'=1+1;155;7,6;apple;apple (2), lime (1);1;moderate;\r\n"
    )


def test_cells_cannot_drive_the_terminal(terminal, write):
    out = terminal("classify", write("f.csv", "x,\x1b[2Jc\n1,\x1b[31mred\n"), 1).out
    assert "\x1b" not in out and "[31mred" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sort 1 2 3", "I need 4 values"),
        ("sort 1 2 3 -1", "Cunning must be from 0 to 10, not -1"),
        ("sort 1 2 3 nan", "not a number"),
        ("sort 1 2 3 4 --k 49", "1 to 48"),
        ("sort 1 2 3 4 --k 0 --lang fr", "k doit être"),
        ("sort 1 2 3 4 --k two", "whole number"),
        ("sort 1 2 3 4 --k", "lacks its value"),
        ("sort 1 2 3 4 --distance far", "do not know the distance"),
        ("sort 1 2 3 4 --colour", "--colour"),
        ("sort 1 2 3 4 --lang de", "fr or en"),
        ("sort 1 2 3 4 --table none.csv", "Cannot read none.csv"),
        ("sort 1 2 3 4 --table fruit.csv", "No column is headed “Courage”"),
        ("sort 1 2 3 4 --table house.csv", "Line 2: “Durmstrang” is not a house"),
        ("sort 1 2 3 4 --table score.csv", "Line 2: Courage must be from 0 to 10, not 90"),
        ("sort --newcomers score.csv", "Line 2: Courage"),
        ("sort 1 2 3 4 --newcomers score.csv", "takes the place"),
        ("sort --newcomers score.csv --output score.csv", "being read"),
        ("sort 1 2 3 4 --picture fruit.csv", ".png"),
        ("sort 1 2 3 4 --picture no/where.png", "no folder"),
        ("classify", "Name a table"),
        ("classify cats 1", "no file cats"),
        ("classify fruit.csv 1kg 2", "no unit"),
        ("classify points --newcomers fruit.csv", "no column “x”"),
        ("evaluate iris 3", "“3”"),
        ("quiz", "input ended"),
        ("hat", "no command"),
    ],
)
def test_bad_input_names_its_cause(terminal, write, arguments, cause):
    write("fruit.csv", FRUIT)
    write("house.csv", PUPILS.replace("Gryffondor", "Durmstrang", 1))
    write("score.csv", PUPILS.replace(",9,", ",90,", 1))
    outcome = terminal(*arguments.split())
    assert outcome.status == 2 and cause in outcome.err


def test_the_quiz_asks_again_after_a_slip(terminal):
    outcome = terminal("quiz", typed="a\nz\n3\nB\nD\nB\nC\nA\nD\n")
    assert "Type one letter" in outcome.err and "Courage: 10" in outcome.out and "Why Gryffindor?" in outcome.out


def test_help_and_errors_follow_the_terminals_language(terminal, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_FR")
    assert "Lance le bot" in terminal().out and "tableur" in terminal("sort", "--help").out
    assert "Il me faut 4 valeurs" in terminal("sort").err


def test_a_verdict_loads_no_heavy_library():
    code = "import sys; from bot.terminal.main import main; main('sort 8 6 6 6'.split()); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, encoding="utf-8").split())
    assert "knn_core" in modules and not modules & {"discord", "aiohttp", "PIL", "scipy"}


def test_one_point_can_be_written_for_a_spreadsheet(terminal, tmp_path):
    assert terminal("sort", 5, 5, 5, 5, "--output", "out.csv", "--lang", "fr").status == 0
    header, row = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert header == "Nom;Courage;Loyauté;Sagesse;Malice;Maison;Votes;Écart;Hésitation;Juste aussi"
    assert row.startswith(";5;5;5;5;Serdaigle;Serdaigle (")
    assert row.endswith(";0;chapeauflou (égalité);Gryffondor, Poufsouffle, Serpentard")
