"""The folder that a teacher hands out: the table, the points, a program to complete, its checker, and the board."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, starmap
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from bot.features.board.export import make_board
from bot.features.checking.probes import Probes, choose_probes
from bot.features.checking.rankings import Ranked, rankings, usual
from bot.features.checking.slips import true_rankings, wrong_measures
from bot.presenting.naming import distance_name
from bot.presenting.spreadsheet import readable_header, text_cell, text_cells
from bot.tables.method import Method
from bot.wording.errors import Refusal
from bot.wording.parsing import name_of_order
from bot.wording.words import Words
from knn_core import minkowski
from knn_core.points import Array

_HERE = Path(__file__).parent
_DISTANCE_CASES, _NEIGHBOUR_CASES = 6, 12
_CELL = re.compile(r"^# %%( \[markdown\])?\n", re.MULTILINE)


def kit_files(method: Method, words: Words) -> dict[str, bytes]:
    table, probes = method.dataset.table, choose_probes(method, words)
    header = [text_cell(name) for name in readable_header([*table.features, table.label])]
    rows = zip(_plain(table.values), text_cells(table.labels), strict=True)
    cells, program = _starter_cells(method, words), words("kit.program")
    files = {
        "table.csv": _csv([header, *([*values, label] for values, label in rows)]),
        "points.csv": _csv([header[:-1], *_plain(probes.points)]),
        f"{program}.py": "\n".join(text for _, text in cells),
        f"{program}.ipynb": _notebook(cells),
        "hat_check.py": _checker(_expectations(method, probes, header, words), words),
    }
    encoded = {name: text.encode() for name, text in files.items()}
    with suppress(Refusal):  # a table or a k that no board can hold still gets the rest
        encoded["board.html"] = make_board(method, words).page
    return encoded


def _plain(points: Array) -> list[list[float]]:
    """Whole numbers lose their decimal point, as a pupil would write them."""
    return [[int(value) if f"{value}".endswith(".0") else value for value in point] for point in points.tolist()]


def _csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _starter_cells(method: Method, words: Words) -> list[tuple[bool, str]]:
    """Each cell of the program to complete, and whether it is prose. The table's own text stands only in comments."""
    table, order = method.dataset.table, name_of_order(method.p) or "minkowski"
    text = Template((_HERE / f"starter_{words.language}.txt").read_text("utf-8")).substitute(
        k=method.k,
        rows=len(table),
        distance=distance_name(method.p, words),
        definition=words(f"kit.definition.{order}", p=method.p),
        measures=words.list(table.features),
        example=repr((tuple(_plain(table.values[:1])[0]), text_cell(table.labels[0]))),
        number="int"
        if np.array_equal(table.values, table.values.round()) and np.abs(table.values).max() < 1e16
        else "float",
    )
    _, *parts = _CELL.split(text)
    return [(bool(is_prose), cell) for is_prose, cell in zip(parts[::2], parts[1::2], strict=True)]


def _notebook(cells: Sequence[tuple[bool, str]]) -> str:
    def cell(is_prose: bool, text: str) -> dict[str, Any]:
        if is_prose:
            return {"cell_type": "markdown", "metadata": {}, "source": re.sub("(?m)^# ?", "", text).strip()}
        return {"cell_type": "code", "metadata": {}, "source": text.strip(), "outputs": [], "execution_count": None}

    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {"kernelspec": kernel},
        "cells": [*starmap(cell, cells)],
    }
    return json.dumps(notebook, ensure_ascii=False, indent=1)


def _checker(expectations: dict[str, Any], words: Words) -> str:
    """The product's own marking, then the code that calls the pupil's functions, then what to expect of them."""
    parts = [f'"""{words("kit.about")}"""\n\nfrom __future__ import annotations']
    for name in ("marking.py", "pupil.py"):
        code = (_HERE / name).read_text("utf-8").partition("from __future__ import annotations\n")[2]
        parts.append(re.sub(r"(?m)^from bot\..*\n|  # noqa.*", "", code).strip())
    parts.append(f"import json\n\nKIT = json.loads({json.dumps(expectations, separators=(',', ':'))!r})")
    parts.append(
        "def check(predict=None, distance=None, neighbours=None):\n"
        "    return Checker(KIT).check(predict, distance, neighbours)\n"
    )
    return "\n\n\n".join(parts)


def _expectations(method: Method, probes: Probes, header: list[str], words: Words) -> dict[str, Any]:
    table = method.dataset.table
    points = probes.points[:_DISTANCE_CASES]
    rows = table.values[np.linspace(0, len(table) - 1, len(points)).astype(int)]
    differences = (points - rows).T
    return {
        "texts": {
            key.removeprefix("kit.says."): text for key, text in words.catalogue.items() if key.startswith("kit.says.")
        },
        "header": header,
        "classes": text_cells(table.classes),
        "k": method.k,
        "is_euclidean": method.p == 2,
        "points": _plain(probes.points),
        "right": probes.right,
        "slips": probes.slips,
        "distances": [
            {"between": [a, b], "right": minkowski(method.p)(a, b)}
            for a, b in zip(_plain(points), _plain(rows), strict=True)
        ],
        "distance_slips": [
            {"hint": hint, "values": measure(differences).tolist()}
            for _, hint, measure in wrong_measures(method, words)
        ],
        "neighbours": list(islice(_neighbour_cases(method, probes.points, words), _NEIGHBOUR_CASES)),
    }


def _neighbour_cases(method: Method, points: Array, words: Words) -> Iterator[dict[str, Any]]:
    """Points with no tie for the last seat, so that there is one right list of neighbours."""
    k, values = method.k, method.dataset.table.values
    farthest = rankings(method, points, lambda gaps: -usual(method.p)(gaps), 2 * k)

    def measures(ranked: Sequence[Ranked]) -> list[list[float]]:
        return _plain(values[[each.row for each in ranked]])

    for point, near, far in zip(_plain(points), true_rankings(method, points), farthest, strict=True):
        if len(near.rows) == k or near.rows[k].level > near.rows[k - 1].level:
            slips = {"slip.farthest": far.within(k), "slip.nearest_skipped": near.within(k + 1)[1:]}
            hints = [{"hint": words(key), "rows": measures(rows)} for key, rows in slips.items()]
            yield {"point": point, "right": measures(near.rows[:k]), "slips": hints}
