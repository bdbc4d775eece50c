"""The picture of a leave-one-out: the curve over k, and the confusion matrix."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from bot.features.evaluation.reply import GRID_CLASSES
from bot.features.evaluation.scoring import EVALUATION_KS, Evaluation
from bot.presenting.canvas import GRID, INK, RING, add_axes, add_legend, add_title, finish, new_figure, number_ticks
from bot.presenting.reply import Picture
from bot.wording.words import Words, shown

_CURVE: dict[str, Any] = {"color": "#0072B2", "marker": "o"}
_BASELINE: dict[str, Any] = {"color": "#D55E00", "linestyle": "--", "linewidth": 2}


def draw_evaluation(evaluation: Evaluation, words: Words) -> Picture:
    method, detail = evaluation.method, evaluation.detail
    classes = len(detail.confusion)
    matrix_height = min(3.6, 0.7 * classes)
    figure = new_figure(5.2 + (2.3 + matrix_height) * (classes <= GRID_CLASSES))
    add_title(figure, 0.15, words("picture.curve", total=detail.total))
    axes = add_axes(figure, 1.15, 0.65, 5.8, 3.2)
    curve = {k: score.correct for k, score in evaluation.scores.items() if k <= EVALUATION_KS}
    axes.plot(list(curve), list(curve.values()), **_CURVE)
    axes.plot(method.k, detail.correct, **RING)
    axes.axhline(evaluation.baseline, **_BASELINE)
    axes.set(ylim=(0, 1.06 * detail.total), xlabel="k")
    axes.grid(axis="y", color=GRID)
    for axis in (axes.xaxis, axes.yaxis):
        number_ticks(axis, words, whole=True)
    largest = shown(method.dataset.voice.name(evaluation.largest_class, words), 15)
    add_legend(figure, 4.75, [("k-NN", _CURVE), (words("evaluation.baseline", label=largest), _BASELINE)])
    if classes <= GRID_CLASSES:
        add_title(figure, 5.25, words("evaluation.confusion", k=method.k))
        add_title(figure, 5.62, words("evaluation.legend"), size=14, weight="normal")
        _matrix(add_axes(figure, 2.1, 6.05, 4.85, matrix_height), evaluation, words)
    best = max(curve, key=curve.__getitem__)
    facts = {"k": best, "correct": curve[best], "total": detail.total, "baseline": evaluation.baseline}
    return finish(figure, words("picture.curve_alt", **facts))


def _matrix(axes: Axes, evaluation: Evaluation, words: Words) -> None:
    matrix = evaluation.detail.confusion
    counts = np.array([[row[got] for got in matrix] for row in matrix.values()])
    names = [shown(evaluation.method.dataset.voice.name(label, words), 15) for label in matrix]
    axes.pcolormesh(counts, cmap="Blues", vmin=0, edgecolors="white")
    axes.invert_yaxis()
    axes.set_xticks(np.arange(len(names)) + 0.5, names, rotation=35, ha="right", rotation_mode="anchor", size=14)
    axes.set_yticks(np.arange(len(names)) + 0.5, names, size=14)
    for (true, got), count in np.ndenumerate(counts):
        ink = "white" if count > 0.55 * counts.max() else INK
        axes.text(got + 0.5, true + 0.5, str(count), ha="center", va="center", color=ink, size=18 - len(names) // 1.5)
