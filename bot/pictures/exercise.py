"""The figure of an exercise, with or without its answer: the plane, or bars for the Hat's four scores."""

from collections.abc import Sequence

from bot.features.exercise.generator import Exercise
from bot.features.exercise.reply import settings_line
from bot.pictures.lettering import LEGIBLE, cut_each, size_to
from bot.pictures.scatter import EDGE, LINE, draw_heading, draw_legend, phone_plane, verdict_heading
from bot.pictures.scene import exercise_scene
from bot.pictures.sketch import INK, PHONE_HEIGHT, PHONE_WIDTH, STAR, Box, Sketch, band, tint
from bot.pictures.symbols import Symbol, symbols_of
from bot.pictures.tags import badge
from bot.presenting.naming import measure_names
from bot.wording.words import Words

_NAMES, _SCORES, _RIGHT = 74, 304, 708  # where the names and the scores start, and where they end
_TOP, _BOTTOM = 88, PHONE_HEIGHT - LINE - 14
_BAR = 18  # its height
_FADED = 0.35  # the strength of the colour of a row that does not vote


def exercise_sketch(exercise: Exercise, words: Words, with_answer: bool) -> Sketch:
    """Without the answer, nothing in the picture or in its alt text depends on the verdict."""
    symbols, is_plane = symbols_of(exercise.dataset, words, exercise.classes), len(exercise.point) <= 2
    heading = verdict_heading(exercise, words) if with_answer else settings_line(exercise, words)
    facts = {"rows": len(exercise.table), "measures": words.list(measure_names(exercise.dataset, words))}
    alt_text = words("exercise_figure.points" if is_plane else "exercise_figure.scores", **facts)
    if with_answer:
        names = words.list(neighbour.name for neighbour in exercise.verdict.neighbours)
        alt_text += " " + words("exercise_figure.answer", names=names, label=symbols[exercise.verdict.label].name)
    if is_plane:
        scene = exercise_scene(exercise, symbols, words)
        return phone_plane(scene if with_answer else scene.question(), heading, alt_text, words)

    sketch = Sketch(PHONE_WIDTH, PHONE_HEIGHT, alt_text)
    draw_heading(sketch, heading)
    _draw_scores(sketch, exercise, symbols, with_answer, words)
    draw_legend(sketch, Box(EDGE, _BOTTOM + 8, PHONE_WIDTH - EDGE, LINE), [*symbols.values()])
    return sketch


def _draw_scores(
    sketch: Sketch, exercise: Exercise, by_class: dict[str, Symbol], with_answer: bool, words: Words
) -> None:
    """A line of bars for each row, under the newcomer's, whose scores run down the figure as thin lines."""
    table = exercise.table
    ranks = {row.row: rank for rank, row in enumerate(exercise.verdict.neighbours, 1)} if with_answer else {}
    symbols, pitch = [STAR, *(by_class[label] for label in table.labels)], (_BOTTOM - _TOP) / (len(table) + 1)
    names = cut_each(_SCORES - _NAMES, [words("picture.newcomer"), *map(str, table.names)])
    sketch.box(Box(12, _TOP, _RIGHT - 12, pitch), tint(INK, 0.1))
    for row, (symbol, name) in enumerate(zip(symbols, names, strict=True)):  # the newcomer is row 0
        middle = _TOP + pitch * (row + 0.5)
        if row in ranks:
            sketch.box(band(12, middle, _RIGHT - 12, pitch - 2), tint(symbol.colour, 0.18))
            badge([ranks[row]], INK).draw(sketch, 14, middle, LEGIBLE)
        sketch.symbol((57, middle), symbol, 19 if row else 26)
        sketch.text(_NAMES, middle, name, bold=not row)

    strengths = [_FADED if ranks and row and row not in ranks else 1 for row in range(len(symbols))]
    colours = [tint(symbol.colour, strength) for symbol, strength in zip(symbols, strengths, strict=True)]
    traits, width = measure_names(exercise.dataset, words), (_RIGHT - _SCORES) / len(table.features)
    for at, trait in enumerate(traits):
        column = Box(_SCORES + at * width, _TOP, width, _BOTTOM - _TOP)
        sketch.text(column.left + width / 2, _TOP - LINE / 2, trait, size_to(width - 6, traits), align="middle")
        _draw_column(sketch, column, exercise, [exercise.point[at], *table.values[:, at].tolist()], colours, words)


def _draw_column(
    sketch: Sketch, column: Box, exercise: Exercise, scores: Sequence[float], colours: Sequence[str], words: Words
) -> None:
    """One trait. The first score is the newcomer's."""
    scale = exercise.dataset.subject.scores
    assert scale  # only the Hat's exercises keep more than two measures
    texts, pitch, start = [words.number(score) for score in scores], column.height / len(scores), column.left + 42
    low = min(0, scale.min)
    unit = (column.right - start - 4) / (scale.max - low)
    for at, (score, text, colour) in enumerate(zip(scores, texts, colours, strict=True)):
        middle = column.top + pitch * (at + 0.5)
        sketch.text(start - 4, middle, text, size_to(36, texts), align="end")
        sketch.box(band(start, middle, (score - low) * unit, _BAR), colour)
    guide = start + (scores[0] - low) * unit
    sketch.lines([[(guide, column.top + pitch / 4), (guide, column.bottom)]], INK, 1.8)
