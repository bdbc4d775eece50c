import ast
import json
import re
import sys
from pathlib import Path

import pytest

from bot.features.checking.points import choose_points
from bot.handouts.kit.folder import header_of
from bot.handouts.kit.starter import program_cells, script
from bot.settings.config import load_config
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.wording.words import words_for
from tests.bot.checking.conftest import RIGHT, bare_python, files_of, run


@pytest.mark.parametrize(
    ("table", "distance", "language"),
    [("poudlard", 1, "fr"), ("iris", 2, "en"), ("points", "inf", "en"), ("iris", 3, "fr")],
)
def test_the_filled_gaps_pass_and_each_example_gives_what_it_says(terminal, table, distance, language):
    assert terminal("kit", table, "--distance", distance, "--lang", language).status == 0
    method, words = choose_method(open_dataset(load_config(None), table), p=float(distance)), words_for(language)
    model = script(program_cells(method, header_of(method.dataset.table), choose_points(method, words), "model", words))
    examples = re.findall(r"# Ex[ae]mple ?: (.*)\n *# (?:gives|donne) (?:about |environ )?(\[.*]|[^,\n]*)", model)
    assert len(examples) == 7
    same = "lambda a, b: a == b or abs(a - b) < 1e-4"
    run(model + "".join(f"assert ({same})({call}, {result})\n" for call, result in examples))
    assert terminal("check", "kit", "kit/answers.csv").out.startswith("1 pupil, 1 right")


@pytest.mark.parametrize(("name", "said"), [("program", "Is the function written yet?"), ("program_guided", "a gap")])
def test_a_starter_runs_from_any_folder_and_saves_beside_itself(unpack, name, said):
    unpack()
    assert said in bare_python(f"kit/{name}.py", cwd=".")
    assert Path("kit/answers.csv").exists() and not Path("answers.csv").exists()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_starters_have_short_lines_no_markdown_and_no_solution(language):
    files = {name: content.decode() for name, content in files_of("iris", language).items()}
    starter, guided = (text for name, text in files.items() if name.startswith("program") and name.endswith(".py"))
    assert max(map(len, (starter + guided).splitlines())) <= 79
    assert not re.search(r"%%|# #|`|[⟦⟧|$]", starter + guided)
    assert "abs(" not in starter + guided + files["hat_check.py"] and guided.count("...") > 10


def test_the_checker_keeps_to_the_standard_library_of_python_3_8():
    tree = ast.parse(files_of("poudlard", "en")["hat_check.py"], feature_version=(3, 8))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert {getattr(node, "module", None) or node.names[0].name for node in imports} <= sys.stdlib_module_names


def test_the_notebook_holds_the_same_code_and_shows_no_stray_value():
    files = files_of("poudlard", "fr")
    cells = json.loads(files["programme.ipynb"])["cells"]
    code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    assert ast.dump(ast.parse("\n".join(code))) == ast.dump(ast.parse(files["programme.py"]))
    assert not any(isinstance(ast.parse(cell).body[-1], ast.Expr) for cell in code)
    assert cells[0]["source"].startswith("# Les k plus proches voisins")


def test_a_tables_text_stays_text_from_the_kit_to_the_marking(terminal, write):
    rows = "".join(f"{at * 7 % 11};{at * 3 % 13};{['=1+1', 'é{0}$k⟦a⟧'][at % 2]}\n" for at in range(20))
    table = write("t.csv", "\"x'''\nimport os\";2024;class\n" + rows)
    assert terminal("kit", table, "--k", 7, "--distance", 1).status == 0
    assert "'=1+1" in Path("kit/table.csv").read_text("utf-8") and "returns None" in bare_python("program.py")
    run(f"{RIGHT}assert check_all()")
    for named in (table, "kit"):
        (entry,) = terminal("check", named, "kit/answers.csv", "--json").json
        assert entry["right"] == entry["total"] > 0


def test_a_kit_does_not_replace_its_own_table(terminal, write):
    table = write("kit/table.csv", "x;class\n1;a\n2;a\n8;b\n9;b\n")
    outcome = terminal("kit", table, "--k", 1)
    assert outcome.status == 2 and "being read" in outcome.err and not Path("kit/hat_check.py").exists()


def test_a_new_kit_leaves_nothing_of_the_last_but_never_replaces_an_edited_program(terminal, write):
    terminal("kit", "points", "--lang", "fr")
    bare_python("programme.py")
    assert terminal("kit", "points").status == 0
    assert not [*Path("kit").glob("programme*"), *Path("kit").glob("answers*")]
    edited = write("kit/program.py", "mine")
    outcome = terminal("kit", "points", "--k", 1)
    assert outcome.status == 2 and "program.py" in outcome.err and edited.read_text() == "mine"


def test_the_printed_command_marks_the_kit(terminal, write):
    printed = terminal("kit", "--k", 3, "--output", "lesson").out
    run(f"{RIGHT}assert check_all()", cwd="lesson")
    write("copies/Ann.csv", Path("lesson/answers.csv").read_text("utf-8"))
    assert "Ann: right" in terminal(*printed.rpartition("sorting-hat")[2].split()).out and Path("marks.csv").exists()
