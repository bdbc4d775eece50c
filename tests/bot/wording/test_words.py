import ast
import logging
import re
import subprocess
import sys
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.settings.home import ROOT
from bot.settings.log import start_log
from bot.wording.words import shortened, words_for
from knn_core import KnnError

ENGLISH, FRENCH = words_for("en-US"), words_for("French_France.1252")
SOURCE = "\n".join(path.read_text("utf-8") for path in (ROOT / "bot").rglob("*.py"))


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_catalogues_have_the_same_keys_and_placeholders():
    english, french = ({key: placeholders(text) for key, text in each.catalogue.items()} for each in (ENGLISH, FRENCH))
    assert english.keys() == french.keys()
    assert [key for key in english if english[key] != french[key] and not key.startswith("voice.")] == []


def test_every_key_that_the_code_names_exists():
    keys = set(re.findall(r'\b(?:words|say|tell|good)\(\s*"([\w.]+)"', SOURCE))
    assert len(keys) > 50
    assert all(map(ENGLISH.template, keys))


def problems_raised():
    """Each key given to Refusal or Failure, with the names of its facts. A key must be written out, to be checked."""
    for path in (ROOT / "bot").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Refusal", "Failure"):
                key = node.args[0]
                for each in [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key]:
                    assert isinstance(each, ast.Constant), f"{path.name}:{node.lineno}"
                    yield each.value, {fact.arg for fact in node.keywords}


def test_every_error_has_its_sentence_and_its_facts_and_no_sentence_is_unused():
    raised = list(problems_raised())
    assert [key for key, facts in raised if not placeholders(ENGLISH.template(f"error.{key}")) <= facts] == []
    used = {key for key, _ in raised} | {error.__name__ for error in KnnError.__subclasses__()} | {"unexpected"}
    assert {key.split(".")[1] for key in ENGLISH.catalogue if key.startswith("error.")} == used


@pytest.mark.parametrize("error", KnnError.__subclasses__())
def test_every_error_of_the_core_has_its_sentence(error):
    assert placeholders(ENGLISH.catalogue[f"error.{error.__name__}"]) == placeholders(error.template)


def test_french_keeps_its_typography_and_says_tu():
    faults = re.compile(r"[^\xa0][;?!»]|[^\xa0]:(?!/)|«[^\xa0]|'|\b(vous|votre|vos)\b", re.IGNORECASE)
    assert [key for key, text in FRENCH.catalogue.items() if faults.search(text)] == ["button.why"]  # it never wraps


def test_the_log_leaves_out_the_data(capsys):
    start_log()
    try:
        raise KeyError("Hermione 8 6 6 6")
    except KeyError:
        logging.getLogger("discord").exception("PUT %s for 1000000000000000001", "/members/42")
    logged = capsys.readouterr().err
    assert "KeyError at test_words.py" in logged and not re.search("Hermione|members|00000", logged)


def test_the_catalogues_load_without_libyaml():
    code = "import sys; sys.modules['yaml._yaml'] = None\n"
    code += "from bot.wording.words import Words; print(Words('fr')('button.join'))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "Rejoindre"


@given(st.lists(st.text("ab ", min_size=1, max_size=30).map(lambda end: "Year twelve, set " + end), max_size=8))
def test_names_that_are_cut_still_differ(names):
    cut = shortened(names, 15)
    assert len(set(cut)) == len({" ".join(name.split()) for name in names}) and max(map(len, cut), default=0) <= 15


def test_classes_with_long_names_can_be_told_apart(terminal, write):
    rows = "".join(f"{at},Pupils of the lower sixth who take the subject {'ABC'[at % 3]}\n" for at in range(9))
    out = terminal("classify", write("t.csv", "x,class\n" + rows), 4, "--k", 3).out
    assert all(f"1 · Pupils of the lower sixth who take the…{end}" in out for end in "ABC")
