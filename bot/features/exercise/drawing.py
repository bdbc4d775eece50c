"""What the figures of an exercise share, on a screen or on paper: the marks, the names and the legend."""

from dataclasses import dataclass, replace

from matplotlib.figure import Figure

from bot.features.exercise.generator import Exercise
from bot.presenting.canvas import INK
from bot.presenting.dots import STAR
from bot.presenting.marks import Mark, marks_of
from bot.presenting.sketch import LEGIBLE, WHITE, Sketch, cut_to, width_of
from bot.wording.words import Words
from knn_core import Table

BADGE = 1.15  # the width of a neighbour's number, in letter sizes
RULE = "#C8C8C8"  # a grid that a projector or a photocopier still shows
_LINE_HEIGHT, _INDENT, _LONGEST_CLASS = 1.35, 1.2, 11  # in letter sizes
_ENDING = 3  # letters


@dataclass(frozen=True)
class Drawing:
    """An exercise being drawn. Places and sizes are in pixels from the figure's top left corner."""

    figure: Figure
    sketch: Sketch
    exercise: Exercise
    words: Words
    marks: dict[str, Mark]
    size: float = LEGIBLE  # of the text. Marks and lines follow it
    with_answer: bool = False

    @property
    def line(self) -> float:
        return _LINE_HEIGHT * self.size

    @property
    def ranks(self) -> dict[int, int]:
        """The number of each neighbour, by its row (from 0)."""
        neighbours = self.exercise.verdict.neighbours if self.with_answer else []
        return {neighbour.row - 1: rank for rank, neighbour in enumerate(neighbours, 1)}

    def name(self, room: float, text: str) -> str:
        """A long name keeps its end, which is often all that tells it from another."""
        return cut_to(room, text, self.size, ending=_ENDING)

    def badge(self, x: float, y: float, rank: int) -> None:
        self.sketch.spot(x, y, "o", BADGE * self.size, INK)
        self.sketch.text(x, y, str(rank), 0.9 * self.size, WHITE, "centre", bold=True)

    def legend_lines(self, width: float, with_newcomer: bool = True) -> list[list[tuple[float, Mark]]]:
        """The newcomer and the classes, each with its distance from the left of its line."""
        lines: list[list[tuple[float, Mark]]] = [[]]
        left = 0.0
        newcomer = [STAR._replace(name=self.words("picture.newcomer"))] if with_newcomer else []
        for mark in [*newcomer, *self.marks.values()]:
            name = self.name(_LONGEST_CLASS * self.size, mark.name)
            needed = _INDENT * self.size + width_of(name, self.size)
            if left and left + needed > width:
                lines.append([])
                left = 0
            lines[-1].append((left, mark._replace(name=name)))
            left += needed + 0.6 * self.size
        return lines

    def legend(self, left: float, top: float, lines: list[list[tuple[float, Mark]]]) -> None:
        for at, line in enumerate(lines):
            middle = top + self.line * (at + 0.5)
            for shift, mark in line:
                size = self.size * (1.15 if mark.shape == STAR.shape else 0.75)
                self.sketch.mark(left + shift + self.size / 2, middle, mark, size)
                self.sketch.text(left + shift + _INDENT * self.size, middle, mark.name, self.size)


def marks_in(exercise: Exercise, words: Words) -> dict[str, Mark]:
    """They follow the classes' names and not the order of the rows, so a class looks the same each time."""
    dataset = exercise.dataset
    in_order = Table.from_pairs([((0,), label) for label in exercise.classes])
    marks = marks_of(replace(dataset, table=in_order), words)
    return {label: mark._replace(name=dataset.voice.name(label, words)) for label, mark in marks.items()}
