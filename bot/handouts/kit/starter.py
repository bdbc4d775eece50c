"""The program that pupils complete. One template for each language gives its three versions and its notebook.

In a template, `# %%` starts a cell of code and `# %% Title` a cell of prose. Lines that start with `|` are a model
answer: the starter has `...` in their place. The guided starter keeps them, less what stands between ⟦ and ⟧.
"""

import json
import math
import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any, Literal, NamedTuple

import numpy as np

from bot.features.checking.points import some_rows
from bot.handouts.kit.cases import plain
from bot.presenting.naming import distance_name
from bot.presenting.spreadsheet import text_cell
from bot.tables.method import Method
from bot.wording.parsing import name_of_order
from bot.wording.words import Words
from knn_core import Classifier, Table, leave_one_out, minkowski
from knn_core.points import Array

Version = Literal["starter", "guided", "model"]
VERSIONS: tuple[Version, ...] = ("starter", "guided", "model")

_WIDTH = 72  # characters: Thonny's window, on a school's small screen
_FIRST_ROWS = 5  # in the example of `neighbours`
_ROWS_SCORED = 200  # in the last example: a pupil's Python takes a second on so many
_CELL = re.compile(r"^# %% ?(.*)\n", re.MULTILINE)
_MODEL_LINES = re.compile(r"(?:^\|.*\n)+", re.MULTILINE)
_GAP = re.compile("⟦(.*?)⟧")


class Cell(NamedTuple):
    title: str  # "" for code
    text: str


def program_cells(method: Method, header: Sequence[str], points: Array, version: Version, words: Words) -> list[Cell]:
    template = Path(__file__).with_name(f"starter_{words.language}.txt").read_text("utf-8")
    if version == "starter":
        template = _MODEL_LINES.sub("    ...\n", template)
    order = name_of_order(method.p) or "minkowski"
    formula = {part: words(f"kit.{part}.{order}", p=f"{method.p:g}") for part in ("term", "result")}
    template = Template(re.sub(r"(?m)^\|", "", template)).safe_substitute(formula)
    _, *parts = _CELL.split(_GAP.sub(r"\1" if version == "model" else "...", template))

    # The table's own text comes last, so that nothing in it is taken for a part of the template.
    facts = _facts(method, header, points) | {
        "distance": distance_name(method.p, words),
        "definition": words(f"kit.definition.{order}", p=method.p),
    }
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [Cell(title, Template(text).substitute(facts).strip()) for title, text in pairs]


def script(cells: Sequence[Cell]) -> str:
    def comment(cell: Cell) -> str:
        paragraphs = (textwrap.fill(" ".join(each.split("\n")), _WIDTH - 2) for each in cell.text.split("\n\n"))
        text = "\n\n".join(filter(None, [f"{cell.title}\n{'-' * len(cell.title)}", *paragraphs]))
        return "\n" + "\n".join(f"# {line}".rstrip() for line in text.splitlines())

    return "\n\n".join(comment(cell) if cell.title else cell.text for cell in cells).strip() + "\n"


def notebook(cells: Sequence[Cell]) -> str:
    def written(cell: Cell) -> dict[str, Any]:
        if cell.title:
            heading = "#" if cell is cells[0] else "##"
            return {"cell_type": "markdown", "metadata": {}, "source": f"{heading} {cell.title}\n\n{cell.text}".strip()}
        return {"cell_type": "code", "metadata": {}, "source": cell.text, "outputs": [], "execution_count": None}

    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    content = {"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": kernel}, "cells": [*map(written, cells)]}
    return json.dumps(content, ensure_ascii=False, indent=1)


def _facts(method: Method, header: Sequence[str], points: Array) -> dict[str, object]:
    """The table's columns, and the result of each example call."""
    table, distance = method.dataset.table, minkowski(method.p)
    first_rows = Classifier(some_rows(table, slice(_FIRST_ROWS)), min(2, len(table)), distance)

    def is_clear(point: list[float]) -> bool:
        near = first_rows.classify(point)
        has_ties = near.tied_out or len({each.distance for each in near.neighbours}) < len(near.neighbours)
        return not has_ties and not method.classifier().classify(point).contenders

    point = next(filter(is_clear, plain(points)), plain(points)[0])
    row = plain(table.values[:1])[0]
    commonest = Counter(table.labels).most_common(1)[0][0]
    same = [at for at, label in enumerate(table.labels) if label == commonest]
    other = next((at for at, label in enumerate(table.labels) if label != commonest), 0)
    scored, scored_code = scored_rows(table)
    is_whole = np.array_equal(table.values, table.values.round()) and np.abs(table.values).max() < 1e16
    return {
        "k": method.k,
        "rows": len(table),
        "number": "int" if is_whole else "float",
        "measures": _bracketed("[]", [repr(name) for name in header[:-1]]),
        "label": repr(header[-1]),
        "point": _bracketed("{}", [f"{name!r}: {value}" for name, value in zip(header, point, strict=False)]),
        "first_distance": f"{distance(point, row):.6g}",
        "first_minkowski": f"{minkowski(3)(point, row):.6g}",
        "nearest": ", ".join(f"table[{each.row - 1}]" for each in first_rows.classify(point).neighbours),
        "voters": f"table[{other}], table[{same[0]}], table[{same[-1]}]",
        "winner": repr(text_cell(commonest)),
        "margin": 1 if len(table.classes) > 1 else 3,
        "prediction": repr(text_cell(method.classifier().classify(point).label)),
        "scored": scored_code,
        "score": leave_one_out(scored, [1], distance)[1].correct if len(scored) > 1 else 0,
    }


def scored_rows(table: Table) -> tuple[Table, str]:
    """The rows on which a pupil's `score` is run, and how their program writes them."""
    step = math.ceil(len(table) / _ROWS_SCORED)
    return some_rows(table, slice(None, None, step)), "table" if step == 1 else f"table[::{step}]"


def _bracketed(brackets: str, items: Sequence[str]) -> str:
    """A list or a dict on one short line, or else with a line for each item."""
    line = ", ".join(items)
    inside = line if len(line) < _WIDTH - 16 else "\n" + "".join(f"    {item},\n" for item in items)
    return brackets[0] + inside + brackets[1]
