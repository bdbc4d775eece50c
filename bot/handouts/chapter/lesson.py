"""What every page of a chapter rests on: one table, one k and one distance, and the points that it works on."""

import math
from dataclasses import dataclass, replace
from itertools import islice
from string import ascii_uppercase

from bot.features.checking.points import some_rows
from bot.features.example import NEWCOMERS, clear_example, is_in_doubt, round_points
from bot.features.exercise.sources import FEWEST_ROWS, TableRows
from bot.features.verdict.asking import Answer, answer_to
from bot.settings.config import Scores
from bot.tables.dataset import Dataset, narrowed
from bot.tables.method import Method
from bot.tables.subjects import TRAITS, USUAL_SCORES, measure_called
from bot.wording.errors import Refusal
from knn_core import Classifier, minkowski

_MOST_TYPED = 6  # values that a pupil copies from a page into a program, for one point


@dataclass(frozen=True)
class Lesson:
    method: Method  # on every measure
    rows: TableRows  # on the measures that are worked by hand
    example: Answer  # of the course and the slides, on those measures
    programmed: Method  # on the measures that pupils type into their programs
    newcomers: dict[str, Answer]  # by name
    disputed: Answer | None  # a point on which right programs differ, if one was found


def lesson_on(method: Method) -> Lesson:
    if len(method.dataset.table) < FEWEST_ROWS:
        raise Refusal("chapter_rows", needed=FEWEST_ROWS, rows=len(method.dataset.table))
    method = replace(method, dataset=_as_the_hats(method.dataset))
    rows = TableRows(method.dataset)
    by_hand = replace(method, dataset=rows.dataset)
    programmed = method if len(method.dataset.table.features) <= _MOST_TYPED else by_hand
    # The course is for pupils, so its example is none of the points that they are asked about.
    example = clear_example(
        by_hand, among=(each for each in round_points(rows.dataset) if each not in NEWCOMERS.values())
    )
    points = [point for point in dict.fromkeys(round_points(programmed.dataset)) if point != example.point]
    answers = [answer_to(programmed, point) for point in points]
    return Lesson(method, rows, example, programmed, _newcomers(programmed, answers), _disputed(programmed, answers))


def _as_the_hats(dataset: Dataset) -> Dataset:
    """A file of houses with the four traits, such as the textbook's, is taught as the Hat's own table is."""
    keys = [measure_called(name) for name in dataset.table.features]
    if dataset.subject.scores or not dataset.voice.has_houses or sorted(map(str, keys)) != sorted(TRAITS):
        return dataset
    dataset = narrowed(dataset, tuple(map(keys.index, TRAITS)))
    lowest, highest = math.floor(dataset.table.values.min()), math.ceil(dataset.table.values.max())
    scores = Scores(min(lowest, USUAL_SCORES.min), max(highest, USUAL_SCORES.max))
    return replace(dataset, subject=replace(dataset.subject, measures=tuple(TRAITS), scores=scores))


def _disputed(method: Method, answers: list[Answer]) -> Answer | None:
    """Its class changes when the table is turned round."""
    turned = Classifier(some_rows(method.dataset.table, slice(None, None, -1)), method.k, minkowski(method.p))
    in_doubt = (answer for answer in answers if answer.verdict.contenders)
    return next((answer for answer in in_doubt if turned.classify(answer.point).label != answer.verdict.label), None)


def _newcomers(method: Method, answers: list[Answer]) -> dict[str, Answer]:
    """The lesson's four, if their scores out of 10 fit. Otherwise, clear cases whose votes differ as much as can be."""
    if method.dataset.subject.scores == USUAL_SCORES:
        return {name: answer_to(method, point) for name, point in NEWCOMERS.items()}
    chosen: list[Answer] = []

    def dullness(answer: Answer) -> tuple[bool, bool, int, int]:
        verdict = answer.verdict
        classes, margins = [each.verdict.label for each in chosen], [each.verdict.margin for each in chosen]
        return is_in_doubt(verdict), bool(verdict.tied_out), classes.count(verdict.label), margins.count(verdict.margin)

    for _ in islice(answers, len(NEWCOMERS)):
        chosen.append(min((answer for answer in answers if answer not in chosen), key=dullness))
    return dict(zip(ascii_uppercase, chosen, strict=False))
