"""The Hat's picture: the nearest pupils as bars, the cut after the k-th, and the vote."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.features.working.steps import BEYOND_THE_CUT, Working
from bot.pictures.lettering import cut_each, size_to, width_of
from bot.pictures.scatter import EDGE, draw_heading, scatter_sketch
from bot.pictures.sketch import INK, PHONE_WIDTH, SOFT_INK, STAR, WHITE, Sketch, band, ink_on, tint
from bot.pictures.symbols import Symbol, symbols_of
from bot.presenting.naming import distance_name, measure_names, name_of, short_traits
from bot.wording.words import Words
from knn_core import Neighbour

_MOST_LINES = 12  # without the cut, which takes one more
_BEFORE_THE_CUT = 3  # the last neighbours, which keep a line each however large k is
_FADED = 0.3  # the strength of the colour of a row that does not vote
_BAR_HEIGHT = 28
_DECIMALS = (2, 3, 4)
_FIRST_LINE, _PITCH = 106, 33  # on a phone: with these, the longest ranking and its vote fit in 620 pixels
_VOTE_PITCH, _VOTE_WIDTH = 38, 344
_SCORE_CENTRES = (441, 511, 581, 651)  # on a slide


class _Line(NamedTuple):
    """One row of the table, or a run of rows that have to share a line."""

    rank: int  # of the first
    rows: list[Neighbour]


class _Columns(NamedTuple):
    left: float
    names_end: float
    bars: float
    right: float


def working_sketch(working: Working, words: Words) -> Sketch:
    """The picture of a verdict, for a phone: the Hat's ranking, or else the table as points."""
    answer = working.answer
    if not answer.dataset.subject.scores:
        return scatter_sketch(answer, words)
    ranking = _Ranking(working, words, _Columns(EDGE, 362, 372, PHONE_WIDTH - EDGE))
    votes_top = _FIRST_LINE + _PITCH * ranking.line_count + 16
    vote_lines = (len(ranking.symbols) + 1) // 2
    sketch = Sketch(PHONE_WIDTH, votes_top + _VOTE_PITCH * vote_lines - 10, _alt_text(working, words))
    draw_heading(sketch, words("hat_picture.title", count=answer.method.k))
    ranking.draw_key(sketch, 66)
    ranking.draw(sketch, _FIRST_LINE, _PITCH)
    ranking.draw_votes(sketch, votes_top)
    return sketch


def wide_ranking(working: Working, words: Words, up_to: int | None = None) -> Sketch:
    """For a slide: with each row's scores, under the newcomer's. `up_to` a rank, the cut is not made yet."""
    answer, sketch = working.answer, Sketch(1232, 548, _alt_text(working, words) if up_to is None else "")
    ranking = _Ranking(working, words, _Columns(8, 396, 706, sketch.width))

    def draw_scores(middle: float, scores: list[float], ink: str) -> None:
        for centre, text in zip(_SCORE_CENTRES, (words.number(score, 4) for score in scores), strict=True):
            sketch.text(centre, middle, text, size_to(64, [text]), ink, "middle")

    for centre, trait in zip(_SCORE_CENTRES, short_traits(answer.dataset, words), strict=True):
        sketch.text(centre, 16, trait, colour=SOFT_INK, align="middle")
    sketch.box(band(0, 54, ranking.columns.bars - 16, 38), INK)
    sketch.symbol((24, 55), STAR._replace(colour=WHITE), 24)
    sketch.text(50, 54, words("hat_picture.newcomer"), colour=WHITE, bold=True)
    draw_scores(54, [*answer.point], WHITE)
    for line, middle in ranking.draw(sketch, 98, min(48, 426 / (ranking.line_count - 1)), up_to):
        if len(line.rows) == 1:
            draw_scores(middle, ranking.scores(line.rows[0]), INK if line.rank <= answer.method.k else SOFT_INK)
    return sketch


def bars_caption(working: Working, words: Words) -> str:
    method = working.answer.method
    return words(
        "hat_picture.scaled_bars" if method.scale else "hat_picture.bars", distance=distance_name(method.p, words)
    )


def _alt_text(working: Working, words: Words) -> str:
    answer, verdict = working.answer, working.answer.verdict
    votes = [f"{answer.voice.name(label, words)} {count}" for label, count in verdict.votes.items()]
    text = words("hat_picture.alt", k=answer.method.k, votes=words.list(votes))
    return f"{text} {words('hat_picture.tied_alt', count=len(verdict.tied_out))}" if verdict.tied_out else text


