import csv
import re
from pathlib import Path

import pytest

from bot.settings.home import ROOT


def test_each_file_gets_a_line_and_the_class_its_commonest_slips(terminal, write, answers):
    write("class/ann.csv", answers(header="").replace(",", ";").lower())
    write("class/bob.CSV", answers(8))
    write("class/cho/answers.csv", answers(8))
    write("class/cho/table.csv", "not an answer")
    write("class/dan.csv", "oops")
    write("class/eve.csv", answers(1))
    for _ in range(2):  # the second time, its own report is in the folder
        outcome = terminal("check", "poudlard", "class", "--output", "class/marks.csv")
        title, ann, bob, cho, dan, eve = outcome.out.splitlines()[:6]
        assert (outcome.status, title) == (0, "5 files, 1 right")
    assert re.fullmatch(r"  class.ann.csv: right, (\d+) of \1\.", ann) and "not read" in dan
    assert "one neighbour too many" in bob and "answers.csv" in cho and "in place of the vote" in eve
    assert "The commonest slips\n  2 × one neighbour too many\n  1 × the nearest row" in outcome.out
    rows = list(csv.DictReader(Path("class/marks.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert [row["Likely slip"] for row in rows][:2] == ["", "one neighbour too many"]
    assert "being read" in terminal("check", "poudlard", "class", "--output", "class/ann.csv").err


def test_a_contender_is_right_but_a_few_points_prove_nothing(terminal, write):
    file = write("a.csv", "5,5,5,5,Serpentard\n5,5,5,5,Serdaigle\n8,6,6,6,Gryffindor\n")
    assert "right, 3 of 3. But there are too few points" in terminal("check", "poudlard", file).out
    assert terminal("check", "poudlard", file, "--json").json == [
        {"file": str(file), "right": 3, "total": 3, "slip": None}
    ]


def test_easy_points_prove_nothing(terminal, write):
    setosa = (ROOT / "data/iris.csv").read_text().splitlines()[:51]
    assert "too easy" in terminal("check", "iris", write("a.csv", "\n".join(setosa))).out


def test_a_slip_is_named_only_if_it_explains_every_answer(terminal, write, answers):
    file = write("a.csv", answers(8) + "10,10,5,3,Serpentard\n")
    (mark,) = terminal("check", "poudlard", file, "--json").json
    assert mark["slip"] is None and mark["right"] < mark["total"] - 1


@pytest.mark.parametrize(
    ("files", "cause"), [([], "Name the files"), (["gone.csv"], "Cannot read"), (["points.csv"], "no class")]
)
def test_nothing_to_mark_is_a_refusal(terminal, write, files, cause):
    write("points.csv", "1,2,3,4\n4,3,2,1\n")
    outcome = terminal("check", "poudlard", *files)
    assert outcome.status == 2 and cause in outcome.out + outcome.err
