"""Real little programs, run through a written kit."""

import json
import re
import subprocess
import sys
from ast import literal_eval
from pathlib import Path

import pytest

from tests.bot.checking.conftest import RIGHT, bare_python, run

_, *PARTS = re.split(r"(?m)^# === (.*)\n", Path(__file__).with_name("programs.txt").read_text("utf-8"))
BEGINNERS = [(*header.split(" | "), code) for header, code in zip(PARTS[::2], PARTS[1::2], strict=True)]


def marked(terminal):
    (entry,) = terminal("check", "kit", "kit/answers.csv", "--json").json
    return entry


@pytest.mark.parametrize(
    ("name", "shape", "table", "step", "slip", "code"), BEGINNERS, ids=[each[0] for each in BEGINNERS]
)
def test_a_beginners_program_passes_or_gets_its_true_cause(terminal, unpack, name, shape, table, step, slip, code):
    unpack(table)
    passes, entry = run(code + "print(result)").endswith("True\n"), marked(terminal)
    failed = [each for each, is_right in entry["steps"].items() if is_right is False]
    assert (passes, failed[:1]) == ((True, []) if step == "right" else (False, [step]))
    assert entry["slip"] == (None if slip in ("right", "other") else slip)
    assert not passes or entry["right"] == entry["total"] > 50


@pytest.mark.parametrize(("table", "k", "p", "never_shows"), [("poudlard", 7, 1, 0), ("iris", 5, 2, 2)])
def test_the_predictions_alone_tell_the_slip_under_any_tie_rule(terminal, unpack, table, k, p, never_shows):
    unpack(table)
    results = json.loads(bare_python(Path(__file__).with_name("tie_rules.py"), k, p))
    for file in Path("kit/answers").iterdir():  # without their record, as a program in another language writes them
        file.write_text(re.sub(r"(?m),[^,]*$", "", file.read_text("utf-8").strip()), "utf-8")
    marks = terminal("check", table, "kit/answers", "--json").json
    assert [each["passes"] for each in results] == [each["right"] == each["total"] <= 100 for each in marks]
    assert all(each["passes"] for each in results if not each["slip"])
    wrong = [(result, mark) for result, mark in zip(results, marks, strict=True) if result["slip"]]
    # Iris's first row lies deep among its own kind, where no vote hangs on it.
    assert [result["slip"] for result, _ in wrong if result["passes"]] == ["row_missed"] * never_shows
    caught = [(result, mark) for result, mark in wrong if not result["passes"]]
    named = [(result["slip"], mark["slip"]) for result, mark in caught if mark["slip"]]
    assert [pair for pair in named if pair[0] != pair[1]] == []
    # Some slips give the very same predictions as others: with no absolute value, the answer is always one class.
    several = [result for result, _ in caught if "Several slips" in result["printed"]]
    assert {result["slip"] for result in several} <= {"no_absolute", "more_neighbours", "nearest_skipped"}
    assert len(named) >= 0.85 * len(caught) and len(named) + len(several) == len(caught)
    assert all("It looks as if" in result["printed"] for result, mark in caught if mark["slip"])


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("", "Your distance is right.\nYour neighbours are right.\nYour vote is right.\nAll "),
        ("def distance(a, b): pass", "returns None. Is the function written yet?"),
        ("def distance(a, b): return 'far'", "A distance is a number"),
        ("def distance(a, b): return sum(abs(a[i] - b[i]) for i in range(3))", "leaves out “Malice”"),
        ("def distance(a, b): return sum(abs(x - y) for x, y in zip(a, b)) ** 2", "distance is not right"),
        ("def neighbours(table, point, k): return ['near'] * k", "do not find a list of rows"),
        ("def predict(table, point, k): return [][0]", "an error, at line 16"),
        ("def predict(table, point, k): exit()", "stops on an error"),
        ("def vote(rows): return dict(tally(rows))", "and not the count of the votes"),
        ("def predict(table, point, k): return 'Harry'", "That is not a class"),
        ("def predict(table, point, k): return vote(neighbours(table, point, k)[:-1])", "6 neighbours when k is 7"),
        ("def predict(a, b, c, d, e): pass", "lambda table, point, k: predict(table, point, k), table=TABLE)"),
        ("del TABLE[0]", "your table has 47 rows, and table.csv has 48"),
        ("TABLE.insert(0, ['Courage', 'Maison'])", "without the header"),
    ],
)
def test_a_pupil_gets_help_at_each_step(unpack, change, said):
    unpack()
    printed = run(f"{RIGHT}{change}\nprint(check_all())")
    assert said in printed and printed.endswith(f"{not change}\n")


@pytest.mark.parametrize(
    ("change", "check", "slip"),
    [
        ("def vote(rows): return max(dict(tally(rows)))", "guess, distance, near", "names_compared"),
        ("def near(p): return TABLE[:K]", "guess, distance, near", "not_sorted"),
        ("def near(p): return neighbours(TABLE[1:], p, K)", "guess, distance, near", "row_missed"),
        ("def vote(r): t = tally(r) + [(0, 0)]; return t[0][0] if t[0][1] > t[1][1] else None", "guess", "no_winner"),
        (
            "def vote(r): t = tally(r) + [(0, 0)]; return t[0][0] if t[0][1] > t[1][1] else r[0][1]",
            "guess",
            "draw_to_nearest",
        ),
        ("def near(p): TABLE[:] = neighbours(TABLE, p, K); return TABLE", "guess, distance, near", "table_changed"),
        ("def guess(p): return TABLE[sum(p)][1]", "guess", None),
        # The distance that was checked is right, so it is not blamed, though the prediction uses another.
        ("import math; good, distance = distance, math.dist", "guess, good", None),
    ],
)
def test_functions_of_the_point_alone_get_their_cause_too(terminal, unpack, change, check, slip):
    unpack()
    run(f"{RIGHT}{change}\nassert not check({check})\nassert len(TABLE) == 48")
    entry = marked(terminal)
    assert entry["slip"] == slip and entry["right"] < entry["total"]


