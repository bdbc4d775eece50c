"""The figure of an exercise, with or without its answer."""

from bot.features.exercise.drawing import Drawing, marks_in
from bot.features.exercise.generator import Exercise
from bot.features.exercise.points_figure import draw_points
from bot.features.exercise.reply import settings_line
from bot.features.exercise.scores_figure import draw_scores
from bot.presenting.canvas import PHONE_HEIGHT, finish, new_figure
from bot.presenting.frame import Box
from bot.presenting.marks import marks_of
from bot.presenting.naming import measure_names
from bot.presenting.reply import Picture
from bot.presenting.sketch import Sketch, size_to
from bot.wording.words import Words

_EDGE, _TOP, _HEADING = 12, 50, 29  # pixels: around the picture, above the figure, and of the heading's letters
_LINE_FIGURE = 4.4  # inches: one measure needs less height


def draw_exercise(exercise: Exercise, words: Words, with_answer: bool) -> Picture:
    """Without the answer, nothing in the picture or in its alt text depends on the verdict."""
    figure = new_figure(_LINE_FIGURE if len(exercise.point) == 1 else PHONE_HEIGHT)
    drawing = Drawing(figure, Sketch(figure), exercise, words, marks_in(exercise, words), with_answer=with_answer)
    width, height = figure.bbox.size
    heading = _heading(exercise, words) if with_answer else settings_line(exercise, words)
    size = size_to(width - 2 * _EDGE, [heading], _HEADING, bold=True)
    drawing.sketch.text(_EDGE, _TOP / 2, heading, size, bold=True)
    draw_rows(drawing, Box(_EDGE, _TOP, width - 2 * _EDGE, height - _TOP - _EDGE / 2))
    return finish(figure, _alt_text(exercise, words, with_answer))


def draw_rows(drawing: Drawing, area: Box) -> None:
    (draw_points if len(drawing.exercise.point) <= 2 else draw_scores)(drawing, area)


def _heading(exercise: Exercise, words: Words) -> str:
    verdict = exercise.verdict
    label = marks_of(exercise.dataset, words)[verdict.label].name
    return words("picture.verdict", label=label, count=verdict.votes[verdict.label], k=exercise.method.k)


def _alt_text(exercise: Exercise, words: Words, with_answer: bool) -> str:
    dataset = exercise.dataset
    facts = {"rows": len(dataset.table), "measures": words.list(measure_names(dataset, words))}
    question = words("exercise_figure.points" if len(exercise.point) <= 2 else "exercise_figure.scores", **facts)
    if not with_answer:
        return question
    names = words.list(neighbour.name for neighbour in exercise.verdict.neighbours)
    label = dataset.voice.name(exercise.verdict.label, words)
    return f"{question} {words('exercise_figure.answer', names=names, label=label)}"
