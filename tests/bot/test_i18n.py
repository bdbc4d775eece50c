import logging
import re
import subprocess
import sys
from string import Formatter

import pytest

from bot.settings.home import ROOT
from bot.settings.log import start_log
from bot.tables.houses import HOUSES
from bot.wording.words import words_for
from knn_core import HESITATIONS, KnnError

ENGLISH, FRENCH = words_for("en-US"), words_for("French_France.1252")
SOURCE = "\n".join(path.read_text("utf-8") for path in (ROOT / "bot").rglob("*.py"))


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_catalogues_have_the_same_keys_and_placeholders():
    english, french = ({key: placeholders(text) for key, text in each.catalogue.items()} for each in (ENGLISH, FRENCH))
    assert english == french


def test_every_key_that_the_code_names_exists():
    keys = set(re.findall(r'\b(?:words|say|tell|good)\(\s*"([\w.]+)"', SOURCE))
    keys |= {f"error.{key}" for key in re.findall(r'\b(?:Refusal|Failure)\(\s*"(\w+)"', SOURCE)}
    assert len(keys) > 100
    assert all(map(ENGLISH.template, keys))


@pytest.mark.parametrize("error", KnnError.__subclasses__())
def test_every_error_of_the_core_has_its_sentence(error):
    assert placeholders(ENGLISH.catalogue[f"error.{error.__name__}"]) == placeholders(error.template)


@pytest.mark.parametrize("words", [ENGLISH, FRENCH])
def test_the_hat_has_twenty_lines_and_names_the_other_house_when_it_wavers(words):
    lines = {(house, level): words.catalogue[f"voice.{house.key}.{level}"] for house in HOUSES for level in HESITATIONS}
    assert len(set(lines.values())) == 20
    for (house, level), line in lines.items():
        assert words(f"house.{house.key}") in line and ("{other}" in line) == (level != "none")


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
    assert "KeyError at test_i18n.py" in logged and not re.search("Hermione|members|00000", logged)


def test_the_catalogues_load_without_libyaml():
    code = "import sys; sys.modules['yaml._yaml'] = None\n"
    code += "from bot.wording.words import Words; print(Words('fr')('button.join'))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "Rejoindre"