@pytest.mark.parametrize(
    "check",
    [
        "guess, distance, near, vote",
        "guess, distance, lambda p: [dict(zip('abcd', m), house=c) for m, c in near(p)]",
        "guess, distance, lambda p: [(distance(m, p), c) for m, c in near(p)], vote",
        "guess, distance, lambda p: [[*m, c] for m, c in near(p)], lambda rows: vote([r[-2:] for r in rows])",
        "guess, distance, lambda p: [TABLE.index(r) for r in near(p)], lambda at: vote([TABLE[i] for i in at])",
        "lambda p: guess(p).upper()",
        "predict, neighbours=lambda t, p, k: neighbours(t[::-1], p, k), table=TABLE",  # the other rule for ties
        "predict, vote=lambda names: max(names, key=names.count), table=TABLE",
    ],
)
def test_a_right_program_passes_in_any_shape(unpack, check):
    unpack()
    assert "not right" not in run(f"{RIGHT}assert check({check})")


@pytest.mark.parametrize(
    ("mine", "table"),
    [
        ("def mine(table, point, k): return predict(table, point, k)", ""),
        ("def mine(point): return guess(point), near(point)", ""),
        ("def mine(k, point, table): return predict(table, point, k)", ", table=TABLE"),
    ],
)
def test_a_function_that_does_not_fit_gets_a_line_that_does(unpack, mine, table):
    unpack()
    (line,) = re.findall(r"(?m)^ +(check\(.*lambda.*)$", run(f"{RIGHT}{mine}\nassert check(mine{table})"))
    assert "adapted" not in run(f"{RIGHT}{mine}\nassert {line}")


@pytest.mark.parametrize(
    ("change", "calls"),
    [
        ("def neighbours(t, p, k): return sorted(t, key=lambda row: -distance(row[0], p))[:k]", 1),
        ("def vote(rows): return rows[0][1]", 1),
        ("def predict(t, p, k): return vote(neighbours(t, p, 1))", 1),
        ("seen = []\ndef vote(rows): seen.extend(rows); return tally(seen)[0][0]", 2),
        ("def neighbours(t, p, k): t.sort(key=lambda r: distance(r[0], p)); del t[k:]; return t", 2),
    ],
)
def test_the_counter_example_is_small_and_gives_the_same_result_again(unpack, change, calls):
    unpack()
    _, code, rest = run(f"{RIGHT}{change}\ncheck_all()").split("\n\n")[:3]
    result = re.search(r"call returns (\[\n.*?\n]|[^\n]*)", rest, re.DOTALL)[1]
    assert run(f"{RIGHT}{change}\n{code}").splitlines()[-1] == str(literal_eval(result))
    assert calls <= code.count("print(") <= 4 and len(code.splitlines()) <= 24


def test_a_wrong_distance_leaves_the_other_functions_their_credit(terminal, unpack):
    unpack()
    run(f"{RIGHT}from math import dist as distance\ncheck_all()")
    assert marked(terminal)["steps"] == {"distance": False, "neighbours": True, "vote": True, "prediction": False}
    run(f"{RIGHT}def distance(a, b): return a[0] * b[1]\ncheck_all()")
    assert marked(terminal)["steps"] == {"distance": False, "neighbours": None, "vote": True, "prediction": False}


def test_each_step_is_told_and_saved_before_the_next_starts(terminal, unpack):
    unpack()
    Path("kit/mine.py").write_text(f"{RIGHT}import os\ndef vote(rows): os._exit(0)\ncheck_all()", "utf-8")
    printed = subprocess.check_output([sys.executable, "mine.py"], cwd="kit", text=True)
    assert printed == "Your distance is right.\nYour neighbours are right.\n"
    assert marked(terminal)["steps"] == {"distance": True, "neighbours": True, "vote": None, "prediction": None}


@pytest.mark.parametrize("answer", ["name == 'TRUE'", "int(name == 'TRUE')", "name.lower()"])
def test_a_class_may_come_back_as_a_boolean_or_a_number(terminal, write, answer):
    rows = "".join(f"{at * 7 % 11},{at * 3 % 13},{str(at * 7 % 11 > 4).upper()}\n" for at in range(24))
    assert terminal("kit", write("t.csv", "x,y,rabbit\n" + rows), "--k", 7, "--distance", 1).status == 0
    run(f"{RIGHT}assert check(lambda point: (lambda name: {answer})(guess(point)))")


def test_the_french_kit_speaks_french(unpack):
    unpack(language="fr")
    printed = run(f"{RIGHT}check(lambda p: predict(TABLE, p, 6), distance)")
    assert "Ta distance est juste" in printed and "On dirait que tu prends 6 voisins" in printed
