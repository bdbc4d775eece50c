import math
from xml.etree import ElementTree

import numpy as np
import pytest

from bot.handouts.slides import table_file, verdict_file
from bot.pictures import plane
from bot.pictures.axes import Axes
from bot.pictures.frame import View
from bot.pictures.lettering import LEGIBLE, width_of
from bot.pictures.ranking import working_sketch
from bot.pictures.scene import answer_scene
from bot.pictures.sketch import Box, Sketch
from bot.pictures.symbols import symbols_of
from tests.bot.pictures.reading import (
    ENGLISH,
    FRENCH,
    NAMED,
    backgrounds,
    dashed,
    dataset_of,
    numbers,
    pixels_of,
    said,
    texts_of,
    working,
)


def drawn(values, name="", text=None, **method):
    return working_sketch(working(values, name, text, **method), ENGLISH)


def test_four_measures_show_the_best_two_with_every_neighbour_numbered_and_no_regions():
    sketch = drawn("5.7 3.0 4.2 1.2", "iris")
    assert {"Petal length →", "↑ Petal width", "Whole table"} < said(sketch)
    assert sorted(numbers(sketch)) == ["1", "2, 5", "3, 4"]
    assert not backgrounds(sketch) and "2 measures of 4" in sketch.alt_text


def test_each_row_stands_at_its_ticks_on_a_region_of_its_own_colour():
    sketch = drawn("3 3", "points")
    pixels, ticks = pixels_of(sketch), [each for each in texts_of(sketch) if each.colour == "#5C5C5C"]
    lowest = max(each.middle for each in ticks if each.text == "1")
    across = {each.text: round((each.left + each.right) / 2) for each in ticks if each.middle == lowest}
    up = {each.text: each.middle for each in ticks if each.middle < lowest}
    assert pixels[up["1"], across["2"]].tolist() == [0xD6, 0x27, 0x28]  # a red neighbour
    (red, _, blue), (far_red, _, far_blue) = (
        pixels[up["1"] + 20, across["3"] - 9],
        pixels[up["6"] + 20, across["7"] - 9],
    )
    assert red > blue and far_blue > far_red


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize("p", [1, 2, 3, math.inf])
def test_the_circle_is_at_true_scale_and_passes_through_the_last_neighbour(p, scale):
    answer = working("3 3", "", NAMED.replace("6,6", "6,9"), k=3, p=p, scale=scale).answer
    scene, sketch = answer_scene(answer, ENGLISH), Sketch(700, 500)
    frame, _ = plane.draw_plane(sketch, Box(0, 0, 700, 500), scene, LEGIBLE, ENGLISH)
    star, last = frame.pixels([scene.newcomer, scene.places[answer.verdict.neighbours[-1].row - 1]])
    corners = np.array([each.split() for each in dashed(sketch)[0].get("d")[1:].split("L")], float)
    assert np.linalg.norm(corners - star, p, axis=1) == pytest.approx(np.linalg.norm(last - star, p), abs=0.2)


def test_rows_that_coincide_show_how_many_they_are_of_each_class():
    sketch = drawn("1 1", text="x,y,c\n" + "1,1,a\n" * 2 + "1,1,b\n" * 7 + "4,4,a\n" * 3, k=3)
    assert numbers(sketch) == ["1, 2", "3"] and {"×7", "×2"} < said(sketch)


def test_a_legend_is_cut_only_if_it_must_be_and_its_names_still_differ():
    assert {"Newcomer", "rouge", "bleu"} < said(drawn("3 3", "points"))
    rows = "".join(
        f"{n * 7 % 31},{n * n % 17},Pupils of the lower sixth who take subject {'ABC'[n % 3]}\n" for n in range(90)
    )
    assert {text[-2:] for text in said(drawn("9 9", text="x,y,c\n" + rows))} > {"…A", "…B", "…C"}


def test_a_far_newcomer_leaves_the_table_in_view():
    sketch = drawn("99999 5", "points")
    assert answer_scene(working("99999 5", "points").answer, ENGLISH).whole.high[0] < 10
    assert sorted(numbers(sketch)) == ["1", "2", "3"] and "far off" in sketch.alt_text


