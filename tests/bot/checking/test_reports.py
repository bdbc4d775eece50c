import csv
import re
import shutil
from pathlib import Path

import pytest

from bot.settings.home import ROOT
from tests.bot.checking.conftest import RIGHT, run


def rows_of(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines(), delimiter=";"))


def test_each_pupil_gets_a_line_and_the_class_its_commonest_slips(terminal, write, answers):
    write("class/ann.csv", answers(header="").replace(",", ";").lower())
    write("class/bob.CSV", answers(8))
    write("class/cho/answers.csv", answers(8))
    write("class/cho/table.csv", "not an answer")
    write("class/dan.csv", "oops")
    write("class/eve.csv", answers(1))
    for _ in range(2):  # the second time, its own report is in the folder
        outcome = terminal("check", "poudlard", "class", "--output", "class/marks.csv")
        title, ann, bob, cho, dan, eve = outcome.out.splitlines()[:6]
        assert (outcome.status, title) == (0, "5 pupils, 1 right")
    assert re.fullmatch(r"  ann: right, (\d+) of \1\.", ann) and "not read" in dan
    assert "one neighbour too many" in bob and cho == bob.replace("bob", "cho") and "in place of the vote" in eve
    assert "The commonest slips\n  2 × one neighbour too many\n  1 × the nearest row" in outcome.out
    assert [row["Likely slip"] for row in rows_of("class/marks.csv")][:2] == ["", "one neighbour too many"]
    assert "being read" in terminal("check", "poudlard", "class", "--output", "class/ann.csv").err


def test_a_platforms_zip_gives_a_line_a_pupil_with_each_function(terminal, unpack):
    def hand_in(pupil, *files):
        (folder := Path(f"all/{pupil}_{len(pupil)}_assignsubmission_file")).mkdir(parents=True)
        for source, name in files:
            shutil.copy(f"kit/{source}", folder / name)

    unpack()
    run(f"{RIGHT}check_all()")
    hand_in("Al", ("answers.csv", "mine (1).txt"), ("table.csv", "table.csv"), ("mine.py", "mine.py"))
    run(f"{RIGHT}def vote(rows): return max(dict(tally(rows)))\ncheck_all()")
    hand_in("=Bé", ("answers.csv", "answers.csv"))
    hand_in("Cléo", ("mine.py", "mine.py"), ("points.csv", "points.csv"))
    hand_in("David", ("table.csv", "answers.csv"))
    hand_in("Eugénie")
    lines = terminal("check", "kit", shutil.make_archive("all", "zip", "all"), "--output", "marks.csv").out.splitlines()
    assert lines[:2] == [
        "5 pupils, 1 right",
        "  Al: right, 100 of 100. distance ✓, neighbours ✓, vote ✓, prediction ✓.",
    ]
    assert "(names compared in place of counts). distance ✓, neighbours ✓, vote ✗, prediction ✗." in lines[2]
    assert "Cléo: a program" in lines[3] and "David: the kit's table" in lines[4] and "nothing handed in" in lines[5]
    assert [[*row.values()][:5] for row in rows_of("marks.csv")][1:3] == [["'=Bé", *"1100"], ["Cléo", *[""] * 4]]


@pytest.fixture
def two_labels(write):
    rows = [f"{at * 7 % 11},{at * 3 % 13},{at * 5 % 9 or ''},{'ab'[at % 2]},{'xyz'[at % 3]}\n" for at in range(30)]
    return write("t.csv", "u,v,w,colour,shape\n" + "".join(rows))


def test_answers_are_marked_by_the_table_measures_k_and_distance_of_their_kit(terminal, two_labels):
    terminal("kit", two_labels, "--label", "shape", "--features", "v,u", "--k", 4, "--distance", "manhattan")
    run(f"{RIGHT}assert check_all()")
    for table in ([two_labels], [two_labels, "--label", "colour", "--k", 1], ["kit"], ["kit/table.csv"]):
        (entry,) = terminal("check", *table, "kit/answers.csv", "--json").json
        assert entry["right"] == entry["total"] > 20 and all(entry["steps"].values())
    plain = re.sub(r"(?m),[^,]*$", "", Path("kit/answers.csv").read_text().strip())
    Path("plain.csv").write_text(plain)
    assert "1 pupil, 1 right" in terminal("check", "kit", "plain.csv").out


