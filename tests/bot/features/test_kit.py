"""Real little programs, run through a written kit in a Python that has no library."""

import ast
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from bot.features.checking.kit import kit_files
from bot.settings.config import load_config
from bot.settings.home import ROOT
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.wording.words import words_for

PROGRAMS = Path(__file__).with_name("programs.py")
SOLUTION = {
    "distance": "return sum(abs(x - y) for x, y in zip(a, b))",
    "neighbours": "return sorted(TABLE, key=lambda row: distance(row[0], point))[:K]",
    "predict": "labels = [label for _, label in neighbours(point)]; return max(labels, key=labels.count)",
}


def bare_python(*arguments, cwd="kit"):
    result = subprocess.run(
        [sys.executable, "-S", "-X", "utf8", *map(str, arguments)], cwd=cwd, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize(("table", "k", "p", "never_shows"), [("poudlard", 7, 1, 0), ("iris", 5, 2, 2)])
def test_right_programs_pass_and_wrong_ones_are_caught_and_named(terminal, table, k, p, never_shows):
    assert terminal("kit", table).status == 0
    results = json.loads(bare_python(PROGRAMS, k, p))
    marks = terminal("check", table, "kit/answers", "--json").json
    assert [each["passes"] for each in results] == [each["right"] == each["total"] <= 100 for each in marks]
    assert all(each["passes"] for each in results if not each["slip"])
    wrong = [(result, mark) for result, mark in zip(results, marks, strict=True) if result["slip"]]
    # Iris's first row lies deep among its own kind, where no vote hangs on it.
    assert [result["slip"] for result, _ in wrong if result["passes"]] == ["row_missed"] * never_shows
    caught = [(result, mark) for result, mark in wrong if not result["passes"]]
    named = Counter((result["slip"], mark["slip"]) for result, mark in caught if mark["slip"])
    # Giving a draw among k + 1 to the class met last is the same as skipping the nearest row: the pupil is told both.
    assert {pair for pair in named if pair[0] != pair[1]} <= {("more_neighbours", "nearest_skipped")}
    assert all(
        f"take {k + 1} neighbours" in result["printed"]
        for result, mark in caught
        if mark["slip"] and result["slip"] == "more_neighbours"
    )
    assert sum(count for (true, found), count in named.items() if true == found) >= 0.9 * len(caught)
    assert all(("It looks as if" in result["printed"]) == bool(mark["slip"]) for result, mark in caught)


@pytest.fixture(scope="module")
def kits():
    method = choose_method(open_dataset(load_config(None), "poudlard"))
    return {language: kit_files(method, words_for(language)) for language in ("en", "fr")}


@pytest.fixture
def run(kits, tmp_path):
    def run(language="en", **bodies):
        for name, content in kits[language].items():
            (tmp_path / name).write_bytes(content)
        code = kits[language]["program.py" if language == "en" else "programme.py"].decode()
        for body in (SOLUTION | bodies).values():
            code = code.replace("    ...", f"    {body}", 1)
        (tmp_path / "mine.py").write_text(
            code.replace("neighbours(point)]", "voisins(point)]") if language == "fr" else code, "utf-8"
        )
        return bare_python("mine.py", cwd=tmp_path)

    return run


@pytest.mark.parametrize(
    ("bodies", "said"),
    [
        ({}, "Your distance is right.\nYour neighbours are right.\nAll "),
        (dict.fromkeys(SOLUTION, "pass"), "returns None. Is the function written yet?"),
        ({"distance": "return sum(x - y for x, y in zip(a, b))"}, "absolute value is missing"),
        ({"distance": "return sum(abs(a[i] - b[i]) for i in range(3))"}, "leaves out “Malice”"),
        ({"distance": "return 'far'"}, "a distance is a number"),
        ({"neighbours": SOLUTION["neighbours"].replace("[:K]", "[:K - 1]")}, "length 6, and k is 7"),
        ({"neighbours": SOLUTION["neighbours"].replace("[:K]", "[1:K + 1]")}, "skip the nearest row"),
        ({"neighbours": SOLUTION["neighbours"].replace("))[:K]", "), reverse=True)[:K]")}, "farthest rows"),
        ({"neighbours": "return list(range(K))"}, "I expect a list of rows"),
        ({"predict": "return [][0]"}, "an error, at line 4"),
        ({"predict": "print('Gryffondor')"}, "not with print"),
        ({"predict": "return {'Gryffondor': 4, 'Serdaigle': 3}"}, "looks like the vote"),
        ({"predict": "return 'Harry'"}, "which is not a class"),
        ({"predict": "return TABLE[sum(point)][1]"}, "I do not know this slip"),
    ],
)
def test_a_pupil_gets_help_at_each_step(run, bodies, said):
    assert said in run(**bodies)


def test_the_french_kit_speaks_french(run):
    assert "Ta distance est juste" in run("fr")
    six = "labels = [label for _, label in neighbours(point)][:6]; return max(labels, key=labels.count)"
    assert "On dirait que tu prends 6 voisins" in run("fr", predict=six)


def test_the_checker_is_the_products_marking_for_python_3_8_and_holds_no_solution(kits):
    checker = kits["en"]["hat_check.py"].decode()
    tree = ast.parse(checker, feature_version=(3, 8))
    imported = {
        getattr(node, "module", None) or node.names[0].name
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert imported <= sys.stdlib_module_names
    assert (ROOT / "bot/features/checking/marking.py").read_text("utf-8").partition("def mark(")[2].strip() in checker
    assert "abs(" not in checker + kits["en"]["program.py"].decode() and "key=" not in kits["en"]["program.py"].decode()


def test_the_notebook_holds_the_same_code(kits):
    cells = json.loads(kits["fr"]["programme.ipynb"])["cells"]
    code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
    assert ast.dump(ast.parse(code)) == ast.dump(ast.parse(kits["fr"]["programme.py"]))
    assert cells[0]["source"].startswith("# Les k plus proches voisins")


def test_a_tables_text_stays_text_from_the_kit_to_the_marking(terminal, write):
    rows = "".join(f"{at * 7 % 11},5;{at * 3 % 13};{['=1+1', 'é{0}'][at % 2]}\n" for at in range(20))
    table = write("t.csv", "\"x'''\nimport os\";y;class\n" + rows)
    assert terminal("kit", table, "--k", 3).status == 0
    assert "'=1+1" in Path("kit/table.csv").read_text("utf-8") and "returns None" in bare_python("program.py")
    assert json.loads(bare_python(PROGRAMS, 3, 2))[0]["passes"]
    (mark,) = terminal("check", table, "kit/answers/000.csv", "--k", 3, "--json").json
    assert mark["right"] == mark["total"] > 0


def test_a_kit_does_not_replace_its_own_table(terminal, write):
    table = write("kit/table.csv", "x;class\n1;a\n2;a\n8;b\n9;b\n")
    outcome = terminal("kit", table, "--k", 1)
    assert outcome.status == 2 and "being read" in outcome.err and not Path("kit/hat_check.py").exists()
