"""The Hat's table on a slide: a column for each house."""

import numpy as np
from matplotlib.figure import Figure

from bot.features.working.hat_ranking import traits_key
from bot.presenting.canvas import INK, new_slide
from bot.presenting.marks import Mark, marks_of
from bot.presenting.naming import measure_names, name_of, short_traits
from bot.presenting.sketch import SOFT_INK, Sketch, cut_to, ink_on, size_to, tint
from bot.tables.dataset import Dataset
from bot.wording.words import Words

LEFT, RIGHT = 24, 1256
_HOUSES_TOP, _ROWS_TOP, _BOTTOM = 148, 200, 708
_GUTTER = 14
_MOST_PUPILS = 20  # in a house: more lines would be too small for the back of the room
_LETTERS, _SCORE_WIDTH = 18, 27


def titled_slide(title: str, subtitle: str = "") -> tuple[Figure, Sketch]:
    figure = new_slide()
    sketch = Sketch(figure)
    sketch.text(LEFT, 38, title, 40, bold=True)
    sketch.text(LEFT, 90, subtitle, colour=SOFT_INK)
    return figure, sketch


def hat_table_figure(dataset: Dataset, words: Words) -> Figure:
    key = " · ".join(words("pair", name=short, value=name) for short, name in traits_key(dataset, words))
    title = words("hat_picture.table", count=len(dataset.table))
    figure, sketch = titled_slide(title, key if _lists_pupils(dataset) else "")
    draw_table(sketch, dataset, words)
    return figure


def _lists_pupils(dataset: Dataset) -> bool:
    return bool(np.bincount(dataset.table.codes).max() <= _MOST_PUPILS)


def draw_table(sketch: Sketch, dataset: Dataset, words: Words) -> None:
    """Each pupil with their scores or, for a long table, each house's means."""
    table, marks = dataset.table, marks_of(dataset, words)
    width = (RIGHT - LEFT + _GUTTER) / len(marks) - _GUTTER
    for place, (label, mark) in enumerate(sorted(marks.items(), key=lambda each: each[1].name)):
        left, rows = LEFT + place * (width + _GUTTER), np.flatnonzero(table.codes == table.classes.index(label))
        ink = ink_on(mark.colour)
        sketch.box(left, _HOUSES_TOP, width, 42, mark.colour)
        sketch.spot(left + 22, _HOUSES_TOP, mark.shape, 18, ink)
        sketch.text(left + 42, _HOUSES_TOP, mark.name, colour=ink, bold=True)
        sketch.text(left + 6, _ROWS_TOP - 14, words("hat_picture.pupils", count=len(rows)), _LETTERS, SOFT_INK)
        (_pupils if _lists_pupils(dataset) else _means)(sketch, dataset, rows.tolist(), mark, left, width, words)


def _pupils(
    sketch: Sketch, dataset: Dataset, rows: list[int], mark: Mark, left: float, width: float, words: Words
) -> None:
    table, traits = dataset.table, short_traits(dataset, words)
    pitch = min(44, (_BOTTOM - _ROWS_TOP) / int(np.bincount(table.codes).max()))
    scores_left = left + width - _SCORE_WIDTH * len(traits)
    centres = [scores_left + _SCORE_WIDTH * (column + 0.5) for column in range(len(traits))]
    for centre, trait in zip(centres, traits, strict=True):
        sketch.text(centre, _ROWS_TOP - 14, trait, _LETTERS - 2, SOFT_INK, "centre")
    for place, row in enumerate(rows):
        middle = _ROWS_TOP + pitch * (place + 0.5)
        if place % 2 == 0:
            sketch.box(left, middle, width, pitch, tint(mark.colour, 0.1))
        name = name_of(table.names[row] if table.names else None, row + 1, words)
        sketch.text(left + 6, middle, cut_to(scores_left - left - 6, name, _LETTERS), _LETTERS)
        for centre, value in zip(centres, table.values[row], strict=True):
            score = words.number(value, 4)
            sketch.text(centre, middle, score, size_to(_SCORE_WIDTH - 2, [score], _LETTERS + 1), align="centre")


def _means(
    sketch: Sketch, dataset: Dataset, rows: list[int], mark: Mark, left: float, width: float, words: Words
) -> None:
    assert dataset.subject.scores
    low, high = dataset.subject.scores.min, dataset.subject.scores.max
    sketch.text(left + width - 6, _ROWS_TOP - 14, words("hat_picture.means"), _LETTERS, SOFT_INK, "right")
    means = dataset.table.values[rows].mean(axis=0)
    for place, (name, mean) in enumerate(zip(measure_names(dataset, words), means, strict=True)):
        middle = _ROWS_TOP + 50 + 118 * place
        sketch.text(left + 6, middle, name)
        sketch.text(left + width - 6, middle, words.number(round(mean, 1)), align="right", bold=True)
        sketch.box(left, middle + 38, width, 30, tint(INK, 0.07))
        sketch.box(left, middle + 38, width * (mean - low) / (high - low), 30, mark.colour)
