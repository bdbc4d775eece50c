"""The pupils' sheets and the teacher's key, as data for their templates. A sheet holds no answer and no seed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from bot.features.exercise.generator import Exercise
from bot.features.exercise.reply import settings_line
from bot.features.working.formulas import general_formula, measures_with_letters, written
from bot.handouts.worksheets.arithmetic import decimals_for, results
from bot.pictures.plane import draw_plane
from bot.pictures.scene import Scene, exercise_scene
from bot.pictures.sketch import STAR, Box, Sketch, symbol_svg
from bot.pictures.symbols import Symbol, in_black_and_white, symbols_of
from bot.pictures.typesetting import as_data, pdf_of
from bot.presenting.naming import coordinates, distance_name, table_title
from bot.tables.dataset import Dataset
from bot.wording.words import Words
from knn_core.ties import as_written

_HERE = Path(__file__).parent
_LINE, _WIDE, _SQUARE = (590, 170), (590, 425), (430, 425)  # the sizes of a figure
_FIGURE_TEXT = 13  # the size of its letters: a little over 9 points


def worksheets_pdf(sheets: Sequence[Exercise], words: Words, advance: Callable[[int], None]) -> bytes:
    """`advance` hears of each sheet that is done."""
    pages = []
    for number, exercise in enumerate(sheets, 1):
        pages.append(sheet_data(exercise, words) | {"number": words("worksheet.number", number=number)})
        advance(1)
    texts = {key: words(f"worksheet.{key}") for key in ("title", "name")}
    return pdf_of(_HERE / "worksheets.typ", {"language": words.language, "sheets": pages, **texts})


def key_pdf(sheets: Sequence[Exercise], seed: str, source: Dataset | None, words: Words) -> bytes:
    """Each of its pages says how to make the same sheets again."""
    origin = table_title(source, words) if source else words("exercise.plane")
    data = {
        "language": words.language,
        "title": words("worksheet.key.title"),
        "about": " · ".join([words("worksheet.key.seed", seed=seed), settings_line(sheets[0], words), origin]),
        "sheets": [key_data(sheet, words("worksheet.number", number=at), words) for at, sheet in enumerate(sheets, 1)],
    }
    return pdf_of(_HERE / "key.typ", data)


def sheet_data(exercise: Exercise, words: Words, has_figure: bool = True) -> dict[str, Any]:
    table, method = exercise.table, exercise.method
    symbols = in_black_and_white(symbols_of(exercise.dataset, words, exercise.classes))
    intro = words("worksheet.intro", k=method.k, distance=distance_name(method.p, words))

    def cells(values: Sequence[float]) -> list[str]:
        return [written(as_written(value), words) for value in values]

    return {
        "intro": f"{words('exercise.rounded')} {intro}" if exercise.is_rounded else intro,
        "formula": f"{words('worksheet.distance').lower()} = {general_formula(method, words)}",
        "figure": _figure(exercise, symbols, words) if has_figure and len(exercise.point) <= 2 else None,
        "questions": _questions(exercise, words),
        "headings": {key: words(f"worksheet.{key}") for key in ("class", "working", "distance")},
        "measures": measures_with_letters(exercise.dataset, words),
        "newcomer": {"name": f"{words('picture.newcomer')} ★", "values": cells(exercise.point)},
        "classes": [{"name": symbol.name, "svg": symbol_svg(symbol)} for symbol in symbols.values()],
        "rows": [
            {"name": name, "class": exercise.classes.index(label), "values": cells(values)}
            for name, label, values in zip(table.names, table.labels, table.values.tolist(), strict=True)
        ],
    }


def _figure(exercise: Exercise, symbols: dict[str, Symbol], words: Words) -> dict[str, Any]:
    scene = exercise_scene(exercise, symbols, words).question()
    wide, tall = scene.whole.spans[[0, -1]]
    size = _LINE if len(scene.measures) == 1 else _WIDE if wide > tall else _SQUARE
    return plane_data(scene, size, words) | {"star": {"name": words("picture.newcomer"), "svg": symbol_svg(STAR)}}


def plane_data(scene: Scene, size: tuple[int, int], words: Words) -> dict[str, Any]:
    """A figure for a printed page, and the notes that go with it."""
    sketch = Sketch(*size)
    notes = draw_plane(sketch, Box(2, 0, sketch.width - 8, sketch.height), scene, _FIGURE_TEXT, words).notes
    sketch.alt_text = words("exercise_figure.points", rows=len(scene.places), measures=words.list(scene.measures))
    return as_data(sketch) | {"notes": notes}


def _questions(exercise: Exercise, words: Words) -> list[str]:
    k, places = exercise.method.k, decimals_for(exercise)
    first = words("worksheet.ask.rounded", places=places) if places else words("worksheet.ask.distances")
    questions = [first, words("worksheet.ask.neighbours", count=k), words("worksheet.ask.class", count=k)]
    return [*questions, words("worksheet.ask.nearest")] if k > 1 else questions


def key_data(exercise: Exercise, title: str, words: Words) -> dict[str, Any]:
    """The distances in the order of the pupil's own column, then the answers to the other questions."""
    verdict, nearest = exercise.verdict, exercise.verdict.neighbours[0]
    seated = {neighbour.row for neighbour in verdict.neighbours}

    def class_of(label: str) -> str:
        return exercise.voice.name(label, words)

    votes = ", ".join(f"{class_of(label)} {count}" for label, count in verdict.votes.items())
    distances = enumerate(zip(exercise.table.names, results(exercise, words), strict=True), 1)
    return {
        "title": title,
        "newcomer": f"★ {coordinates(exercise.point, words)}",
        "rows": [{"name": name, "result": result, "is_neighbour": row in seated} for row, (name, result) in distances],
        "neighbours": ", ".join(str(neighbour.name) for neighbour in verdict.neighbours),
        "votes": votes,
        "class": class_of(verdict.label),
        "nearest": f"{nearest.name} → {class_of(nearest.label)}" if exercise.method.k > 1 else None,
    }
