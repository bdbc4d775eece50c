"""For a phone: a plane with its heading, its legend, the small map of the whole table, and a note."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from bot.features.verdict.asking import Answer
from bot.pictures.frame import Frame, fit_frame
from bot.pictures.lettering import LEGIBLE, cut, cut_each, width_of
from bot.pictures.plane import draw_plane
from bot.pictures.scene import Scene, answer_scene, table_scene
from bot.pictures.sketch import GREY, INK, PHONE_HEIGHT, PHONE_WIDTH, SOFT_INK, STAR, Box, Sketch
from bot.pictures.symbols import Symbol
from bot.presenting.naming import table_title
from bot.tables.method import Method
from bot.wording.words import Words

HEADING, EDGE = 30, 16  # the size of a heading's letters, and the margin at each side
LINE = 1.38 * LEGIBLE  # of a legend or a note
_INDENT, _WIDEST_COLUMN = 30, 210  # in a legend: before a name, and past which names are cut
_MAP_POINTS, _SMALLEST_WINDOW = 1000, 14


class _Layout(NamedTuple):
    height: float
    plane: Box
    legend: Box
    map: Box | None = None


_CLOSE_UP = _Layout(PHONE_HEIGHT, Box(12, 60, 480, 515), Box(508, 275, 210, 300), Box(508, 59, 200, 205))
_LEGEND_BESIDE = _Layout(PHONE_HEIGHT, Box(12, 54, 500, 524), Box(518, 95, 200, 480))
_LEGEND_ON_A_LINE = _Layout(PHONE_HEIGHT, Box(12, 58, 690, 483), Box(17, 539, 695, 37))
_LEGEND_ON_TWO_LINES = _Layout(PHONE_HEIGHT, Box(12, 58, 690, 446), Box(17, 502, 695, 75))
_LINE = _Layout(450, Box(20, 70, 680, 250), Box(17, 325, 695, 75))
_CLOSE_UP_OF_A_LINE = _Layout(550, Box(20, 70, 680, 250), Box(17, 425, 695, 75), Box(20, 320, 680, 90))


def scatter_sketch(answer: Answer, words: Words) -> Sketch:
    scene, label = answer_scene(answer, words), answer.voice.name(answer.verdict.label, words)
    alt_text = words("picture.scatter_alt", measures=words.list(scene.measures), k=answer.method.k, label=label)
    return phone_plane(scene, verdict_heading(answer, words), alt_text, words, regions_by=answer.method)


def table_sketch(method: Method, words: Words) -> Sketch:
    title = table_title(method.dataset, words)
    return phone_plane(table_scene(method.dataset, method.scale, words), title, title, words)


def verdict_heading(answer: Answer, words: Words, room: float = PHONE_WIDTH - 2 * EDGE) -> str:
    """A long class gives way to its votes."""
    verdict = answer.verdict

    def heading(label: str) -> str:
        text = words("picture.verdict", label=label, count=verdict.votes[verdict.label], k=answer.method.k)
        return text if verdict.margin else words("picture.draw", verdict=text)

    labels = dict.fromkeys([*verdict.votes, *answer.table.classes[:20]])  # the winner, and some to tell it from
    names = [answer.voice.name(label, words) for label in labels]
    return heading(cut_each(room - width_of(heading(""), HEADING, bold=True), names, HEADING, bold=True)[0])


def draw_heading(sketch: Sketch, heading: str) -> None:
    sketch.text(EDGE, HEADING, cut(sketch.width - 2 * EDGE, heading, HEADING, bold=True), HEADING, bold=True)


def phone_plane(scene: Scene, heading: str, alt_text: str, words: Words, regions_by: Method | None = None) -> Sketch:
    with_note = _layout(scene, words)
    # Most exercises need no note, and their plane then takes that line too.
    for layout in [with_note] if regions_by or scene.is_projection else [_without_note(with_note), with_note]:
        sketch = Sketch(PHONE_WIDTH, layout.height)
        frame, notes = draw_plane(sketch, layout.plane, scene, LEGIBLE, words, regions_by)
        if not notes:
            break
    draw_heading(sketch, heading)
    if layout.map:
        draw_map(sketch, layout.map, scene, frame, LEGIBLE, words)
    columns = _legend_columns(layout.legend.width, legend_of(scene, words))
    entries, more = shortened_legend(scene, frame, len(columns) * int(layout.legend.height / LINE), words)
    draw_legend(sketch, layout.legend, entries, more)
    if notes:
        sketch.text(EDGE, layout.height - 24, cut(PHONE_WIDTH - EDGE - 8, notes[0]), colour=SOFT_INK)
    sketch.alt_text = " ".join([alt_text, *notes])
    return sketch


def _without_note(layout: _Layout) -> _Layout:
    plane, legend = layout.plane, layout.legend
    lowered = legend._replace(top=legend.top + LINE) if legend.top > plane.middle else legend
    return layout._replace(plane=plane._replace(height=plane.height + LINE), legend=lowered)


def _layout(scene: Scene, words: Words) -> _Layout:
    if len(scene.measures) == 1:
        return _CLOSE_UP_OF_A_LINE if scene.close_up else _LINE
    if scene.close_up:
        return _CLOSE_UP
    entries, (width, height) = legend_of(scene, words), scene.whole.spans / scene.units
    are_short = max(width_of(each.name) for each in entries) <= _LEGEND_BESIDE.legend.width - _INDENT
    if are_short and height / 3 <= width <= height:
        return _LEGEND_BESIDE  # the plane has no use for that room
    if len(entries) <= len(_legend_columns(_LEGEND_ON_A_LINE.legend.width, entries)):
        return _LEGEND_ON_A_LINE
    return _LEGEND_ON_TWO_LINES if scene.names or len(entries) <= 4 else _LEGEND_BESIDE


def draw_map(sketch: Sketch, box: Box, scene: Scene, close_up: Frame, size: float, words: Words) -> None:
    """The whole table, with a window where the close-up is."""
    caption = sketch.text(box.left, box.top + 0.55 * size, words("picture.map"), size, SOFT_INK).height * 1.38
    frame = fit_frame(Box(box.left, box.top + caption, box.width, box.height - caption), scene.whole, margin=10)
    sketch.box(frame.box, edge=GREY)
    rows = np.random.default_rng(0).permutation(len(scene.places))[:_MAP_POINTS]
    width = np.clip(90 / np.sqrt(len(rows)), 4, 12)
    spots = map(tuple, frame.pixels(scene.places[rows]).tolist())
    for spot, code in dict(zip(spots, scene.classes[rows].tolist(), strict=True)).items():  # one for each place
        sketch.symbol(spot, scene.symbols[code], width)
    corners = frame.pixels(np.clip([*close_up.view], *frame.view))
    sides = np.maximum(np.ptp(corners, axis=0), _SMALLEST_WINDOW)
    if len(scene.measures) == 1:
        sides[1] = frame.box.height
    sketch.box(Box(*(corners.mean(axis=0) - sides / 2), *sides), edge=INK, stroke=2.8)


def legend_of(scene: Scene, words: Words) -> list[Symbol]:
    return [*([] if scene.newcomer is None else [STAR._replace(name=words("picture.newcomer"))]), *scene.symbols]


def shortened_legend(scene: Scene, frame: Frame, room: int, words: Words) -> tuple[list[Symbol], str]:
    """At most `room` entries, the last of which may count the rest. Classes that vote come first, then those seen."""
    entries, count = legend_of(scene, words), len(scene.symbols)
    if len(entries) <= room:
        return entries, ""
    seen = np.bincount(scene.classes[frame.view.holds(scene.places)], minlength=count)
    votes = np.bincount(scene.classes[list(scene.neighbours)], minlength=count)
    in_order = [*entries[:-count], *(scene.symbols[code] for code in np.lexsort((-seen, -votes)))]
    return in_order[: room - 1], words("picture.more_classes", count=len(entries) - room + 1)


def _legend_columns(width: float, entries: Sequence[Symbol]) -> list[float]:
    """Their widths. There is one for each entry if all fit on a line, or else as many equal ones as fit."""
    needed = [width_of(entry.name) + _INDENT + 8 for entry in entries]
    if sum(needed) <= width:
        return [each + min(LEGIBLE, (width - sum(needed)) / len(needed)) for each in needed]
    widest = max(needed) if len(entries) <= 4 else _WIDEST_COLUMN  # few entries have room for longer names
    count = max(1 + (width > 2 * _WIDEST_COLUMN), int(width / min(max(needed), widest)))
    return [width / count] * count


def draw_legend(sketch: Sketch, box: Box, entries: Sequence[Symbol], more: str = "") -> None:
    widths = _legend_columns(box.width, [*entries, STAR._replace(name=more)] if more else entries)
    lefts = cycle((box.left + np.cumsum([0, *widths[:-1]])).tolist())
    spots = [(next(lefts), box.top + LINE * (at // len(widths) + 0.5)) for at in range(len(entries) + 1)]
    names = cut_each(max(widths) - _INDENT, [entry.name for entry in entries])
    for (left, middle), entry, name in zip(spots, entries, names, strict=False):
        sketch.symbol((left + 12, middle), entry, 26 if entry.shape == STAR.shape else 19)
        sketch.text(left + _INDENT, middle, name)
    sketch.text(*spots[-1], more, colour=SOFT_INK)
