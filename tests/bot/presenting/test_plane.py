from itertools import combinations, pairwise

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.transforms import Bbox

from bot.presenting.canvas import new_figure
from bot.presenting.frame import Axes, Box, View
from bot.presenting.lettering import text_width
from bot.presenting.marks import Mark
from bot.presenting.plane import Look, Scene, draw_plane, frame_for
from bot.presenting.reach import Reach
from bot.wording.words import words_for

FR = words_for("fr")
NAMES = ["Alice", "Bilal", "Chloé", "Dimitri", "Emma", "Farid", "Gaëlle", "Hugo", "Inès", "Jules"]
MARKS = [Mark("a", "#0072B2", "o"), Mark("b", "#E69F00", "s")]
BOX = Box(0.1, 0.1, 7, 6)


def exercise(seed):
    cells = np.random.default_rng(seed).permutation(100)[:11]
    places = np.column_stack(np.divmod(cells, 10)).astype(float)
    distances = np.hypot(*(places[:10] - places[10]).T)
    nearest = distances.argsort()[:3].tolist()
    reach = Reach(np.full(2, distances[nearest[-1]]), 2)
    return Scene(places[:10], np.arange(10) % 2, MARKS, ["x", "y"], NAMES, places[10], "?", nearest, reach)


def drawn(scene, look):
    figure, frame = new_figure(6.2), frame_for(BOX, scene, look, FR)
    draw_plane(figure, frame, scene, look, FR)
    return figure, frame


@pytest.mark.parametrize("seed", range(12))
def test_names_cover_no_mark_and_no_other_name(seed):
    for scene in (exercise(seed), exercise(seed).question()):
        figure, frame = drawn(scene, Look(is_squared=True))
        names = [text.get_window_extent() for text in figure.texts if text.get_text() in NAMES]
        spots = frame.inches([*scene.places, scene.newcomer]) * [100, -100] + [0, 620]
        marks = [Bbox([spot - 9, spot + 9]) for spot in spots]
        assert len(names) == len(NAMES) and frame.is_true_scale
        assert not any(name.overlaps(mark) for name in names for mark in marks)
        assert not any(one.overlaps(other) for one, other in combinations(names, 2))


def test_monochrome_has_no_colour():
    canvas = FigureCanvasAgg(drawn(exercise(0), Look(11, is_squared=True, is_monochrome=True))[0])
    canvas.draw()
    assert not np.ptp(np.asarray(canvas.buffer_rgba())[..., :3], axis=2).any()


@pytest.mark.parametrize(
    ("low", "high", "remark"),
    [
        (0, 2.5, ""),
        (48.8566, 48.8575, ""),
        (1e7, 3e8, " (× 10⁶)"),
        (-1e200, 1e200, " (× 10²⁰⁰)"),
        (1e9, 1e9 + 3, " − 1000000000"),
    ],
)
def test_ticks_are_short_apart_and_keep_to_the_data(low, high, remark):
    places = np.array([[low, low], [high, high]])
    axes = Axes(["x", "y"], places, FR, 19)
    frame = axes.fit(Box(0, 0, 4.8, 5), View.around(places), margin=0.3)
    ticks = axes.ticks(frame, 0)
    lefts = frame.inches([[value, low] for value in ticks.values])[:, 0]
    widest = max(text_width(label, 19) for label in ticks.labels)
    assert len(lefts) > 1 and all(right - left > widest for left, right in pairwise(lefts))
    assert ticks.remark == remark and (low < 0 or ticks.values[0] >= 0)
