"""What stands beside a plane: the small map of the whole table, the legend, and the notes."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from matplotlib.figure import Figure

from bot.features.working.staging import Stage
from bot.presenting.canvas import INK, add_text
from bot.presenting.dots import STAR, add_dots
from bot.presenting.frame import SOFT_INK, Box, Frame, add_box, fit_frame
from bot.presenting.lettering import cut_to, text_width
from bot.presenting.marks import Mark
from bot.presenting.plane import Look, Scene
from bot.wording.words import Words

ROW = 1.38  # the height of a line of a panel, in letter sizes
_INDENT = 1.15  # of a name after its mark, in letter sizes
_WIDEST_COLUMN = 8  # of a legend, in letter sizes; longer names are cut
_MAP_POINTS = 1000
_SMALLEST_WINDOW = 0.14  # inches


def draw_map(figure: Figure, box: Box, stage: Stage, zoom: Frame, look: Look, words: Words) -> None:
    """The whole table, with a window where the zoom is."""
    scene, caption = stage.scene, ROW * look.letter
    add_text(figure, box.left, box.top + 0.4 * caption, words("picture.map"), size=look.size, color=SOFT_INK)
    frame = fit_frame(Box(box.left, box.top + caption, box.width, box.height - caption), stage.whole, margin=0.1)
    add_box(figure, frame.box)
    rows = np.random.default_rng(0).permutation(len(scene.places))[:_MAP_POINTS]
    marks = [scene.marks[code] for code in scene.classes[rows]]
    width = np.clip(0.9 / np.sqrt(len(rows)), 0.04, 0.12)
    add_dots(figure, frame.inches(scene.places[rows]), marks, width, linewidths=0)
    corners = frame.inches(np.clip([*zoom.view], *frame.view))
    sides = np.maximum(np.ptp(corners, axis=0), _SMALLEST_WINDOW)
    if len(scene.measures) == 1:
        sides[1] = frame.box.height
    add_box(figure, Box(*(corners.mean(axis=0) - sides / 2), *sides), edgecolor=INK, linewidth=2, zorder=4)


def _newcomer(scene: Scene, words: Words) -> list[Mark]:
    return [] if scene.newcomer is None else [STAR._replace(name=words("picture.newcomer"))]


def legend_columns(width: float, scene: Scene, look: Look, words: Words) -> list[float]:
    """Their widths. There is one for each entry if all fit on a line, or else as many equal ones as fit."""
    entries = [*_newcomer(scene, words), *scene.marks]
    needed = [text_width(mark.name, look.size) + (_INDENT + 0.3) * look.letter for mark in entries]
    if sum(needed) <= width:
        return [each + min(look.letter, (width - sum(needed)) / len(needed)) for each in needed]
    count = max(1, int(width / min(max(needed), _WIDEST_COLUMN * look.letter)))
    return [width / count] * count


def draw_legend(figure: Figure, box: Box, scene: Scene, frame: Frame, look: Look, words: Words) -> None:
    """The newcomer and the classes. Short of room, those that vote come first, then those most seen in the frame."""
    row, widths = ROW * look.letter, legend_columns(box.width, scene, look, words)
    columns, lefts = len(widths), box.left + np.cumsum([0, *widths])
    newcomer = _newcomer(scene, words)
    free = columns * int(box.height / row) - len(newcomer)
    codes = list(range(len(scene.marks)))
    if len(codes) > free:
        seen = np.bincount(scene.classes[frame.view.holds(scene.places)], minlength=len(codes))
        votes = np.bincount(scene.classes[list(scene.neighbours)], minlength=len(codes))
        codes = sorted(codes, key=lambda code: (-votes[code], -seen[code]))[: max(0, free - 1)]
    marks = [*newcomer, *(scene.marks[code] for code in codes)]
    spots = [(lefts[at % columns], box.top + row * (at // columns + 0.5)) for at in range(len(marks) + 1)]
    middles = [(left + 0.45 * look.letter, top) for left, top in spots[:-1]]
    add_dots(figure, middles, marks, [look.letter * (1.15 if mark.shape == STAR.shape else 0.75) for mark in marks])
    for (left, top), width, mark in zip(spots, cycle(widths), marks, strict=False):
        name = cut_to(width - _INDENT * look.letter, mark.name, look.size)
        add_text(figure, left + _INDENT * look.letter, top, name, size=look.size)
    if more := len(scene.marks) - len(codes):
        add_text(figure, *spots[-1], words("picture.more_classes", count=more), size=look.size, color=SOFT_INK)


def notes_on(stage: Stage, frame: Frame, words: Words, left_out: int, has_regions: bool) -> list[str]:
    """What a reader could get wrong, the gravest first."""
    count = len(stage.dataset.table.features)
    newcomer = stage.scene.newcomer
    applies = {
        "projection": stage.is_projection,
        "far": newcomer is not None and not frame.view.holds(newcomer),
        "stretched": not frame.is_true_scale,
        "sample": left_out > 0,
        "regions": has_regions,
    }
    return [words(f"picture.note.{key}", count=count, rows=left_out) for key in applies if applies[key]]


def draw_notes(figure: Figure, box: Box, notes: Sequence[str], look: Look) -> None:
    row = ROW * look.letter
    for at, note in enumerate(notes[: round(box.height / row)]):
        text = cut_to(box.width, note, look.size)
        add_text(figure, box.left, box.top + row * (at + 0.5), text, size=look.size, color=SOFT_INK)


def draw_heading(figure: Figure, text: str, size: float) -> None:
    margin = size / 130  # inches
    text = cut_to(figure.get_figwidth() - 2 * margin, text, size, is_bold=True)
    add_text(figure, margin, 2 * margin, text, size=size, weight="bold")
