"""The course: a few rows of the table, and one example worked in full."""

from dataclasses import replace
from typing import Any

from bot.features.verdict.asking import Answer, answer_to
from bot.features.working.formulas import scaling
from bot.features.working.reply import formula_to
from bot.features.working.steps import show_working
from bot.handouts.chapter.lesson import Lesson
from bot.handouts.chapter.pages import example_facts, page_pdf
from bot.handouts.worksheets.pages import plane_data
from bot.pictures.ranking import working_sketch
from bot.pictures.scene import answer_scene, table_scene
from bot.pictures.sketch import STAR, symbol_svg
from bot.pictures.symbols import symbols_of
from bot.pictures.typesetting import as_data
from bot.presenting.naming import measure_names, name_of
from bot.wording.parsing import name_of_order
from bot.wording.words import Words
from knn_core.ties import as_written

_ROWS_SHOWN = 4  # of the table: the first of each class, and then any
_PAST_THE_CUT = 2  # rows of the example that are not neighbours, to show where they stop
_OTHER_KS = (1, 3, 15)
_CLOUD, _FIGURE = (255, 190), (350, 270)  # the sizes of the table's figure, and of the example's
_SCALED_PLACES = 2


def course_pdf(lesson: Lesson, words: Words) -> bytes:
    example, table = lesson.example, lesson.example.table
    symbols = symbols_of(example.dataset, words)

    def row_data(at: int) -> dict[str, Any]:
        symbol = symbols[table.labels[at]]
        values = [*map(words.number, table.values[at].tolist())]
        name = name_of(table.names[at], at + 1, words)
        return {"name": name, "values": values, "class": symbol.name, "svg": symbol_svg(symbol)}

    ranked = _with_k(example, example.method.k + _PAST_THE_CUT).verdict.neighbours
    names = measure_names(example.dataset, words)
    low, high = (as_written(float(end[0])) for end in table.bounds)
    facts = {
        **example_facts(lesson, words),
        "measure": names[0],
        "low": words.number(float(low)),
        "high": words.number(float(high)),
        "scaled": scaling(as_written(example.point[0]), low, high, _SCALED_PLACES, words) if high > low else "0",
    }
    firsts = [table.labels.index(label) for label in table.classes[:_ROWS_SHOWN]]
    others = (_with_k(example, k) for k in (*_OTHER_KS, example.method.k, len(table)))
    data = {
        "facts": facts,
        "k": example.method.k,
        "order": name_of_order(example.method.p) or "minkowski",
        "is_narrowed": len(names) < len(lesson.method.dataset.table.features),
        "has_tie": bool(example.verdict.tied_out) or example.verdict.margin == 0,
        "measures": names,
        "first_rows": [row_data(at) for at in sorted([*dict.fromkeys([*firsts, *range(_ROWS_SHOWN)])][:_ROWS_SHOWN])],
        "cloud": plane_data(replace(table_scene(example.dataset, False, words), names=()), _CLOUD, words),
        "newcomer": [*map(words.number, example.point)],
        "ranked": [row_data(row.row - 1) | {"formula": formula_to(row, example, words)} for row in ranked],
        "figure": _figure(example, words),
        "by_k": sorted({each.method.k: _outcome(each, words) for each in others}.items()),
    }
    return page_pdf("course", lesson, words, data)


def _with_k(answer: Answer, k: int) -> Answer:
    return answer_to(replace(answer.method, k=min(k, len(answer.table))), answer.point)


def _outcome(answer: Answer, words: Words) -> str:
    verdict = answer.verdict
    if verdict.margin == 0:
        return words("hesitation.tie")
    return f"{answer.voice.name(verdict.label, words)} ({verdict.votes[verdict.label]}/{answer.method.k})"


def _figure(example: Answer, words: Words) -> dict[str, Any]:
    """Four scores fit on no plane, so the Hat has its ranking."""
    if example.dataset.subject.scores:
        return as_data(working_sketch(show_working(example), words)) | {"kind": "bars", "legend": [], "notes": []}
    scene = answer_scene(example, words)
    voters = [scene.symbols[example.table.code_of[label]] for label in example.verdict.votes]
    legend = [
        {"name": each.name, "svg": symbol_svg(each)}
        for each in (STAR._replace(name=words("picture.newcomer")), *voters)
    ]
    return plane_data(scene, _FIGURE, words) | {"kind": "plane", "legend": legend}
