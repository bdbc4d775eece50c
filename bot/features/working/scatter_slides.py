"""For a projector: the table, the newcomer, its neighbours, the vote. No slide gives away what the next one shows."""

import math
from collections.abc import Iterator
from dataclasses import replace

from matplotlib.figure import Figure

from bot.features.verdict.asking import Answer
from bot.features.working.panels import ROW, draw_heading, draw_legend, draw_map, draw_notes, legend_columns, notes_on
from bot.features.working.regions import MOST_SECONDS, draw_regions
from bot.features.working.scatter_picture import verdict_heading
from bot.features.working.staging import Stage, stage_answer, stage_table
from bot.presenting.canvas import add_line, add_text, new_slide
from bot.presenting.dots import add_dots
from bot.presenting.frame import SOFT_INK, Box
from bot.presenting.lettering import cut_to, text_width
from bot.presenting.naming import distance_name, name_of, table_title
from bot.presenting.plane import MOST_NUMBERED, Look, Scene, draw_plane, frame_for
from bot.presenting.tags import add_tag, badge
from bot.tables.method import Method
from bot.wording.words import Words, shown

_HEADING, _IN_PLANE, _TEXT = 28, 22, 17  # points
_PLANE, _LINE = Box(0.3, 0.85, 8.2, 5.85), Box(0.3, 2.2, 8.2, 3)
_SIDE = Box(8.85, 0.85, 3.7, 5.85)
_NOTES = Box(0.3, 6.72, 12.3, 0.37)
_MAP_HEIGHT, _GAP = 1.95, 0.15  # inches
_LEGEND_ROWS = 3  # above a list
_ROW = ROW * Look(_TEXT).letter


def table_slide(method: Method, words: Words) -> Figure:
    stage = stage_table(method.dataset, method.scale, words)
    return _slide(stage, table_title(method.dataset, words), words)[0]


def scatter_slides(answer: Answer, words: Words, one_by_one: bool) -> Iterator[Figure]:
    method, stage = answer.method, stage_answer(answer, words)
    question = replace(stage, scene=stage.scene.question(), zoom=None)
    alone = replace(question, scene=replace(question.scene, newcomer=None))
    yield _slide(alone, table_title(method.dataset, words), words)[0]
    values = words("argument_separator").join(map(words.number, answer.point))
    yield _slide(question, words("picture.slide.newcomer", values=shown(values, 36)), words)[0]
    for count in [*range(1, min(method.k, MOST_NUMBERED + 1) if one_by_one else 1), method.k]:
        joined = replace(stage, scene=_first_neighbours(stage.scene, answer, count))
        figure, rest = _slide(joined, words("picture.slide.neighbours", count=count), words)
        _list_neighbours(figure, rest, answer, joined.scene, words)
        yield figure
    figure, rest = _slide(stage, verdict_heading(answer, words), words, regions_by=method)
    _list_votes(figure, rest, answer, stage.scene, words)
    yield figure


def _first_neighbours(scene: Scene, answer: Answer, count: int) -> Scene:
    distances, reach = [neighbour.distance for neighbour in answer.verdict.neighbours], scene.reach
    if reach and distances[-1]:
        reach = reach._replace(radii=reach.radii * (distances[count - 1] / distances[-1]))
    return replace(scene, neighbours=scene.neighbours[:count], reach=reach)


