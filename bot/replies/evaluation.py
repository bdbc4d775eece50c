"""The results of a leave-one-out."""

from string import ascii_uppercase

from bot.classroom import Evaluation
from bot.i18n import Words
from bot.replies.cautions import cautions_of, in_full
from bot.replies.naming import footer
from bot.replies.reply import Reply, Section, bar

GRID_CLASSES = 8  # more do not fit a phone's width
_MISTAKES_LISTED = 15


def evaluation_reply(evaluation: Evaluation, words: Words) -> Reply:
    method, detail = evaluation.method, evaluation.detail
    text = words("evaluation.intro", k=method.k, correct=detail.correct, total=detail.total)
    levels = [
        words("evaluation.level", level=method.lesson.voice.hesitation(level, words), **tally)
        for level, tally in detail.by_hesitation.items()
        if tally["total"]
    ]
    sections = [
        _curve(evaluation, words),
        *_confusion(evaluation, words),
        Section(words("evaluation.by_hesitation", k=method.k), levels),
    ]
    cautions = in_full(cautions_of(method.lesson, method.scale), method.lesson, words)
    return Reply(words("evaluation.title"), text, sections, footer(method, words), cautions=cautions)


def _curve(evaluation: Evaluation, words: Words) -> Section:
    total, best = evaluation.detail.total, max(score.correct for score in evaluation.scores.values())
    lines = [
        f"{bar(score.correct, total)} {score.correct}/{total} · k = {k}" + " ★" * (score.correct == best)
        for k, score in evaluation.scores.items()
    ]
    largest = evaluation.method.lesson.voice.phrase(evaluation.largest_class, words)
    baseline = words("evaluation.baseline", label=largest)
    lines.append(f"{bar(evaluation.baseline, total)} {evaluation.baseline}/{total} · {baseline}")
    return Section(words("evaluation.curve"), lines)


def _confusion(evaluation: Evaluation, words: Words) -> list[Section]:
    lesson, matrix = evaluation.method.lesson, evaluation.detail.confusion
    names = {label: lesson.voice.name(label, words) for label in matrix}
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
        Section(words("evaluation.confusion", k=evaluation.method.k), grid, grid=True),
        Section(words("evaluation.legend"), [f"{letters[label]} = {names[label]}" for label in matrix]),
    ]
