"""Results for programs (JSON) and for spreadsheets (CSV)."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from bot.classroom import Evaluation
from bot.presenting.cautions import cautions_of, sentence
from bot.replies.evaluation import scaled_score
from bot.replies.newcomers import each_worded
from bot.tables.dataset import Dataset
from bot.tables.newcomers import Newcomers
from bot.wording.words import Words, shown, words_for
from knn_core import Table, Verdict
from knn_core.table import Array

_FORMULA = re.compile(r"[=+@-](?![0-9]+$)")
_CELL_LENGTH = 32_767  # the most that a spreadsheet takes


def table_json(dataset: Dataset, scale: bool, words: Words) -> dict[str, Any]:
    table = dataset.table
    cautions = [{"kind": each.kind, "text": sentence(each, dataset, words)} for each in cautions_of(dataset, scale)]
    columns = {key: getattr(table, key) for key in ("label", "features", "ignored", "left_out")}
    return columns | {"rows": len(table), "cautions": cautions}


def verdict_json(verdict: Verdict, table: dict[str, Any]) -> dict[str, Any]:
    """`table` is what `table_json` gives, which is the same for every point of a file."""
    return {
        "label": verdict.label,
        "votes": verdict.votes,
        "margin": verdict.margin,
        "hesitation": verdict.hesitation,
        "neighbours": [row._asdict() for row in verdict.neighbours],
        "tied_out": [row._asdict() for row in verdict.tied_out],
        "contenders": verdict.contenders,
        "table": table,
    }


def evaluation_json(evaluation: Evaluation, words: Words) -> dict[str, Any]:
    method, detail = evaluation.method, evaluation.detail
    with_zeros = detail.confusion if len(detail.confusion) <= 100 else ()  # beyond, the zeros would swamp the rest
    result = {
        "k": detail.k,
        "total": detail.total,
        "correct": {k: score.correct for k, score in evaluation.scores.items()},
        "confusion": {true: dict.fromkeys(with_zeros, 0) | dict(row) for true, row in detail.confusion.items()},
        "by_hesitation": detail.by_hesitation,
        "table": (table := table_json(method.dataset, method.scale, words)),
    }
    if evaluation.better_scaled:  # then the first caution is the one on ranges
        table["cautions"][0]["text"] += f" {scaled_score(evaluation, words)}"
    if test := evaluation.test:
        result["mistakes"] = [
            {"row": at + 1, "name": test.names[at], "true": true, "predicted": predicted}
            for at, true, predicted in detail.mistakes
        ]
    return result


def _as_text(text: str | None) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    text = shown(text, _CELL_LENGTH) if text else ""
    return f"'{text}" if _FORMULA.match(text) else text


def _as_numbers(values: Array) -> Iterator[list[str]]:
    """Row by row, with decimal commas. Each distinct value is written once."""
    number = lru_cache(10_000)(words_for("fr").number)
    return (list(map(number, row.tolist())) for row in values)


def _spreadsheet(header: Iterable[str], rows: Iterable[Sequence[str]]) -> bytes:
    """As a French spreadsheet expects it: with a byte-order mark and semicolons."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(chain([map(_as_text, header)], rows))
    return text.getvalue().encode("utf-8-sig")


def table_csv(table: Table) -> bytes:
    """The rows kept and the columns used, so that row n of an answer is the n-th row below the header."""
    start = 0 if table.name_column else 1
    header = [table.name_column or "", *table.features, table.label]
    if all(name.isdecimal() for name in header[start:]):  # positions, which would read back as data
        header = [f"c{name}" for name in header]
    rows = zip(table.names, _as_numbers(table.values), table.labels, strict=True)
    return _spreadsheet(header[start:], ([_as_text(name), *row, _as_text(label)][start:] for name, row, label in rows))


def results_csv(dataset: Dataset, newcomers: Newcomers, results: Sequence[Verdict], words: Words) -> bytes:
    def outcome(result: Verdict) -> list[str]:
        votes = ", ".join(f"{label} ({count})" for label, count in result.votes.items())  # 4-2-1 would become a date
        level, contenders = dataset.voice.hesitation(result.hesitation, words), ", ".join(result.contenders)
        return [_as_text(result.label), _as_text(votes), str(result.margin), level, _as_text(contenders)]

    header = [words("csv.name"), *dataset.table.features, dataset.table.label]
    header += [words(f"csv.{key}") for key in ("votes", "margin", "hesitation", "contenders")]
    parts = zip(newcomers.names, _as_numbers(newcomers.values), each_worded(results, outcome), strict=True)
    rows: Iterable[list[str]] = ([_as_text(name), *point, *cells] for name, point, cells in parts)
    if newcomers.can_be_scored:
        header += [words("csv.expected"), words("csv.right")]
        scored = zip(rows, newcomers.truths, results, strict=True)
        rows = ([*row, _as_text(true), f"{true == result.label:d}" if true else ""] for row, true, result in scored)
    return _spreadsheet(header, rows)
