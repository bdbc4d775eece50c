"""The results of an evaluation: by leave-one-out, or on a test file."""

from string import ascii_uppercase
from typing import Any

from bot.features.description import table_json
from bot.features.evaluation.scoring import Evaluation
from bot.features.newcomers import mistake_line, names_of
from bot.presenting.cautions import cautions_of, in_full
from bot.presenting.naming import footer, measure_names
from bot.presenting.phone import SCREEN_AND_A_THIRD
from bot.presenting.reply import Reply, Section, bar
from bot.tables.newcomers import Newcomers
from bot.wording.words import Words, shown

GRID_CLASSES = 8  # more do not fit a phone's width
_MISTAKES_LISTED = 15
_BEST_LISTED = 4


def evaluation_reply(evaluation: Evaluation, words: Words, is_illustrated: bool = False) -> Reply:
    method, detail = evaluation.method, evaluation.detail
    test, kind = evaluation.test, "test" if evaluation.test else "leave_one_out"
    text = words(f"evaluation.{kind}.intro", file=shown(test.title) if test else "")
    text += " " + words("evaluation.score", k=method.k, correct=detail.correct, total=detail.total)
    text += f" {scaled_score(evaluation, words)}".rstrip()
    levels = [
        words("evaluation.level", level=method.dataset.voice.hesitation(level, words), **tally)
        for level, tally in detail.by_hesitation.items()
        if tally["total"]
    ]
    by_hesitation = Section(words("evaluation.by_hesitation", k=method.k), levels)
    if is_illustrated:  # the picture has the curve, and the matrix unless it is too large
        mistakes = _confusion(evaluation, words) if len(detail.confusion) > GRID_CLASSES and not test else []
        sections = [_best(evaluation, words), *mistakes, by_hesitation]
    else:
        sections = [_curve(evaluation, words), *_confusion(evaluation, words), by_hesitation]
    cautions = in_full(cautions_of(method.dataset, method.scale), method.dataset, words)
    if test:
        sections.insert(1, _mistakes_by_name(evaluation, test, words))
        cautions += in_full(test.cautions, method.dataset, words, test.title)
    if method.dataset.chosen:
        text += " " + words("table.measures", columns=words.list(measure_names(method.dataset, words))) + "."
    title = words(f"evaluation.{kind}.title")
    return Reply(title, text, sections, footer(method, words), cautions=cautions, tallest=SCREEN_AND_A_THIRD)


def scaled_score(evaluation: Evaluation, words: Words) -> str:
    """A sentence, or nothing unless scaling is clearly better."""
    scaled = evaluation.better_scaled
    return words("evaluation.scaled", correct=scaled.correct, total=scaled.total) if scaled else ""


def _mistakes_by_name(evaluation: Evaluation, test: Newcomers, words: Words) -> Section:
    method, names = evaluation.method, names_of(test, words)
    lines = [mistake_line(method, names[at], true, got, words) for at, true, got in evaluation.detail.mistakes]
    return Section(words("evaluation.test.mistakes", k=method.k), lines or [words("evaluation.no_mistake")])


def _best(evaluation: Evaluation, words: Words) -> Section:
    best, total = max(score.correct for score in evaluation.scores.values()), evaluation.detail.total
    ks = [k for k, score in evaluation.scores.items() if score.correct == best]
    largest = evaluation.method.dataset.voice.phrase(evaluation.largest_class, words)
    lines = [words("evaluation.best", ks=words.list(ks, _BEST_LISTED), correct=best, total=total)]
    return Section("", [*lines, words("evaluation.guessing", label=largest, correct=evaluation.baseline, total=total)])


def _curve(evaluation: Evaluation, words: Words) -> Section:
    total, best = evaluation.detail.total, max(score.correct for score in evaluation.scores.values())
    lines = [
        f"{bar(score.correct, total)} {score.correct}/{total} · k = {k}" + " ★" * (score.correct == best)
        for k, score in evaluation.scores.items()
    ]
    largest = evaluation.method.dataset.voice.phrase(evaluation.largest_class, words)
    baseline = words("evaluation.baseline", label=largest)
    lines.append(f"{bar(evaluation.baseline, total)} {evaluation.baseline}/{total} · {baseline}")
    return Section(words("evaluation.curve"), lines)


def _confusion(evaluation: Evaluation, words: Words) -> list[Section]:
    dataset, matrix = evaluation.method.dataset, evaluation.detail.confusion
    names = {label: dataset.voice.name(label, words) for label in matrix}
    if len(matrix) > GRID_CLASSES:
        mistakes = [(count, true, got) for true, row in matrix.items() for got, count in row.items() if got != true]
        mistakes.sort(key=lambda mistake: -mistake[0])
        lines = [
            words("evaluation.mistake", times=count, true=names[true], got=names[got])
            for count, true, got in mistakes[:_MISTAKES_LISTED]
        ]
        return [Section(words("evaluation.mistakes", k=evaluation.method.k), lines or [words("evaluation.no_mistake")])]
    letters = dict(zip(matrix, ascii_uppercase, strict=False))
    width = 2 + len(str(max(count for row in matrix.values() for count in row.values())))
    grid = ["·" + "".join(letter.rjust(width) for letter in letters.values())]
    grid += [letters[true] + "".join(str(row[got]).rjust(width) for got in matrix) for true, row in matrix.items()]
    return [
        Section(words("evaluation.confusion", k=evaluation.method.k), grid),
        Section(words("evaluation.legend"), [f"{letters[label]} = {names[label]}" for label in matrix]),
    ]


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
