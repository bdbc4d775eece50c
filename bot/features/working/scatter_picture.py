"""A table as points, with the newcomer and its true neighbours."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from bot.features.verdict.asking import Answer
from bot.features.working.steps import Working
from bot.presenting.canvas import (
    GREY,
    LEGEND_ROW,
    RING,
    STAR,
    Mark,
    add_axes,
    add_legend,
    add_title,
    finish,
    marks_of,
    new_figure,
    number_ticks,
)
from bot.presenting.naming import measure_names
from bot.presenting.reply import Picture
from bot.tables.pace import seconds_to_classify
from bot.wording.words import Words, shown
from knn_core import Table
from knn_core.table import Array

MOST_POINTS = 3000
_MAP_CELLS = 140  # a side
_FEWEST_CELLS = 20  # a coarser map would mislead


def best_measures(table: Table) -> list[int]:
    """The two measures whose variance lies most between the classes, in table order."""
    sizes = np.bincount(table.codes)

    def share(at: int) -> float:
        column = table.columns[at] / (np.abs(table.columns[at]).max() or 1)
        column -= column.mean()
        return float((np.bincount(table.codes, column) ** 2 / sizes).sum() / (np.square(column).sum() or 1))

    return sorted(sorted(range(len(table.features)), key=share, reverse=True)[:2])


def draw_scatter(working: Working, words: Words, seconds: float) -> Picture:
    answer, dataset, table = working.answer, working.answer.method.dataset, working.answer.method.dataset.table
    pair, names = best_measures(table), measure_names(dataset, words)
    marks = marks_of(dataset, list(answer.verdict.votes), words)
    others = [Mark(words("picture.others"), GREY, ".")] if len(marks) < len(table.classes) else []
    places, newcomer = table.values[:, pair], np.array(answer.point)[pair]
    if len(pair) == 1:  # one line for each class
        places, newcomer = np.column_stack([places, table.codes]), np.append(newcomer, -1)
    low, high = _frame(np.vstack([places, newcomer]), same_scale=len(names) == 2 and not answer.method.scale)
    cells = _cells_in_time(answer, low, high, seconds) if len(names) == 2 else 0
    notes = [words("picture.regions")] if cells else []
    if len(names) > 2:
        notes.append(words("picture.projection", count=len(names)))
    if len(table) > MOST_POINTS:
        notes.append(words("picture.sample", shown=MOST_POINTS, total=len(table)))
    top = 0.75 + 0.28 * sum(note.count("\n") + 1 for note in notes)
    figure = new_figure(top + 6.2 + LEGEND_ROW * math.ceil((len(marks) + len(others) + 2) / 3))
    label = dataset.voice.name(answer.verdict.label, words)
    add_title(figure, 0.15, words("picture.scatter", k=answer.method.k, label=shown(label, 24)))
    add_title(figure, 0.55, "\n".join(notes), size=14, weight="normal")

    axes = add_axes(figure, 1.3, top, 5.6, 5.2)
    if len(pair) == 1:
        axes.set_yticks([])
    else:
        number_ticks(axes.yaxis, words)
        axes.set_ylabel(shown(names[pair[1]], 32))
    number_ticks(axes.xaxis, words)
    axes.set_xlabel(shown(names[pair[0]], 32))
    if cells:
        _regions(axes, answer, low, high, cells, marks)
    _points(axes, answer, places, marks)
    axes.plot(*newcomer, **STAR)
    axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))

    legend = [(mark.name, mark.style()) for mark in (*marks.values(), *others)]
    add_legend(figure, top + 6.2, [*legend, (words("picture.newcomer"), STAR), (words("picture.neighbours"), RING)])
    measures = words.list(names[at] for at in pair)
    alt_text = words("picture.scatter_alt", measures=measures, k=answer.method.k, label=label)
    return finish(figure, " ".join([alt_text, *notes]).replace("\n", " "))


def _frame(places: Array, same_scale: bool) -> tuple[Array, Array]:
    """The corners of the view. Where it can, it keeps lengths true, so that what is nearer looks nearer."""
    middle, spans = (places.max(axis=0) + places.min(axis=0)) / 2, np.ptp(places, axis=0)
    spans = np.where(spans > 0, spans, np.maximum(np.abs(middle), 1))
    if same_scale and spans.max() <= 4 * spans.min():
        spans = spans.max() * np.array([5.6 / 5.2, 1])
    return middle - 0.57 * spans, middle + 0.57 * spans


def _grid(low: Array, high: Array, side: int) -> Array:
    steps = (np.arange(side) + 0.5) / side
    xs, ys = (low[at] + steps * (high[at] - low[at]) for at in (0, 1))
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)


def _cells_in_time(answer: Answer, low: Array, high: Array, seconds: float) -> int:
    """The side of the finest map that can be worked out in time, or 0."""
    needed = seconds_to_classify(answer.method.classifier(), _grid(low, high, _MAP_CELLS), seconds)
    side = _MAP_CELLS if needed <= seconds else int(_MAP_CELLS * math.sqrt(seconds / needed))
    return side if side >= _FEWEST_CELLS else 0


def _regions(axes: Axes, answer: Answer, low: Array, high: Array, side: int, marks: dict[str, Mark]) -> None:
    labels = answer.method.classifier().predict(_grid(low, high, side))
    code_of = {label: code for code, label in enumerate(marks)}
    tints = np.array([to_rgba(colour, 0.18) for colour in (*(mark.colour for mark in marks.values()), GREY)])
    cells = tints[[code_of.get(label, -1) for label in labels]].reshape(side, side, 4)
    axes.imshow(
        cells, extent=(low[0], high[0], low[1], high[1]), origin="lower", aspect="auto", interpolation="nearest"
    )


def _points(axes: Axes, answer: Answer, places: Array, marks: dict[str, Mark]) -> None:
    table = answer.method.dataset.table
    seated = np.array([neighbour.row - 1 for neighbour in answer.verdict.neighbours])
    rows = np.random.default_rng(0).permutation(len(table))[:MOST_POINTS]
    for some, size in ((rows, 8 if len(table) <= 500 else 4), (seated, 9)):  # the neighbours again, on top
        unmarked = np.ones(len(some), bool)
        for label, mark in marks.items():
            own = table.codes[some] == table.classes.index(label)
            unmarked &= ~own
            axes.plot(*places[some[own]].T, mark.shape, color=mark.colour, markersize=size, markeredgewidth=0)
        axes.plot(*places[some[unmarked]].T, ".", color=GREY, markersize=size, zorder=1)
    axes.plot(*places[seated].T, zorder=3, **RING)
