import io
import math
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import BboxImage
from PIL import Image

from bot.features.verdict.asking import ask, read_point
from bot.features.working import regions
from bot.features.working.picture_files import table_file, verdict_file
from bot.features.working.scatter_slides import scatter_slides
from bot.features.working.staging import stage_answer
from bot.features.working.steps import show_working
from bot.presenting.canvas import PHONE_TEXT
from bot.presenting.frame import Box
from bot.presenting.marks import marks_of
from bot.presenting.plane import Look, frame_for
from bot.presenting.reach import reach_outline
from bot.settings.config import load_config
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.wording.words import words_for

EN = words_for("en")
NAMED = "name,x,y,c\nAda,1,1,a\nBob,2,4,a\nCy,5,2,b\nDi,6,6,b\n"


def working(values, name="", text=None, **method):
    if text:
        Path("table.csv").write_text(text, "utf-8")
    dataset = open_dataset(load_config(None), name, text and Path("table.csv"))
    return show_working(ask(choose_method(dataset, **method), read_point(dataset, values)))


def texts(figure):
    return [text.get_text() for text in figure.texts]


def numbers(figure):
    return [text.get_text() for text in figure.texts if text.get_color() == "white"]


def backgrounds(figure):
    return [artist.get_array() for artist in figure.artists if isinstance(artist, BboxImage)]


def test_four_measures_show_the_best_two_with_every_neighbour_numbered_and_no_regions():
    figure, alt_text = working("5.7 3.0 4.2 1.2", "iris").figure(EN)
    assert {"Petal length →", "↑ Petal width", "Whole table"} < set(texts(figure))
    assert sorted(numbers(figure)) == ["1", "2, 5", "3, 4"]
    assert not backgrounds(figure) and "2 measures of 4" in alt_text


def test_two_measures_get_regions_in_the_colours_of_their_classes():
    (cells,) = backgrounds(working("3 3", "points").figure(EN)[0])
    (red, _, blue, _), (far_red, _, far_blue, _) = cells[0, 0], cells[-1, -1]
    assert red > blue and far_blue > far_red


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize("p", [1, 2, 3, math.inf])
def test_the_outline_is_at_true_scale_and_passes_through_the_last_neighbour(p, scale):
    answer = working("3 3", text=NAMED.replace("6,6", "6,9"), k=3, p=p, scale=scale).answer
    stage = stage_answer(answer, EN)
    scene = stage.scene
    frame = frame_for(Box(0, 0, 7, 5), scene, Look(), EN, stage.whole, stage.units)
    star, last = frame.inches([scene.newcomer, scene.places[answer.verdict.neighbours[-1].row - 1]])
    radii = np.linalg.norm(reach_outline(frame, scene.newcomer, scene.reach) - star, p, axis=1)
    assert radii == pytest.approx(np.linalg.norm(last - star, p))


def test_rows_that_coincide_show_how_many_they_are_of_each_class():
    figure, _ = working("1 1", text="x,y,c\n" + "1,1,a\n" * 2 + "1,1,b\n" * 7 + "4,4,a\n" * 3, k=3).figure(EN)
    assert numbers(figure) == ["1, 2", "3"] and {"×7", "×2"} < set(texts(figure))


def test_a_legend_that_fits_on_one_line_is_not_cut():
    assert {"Newcomer", "rouge", "bleu"} < set(texts(working("3 3", "points").figure(EN)[0]))


def test_a_far_newcomer_leaves_the_table_in_view():
    result = working("99999 5", "points")
    figure, alt_text = result.figure(EN)
    assert stage_answer(result.answer, EN).whole.high[0] < 10
    assert sorted(numbers(figure)) == ["1", "2", "3"] and "far off" in alt_text


def test_marks_are_distinct_and_follow_colour_names():
    text = "x,c\n" + "".join(f"{n % 7},c{n % 99}\n" for n in range(990)) + "0,Rouge\n"
    marks = list(marks_of(working("1", text=text).answer.dataset, EN).values())
    assert len({mark[1:] for mark in marks}) == 100 and marks[-1].colour == "#D62728"
    marks = list(marks_of(working("1", text=text.replace("Rouge", "z")).answer.dataset, EN).values())
    assert len({mark[1:] for mark in marks}) == 100
    assert len({mark.colour for mark in marks[:12]}) == len({mark.shape for mark in marks[:12]}) == 12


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
    result, words = working(values, text=text, k=k, scale=scale), words_for("fr")
    picture = result.picture(words)
    width, height = Image.open(io.BytesIO(picture.png)).size
    assert width == 720 and height <= 620 and picture.alt_text.endswith(".")
    figure, _ = result.figure(words)
    for each in figure.texts:
        extent = each.get_window_extent()
        assert each.get_size() >= PHONE_TEXT and 0 <= extent.x0 <= extent.x1 <= width, each


def test_users_text_is_no_markup_in_svg():
    result = working(AWKWARD["markup"][0], text=AWKWARD["markup"][1])
    for content in (verdict_file(result, EN, ".svg"), table_file(result.answer.method, EN, ".svg")):
        tags = {element.tag.rpartition("}")[2] for element in ElementTree.fromstring(content).iter()}
        assert "svg" in tags and not tags & {"script", "b"}


def test_regions_get_coarser_or_go_when_time_is_short(monkeypatch):
    def sides(needed):
        monkeypatch.setattr(regions, "seconds_to_classify", lambda *_: needed)
        figure, alt_text = working("3 3", "points").figure(EN, seconds=0.1)
        assert ("background" in alt_text) == bool(backgrounds(figure))
        return [len(cells) for cells in backgrounds(figure)]

    assert sides(0.4) == [sides(0.05)[0] // 2] and sides(100) == []


def test_no_slide_gives_the_next_away():
    answer = working("2 2", text=NAMED, k=3).answer
    slides = list(scatter_slides(answer, EN, one_by_one=False))
    assert all({"Ada", "Di"} < set(texts(slide)) for slide in slides)
    assert ["Newcomer" in texts(slide) for slide in slides] == [False, True, True, True]
    assert [bool(numbers(slide)) for slide in slides] == [False, False, True, True]
    assert [bool(backgrounds(slide)) for slide in slides] == [False, False, False, True]
    assert texts(slides[-1])[0] == "a: 2 votes out of 3"
    assert [len(set(numbers(slide))) for slide in scatter_slides(answer, EN, one_by_one=True)] == [0, 0, 1, 2, 3, 3]


@pytest.mark.parametrize(
    ("line", "pages"),
    [("classify points 3 3", 4), ("sort 8 6 6 6", 4), ("classify iris", 1), ("sort", 1), ("evaluate points", 1)],
)
def test_the_terminal_writes_slides(terminal, line, pages):
    assert terminal(*line.split(), "--picture", "p.PDF").status == 0
    assert f"/Count {pages}".encode() in Path("p.PDF").read_bytes()


def test_a_gif_has_a_frame_for_each_neighbour_and_pauses_on_the_vote(terminal):
    terminal("classify", "points", 3, 3, "--picture", "p.gif")
    with Image.open("p.gif") as gif:
        first = gif.info["duration"]
        gif.seek(gif.n_frames - 1)
        assert gif.n_frames == 6 and gif.info["duration"] > first and gif.size == (1280, 720)
