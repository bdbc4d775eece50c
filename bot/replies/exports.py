"""Results for programs (JSON) and for spreadsheets (CSV)."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from bot.classroom import Evaluation
from bot.i18n import Words, shown, words_for
from bot.lessons import Lesson
from bot.replies.verdicts import hesitation_name
from knn_core import Table, Verdict, Vote

_CELL_LENGTH = 32_767  # the most that a spreadsheet takes


def table_json(table: Table) -> dict[str, Any]:
    return {key: getattr(table, key) for key in ("label", "features", "ignored", "left_out")} | {"rows": len(table)}


def verdict_json(verdict: Verdict, table: Table) -> dict[str, Any]:
    return {
        "label": verdict.label,
        "votes": verdict.votes,
        "margin": verdict.margin,
        "hesitation": verdict.hesitation,
        "neighbours": [row._asdict() for row in verdict.neighbours],
        "tied_out": [row._asdict() for row in verdict.tied_out],
        "contenders": verdict.contenders,
        "table": table_json(table),
    }


def evaluation_json(evaluation: Evaluation) -> dict[str, Any]:
    detail, table = evaluation.detail, evaluation.method.lesson.table
    with_zeros = table.classes if len(table.classes) <= 100 else ()  # beyond, the zeros would swamp the rest
    return {
        "k": detail.k,
        "total": detail.total,
        "correct": {k: score.correct for k, score in evaluation.scores.items()},
        "confusion": {true: dict.fromkeys(with_zeros, 0) | dict(row) for true, row in detail.confusion.items()},
        "by_hesitation": detail.by_hesitation,
        "table": table_json(table),
    }


def _as_text(text: str | None) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    text = shown(text or "", _CELL_LENGTH)
    return f"'{text}" if re.match(r"[=+@-](?![0-9]+$)", text) else text


def _spreadsheet(header: Iterable[str], rows: Iterable[Sequence[str | float | None]]) -> bytes:
    """As a French spreadsheet expects it: a byte-order mark, semicolons and decimal commas."""
    text, number = io.StringIO(), words_for("fr").number
    writer = csv.writer(text, delimiter=";")
    writer.writerow(map(_as_text, header))
    writer.writerows(
        [number(cell) if isinstance(cell, int | float) else _as_text(cell) for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def table_csv(table: Table) -> bytes:
    """The rows kept and the columns used, so that row n of an answer is the n-th row below the header."""
    start = 0 if table.name_column else 1
    header = [table.name_column or "", *table.features, table.label]
    if all(name.isdecimal() for name in header[start:]):  # positions, which would read back as data
        header = [f"c{name}" for name in header]
    rows = zip(table.names, table.values, table.labels, strict=True)
    return _spreadsheet(header[start:], ([name, *values.tolist(), label][start:] for name, values, label in rows))


def results_csv(
    lesson: Lesson,
    names: Iterable[str | None],
    points: Iterable[Sequence[float]],
    results: Iterable[Vote],
    words: Words,
) -> bytes:
    table = lesson.table
    header = [words("csv.name"), *table.features, table.label, *(words(f"csv.{key}") for key in ("votes", "margin"))]
    rows = (
        [
            name,
            *point,
            result.label,
            ", ".join(f"{label} ({count})" for label, count in result.votes.items()),  # 4-2-1 would become a date
            result.margin,
            hesitation_name(lesson, result.hesitation, words),
        ]
        for name, point, result in zip(names, points, results, strict=True)
    )
    return _spreadsheet([*header, words("csv.hesitation")], rows)