def _one_each(rows: list[Neighbour], first_rank: int) -> list[_Line]:
    return [_Line(rank, [row]) for rank, row in enumerate(rows, first_rank)]


@dataclass(frozen=True)
class _Ranking:
    working: Working
    words: Words
    columns: _Columns

    @cached_property
    def left_out(self) -> list[_Line]:
        """The rows that come next, then on one line any others that are as near as the last neighbour."""
        k, tied = self.working.answer.method.k, self.working.answer.verdict.tied_out
        lines = _one_each(self.working.ranked[k:], k + 1)
        return [*lines, _Line(k + 1 + BEYOND_THE_CUT, tied[BEYOND_THE_CUT:])] if tied[BEYOND_THE_CUT:] else lines

    @cached_property
    def seated(self) -> list[_Line]:
        """The neighbours. If they are too many, those in the middle share a line."""
        rows, room = self.working.answer.verdict.neighbours, _MOST_LINES - len(self.left_out)
        if len(rows) <= room:
            return _one_each(rows, 1)
        start, end = room - 1 - _BEFORE_THE_CUT, len(rows) - _BEFORE_THE_CUT
        return [*_one_each(rows[:start], 1), _Line(start + 1, rows[start:end]), *_one_each(rows[end:], end + 1)]

    @property
    def line_count(self) -> int:
        return len(self.seated) + 1 + len(self.left_out)

    @cached_property
    def symbols(self) -> dict[str, Symbol]:
        return symbols_of(self.working.answer.dataset, self.words)

    @property
    def _ranks_end(self) -> float:
        return self.columns.left + width_of("0" * len(str(len(self.working.ranked))), bold=True)

    @cached_property
    def _names(self) -> dict[Neighbour, str]:
        """Of the rows that have a line of their own."""
        rows = [line.rows[0] for line in self.seated + self.left_out if len(line.rows) == 1]
        names = [name_of(row.name, row.row, self.words) for row in rows]
        return dict(zip(rows, cut_each(self.columns.names_end - self._ranks_end - 44, names), strict=True))

    @cached_property
    def _distances(self) -> dict[float, str]:
        """Each distance as it is written, with enough decimals for rows that do not tie to differ."""
        distances = {row.distance for row in self._names}
        decimals = max(_DECIMALS, key=lambda each: len({round(distance, each) for distance in distances}))
        return {distance: self.words.number(round(distance, decimals)) for distance in distances}

    @cached_property
    def _unit(self) -> float:
        """The pixels for a distance of 1."""
        room = self.columns.right - self.columns.bars - 10 - max(map(width_of, self._distances.values()))
        return room / (max(self._distances) or 1)

    def scores(self, row: Neighbour) -> list[float]:
        return [float(score) for score in self.working.answer.table.values[row.row - 1]]

    def _gaps(self, row: Neighbour) -> list[tuple[str, float]]:
        """Each trait on which the row differs from the newcomer, and by how much."""
        answer = self.working.answer
        traits = zip(short_traits(answer.dataset, self.words), answer.point, self.scores(row), strict=True)
        return [(trait, abs(mine - theirs)) for trait, mine, theirs in traits if mine != theirs]

    @cached_property
    def _shows_traits(self) -> bool:
        """Only a Manhattan distance is its gaps laid end to end. And each piece must be long enough to be named."""
        method = self.working.answer.method
        gaps = [gap for row in self._names for gap in self._gaps(row)]
        have_room = all(gap * self._unit >= width_of(trait) + 4 for trait, gap in gaps)
        return method.p == 1 and not method.scale and bool(gaps) and have_room

    def draw_key(self, sketch: Sketch, middle: float) -> None:
        """What the bars stand for."""
        dataset, left = self.working.answer.dataset, self.columns.left
        if not self._shows_traits:
            sketch.text(left, middle, bars_caption(self.working, self.words), colour=SOFT_INK)
            return
        for short, name in zip(short_traits(dataset, self.words), measure_names(dataset, self.words), strict=True):
            sketch.box(band(left, middle, width_of(short) + 8, 28), tint(INK, 0.12))
            end = sketch.text(left + 4, middle, short).right
            left = sketch.text(end + 9, middle, name, colour=SOFT_INK).right + 12

    def draw(self, sketch: Sketch, top: float, pitch: float, up_to: int | None = None) -> list[tuple[_Line, float]]:
        """Draws it all, or only the neighbours `up_to` a rank. Gives each line drawn, with the height of its middle."""
        placed = [(line, top + pitch * place) for place, line in enumerate(self.seated)]
        if up_to is None:
            cut = top + pitch * len(self.seated)
            self._draw_cut(sketch, cut)
            placed += [(line, cut + pitch * place) for place, line in enumerate(self.left_out, 1)]
        else:
            placed = [(_Line(rank, rows[: up_to - rank + 1]), y) for (rank, rows), y in placed if rank <= up_to]
        for line, middle in placed:
            (self._draw_row if line.rows[0] in self._names else self._draw_run)(sketch, line, middle)
        return placed

    def _draw_cut(self, sketch: Sketch, middle: float) -> None:
        answer, (left, _, _, right) = self.working.answer, self.columns
        start = sketch.text(left, middle, f"k = {answer.method.k}", bold=True).right + 12
        if tied := answer.verdict.tied_out:
            right = sketch.text(right, middle, self.words("hat_picture.tied", count=len(tied)), align="end").left - 12
        sketch.lines([[(start, middle), (right, middle)]], INK, 3, dash=8)

    def _draw_row(self, sketch: Sketch, line: _Line, middle: float) -> None:
        (row,), start = line.rows, self.columns.bars
        symbol, votes = self.symbols[row.label], line.rank <= self.working.answer.method.k
        ink, colour = (INK, symbol.colour) if votes else (SOFT_INK, tint(symbol.colour, _FADED))
        sketch.text(self._ranks_end, middle, str(line.rank), colour=ink, align="end", bold=votes)
        sketch.symbol((self._ranks_end + 23, middle), symbol)
        sketch.text(self._ranks_end + 44, middle, self._names[row], colour=ink)
        length = max(row.distance * self._unit, 2)  # a distance of 0 still shows where bars start
        sketch.box(band(start, middle, length, _BAR_HEIGHT), colour)
        sketch.text(start + length + 8, middle, self._distances[row.distance], colour=ink)
        for trait, gap in self._gaps(row) if self._shows_traits else ():
            if start > self.columns.bars:
                sketch.box(band(start - 1.5, middle, 3, _BAR_HEIGHT), WHITE)
            sketch.text(start + gap * self._unit / 2, middle, trait, colour=ink_on(colour), align="middle")
            start += gap * self._unit

    def _draw_run(self, sketch: Sketch, line: _Line, middle: float) -> None:
        """Its ranks, and how many rows each house has in it."""
        last = line.rank + len(line.rows) - 1
        ranks = self.words("why.range", first=line.rank, last=last) if last > line.rank else str(last)
        left = sketch.text(self.columns.left, middle, ranks, colour=SOFT_INK).right + 10
        for label, count in Counter(row.label for row in line.rows).most_common():
            sketch.symbol((left + 26, middle), self.symbols[label])
            left = sketch.text(left + 42, middle, f"×{count}", colour=SOFT_INK).right

    def draw_votes(self, sketch: Sketch, top: float) -> None:
        """The houses, two to a line and the winner first. This is also the key to their symbols."""
        verdict = self.working.answer.verdict
        for place, label in enumerate(dict.fromkeys([*verdict.votes, *self.symbols])):
            symbol, count, wins = self.symbols[label], verdict.votes.get(label, 0), label == verdict.label
            left, middle = EDGE + (_VOTE_WIDTH + 2) * (place % 2), top + _VOTE_PITCH * (place // 2)
            ink, ground = INK if count else SOFT_INK, tint(symbol.colour, 0.2) if wins else tint(INK, 0.05)
            sketch.box(band(left, middle, _VOTE_WIDTH - 2, _VOTE_PITCH - 4), ground)
            sketch.symbol((left + 20, middle), symbol)
            sketch.text(left + 40, middle, symbol.name, colour=ink, bold=wins)
            votes = self.words("hat_picture.votes", count=count)
            sketch.text(left + _VOTE_WIDTH - 10, middle, votes, colour=ink, align="end", bold=wins)