def test_symbols_are_distinct_and_follow_colour_names():
    text = "x,c\n" + "".join(f"{n % 7},c{n % 99}\n" for n in range(990)) + "0,Rouge\n"
    symbols = list(symbols_of(dataset_of("", text), ENGLISH).values())
    assert len({symbol[1:] for symbol in symbols}) == 100 and symbols[-1].colour == "#D62728"
    symbols = list(symbols_of(dataset_of("", text.replace("Rouge", "z")), ENGLISH).values())
    assert len({symbol[1:] for symbol in symbols}) == 100
    assert len({symbol.colour for symbol in symbols[:12]}) == len({symbol.shape for symbol in symbols[:12]}) == 12


AWKWARD = {
    "one measure and dollars": ("1", "$\\x$,c\n1,$\\frac$\n2,_é\n", 1),
    "markup": ("1 2", "<b>,y,c\n1,2,--><script>\n2,3,&x;\n", 1),
    "one place": ("5 5", "x,y,c\n5,5,a\n5,5,b\n", 2),
    "huge values": ("1 1", "x,y,c\n1e200,1e-9,a\n-1e200,2e-9,b\n", 1),
    "tiny values": ("1e300 0", "x,y,c\n1e-300,0,a\n2e-300,1e-300,b\n", 2),
    "a huge constant": ("0 1e15", "x,y,c\n1e-9,1e15,a\n3e-9,1e15,b\n", 1),
    "close values": ("1000000.0001 2", "x,y,c\n1000000.0001,2,a\n1000000.0002,2.0001,b\n", 2),
    "long names": ("1 1", f"name,{'x' * 50},{'y' * 50},c\n{'N' * 50},1,2,{'W' * 50}\nB,3,1,b\n", 2),
    "100 classes": ("1 2 3", "x,y,z,c\n" + "".join(f"{n % 7}.5,{n % 11},0,c{n % 100}\n" for n in range(4000)), 25),
}


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize(("values", "text", "k"), AWKWARD.values(), ids=AWKWARD)
def test_awkward_tables_fit_a_phone(values, text, k, scale):
    sketch = working_sketch(working(values, "", text, k=k, scale=scale), FRENCH)
    height, width, _ = pixels_of(sketch).shape
    assert width == 720 and height <= 620 and sketch.alt_text.endswith(".")
    assert all(each.size >= LEGIBLE and 0 <= each.left <= each.right <= width for each in texts_of(sketch))


def test_users_text_is_real_text_in_svg_and_no_markup():
    result = working(AWKWARD["markup"][0], "", AWKWARD["markup"][1])
    for content in (verdict_file(result, ENGLISH, ".svg"), table_file(result.answer.method, ENGLISH, ".svg")):
        svg = ElementTree.fromstring(content)
        assert not {element.tag.rpartition("}")[2] for element in svg.iter()} & {"script", "b"}
        assert {"<b> →", "&x;"} < {element.text for element in svg.iter()}


def test_the_longer_the_table_the_coarser_its_regions(monkeypatch):
    def sides(work):
        monkeypatch.setattr(plane, "_REGIONS_WORK", work)
        sketch = drawn("3 3", "points")
        assert ("background" in sketch.alt_text) == bool(backgrounds(sketch))
        return [len(cells) for cells in backgrounds(sketch)]

    assert (sides(6 * 80**2), sides(6 * 40**2), sides(6 * 10**2)) == ([80], [40], [])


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
    axes = Axes(["x", "y"], places, FRENCH, LEGIBLE)
    frame = axes.fit(Box(0, 0, 480, 500), View.around(places), margin=30)
    ticks = axes.ticks(frame, 0)
    lefts = frame.pixels([[value, low] for value in ticks.values])[:, 0]
    assert len(lefts) > 1 and (np.diff(lefts) > max(map(width_of, ticks.labels))).all()
    assert ticks.remark == remark and (low < 0 or ticks.values[0] >= 0)