def test_without_the_kits_table_there_is_no_score(terminal, unpack):
    unpack()
    run(f"{RIGHT}assert check_all()")
    outcome = terminal("check", "iris", "kit")
    assert outcome.status == 2 and "kit: no score" in outcome.out and "(poudlard.csv)" in outcome.out


def test_a_kits_answers_survive_a_spreadsheet_but_not_an_edit(terminal, write, unpack):
    unpack()
    run(f"{RIGHT}assert check_all()")
    header, first, *rows = Path("kit/answers.csv").read_text("utf-8").splitlines()
    write("all/sorted.csv", "\n".join([header, *sorted([first, *rows])]).replace(",", ";"))
    write("all/twice.csv", "\n".join([header, first, *rows[:49] * 3]))
    write("all/unrecorded.csv", "\n".join([header, first.replace("&k=7", ""), *rows]))
    entries = terminal("check", "poudlard", "all", "--json").json
    assert [(each["right"], each["total"]) for each in entries] == [(100, 100), (50, 100), (0, 0)]


def test_each_file_gets_the_slip_of_its_own_points(terminal, write, answers):
    header, *rows = answers(1).splitlines()
    write("all/a.csv", answers(8))
    write("all/b.csv", "\n".join([header, *reversed(rows)]))
    assert [each["slip"] for each in terminal("check", "poudlard", "all", "--json").json] == [
        "more_neighbours",
        "no_vote",
    ]


def test_a_long_file_is_marked_whole(terminal, write, answers):
    header, rows = answers(1).split("\n", 1)
    (short,) = terminal("check", "poudlard", write("a.csv", answers(1)), "--json").json
    (long,) = terminal("check", "poudlard", write("a.csv", f"{header}\n{rows * 200}"), "--json").json
    assert (long["right"], long["total"], long["slip"]) == (200 * short["right"], 200 * short["total"], "no_vote")


def test_a_contender_is_right_but_a_few_points_prove_nothing(terminal, write):
    file = write("a.csv", "5,5,5,5,Serpentard\n5,5,5,5,Serdaigle\n8,6,6,6,Gryffindor\n")
    assert "right, 3 of 3. But there are too few points" in terminal("check", "poudlard", file).out
    steps = {"distance": None, "neighbours": None, "vote": None, "prediction": True}
    assert terminal("check", "poudlard", file, "--json").json == [
        {"pupil": "a", "file": file.as_posix(), "right": 3, "total": 3, "slip": None, "steps": steps}
    ]


def test_easy_points_prove_nothing(terminal, write):
    setosa = (ROOT / "data/iris.csv").read_text().splitlines()[:51]
    assert "too easy" in terminal("check", "iris", write("a.csv", "\n".join(setosa))).out


def test_a_slip_is_named_only_if_it_explains_every_answer(terminal, write, answers):
    file = write("a.csv", answers(8) + "10,10,5,3,Serpentard\n")
    (mark,) = terminal("check", "poudlard", file, "--json").json
    assert mark["slip"] is None and mark["right"] < mark["total"] - 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["poudlard"], "name what the pupils handed in"),
        (["poudlard", "gone.csv"], "Cannot read"),
        (["poudlard", "points.csv"], "no class"),
        ([".", "points.csv"], "holds no kit"),
        ([], "Name a table"),
    ],
)
def test_nothing_to_mark_is_a_refusal(terminal, write, arguments, cause):
    write("points.csv", "1,2,3,4\n4,3,2,1\n")
    outcome = terminal("check", *arguments)
    assert outcome.status == 2 and cause in outcome.out + outcome.err
