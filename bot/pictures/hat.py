"""The Hat's picture: the pupil's traits against the neighbours', and the ranking with its cut."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from bot.classroom import Working
from bot.i18n import Words, shown
from bot.pictures.canvas import (
    INK,
    Mark,
    Picture,
    add_axes,
    add_legend,
    add_title,
    finish,
    marks_of,
    new_figure,
    number_ticks,
)
from bot.replies.naming import class_name, measure_names

_MOST_BARS = 28
_BAR_INCHES = 0.33


def draw_hat(working: Working, words: Words) -> Picture:
    answer, lesson = working.answer, working.answer.method.lesson
    marks = marks_of(lesson, (), words)
    ranks = list(range(len(working.ranked)))
    if len(ranks) > _MOST_BARS:  # the nearest, and those around the cut
        ranks = ranks[: _MOST_BARS - 8] + ranks[-8:]
    figure = new_figure(5.75 + _BAR_INCHES * len(ranks))
    add_title(figure, 0.15, words("picture.traits", count=answer.method.k))
    _traits(add_axes(figure, 0.7, 0.65, 6.3, 2.9), working, ranks, marks, words)
    you = Line2D([], [], color=INK, marker="*", markersize=16, linewidth=3)
    add_legend(figure, 3.95, list(marks.values()), [(you, words("picture.you"))])
    add_title(figure, 5.0, words("picture.ranking"))
    _ranking(add_axes(figure, 3.3, 5.5, 3.7, _BAR_INCHES * len(ranks)), working, ranks, marks, words)
    votes = [f"{class_name(lesson, label, words)} {count}" for label, count in answer.verdict.votes.items()]
    return finish(figure, words("picture.hat_alt", k=answer.method.k, votes=words.list(votes)))


def _traits(axes: Axes, working: Working, ranks: list[int], marks: dict[str, Mark], words: Words) -> None:
    answer, lesson = working.answer, working.answer.method.lesson
    seated = [working.ranked[rank] for rank in ranks if rank < answer.method.k]
    places = np.arange(len(answer.point))
    for neighbour, shift in zip(seated, np.linspace(-0.2, 0.2, len(seated) + 2)[1:-1], strict=True):
        mark = marks[neighbour.label]  # side by side, so that equal scores do not hide each other
        scores = lesson.table.values[neighbour.row - 1]
        axes.plot(places + shift, scores, color=mark.colour, marker=mark.shape, markersize=9, linewidth=1.3, alpha=0.8)
    axes.plot(places, answer.point, color=INK, marker="*", markersize=22, markeredgecolor="white", linewidth=3)
    margin = 0.06 * (lesson.scores.max - lesson.scores.min)
    axes.set(xlim=(-0.4, len(places) - 0.6), ylim=(lesson.scores.min - margin, lesson.scores.max + margin))
    axes.set_xticks(places, measure_names(lesson, words))
    number_ticks(axes.yaxis, words, whole=True)
    axes.grid(axis="y", color="#E4E4E4")


def _ranking(axes: Axes, working: Working, ranks: list[int], marks: dict[str, Mark], words: Words) -> None:
    k, rows = working.answer.method.k, [working.ranked[rank] for rank in ranks]
    longest = rows[-1].distance or 1
    axes.set(xlim=(-0.12 * longest, 1.5 * longest), ylim=(len(rows) - 0.5, -0.5))
    axes.set_axis_off()
    for place, (rank, row) in enumerate(zip(ranks, rows, strict=True)):
        mark, alpha, ink = marks[row.label], 1 if rank < k else 0.35, INK if rank < k else "#6E6E6E"
        axes.plot([0, row.distance], [place] * 2, color=mark.colour, alpha=alpha, linewidth=15, solid_capstyle="butt")
        axes.plot(-0.07 * longest, place, color=mark.colour, marker=mark.shape, markersize=11, alpha=alpha)
        name = shown(row.name, 19) if row.name else words("row.unnamed", row=row.row)
        axes.text(
            -0.83, place, f"{rank + 1}. {name}", transform=axes.get_yaxis_transform(), va="center", color=ink, size=15
        )
        axes.text(row.distance + 0.03 * longest, place, words.number(row.distance, 3), va="center", color=ink, size=15)
    cut = ranks.index(k - 1) + 0.5
    axes.plot([-0.84, 0.8], [cut] * 2, transform=axes.get_yaxis_transform(), color=INK, linestyle="--", clip_on=False)
    axes.text(0.82, cut, f"k = {k}", transform=axes.get_yaxis_transform(), va="center", size=14, weight="bold")
