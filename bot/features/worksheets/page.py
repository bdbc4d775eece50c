"""A pupil's sheet. It can be worked from the page alone, and holds neither the answer nor the seed."""

from itertools import accumulate, pairwise

from bot.features.exercise.drawing import Drawing, marks_in
from bot.features.exercise.figure import draw_rows
from bot.features.exercise.generator import Exercise
from bot.features.working.formulas import general_formula, measures_with_symbols, written
from bot.features.worksheets.arithmetic import decimals_for
from bot.features.worksheets.paper import BOTTOM, LEFT, LINE, RIGHT, TEXT, TOP, Page, length_of, size_for, wrapped
from bot.presenting.canvas import INK
from bot.presenting.frame import Box
from bot.presenting.naming import distance_name
from bot.presenting.plane import Look
from bot.wording.words import Words
from knn_core.ties import as_written

_TITLE, _FIGURE_TEXT, _CELL_TEXT, _HEADING_TEXT = 21, 13, 13, 11  # sizes of letters
_ROW, _HEADINGS, _QUESTION = 28, 46, 50  # heights: 7 mm is enough for handwriting
_PADDING, _MARK = 6, 18  # in a cell: on either side, and for a class's mark
_WIDEST_WORDS, _MEASURE, _SCORE, _DISTANCE = 165, 75, 58, 72  # widths of columns
_SHADE = "#DDDDDD"  # of the cells that are not to be filled
_LEADING = 1.15  # from one line of a cell to the next, in letter sizes
_FEWEST_FOR_WORKING = 110  # a narrower column would hold no sum, and goes to the result


def sheet_page(number: int, exercise: Exercise, words: Words) -> Page:
    page, k = Page(), exercise.method.k
    page.text(LEFT, TOP, words("worksheet.title"), _TITLE, bold=True)
    page.text(RIGHT, TOP, words("worksheet.number", number=number), _TITLE, align="right", bold=True)
    page.rule(TOP + 50, page.text(LEFT, TOP + 42, words("worksheet.name"), TEXT).right + _PADDING)
    intro = words("worksheet.intro", k=k, distance=distance_name(exercise.method.p, words))
    below = page.paragraph(TOP + 76, f"{words('exercise.rounded')} {intro}" if exercise.is_rounded else intro)
    formula = f"{words('worksheet.distance').lower()} = {general_formula(exercise.method, words)}"
    page.text((LEFT + RIGHT) / 2, below + 4, formula, size_for(RIGHT - LEFT, [formula]), align="centre")

    first, *others = (f"{at}. {question}" for at, question in enumerate(_questions(exercise, words), 1))
    questions_top = BOTTOM - _QUESTION * len(others)
    table_top = questions_top - _HEADINGS - _ROW * (len(exercise.table) + 1)
    coloured = marks_in(exercise, words)
    marks = dict(zip(coloured, Look(is_monochrome=True).inked([*coloured.values()]), strict=True))
    drawing = Drawing(page.paper, page, exercise, words, marks, _FIGURE_TEXT)
    draw_rows(drawing, Box(LEFT, below + 1.2 * LINE, RIGHT - LEFT, table_top - below - 3 * LINE))
    page.paragraph(table_top - 0.8 * LINE, first)
    _draw_table(page, drawing, table_top)
    for at, question in enumerate(others):
        page.paragraph(questions_top + _QUESTION * at + LINE, question)
        page.rule(questions_top + _QUESTION * (at + 1) + _PADDING)
    return page


def _questions(exercise: Exercise, words: Words) -> list[str]:
    k, places = exercise.method.k, decimals_for(exercise)
    first = words("worksheet.ask.rounded", places=places) if places else words("worksheet.ask.distances")
    questions = [first, words("worksheet.ask.neighbours", count=k), words("worksheet.ask.class", count=k)]
    return [*questions, words("worksheet.ask.nearest")] if k > 1 else questions


def _draw_table(page: Page, drawing: Drawing, top: float) -> None:
    """The newcomer, then each row: its name, its class, its values, and room for the pupil's working."""
    exercise, words = drawing.exercise, drawing.words
    table = exercise.table
    marks = [drawing.marks[label] for label in table.labels]
    names = [f"{words('picture.newcomer')} ★", *map(str, table.names)]
    values = [
        [written(as_written(value), words) for value in column]
        for column in zip(exercise.point, *table.values.tolist(), strict=True)
    ]
    classes = ["?", *(mark.name for mark in marks)]
    widths = [
        _width_for(names),
        _width_for([*classes, words("worksheet.class")]) + _MARK,
        *(max(_MEASURE if len(values) <= 2 else _SCORE, _width_for(column)) for column in values),
    ]
    headings = ["", words("worksheet.class"), *measures_with_symbols(exercise.dataset, words)]
    if (free := RIGHT - LEFT - sum(widths) - _DISTANCE) >= _FEWEST_FOR_WORKING:
        widths.append(free)
        headings.append(words("worksheet.working"))
    edges = [*accumulate(widths, initial=LEFT), RIGHT]
    for (left, right), heading in zip(pairwise(edges), [*headings, words("worksheet.distance")], strict=True):
        _draw_words(page, Box(left, top, right - left, _HEADINGS), heading, _HEADING_TEXT, is_centred=True)

    levels = [top + _HEADINGS + _ROW * at for at in range(len(names) + 1)]
    for at, level in enumerate(levels[:-1]):
        middle = level + _ROW / 2
        _draw_words(page, Box(edges[0], level, widths[0], _ROW), names[at])
        _draw_words(page, Box(edges[1] + _MARK, level, widths[1] - _MARK, _ROW), classes[at])
        if at:
            page.mark(edges[1] + _PADDING + _MARK / 3, middle, marks[at - 1], 0.6 * _MARK)
        for left, width, column in zip(edges[2:], widths[2:], values, strict=False):
            size = size_for(width - _PADDING, column, _CELL_TEXT)
            page.text(left + width / 2, middle, column[at], size, align="centre", bold=not at)
    after_values = edges[2 + len(values)]
    page.box(after_values, levels[0] + _ROW / 2, RIGHT - after_values, _ROW, _SHADE)
    for level in (top, *levels):
        page.rule(level)
    for edge in edges:
        page.line([(edge, top), (edge, levels[-1])], INK, 0.7)


def _width_for(texts: list[str]) -> float:
    return min(_WIDEST_WORDS, max(length_of(text, _CELL_TEXT) for text in texts) + 2 * _PADDING)


def _draw_words(page: Page, cell: Box, text: str, size: float = _CELL_TEXT, is_centred: bool = False) -> None:
    """The whole text, on as many lines and in letters as small as it takes."""
    room = cell.width - 2 * _PADDING + 1
    size = size_for(room, text.split(" "), size)
    while len(lines := wrapped(text.split(" "), room, size)) * _LEADING * size > cell.height - 2:
        size -= 0.5
    x = cell.left + (cell.width / 2 if is_centred else _PADDING)
    for at, line in enumerate(lines):
        middle = cell.top + cell.height / 2 + _LEADING * size * (at - (len(lines) - 1) / 2)
        page.text(x, middle, line, size, align="centre" if is_centred else "left")
