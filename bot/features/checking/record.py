"""What a kit writes into `answers.csv` beside the answers, so that they are marked as the kit marked them.

It is one cell, written like the end of a web address. No spreadsheet, separator or encoding changes such a text:
`kit=3f0a…&table=iris.csv&measure=x&measure=y&label=class&k=5&p=2.0&points=90&distance=1&vote=0&slip=no_vote`.
"""

import hashlib
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlencode

from bot.features.checking.causes import STEPS
from bot.presenting.spreadsheet import text_cells
from bot.tables.method import Method
from bot.wording.errors import Refusal
from knn_core import Table
from knn_core.reading.sheet import Sheet

_START = re.compile(r"kit=[0-9a-f]{16}&")


@dataclass(frozen=True)
class Record:
    seal: str
    table: str  # its name, for a message
    measures: tuple[str, ...]
    label: str
    k: int
    p: float
    points: int
    steps: dict[str, bool] = field(default_factory=dict, compare=False)  # those that were checked
    slips: list[str] = field(default_factory=list, compare=False)  # those that give the first wrong step's answers


def seal_of(table: Table) -> str:
    """The same for a table and for its copy in a kit, whatever their headings."""
    values = (table.values + 0.0).astype("<f8").tobytes()  # adding 0 turns -0.0 into 0.0
    return hashlib.sha256(values + ascii(text_cells(table.labels)).encode()).hexdigest()[:16]


def record_text(method: Method, points: int) -> str:
    """The kit's own part. The checker adds what each step gave."""
    dataset, table = method.dataset, method.dataset.table
    facts = {"kit": seal_of(table), "table": dataset.source or dataset.name, "measure": table.features}
    return urlencode({**facts, "label": table.label, "k": method.k, "p": method.p, "points": points}, doseq=True)


def read_record(text: str) -> Record:
    facts = parse_qs(text, keep_blank_values=True)
    first = {name: values[0] for name, values in facts.items()}
    try:
        steps = {step: first[step] == "1" for step in STEPS if step in first}
        settings = int(first["k"]), float(first["p"]), int(first["points"])
        measures = tuple(facts["measure"])
        return Record(first["kit"], first["table"], measures, first["label"], *settings, steps, facts.get("slip", []))
    except (KeyError, ValueError) as error:
        raise Refusal("record_damaged") from error


def record_in(sheet: Sheet) -> Record | None:
    """It stands in the last columns, on any row: the pupil may have sorted them in a spreadsheet."""
    cells = (cell for column in reversed(sheet.columns) for cell in column.cells)
    return next((read_record(cell) for cell in cells if cell.startswith("kit=") and _START.match(cell)), None)
