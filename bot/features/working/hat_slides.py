"""The Hat's slides, a step a page: the table, the newcomer, the neighbours, the vote. Only the last has the answer."""

import math
from collections.abc import Iterator, Sequence

from matplotlib.figure import Figure

from bot.features.working.hat_ranking import Columns, Ranking
from bot.features.working.hat_table import LEFT, RIGHT, draw_table, hat_table_figure, titled_slide
from bot.features.working.steps import Working
from bot.presenting.canvas import INK
from bot.presenting.naming import measure_names, short_traits
from bot.presenting.sketch import LEGIBLE, SOFT_INK, WHITE, Sketch, ink_on, size_to, tint
from bot.wording.words import Words

_COLUMNS = Columns(left=LEFT + 8, names_end=420, bars=730, right=RIGHT)
_SCORE_CENTRES = (465, 535, 605, 675)
_NEWCOMER, _FIRST_LINE, _LAST_LINE = 168, 212, 638
_MOST_FRAMES = 50  # with more neighbours than this, several join at a time
_BALLOTS_LEFT, _BALLOTS_WIDTH, _WIDEST_BALLOT = 350, 730, 84


def hat_slides(working: Working, words: Words, one_by_one: bool) -> Iterator[Figure]:
    """With `one_by_one`, the neighbours join the ranking one at a time before it is cut."""
    ranking, k = Ranking(working, words, _COLUMNS), working.answer.method.k
    yield hat_table_figure(working.answer.dataset, words)
    yield _newcomer(working, words)
    if one_by_one:
        yield from (_neighbours(ranking, rank) for rank in range(1, k + 1, math.ceil(k / _MOST_FRAMES)))
    yield _neighbours(ranking)
    yield _vote(ranking)


def _newcomer(working: Working, words: Words) -> Figure:
    """The table stays, so that the class can look for the neighbours."""
    dataset = working.answer.dataset
    figure, sketch = titled_slide(words("hat_picture.question"))
    sketch.box(LEFT, 96, RIGHT - LEFT, 46, INK)
    sketch.spot(LEFT + 24, 97, "*", 32, WHITE)
    for place, (name, score) in enumerate(zip(measure_names(dataset, words), working.answer.point, strict=True)):
        text = words("pair", name=name, value=words.number(score, 4))
        sketch.text(LEFT + 200 + 290 * place, 96, text, 30, WHITE, "centre", bold=True)
    draw_table(sketch, dataset, words)
    return figure


def _neighbours(ranking: Ranking, up_to: int | None = None) -> Figure:
    answer, words = ranking.working.answer, ranking.words
    method = answer.method
    figure, sketch = titled_slide(words("why.neighbours", count=method.k), ranking.caption)
    for centre, trait in zip(_SCORE_CENTRES, short_traits(method.dataset, words), strict=True):
        sketch.text(centre, _NEWCOMER - 38, trait, colour=SOFT_INK, align="centre")
    sketch.box(LEFT, _NEWCOMER, _COLUMNS.bars - LEFT - 16, 38, INK)
    sketch.spot(LEFT + 24, _NEWCOMER + 1, "*", 28, WHITE)
    sketch.text(LEFT + 50, _NEWCOMER, words("hat_picture.newcomer"), colour=WHITE, bold=True)
    _scores(sketch, _NEWCOMER, answer.point, WHITE, words)
    pitch = min(48, (_LAST_LINE - _FIRST_LINE) / (ranking.line_count - 1))
    for line, middle in ranking.draw(sketch, _FIRST_LINE, pitch, up_to):
        if len(line.rows) == 1:
            _scores(sketch, middle, ranking.scores(line.rows[0]), INK if line.rank <= method.k else SOFT_INK, words)
    for place, mark in enumerate(sorted(ranking.marks.values())):
        sketch.mark(LEFT + 200 + 230 * place, 690, mark)
        sketch.text(LEFT + 220 + 230 * place, 690, mark.name)
    return figure


def _scores(sketch: Sketch, middle: float, scores: Sequence[float], ink: str, words: Words) -> None:
    for centre, score in zip(_SCORE_CENTRES, scores, strict=True):
        text = words.number(score, 4)
        sketch.text(centre, middle, text, size_to(64, [text]), ink, "centre")


def _vote(ranking: Ranking) -> Figure:
    """Each neighbour is a ballot that bears its rank."""
    answer, words, marks = ranking.working.answer, ranking.words, ranking.marks
    verdict = answer.verdict
    title = words("hat_picture.answer", house=marks[verdict.label].name)
    figure, sketch = titled_slide(title, words("hat_picture.ballots", count=answer.method.k))
    ballot = min(_WIDEST_BALLOT, _BALLOTS_WIDTH / verdict.votes[verdict.label])
    size = size_to(max(ballot - 14, 1), [str(answer.method.k)], 38, bold=True)
    for place, label in enumerate(dict.fromkeys([*verdict.votes, *marks])):
        mark, middle, wins = marks[label], 196 + 112 * place, label == verdict.label
        ranks = [rank for rank, row in enumerate(verdict.neighbours, 1) if row.label == label]
        ink = INK if ranks else SOFT_INK
        sketch.box(LEFT, middle, RIGHT - LEFT, 102, tint(mark.colour, 0.16) if wins else tint(INK, 0.04))
        sketch.mark(LEFT + 36, middle, mark, 32)
        sketch.text(LEFT + 70, middle, mark.name, 36, ink, bold=wins)
        if size >= LEGIBLE:
            for seat, rank in enumerate(ranks):
                left = _BALLOTS_LEFT + ballot * seat
                sketch.box(left + 2, middle, ballot - 4, 72, mark.colour)
                sketch.text(left + ballot / 2, middle, str(rank), size, ink_on(mark.colour), "centre", bold=True)
        else:
            sketch.box(_BALLOTS_LEFT, middle, ballot * len(ranks), 72, mark.colour)
        votes = words("hat_picture.votes", count=len(ranks))
        sketch.text(RIGHT - 16, middle, votes, size_to(150, [votes], 36, wins), ink, "right", wins)
    notes = [words("hat_picture.draw")] if verdict.margin == 0 else []
    if verdict.contenders:
        notes.append(
            words("hat_picture.contenders", houses=words.list(marks[each].name for each in verdict.contenders))
        )
    for place, note in enumerate(notes):
        sketch.text(LEFT, 630 + 42 * place, note)
    return figure
