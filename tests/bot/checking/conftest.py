import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from bot.handouts.kit import folder as kit
from bot.settings.config import load_config
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.wording.words import words_for

RIGHT = """
import csv
from collections import Counter
from hat_check import check
K = 7
with open("table.csv", encoding="utf-8") as file:
    TABLE = [(tuple(map(int, row[:-1])), row[-1]) for row in list(csv.reader(file))[1:]]
def distance(a, b): return sum(abs(x - y) for x, y in zip(a, b))
def neighbours(table, point, k): return sorted(table, key=lambda row: distance(row[0], point))[:k]
def tally(rows): return Counter(row[1] for row in rows).most_common()
def vote(rows): return tally(rows)[0][0]
def predict(table, point, k): return vote(neighbours(table, point, k))
def near(point): return neighbours(TABLE, point, K)
def guess(point): return vote(near(point))
def check_all(): return check(predict, distance, neighbours, vote, table=TABLE)
"""


def bare_python(*arguments, cwd="kit"):
    """What a program prints in a Python that has no library."""
    command = [sys.executable, "-S", "-X", "utf8", *map(str, arguments)]
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


def run(program, cwd="kit"):
    Path(cwd, "mine.py").write_text(program, "utf-8")
    return bare_python("mine.py", cwd=cwd)


@cache
def files_of(table, language):
    return kit.kit_files(choose_method(open_dataset(load_config(None), table)), words_for(language))


@pytest.fixture
def unpack():
    """Puts the kit of a built-in table in the folder `kit`."""

    def unpack(table="poudlard", language="en"):
        Path("kit").mkdir(exist_ok=True)
        for name, content in files_of(table, language).items():
            Path("kit", name).write_bytes(content)

    return unpack
