"""The Hat's picture: the pupil's traits against the neighbours', and the ranking with its cut.

A whole class asks for this one at once, so it is drawn without matplotlib's axes, which would double its cost.
"""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from bot.features.working.steps import Working
from bot.presenting.canvas import (
    GRID,
    INK,
    STAR,
    Mark,
    add_legend,
    add_line,
    add_text,
    add_title,
    finish,
    marks_of,
    new_figure,
)
from bot.presenting.naming import measure_names
from bot.presenting.reply import Picture
from bot.wording.words import Words, shown
from knn_core import Neighbour

_MOST_BARS = 28
_FIRST_BAR, _BAR = 5.7, 0.33
_YOU = STAR | {"linestyle": "-", "linewidth": 3}


def draw_hat(working: Working, words: Words) -> Picture:
    answer, dataset, k = working.answer, working.answer.method.dataset, working.answer.method.k
    marks, ranked = marks_of(dataset, (), words), list(enumerate(working.ranked, 1))
    if len(ranked) > _MOST_BARS:  # the nearest, and those around the cut
        ranked = ranked[: _MOST_BARS - 8] + ranked[-8:]
    figure = new_figure(_FIRST_BAR + _BAR * len(ranked) + 0.1)
    add_title(figure, 0.15, words("picture.traits", count=k))
    _traits(figure, working, [row for rank, row in ranked if rank <= k], marks, words)
    add_legend(figure, 4.25, [*((mark.name, mark.style()) for mark in marks.values()), (words("picture.you"), _YOU)])
    add_title(figure, 5.05, words("picture.ranking"))
    _ranking(figure, ranked, k, marks, words)
    votes = [f"{dataset.voice.name(label, words)} {count}" for label, count in answer.verdict.votes.items()]
    return finish(figure, words("picture.hat_alt", k=k, votes=words.list(votes)))


def _traits(figure: Figure, working: Working, seated: list[Neighbour], marks: dict[str, Mark], words: Words) -> None:
    dataset = working.answer.method.dataset
    assert dataset.subject.scores
    low, high, lefts = (
        dataset.subject.scores.min,
        dataset.subject.scores.max,
        np.linspace(1.45, 6.3, len(working.answer.point)),
    )

    def tops(scores: ArrayLike) -> list[float]:
        return list(np.interp(np.asarray(scores, float), [low, high], [3.45, 0.8]))

    for score in MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]).tick_values(low, high):
        if low <= score <= high:
            add_line(figure, [0.85, 6.95], tops([score, score]), color=GRID, linewidth=1)
            add_text(figure, 0.75, tops([score])[0], words.number(score), ha="right")
    for left, name in zip(lefts, measure_names(dataset, words), strict=True):
        add_text(figure, left, 3.78, name, ha="center", size=16)
    for row, shift in zip(seated, np.linspace(-0.55, 0.55, len(seated) + 2)[1:-1], strict=True):
        style = marks[row.label].style(9) | {"linestyle": "-", "linewidth": 1.2}
        add_line(figure, lefts + shift, tops(dataset.table.values[row.row - 1]), **style)  # shifted, to hide no other
    add_line(figure, lefts, tops(working.answer.point), **_YOU)


def _ranking(figure: Figure, ranked: list[tuple[int, Neighbour]], k: int, marks: dict[str, Mark], words: Words) -> None:
    longest = ranked[-1][1].distance or 1
    for place, (rank, row) in enumerate(ranked):
        mark, top, end = marks[row.label], _FIRST_BAR + _BAR * place, 3.6 + 2.1 * row.distance / longest
        alpha, ink = (1, INK) if rank <= k else (0.35, "#6E6E6E")
        name = shown(row.name, 19) if row.name else words("row.unnamed", row=row.row)
        add_text(figure, 0.2, top, f"{rank}. {name}", color=ink)
        add_line(figure, [3.42], [top], alpha=alpha, **mark.style())
        add_line(figure, [3.6, end], [top, top], color=mark.colour, alpha=alpha, linewidth=15, solid_capstyle="butt")
        add_text(figure, end + 0.07, top, words.number(row.distance, 3), color=ink)
        if rank == k:
            add_line(figure, [0.15, 6.25], [top + _BAR / 2] * 2, color=INK, linestyle="--")
            add_text(figure, 6.32, top + _BAR / 2, f"k = {k}", size=14, weight="bold")
