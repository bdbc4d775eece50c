"""What the docs show is what the program does."""

import doctest
import re
import shutil
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import pytest

from bot.settings.config import load_config
from bot.settings.home import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "data/README.md", *sorted((ROOT / "docs").glob("*.md"))]
GUIDE = ROOT / "docs/guide-enseignant.md"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.fixture
def handouts(tmp_path):
    shutil.copytree(ROOT / "data", tmp_path / "data")


@pytest.mark.parametrize(
    "block", [block for page in PAGES for block in blocks(page, "console")], ids=lambda b: b[14:34]
)
def test_a_command_prints_what_the_page_shows(terminal, handouts, block):
    command, shown = block.split("\n", 1)
    outcome = terminal(*command.removeprefix("$ sorting-hat ").split())
    assert doctest.OutputChecker().check_output(shown, outcome.out + "\n", doctest.ELLIPSIS), outcome


def test_the_guides_commands_make_the_chapter_and_mark_its_model(terminal):
    make, mark = (block.removeprefix("sorting-hat ").split() for block in blocks(GUIDE, "sh"))
    assert terminal(*make, "--count", 2).status == 0
    assert all(map(Path.exists, map(Path, re.findall(r"`(chapitre/\S+)`", GUIDE.read_text("utf-8")))))
    subprocess.run([sys.executable, "-S", "corrige.py"], cwd="chapitre/professeur/4-programmes", check=True)
    with zipfile.ZipFile("copies.zip", "w") as copies:
        copies.write("chapitre/professeur/4-programmes/answers.csv", "Ada/answers.csv")
    (result,) = terminal(*mark, "--json").json
    assert result["right"] == result["total"] > 50 and "Ada" in Path("notes.csv").read_text("utf-8")


def test_the_python_examples_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    text = "\n".join(blocks(ROOT / "docs/python.md", "pycon"))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0))
    assert results.attempted > 20 and not results.failed


def test_the_code_shown_to_contributors_is_in_the_source():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "bot").rglob("*.py"))
    examples = [textwrap.dedent(block).strip() for block in blocks(ROOT / "CONTRIBUTING.md", "python")]
    assert len(examples) == 3 and [example for example in examples if example not in source] == []


def test_the_example_config_loads(write):
    assert load_config(write("c.yaml", blocks(ROOT / "docs/commands.md", "yaml")[0])).hat.scores.max == 20


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([\w./-]+\.\w+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_service_unit_is_valid_and_gives_up_on_a_wrong_token(write):
    unit = (ROOT / "deploy/sorting-hat.service").read_text()
    path = write("sorting-hat.service", unit.replace("/opt/sorting-hat/bin/sorting-hat", sys.executable))
    result = subprocess.run(["systemd-analyze", "verify", path], capture_output=True, text=True)
    assert result.returncode == 0 and "sorting-hat" not in result.stderr
    assert "RestartPreventExitStatus=2\n" in unit
