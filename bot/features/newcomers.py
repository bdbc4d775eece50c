"""The results for a file of newcomers: one line each, as text, as JSON or for a spreadsheet."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from bot.features.description import table_json
from bot.features.verdict.doubts import doubts_on, far_out
from bot.features.verdict.reply import margin_line, verdict_json
from bot.presenting.cautions import cautions_of, in_full
from bot.presenting.naming import footer
from bot.presenting.reply import Reply, Section
from bot.presenting.spreadsheet import number_cells, spreadsheet, text_cell, text_cells
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.newcomers import Newcomers
from bot.wording.words import Words, shown
from knn_core import Outcome

Worded = TypeVar("Worded")


def results_for(method: Method, newcomers: Newcomers) -> list[Outcome]:
    return method.classifier().outcomes(newcomers.values)


def each_worded(results: Sequence[Outcome], word: Callable[[Outcome], Worded]) -> list[Worded]:
    """`word` of each result. Points with the same outcome share one object, which is worded once."""
    distinct = dict(zip(map(id, results), results, strict=True))
    worded = {key: word(result) for key, result in distinct.items()}
    return [worded[key] for key in map(id, results)]


def newcomers_reply(method: Method, newcomers: Newcomers, results: Sequence[Outcome], words: Words) -> Reply:
    dataset, names = method.dataset, names_of(newcomers, words)
    pair = words.template("pair").format  # for speed: a file may have 100,000 lines
    outcomes = each_worded(results, lambda result: _outcome(method, result, words))
    lines = [pair(name=name, value=outcome) for name, outcome in zip(names, outcomes, strict=True)]
    sections = [Section(words("newcomers.title", count=len(lines)), lines)]
    if newcomers.can_be_scored:
        sections.append(_score(method, newcomers, results, words))
    far = sorted(set(far_out(dataset, newcomers.values).nonzero()[0].tolist()))
    doubts = [
        f"{names[at]} · {doubt}" for at in far for doubt in doubts_on(dataset, newcomers.values[at].tolist(), words)
    ]
    if doubts:
        sections.append(Section(words("verdict.check"), doubts))
    cautions = in_full(cautions_of(dataset, method.scale), dataset, words)
    cautions += in_full(newcomers.cautions, dataset, words, newcomers.title)
    return Reply("", "", sections, footer(method, words), cautions=cautions)


def names_of(newcomers: Newcomers, words: Words) -> list[str]:
    unnamed = words.template("row.line").format
    return [
        shown(name) if name else unnamed(line=line) for name, line in zip(newcomers.names, newcomers.lines, strict=True)
    ]


def mistake_line(method: Method, name: str, true: str, predicted: str, words: Words) -> str:
    voice = method.dataset.voice
    return words("newcomers.mistake", name=name, true=voice.name(true, words), got=voice.name(predicted, words))


def _outcome(method: Method, result: Outcome, words: Words) -> str:
    voice, counts = method.dataset.voice, list(result.votes.values())
    split = f" ({'-'.join(map(str, counts))})" if len(counts) > 1 else ""
    hesitation = margin_line(method, result, words)
    facts = {"count": counts[0], "k": method.k, "split": split, "hesitation": hesitation[0].lower() + hesitation[1:]}
    parts = [words("newcomers.outcome", label=voice.name(result.label, words), **facts)]
    if result.contenders:
        contenders = words.list(voice.name(label, words) for label in result.contenders)
        parts.append(words("newcomers.contenders", labels=contenders))
    return " · ".join(parts)


def _score(method: Method, newcomers: Newcomers, results: Sequence[Outcome], words: Words) -> Section:
    rows = zip(names_of(newcomers, words), newcomers.truths, results, strict=True)
    scored = [(name, true, result.label) for name, true, result in rows if true]
    mistakes = [mistake_line(method, name, true, got, words) for name, true, got in scored if got != true]
    return Section(words("newcomers.score", correct=len(scored) - len(mistakes), total=len(scored)), mistakes)


def results_csv(dataset: Dataset, newcomers: Newcomers, results: Sequence[Outcome], words: Words) -> bytes:
    def outcome(result: Outcome) -> list[str]:
        votes = ", ".join(f"{label} ({count})" for label, count in result.votes.items())  # 4-2-1 would become a date
        level, contenders = dataset.voice.hesitation(result.hesitation, words), ", ".join(result.contenders)
        return [text_cell(result.label), text_cell(votes), str(result.margin), level, text_cell(contenders)]

    header = [words("csv.name"), *dataset.table.features, dataset.table.label]
    header += [words(f"csv.{key}") for key in ("votes", "margin", "hesitation", "contenders")]
    columns: list[Sequence[str]] = [text_cells(newcomers.names), *map(number_cells, newcomers.values.T)]
    outcomes = each_worded(results, outcome)
    columns += [[cells[place] for cells in outcomes] for place in range(len(outcomes[0]))]
    if newcomers.can_be_scored:
        header += [words("csv.expected"), words("csv.right")]
        scored = zip(newcomers.truths, results, strict=True)
        columns += [text_cells(newcomers.truths), [f"{true == got.label:d}" if true else "" for true, got in scored]]
    return spreadsheet(header, columns)


def newcomers_json(method: Method, newcomers: Newcomers, words: Words) -> Iterator[str]:
    """A list of verdicts, piece by piece, so that memory stays level."""
    table, is_scored = table_json(method.dataset, method.scale, words), newcomers.can_be_scored
    for at, verdict in enumerate(method.classifier().verdicts(newcomers.values)):
        entry = {"name": newcomers.names[at], **verdict_json(verdict, table)}
        if is_scored:
            entry["true"] = newcomers.truths[at]
        yield (",\n" if at else "[") + json.dumps(entry)
    yield "]\n"