def _slide(stage: Stage, heading: str, words: Words, regions_by: Method | None = None) -> tuple[Figure, Box]:
    """With the room that is left at its side."""
    figure, scene, look = new_slide(), stage.scene, Look(_IN_PLANE, is_squared=stage.is_small)
    draw_heading(figure, heading, _HEADING)
    box = _LINE if len(scene.measures) == 1 else _PLANE
    frame = frame_for(box, scene, look, words, stage.zoom or stage.whole, stage.units)
    has_regions = bool(
        regions_by and not stage.is_projection and draw_regions(figure, frame, regions_by, scene, MOST_SECONDS)
    )
    left_out = draw_plane(figure, frame, scene, look, words)
    first_two = "  ".join(notes_on(stage, frame, words, left_out, has_regions)[:2])
    draw_notes(figure, _NOTES, [first_two], Look(_TEXT))
    side, look = _SIDE, Look(_TEXT)
    if stage.zoom:
        draw_map(figure, side._replace(height=_MAP_HEIGHT), stage, frame, look, words)
    side = _below(side, _MAP_HEIGHT + _GAP if stage.zoom else _ROW)
    rows = min(_LEGEND_ROWS, math.ceil((len(scene.marks) + 1) / len(legend_columns(side.width, scene, look, words))))
    legend = side._replace(height=rows * _ROW + 0.01) if scene.neighbours else side
    draw_legend(figure, legend, scene, frame, look, words)
    return figure, _below(side, legend.height + _GAP)


def _below(box: Box, taken: float) -> Box:
    return box._replace(top=box.top + taken, height=box.height - taken)


def _lines(figure: Figure, box: Box, heading: str) -> list[float]:
    """Write a list's heading. Gives the middle of each line that there is room for."""
    add_text(figure, box.left, box.top + _ROW / 2, cut_to(box.width, heading, _TEXT), size=_TEXT, color=SOFT_INK)
    return [box.top + _ROW * (line + 0.5) for line in range(1, int(box.height / _ROW))]


def _list_neighbours(figure: Figure, box: Box, answer: Answer, scene: Scene, words: Words) -> None:
    """Short of room: the first ones, then the last to have joined."""
    name = distance_name(answer.method.p, words)
    tops, ranks = _lines(figure, box, name[0].upper() + name[1:]), list(range(1, len(scene.neighbours) + 1))
    if len(ranks) > len(tops):
        ranks = [*ranks[: len(tops) - 2], 0, ranks[-1]]
    for top, rank in zip(tops, ranks, strict=False):
        if not rank:
            add_text(figure, box.left + 0.22, top, "⋮", size=_TEXT, ha="center")
            continue
        row = answer.verdict.neighbours[rank - 1]
        mark, distance = scene.marks[scene.classes[row.row - 1]], words.number(row.distance, 4)
        add_tag(figure, box.left + 0.22, top, [[badge([rank], mark.colour)]], _TEXT)
        add_dots(figure, [box.left + 0.68, top], [mark], 0.2)
        name = name_of(row.name, row.row, words)
        add_text(
            figure, box.left + 0.88, top, cut_to(box.width - 1 - text_width(distance, _TEXT), name, _TEXT), size=_TEXT
        )
        add_text(figure, box.right, top, distance, size=_TEXT, ha="right")


def _list_votes(figure: Figure, box: Box, answer: Answer, scene: Scene, words: Words) -> None:
    verdict, labels = answer.verdict, answer.table.classes
    tops = _lines(figure, box, words("why.vote"))
    votes = list(verdict.votes.items())  # the winner first
    if len(votes) > len(tops):
        more = words("picture.more_classes", count=len(votes) - len(tops) + 1)
        add_text(figure, box.left, tops.pop(), more, size=_TEXT, color=SOFT_INK)
    start, longest = box.left + 2.1, box.width - 2.6
    for top, (label, count) in zip(tops, votes, strict=False):
        mark, is_winner = scene.marks[labels.index(label)], label == verdict.label
        style = {"size": _TEXT, "weight": "bold" if is_winner else "normal"}
        end = start + longest * count / votes[0][1]
        add_dots(figure, [box.left + 0.12, top], [mark], 0.2)
        add_text(figure, box.left + 0.3, top, cut_to(1.75, mark.name, _TEXT, is_winner), **style)
        add_line(figure, [start, end], [top, top], color=mark.colour, linewidth=_TEXT, solid_capstyle="butt")
        add_text(figure, end + 0.08, top, str(count), **style)
