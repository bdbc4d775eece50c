"""The folder that a teacher hands out: the table, the points, a program to complete, its checker, and the board."""

import ast
import csv
import inspect
import io
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.features.checking import causes
from bot.features.checking.points import choose_points
from bot.features.checking.record import read_record, record_text
from bot.handouts.board.page import make_board
from bot.handouts.kit.cases import cases_of, plain
from bot.handouts.kit.checker import answers, calls, faults, memory, shapes, steps
from bot.handouts.kit.starter import notebook, program_cells, script
from bot.presenting.spreadsheet import text_cell, text_cells
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.subjects import Subject
from bot.wording.errors import Refusal
from bot.wording.words import Words
from knn_core import Table
from knn_core.points import Array
from knn_core.reading.numbers import as_number

CHECKER, TABLE, BOARD = "hat_check.py", "table.csv", "board.html"
_CHECKER_PARTS = (causes, shapes, memory, calls, answers, faults, steps)  # each needs those before it
_FACTS_LINE = re.compile(r"^KIT = json\.loads\((.*)\)$", re.MULTILINE)
_CHECK = """def check(predict=None, distance=None, neighbours=None, vote=None, table=None):
    functions = {"distance": distance, "neighbours": neighbours, "vote": vote, "prediction": predict}
    return Checker(KIT, functions, table).check()
"""


def kit_files(method: Method, words: Words, points: Array | None = None) -> dict[str, bytes]:
    """`points` saves choosing them again."""
    table, header = method.dataset.table, header_of(method.dataset.table)
    points = choose_points(method, words) if points is None else points
    rows = zip(plain(table.values), text_cells(table.labels), strict=True)
    starter, guided = (program_cells(method, header, points, version, words) for version in ("starter", "guided"))
    files = {
        TABLE: _csv([header, *([*values, label] for values, label in rows)]),
        "points.csv": _csv([header[:-1], *plain(points)]),
        f"{words('kit.program')}.py": script(starter),
        f"{words('kit.guided')}.py": script(guided),
        f"{words('kit.program')}.ipynb": notebook(starter),
        CHECKER: _checker(_facts(method, points, header, words), words),
    }
    encoded = {name: text.encode() for name, text in files.items()}
    with suppress(Refusal):  # a k that no board can hold still gets the rest
        encoded[BOARD] = make_board(method, words).page
    return encoded


def header_of(table: Table) -> list[str]:
    """A heading that is a number would be read back as data, so 1, 2… become c1, c2…"""
    return [f"c{name}" if as_number(name) else text_cell(name) for name in (*table.features, table.label)]


def table_of_kit(folder: Path) -> Dataset | None:
    """The table of a kit, with its k and distance. They are read from the text of its checker, which is never run."""
    try:
        line = _FACTS_LINE.search((folder / CHECKER).read_text("utf-8"))
        facts = json.loads(ast.literal_eval(line[1] if line else ""))
        record, size, (*features, label) = read_record(facts["record"]), facts["size"], facts["header"]
        labels = tuple(facts["classes"][code] for code in facts["codes"][:size])
        table = Table(facts["rows"][:size], labels, (None,) * size, tuple(features), label=label)
    except (OSError, SyntaxError, ValueError, LookupError, TypeError, Refusal):
        return None
    return Dataset("", record.table, Subject(k=record.k, p=record.p), table)


def _csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _checker(facts: dict[str, Any], words: Words) -> str:
    """The files of `checker/` end to end, then what to expect of the pupil's functions."""
    parts = [f'"""{words("kit.about")}"""\n\nfrom __future__ import annotations\n\nimport json']
    for code in map(inspect.getsource, _CHECKER_PARTS):
        parts.append(re.sub(r"(?m)^from (bot\.|__future__)(.*\((\n.*?)*\)|.*)\n", "", code).strip())
    return "\n\n\n".join([*parts, f"KIT = json.loads({json.dumps(facts, separators=(',', ':'))!r})", _CHECK])


def _facts(method: Method, points: Array, header: list[str], words: Words) -> dict[str, Any]:
    return {
        "texts": words.section("kit.says"),
        "record": record_text(method, len(points)),
        "header": header,
        "classes": text_cells(method.dataset.table.classes),
        "k": method.k,
        "p": method.p,
        "points": plain(points),
        **cases_of(method, points, words),
    }
