"""The Hat's exercise, whose four measures fit no plane."""

from collections.abc import Sequence

from bot.features.exercise.drawing import BADGE, RULE, Drawing
from bot.presenting.canvas import INK
from bot.presenting.dots import STAR
from bot.presenting.frame import Box
from bot.presenting.naming import measure_names
from bot.presenting.sketch import cut_to, size_to, tint

_NAMES_SHARE = 0.42  # of the width
_BAR = 0.7  # its height, in letter sizes
_FADED = 0.35  # the strength of the colour of a row that does not vote
_SMALLEST_SCORE_SQUARE = 7  # pixels; a finer grid would be a grey smear


def draw_scores(drawing: Drawing, area: Box) -> None:
    """A line of bars for each row, under the newcomer's, whose scores run down the figure as thin lines."""
    exercise, sketch, size = drawing.exercise, drawing.sketch, drawing.size
    dataset, ranks = exercise.dataset, drawing.ranks
    lines = drawing.legend_lines(area.width, with_newcomer=False)  # its line of bars names it
    bottom = area.bottom - drawing.line * len(lines)
    drawing.legend(area.left, bottom, lines)

    newcomer = STAR._replace(name=drawing.words("picture.newcomer"))
    table, top = dataset.table, area.top + drawing.line
    pitch = (bottom - top - size / 3) / (len(table) + 1)
    middles = [top + pitch * (at + 0.5) for at in range(len(table) + 1)]
    marks = [newcomer, *(drawing.marks[label] for label in table.labels)]
    first_column = area.left + _NAMES_SHARE * area.width
    sketch.box(area.left, middles[0], area.width, pitch, tint(INK, 0.1))
    for row, (middle, mark, name) in enumerate(zip(middles, marks, [newcomer.name, *table.names], strict=True), -1):
        if row in ranks:
            sketch.box(area.left, middle, area.width, pitch - 2, tint(mark.colour, 0.18))
            drawing.badge(area.left + BADGE * size / 2, middle, ranks[row])
        sketch.mark(area.left + 1.7 * size, middle, mark, size * (1.15 if mark is newcomer else 0.75))
        left = area.left + 2.4 * size
        sketch.text(left, middle, cut_to(first_column - left, str(name), size), size, bold=mark is newcomer)

    is_faded = [False, *(bool(ranks) and row not in ranks for row in range(len(table)))]
    colours = [tint(mark.colour, _FADED if fades else 1) for mark, fades in zip(marks, is_faded, strict=True)]
    names, width = measure_names(dataset, drawing.words), (area.right - first_column) / len(table.features)
    heading_size = size_to(width - size / 4, names, size)
    for at, name in enumerate(names):
        column = Box(first_column + at * width, top, width, pitch * len(middles))
        sketch.text(column.left + width / 2, top - drawing.line / 2, name, heading_size, align="centre")
        _draw_column(drawing, column, [exercise.point[at], *table.values[:, at].tolist()], colours)


def _draw_column(drawing: Drawing, column: Box, scores: Sequence[float], colours: Sequence[str]) -> None:
    """One measure. The first score is the newcomer's."""
    sketch, scale = drawing.sketch, drawing.exercise.dataset.subject.scores
    assert scale  # only the Hat's exercises keep more than two measures
    texts, pitch = [drawing.words.number(score) for score in scores], column.height / len(scores)
    start = column.left + min(1.6 * drawing.size, column.width / 2)
    size, room = size_to(start - column.left - 6, texts, drawing.size), column.right - start - 4
    low = min(0, scale.min)
    unit = room / (scale.max - low)
    if unit >= _SMALLEST_SCORE_SQUARE:
        for count in range(int(scale.max - low) + 1):
            sketch.line([(start + count * unit, column.top), (start + count * unit, column.bottom)], RULE, 0.7)
    for at, (score, text, colour) in enumerate(zip(scores, texts, colours, strict=True)):
        middle = column.top + pitch * (at + 0.5)
        sketch.text(start - 4, middle, text, size, align="right")
        sketch.box(start, middle, (score - low) * unit, _BAR * drawing.size, colour)
    guide = start + (scores[0] - low) * unit
    sketch.line([(guide, column.top + pitch / 4), (guide, column.bottom)], INK, drawing.size / 14)
