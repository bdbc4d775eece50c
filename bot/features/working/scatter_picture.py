"""For a phone: a table as points, alone or with a newcomer and its neighbours."""

from typing import NamedTuple

from matplotlib.figure import Figure

from bot.features.verdict.asking import Answer
from bot.features.working.panels import draw_heading, draw_legend, draw_map, draw_notes, legend_columns, notes_on
from bot.features.working.regions import MOST_SECONDS, draw_regions
from bot.features.working.staging import Stage, stage_answer, stage_table
from bot.presenting.canvas import PHONE_HEIGHT, new_figure
from bot.presenting.frame import Box
from bot.presenting.marks import marks_of
from bot.presenting.naming import table_title
from bot.presenting.plane import Look, draw_plane, frame_for
from bot.tables.method import Method
from bot.wording.words import Words

_HEADING = 22  # points


class Layout(NamedTuple):
    height: float
    plane: Box
    legend: Box
    map: Box | None = None


_ZOOMED = Layout(PHONE_HEIGHT, Box(0.12, 0.6, 4.8, 5.15), Box(5.08, 2.75, 2.1, 3), Box(5.08, 0.59, 2, 2.05))
_WHOLE = Layout(PHONE_HEIGHT, Box(0.12, 0.6, 4.8, 5.15), Box(5.08, 0.95, 2.1, 4.8))
_WIDE = Layout(PHONE_HEIGHT, Box(0.12, 0.58, 6.9, 4.83), Box(0.17, 5.39, 6.95, 0.37))
_NAMED = Layout(PHONE_HEIGHT, Box(0.12, 0.58, 6.9, 4.46), Box(0.17, 5.02, 6.95, 0.75))
_LINE = Layout(4.5, Box(0.2, 0.7, 6.8, 2.5), Box(0.17, 3.25, 6.95, 0.75))
_ZOOMED_LINE = Layout(5.5, Box(0.2, 0.7, 6.8, 2.5), Box(0.17, 4.25, 6.95, 0.75), Box(0.2, 3.2, 6.8, 0.9))


def verdict_heading(answer: Answer, words: Words) -> str:
    method, verdict = answer.method, answer.verdict
    label = marks_of(method.dataset, words)[verdict.label].name
    heading = words("picture.verdict", label=label, count=verdict.votes[verdict.label], k=method.k)
    return heading if verdict.margin else words("picture.draw", verdict=heading)


def scatter_figure(answer: Answer, words: Words, seconds: float) -> tuple[Figure, str]:
    """With its alt text."""
    stage = stage_answer(answer, words)
    figure, notes = _draw(stage, answer.method, verdict_heading(answer, words), words, min(seconds, MOST_SECONDS))
    label = answer.voice.name(answer.verdict.label, words)
    alt_text = words("picture.scatter_alt", measures=words.list(stage.scene.measures), k=answer.method.k, label=label)
    return figure, " ".join([alt_text, *notes])


def table_figure(method: Method, words: Words) -> Figure:
    stage = stage_table(method.dataset, method.scale, words)
    return _draw(stage, method, table_title(method.dataset, words), words, seconds=0)[0]


def _layout(stage: Stage, words: Words) -> Layout:
    if len(stage.scene.measures) == 1:
        return _ZOOMED_LINE if stage.zoom else _LINE
    if stage.zoom:
        return _ZOOMED
    entries = len(stage.scene.marks) + (stage.scene.newcomer is not None)
    if entries <= len(legend_columns(_WIDE.legend.width, stage.scene, Look(), words)):
        return _WIDE
    return _NAMED if stage.scene.names else _WHOLE


def _draw(stage: Stage, method: Method, heading: str, words: Words, seconds: float) -> tuple[Figure, list[str]]:
    """Regions, which give answers away, are drawn only if they are given some `seconds`."""
    scene, layout, look = stage.scene, _layout(stage, words), Look(is_squared=stage.is_small)
    figure = new_figure(layout.height)
    draw_heading(figure, heading, _HEADING)
    frame = frame_for(layout.plane, scene, look, words, stage.zoom or stage.whole, stage.units)
    has_regions = seconds > 0 and not stage.is_projection and draw_regions(figure, frame, method, scene, seconds)
    left_out = draw_plane(figure, frame, scene, look, words)
    if layout.map:
        draw_map(figure, layout.map, stage, frame, look, words)
    draw_legend(figure, layout.legend, scene, frame, look, words)
    notes = notes_on(stage, frame, words, left_out, has_regions)
    draw_notes(figure, Box(0.17, layout.height - 0.43, 6.95, 0.37), notes, look)
    return figure, notes
