"""The ranking with its cut, as the Hat's picture and its slides both draw it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.features.working.steps import BEYOND_THE_CUT, Working
from bot.presenting.canvas import INK
from bot.presenting.marks import Mark, marks_of
from bot.presenting.naming import distance_name, measure_names, name_of, short_traits
from bot.presenting.sketch import SOFT_INK, WHITE, Sketch, cut_to, ink_on, tint, width_of
from bot.tables.dataset import Dataset
from bot.wording.words import Words
from knn_core import Neighbour

MOST_LINES = 12  # without the cut, which takes one more
_BEFORE_THE_CUT = 3  # the last neighbours, which keep a line each however large k is
_FADED = 0.3  # the strength of the colour of a row that does not vote
_BAR_HEIGHT = 28
_DECIMALS = (2, 3, 4)


class Line(NamedTuple):
    """One row of the table, or a run of rows that have to share a line."""

    rank: int  # of the first
    rows: list[Neighbour]


class Columns(NamedTuple):
    """Where a ranking stands, in pixels."""

    left: float
    names_end: float
    bars: float
    right: float


def traits_key(dataset: Dataset, words: Words) -> list[tuple[str, str]]:
    return list(zip(short_traits(dataset, words), measure_names(dataset, words), strict=True))


def _one_each(rows: list[Neighbour], first_rank: int) -> list[Line]:
    return [Line(rank, [row]) for rank, row in enumerate(rows, first_rank)]


@dataclass(frozen=True)
class Ranking:
    working: Working
    words: Words
    columns: Columns

    @cached_property
    def left_out(self) -> list[Line]:
        """The rows that come next, then on one line any others that are as near as the last neighbour."""
        k, tied = self.working.answer.method.k, self.working.answer.verdict.tied_out
        lines = _one_each(self.working.ranked[k:], k + 1)
        return [*lines, Line(k + 1 + BEYOND_THE_CUT, tied[BEYOND_THE_CUT:])] if tied[BEYOND_THE_CUT:] else lines

    @cached_property
    def seated(self) -> list[Line]:
        """The neighbours. If they are too many, those in the middle share a line."""
        rows, room = self.working.answer.verdict.neighbours, MOST_LINES - len(self.left_out)
        if len(rows) <= room:
            return _one_each(rows, 1)
        start, end = room - 1 - _BEFORE_THE_CUT, len(rows) - _BEFORE_THE_CUT
        return [*_one_each(rows[:start], 1), Line(start + 1, rows[start:end]), *_one_each(rows[end:], end + 1)]

    @property
    def line_count(self) -> int:
        return len(self.seated) + 1 + len(self.left_out)

    @property
    def caption(self) -> str:
        """What the bars measure."""
        method = self.working.answer.method
        key = "hat_picture.scaled_bars" if method.scale else "hat_picture.bars"
        return self.words(key, distance=distance_name(method.p, self.words))

    @cached_property
    def marks(self) -> dict[str, Mark]:
        return marks_of(self.working.answer.dataset, self.words)

    @cached_property
    def _named(self) -> list[Neighbour]:
        return [line.rows[0] for line in self.seated + self.left_out if len(line.rows) == 1]

    @cached_property
    def _distances(self) -> dict[float, str]:
        """Each distance as it is written, with enough decimals for rows that do not tie to differ."""
        distances = {row.distance for row in self._named}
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
    def shows_traits(self) -> bool:
        """Only a Manhattan distance is its gaps laid end to end. And each piece must be long enough to be named."""
        method = self.working.answer.method
        gaps = [gap for row in self._named for gap in self._gaps(row)]
        have_room = all(gap * self._unit >= width_of(trait) + 6 for trait, gap in gaps)
        return method.p == 1 and not method.scale and bool(gaps) and have_room

    def draw(self, sketch: Sketch, top: float, pitch: float, up_to: int | None = None) -> list[tuple[Line, float]]:
        """Draws it all, or only the neighbours `up_to` a rank. Gives each line drawn, with the height of its middle."""
        placed = [(line, top + pitch * place) for place, line in enumerate(self.seated)]
        if up_to is None:
            cut = top + pitch * len(self.seated)
            self._cut(sketch, cut)
            placed += [(line, cut + pitch * place) for place, line in enumerate(self.left_out, 1)]
        else:
            placed = [(Line(rank, rows[: up_to - rank + 1]), y) for (rank, rows), y in placed if rank <= up_to]
        for line, middle in placed:
            if line.rows[0] in self._named:
                self._row(sketch, line, middle)
            else:
                self._run(sketch, line, middle)
        return placed

    def _cut(self, sketch: Sketch, middle: float) -> None:
        answer, (left, _, _, right) = self.working.answer, self.columns
        start = sketch.text(left, middle, f"k = {answer.method.k}", bold=True).right + 12
        if tied := answer.verdict.tied_out:
            right = sketch.text(right, middle, self.words("hat_picture.tied", count=len(tied)), align="right").left - 12
        sketch.line([(start, middle), (right, middle)], INK, 3, is_dashed=True)

    def _row(self, sketch: Sketch, line: Line, middle: float) -> None:
        (row,), columns = line.rows, self.columns
        mark, votes = self.marks[row.label], line.rank <= self.working.answer.method.k
        ink, colour = (INK, mark.colour) if votes else (SOFT_INK, tint(mark.colour, _FADED))
        ranks_end = columns.left + width_of("0" * len(str(len(self.working.ranked))), bold=True)
        sketch.text(ranks_end, middle, str(line.rank), colour=ink, align="right", bold=votes)
        sketch.mark(ranks_end + 23, middle, mark)
        name = cut_to(columns.names_end - ranks_end - 44, name_of(row.name, row.row, self.words))
        sketch.text(ranks_end + 44, middle, name, colour=ink)
        length = max(row.distance * self._unit, 2)  # a distance of 0 still shows where bars start
        sketch.box(columns.bars, middle, length, _BAR_HEIGHT, colour)
        sketch.text(columns.bars + length + 8, middle, self._distances[row.distance], colour=ink)
        if self.shows_traits:
            self._pieces(sketch, row, middle, ink_on(colour) if votes else ink)

    def _pieces(self, sketch: Sketch, row: Neighbour, middle: float, ink: str) -> None:
        start = self.columns.bars
        for trait, gap in self._gaps(row):
            if start > self.columns.bars:
                sketch.box(start - 1.5, middle, 3, _BAR_HEIGHT, WHITE)
            sketch.text(start + gap * self._unit / 2, middle, trait, colour=ink, align="centre")
            start += gap * self._unit

    def _run(self, sketch: Sketch, line: Line, middle: float) -> None:
        """Its ranks, and how many rows each house has in it."""
        last = line.rank + len(line.rows) - 1
        ranks = self.words("why.range", first=line.rank, last=last) if last > line.rank else str(last)
        left = sketch.text(self.columns.left, middle, ranks, colour=SOFT_INK).right + 10
        for label, count in Counter(row.label for row in line.rows).most_common():
            sketch.mark(left + 26, middle, self.marks[label])
            left = sketch.text(left + 42, middle, f"×{count}", colour=SOFT_INK).right
