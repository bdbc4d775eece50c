"""The Hat's picture for a phone: the ranking with its cut, and the vote."""

from matplotlib.figure import Figure

from bot.features.working.hat_ranking import Columns, Ranking, traits_key
from bot.features.working.steps import Working
from bot.presenting.canvas import INK, new_figure
from bot.presenting.sketch import SOFT_INK, Sketch, tint, width_of
from bot.wording.words import Words

_COLUMNS = Columns(left=16, names_end=362, bars=372, right=704)
_FIRST_LINE, _PITCH = 106, 33  # with these, the longest ranking and its vote fit in 620 pixels
_VOTE_PITCH, _VOTE_WIDTH = 38, 344


def hat_figure(working: Working, words: Words) -> tuple[Figure, str]:
    """The picture, and its alt text."""
    ranking = Ranking(working, words, _COLUMNS)
    votes_top = _FIRST_LINE + _PITCH * ranking.line_count + 16
    vote_lines = (len(ranking.marks) + 1) // 2
    figure = new_figure((votes_top + _VOTE_PITCH * vote_lines - 10) / 100)
    sketch = Sketch(figure)
    sketch.text(_COLUMNS.left, 28, words("hat_picture.title", count=working.answer.method.k), 30, bold=True)
    _key(sketch, ranking, 66)
    ranking.draw(sketch, _FIRST_LINE, _PITCH)
    _votes(sketch, ranking, votes_top)
    return figure, _alt_text(working, words)


def _key(sketch: Sketch, ranking: Ranking, middle: float) -> None:
    """What the bars stand for."""
    method, words = ranking.working.answer.method, ranking.words
    if not ranking.shows_traits:
        sketch.text(_COLUMNS.left, middle, ranking.caption, colour=SOFT_INK)
        return
    left = _COLUMNS.left
    for short, name in traits_key(method.dataset, words):
        sketch.box(left, middle, width_of(short) + 11, 28, tint(INK, 0.12))
        end = sketch.text(left + 4, middle, short).right
        left = sketch.text(end + 11, middle, name, colour=SOFT_INK).right + 14


def _votes(sketch: Sketch, ranking: Ranking, top: float) -> None:
    """The houses, two to a line and the winner first. This is also the key to their marks."""
    verdict = ranking.working.answer.verdict
    for place, label in enumerate(dict.fromkeys([*verdict.votes, *ranking.marks])):
        mark, count, wins = ranking.marks[label], verdict.votes.get(label, 0), label == verdict.label
        left, middle = _COLUMNS.left + (_VOTE_WIDTH + 2) * (place % 2), top + _VOTE_PITCH * (place // 2)
        ink = INK if count else SOFT_INK
        sketch.box(left, middle, _VOTE_WIDTH - 2, _VOTE_PITCH - 4, tint(mark.colour, 0.2) if wins else tint(INK, 0.05))
        sketch.mark(left + 20, middle, mark)
        sketch.text(left + 40, middle, mark.name, colour=ink, bold=wins)
        votes = ranking.words("hat_picture.votes", count=count)
        sketch.text(left + _VOTE_WIDTH - 12, middle, votes, colour=ink, align="right", bold=wins)


def _alt_text(working: Working, words: Words) -> str:
    method, verdict = working.answer.method, working.answer.verdict
    votes = [f"{method.dataset.voice.name(label, words)} {count}" for label, count in verdict.votes.items()]
    text = words("hat_picture.alt", k=method.k, votes=words.list(votes))
    return f"{text} {words('hat_picture.tied_alt', count=len(verdict.tied_out))}" if verdict.tied_out else text
