"""The picture of an evaluation: the curve over k, and the confusion matrix."""

from bot.features.evaluation.reply import GRID_CLASSES
from bot.features.evaluation.scoring import Evaluation
from bot.pictures.curve import curve_height, draw_curve
from bot.pictures.lettering import cut_each, size_to, width_of
from bot.pictures.sketch import INK, PHONE_WIDTH, SOFT_INK, Sketch, band, ink_on, tint
from bot.pictures.symbols import symbols_of
from bot.wording.words import Words

_LEFT, _RIGHT, _TALLEST = 16, 704, 940
_HEADINGS, _MARGIN = 126, 12  # above and below the cells
_TALLEST_CELL, _WIDEST_NAME = 58, 230
_NAMES_LEFT, _GAP = 48, 12
_NAMED_COLUMN = 100  # a narrower column is headed by its symbol alone
_RIGHT_COLOUR, _WRONG_COLOUR = "#0B5C94", "#D55E00"
_LONGEST_ALT_TEXT = 1024  # Discord's limit


def evaluation_sketch(evaluation: Evaluation, words: Words) -> Sketch:
    classes, top = len(evaluation.detail.confusion), curve_height(evaluation)
    has_matrix = classes <= GRID_CLASSES
    cell_height = min(_TALLEST_CELL, (_TALLEST - top - _HEADINGS - _MARGIN) // classes)
    height = top + _HEADINGS + cell_height * classes + _MARGIN if has_matrix else top
    sketch = Sketch(PHONE_WIDTH, height, _alt_text(evaluation, words))
    draw_curve(sketch, evaluation, words)
    if has_matrix:
        _matrix(sketch, evaluation, words, top, cell_height)
    return sketch


def _matrix(sketch: Sketch, evaluation: Evaluation, words: Words, top: float, height: float) -> None:
    """A class that only the test file has is never the answer, so it has a row but no column and no symbol."""
    dataset, matrix = evaluation.method.dataset, evaluation.detail.confusion
    symbols, answers = symbols_of(dataset, words), dataset.table.classes
    names = {label: dataset.voice.name(label, words) for label in matrix}
    true_class = words("evaluation_picture.true_class")
    most = max(count for row in matrix.values() for count in row.values())
    spare = _RIGHT - _NAMES_LEFT - _GAP - len(answers) * (width_of(str(most), bold=True) + 8)  # names yield to counts
    name_room = max(min(spare, _WIDEST_NAME, max(map(width_of, names.values()))), width_of(true_class) - 32)
    left = _NAMES_LEFT + name_room + _GAP
    width = (_RIGHT - left) / len(answers)

    sketch.text(_LEFT, top + 24, words("evaluation.confusion", k=evaluation.method.k), 30, bold=True)
    sketch.text((left + _RIGHT) / 2, top + 66, words("evaluation_picture.answer"), colour=SOFT_INK, align="middle")
    sketch.text(_LEFT, top + 104, true_class, colour=SOFT_INK)
    headings = cut_each(width - 36, [names[label] if width >= _NAMED_COLUMN else "" for label in answers])
    for column, (label, name) in enumerate(zip(answers, headings, strict=True)):
        start = left + width * (column + 0.5) - (width_of(name) + 26 if name else 20) / 2
        sketch.symbol((start + 10, top + 104), symbols[label])
        sketch.text(start + 26, top + 104, name)

    size = size_to(width - 8, [str(most)], min(30, height - 6), bold=True)
    row_names = cut_each(name_room, [*names.values()])
    for place, (true, row) in enumerate(matrix.items()):
        middle = top + _HEADINGS + height * (place + 0.5)
        if true in symbols:
            sketch.symbol((_LEFT + 12, middle), symbols[true])
        sketch.text(_NAMES_LEFT, middle, row_names[place])
        for column, answer in enumerate(answers):
            count, hue = row[answer], _RIGHT_COLOUR if answer == true else _WRONG_COLOUR
            colour = tint(hue, 0.2 + 0.8 * count / most) if count else tint(INK, 0.04)  # even one mistake shows
            sketch.box(band(left + width * column + 1.5, middle, width - 3, height - 3), colour)
            ink = ink_on(colour) if count else SOFT_INK
            sketch.text(left + width * (column + 0.5), middle, str(count), size, ink, "middle", bold=count > 0)


def _alt_text(evaluation: Evaluation, words: Words) -> str:
    """The score of each k, then as many of the other facts as there is room for."""
    detail, voice = evaluation.detail, evaluation.method.dataset.voice
    scores = ", ".join(words("pair", name=f"k={k}", value=score.correct) for k, score in evaluation.scores.items())
    text = words("evaluation_picture.alt", total=detail.total, scores=scores, k=detail.k, baseline=evaluation.baseline)
    more = []
    if evaluation.better_scaled:
        scaled = words.list(score.correct for score in evaluation.scaled_scores.values())
        more.append(words("evaluation_picture.scaled_alt", scores=scaled))
    if len(detail.confusion) <= GRID_CLASSES:
        answers = evaluation.method.dataset.table.classes
        rows = [
            words("pair", name=voice.name(true, words), value=words.list(row[answer] for answer in answers))
            for true, row in detail.confusion.items()
        ]
        more.append(words("evaluation_picture.matrix_alt", rows=". ".join(rows)))
    for sentence in more:
        if len(text) + 1 + len(sentence) <= _LONGEST_ALT_TEXT:
            text += f" {sentence}"
    return text
