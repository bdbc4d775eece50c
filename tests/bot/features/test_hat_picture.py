import io
import math
from itertools import combinations
from pathlib import Path

import pytest
from matplotlib.image import imread

from bot.features.verdict.asking import ask, read_point
from bot.features.working.hat_picture import hat_figure
from bot.features.working.hat_slides import hat_slides
from bot.features.working.hat_table import hat_table_figure
from bot.features.working.steps import show_working
from bot.presenting.canvas import encode
from bot.settings.config import load_config
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.wording.words import words_for

ENGLISH, FRENCH = words_for("en"), words_for("fr")
HEADER = "Nom,Courage,Loyauté,Sagesse,Malice,Maison\n"


def dataset_of(name, text=None):
    if text:
        Path("table.csv").write_text(text, "utf-8")
    return open_dataset(load_config(None), name, text and Path("table.csv"))


def working(values="8 6 6 6", text=None, **method):
    dataset = dataset_of("poudlard", text)
    return show_working(ask(choose_method(dataset, **method), read_point(dataset, values)))


def lines_of(figure):
    """What a picture says: its lines from the top, each with its texts from the left."""
    labels = sorted((label for label in figure.artists[0].labels if label.text), key=lambda label: label.left)
    middles = sorted({label.middle for label in labels})
    return [[label.text for label in labels if label.middle == middle] for middle in middles]


def assert_tidy(figure):
    """No text leaves the picture or lies on another."""
    labels = [label for label in figure.artists[0].labels if label.text]
    width, height = figure.bbox.size
    for label in labels:
        assert 0 <= label.left <= label.right <= width and label.size / 2 <= label.middle <= height - label.size / 2
    for a, b in combinations(labels, 2):
        assert a.right <= b.left or b.right <= a.left or abs(a.middle - b.middle) >= (a.size + b.size) / 2, (a, b)


@pytest.mark.parametrize("k", [1, 7, 25, 47])
def test_the_cut_falls_between_the_last_neighbour_and_the_next_row(k):
    result = working(k=k)
    lines = lines_of(hat_figure(result, ENGLISH)[0])
    cut = [line[0] for line in lines].index(f"k = {k}")
    assert lines[cut - 1][:2] == [str(k), result.ranked[k - 1].name]
    assert lines[cut + 1][:2] == [str(k + 1), result.ranked[k].name]


@pytest.mark.parametrize("words", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("method", [{}, {"p": 2}, {"p": math.inf}, {"p": 2.5, "scale": True}], ids=str)
@pytest.mark.parametrize("k", [1, 7, 9, 25, 48])
def test_it_fits_a_phone_in_large_letters(k, method, words):
    figure, _ = hat_figure(working(k=k, **method), words)
    height, width, _ = imread(io.BytesIO(encode([figure], ".png"))).shape
    assert width == 720 and height <= 620
    assert min(label.size for label in figure.artists[0].labels) >= 26
    assert_tidy(figure)


def test_a_bar_is_painted_in_its_houses_colour_and_as_long_as_its_distance():
    figure, _ = hat_figure(working("6 6 6 6", p=math.inf), ENGLISH)
    pixels = (255 * imread(io.BytesIO(encode([figure], ".png")))).round()
    middles = {label.text: round(label.middle) for label in figure.artists[0].labels}
    at_one, at_two = pixels[middles["Lee Jordan"], 370:], pixels[middles["Horace Slughorn"], 370:]
    red, green = (at_one == (0xC1, 0x27, 0x2D)).all(axis=1).sum(), (at_two == (0x1E, 0x84, 0x49)).all(axis=1).sum()
    assert red > 100 and green == pytest.approx(2 * red, abs=2)


def test_only_a_manhattan_bar_is_split_into_traits():
    assert ["1", "Ginny Weasley", "C", "L", "2"] in lines_of(hat_figure(working(), FRENCH)[0])
    assert ["1", "Ginny Weasley", "1,41"] in lines_of(hat_figure(working(p=2), FRENCH)[0])


def test_rows_without_a_line_are_counted_by_house():
    assert ["5 to 22", "×6", "×5", "×4", "×3"] in lines_of(hat_figure(working(k=25), ENGLISH)[0])
    figure, alt_text = hat_figure(working("6 6 6 6", p=math.inf), ENGLISH)
    assert ["k = 7", "6 tied, without a seat"] in lines_of(figure) and ["11 to 13", "×2", "×1"] in lines_of(figure)
    assert "6 pupils are as near" in alt_text


def test_distances_that_differ_are_not_written_alike():
    text = HEADER + "Ana,1.001,0,0,0,Serdaigle\nBob,1.002,0,0,0,Serpentard\n"
    lines = lines_of(hat_figure(working("0 0 0 0", text, k=1), ENGLISH)[0])
    assert [line[-1] for line in lines if line[0] in ("1", "2")] == ["1.001", "1.002"]


def test_only_the_last_slide_gives_the_answer():
    slides = [*hat_slides(working(), ENGLISH, one_by_one=False)]
    assert [lines_of(slide)[0][0] for slide in slides] == [
        "The table: 48 pupils already sorted",
        "A newcomer: which house?",
        "The 7 nearest neighbours",
        "The vote: Gryffindor!",
    ]
    assert ["vote" in str(lines_of(slide)) for slide in slides] == [False, False, False, True]
    assert ["Gryffindor", "1", "2", "3", "6", "7", "5 votes"] in lines_of(slides[-1])
    assert lines_of(slides[0])[4][:5] == ["Albus Dumbledore", "9", "6", "10", "8"]


def test_neighbours_join_one_at_a_time():
    result = working(k=3)
    names = [row.name for row in result.ranked]
    frames = [*hat_slides(result, ENGLISH, one_by_one=True)][2:-1]
    assert [sum(name in str(lines_of(frame)) for name in names) for frame in frames] == [1, 2, 3, 6]


def test_a_long_table_is_summed_up_by_house():
    text = HEADER + "".join(f"P{n},{n % 2},2,3,4,Serdaigle\n" for n in range(30)) + "Tom,9,9,9,9,Serpentard\n"
    lines = lines_of(hat_table_figure(dataset_of("poudlard", text), ENGLISH))
    assert ["30 pupils", "mean scores", "1 pupil", "mean scores"] in lines
    assert ["Courage", "0.5", "Courage", "9"] in lines


@pytest.mark.parametrize(
    ("text", "k"),
    [
        (None, 25),
        (HEADER + f"$\\frac$,5,5,5,5,Serdaigle\n{'W' * 60},5,5,5,5,Serpentard\n\u200b,5,5,5,5,Serpentard\n", 2),
        (
            HEADER
            + "".join(f"P{n},{n % 11},{n % 7}.25,3,4,{('Serdaigle', 'Serpentard')[n % 2]}\n" for n in range(900)),
            500,
        ),
    ],
    ids=["built in", "odd names in one place", "long"],
)
def test_awkward_tables_stay_tidy(text, k):
    result = working("5 5 5 5", text, k=k)
    figures = [hat_figure(result, FRENCH)[0], *hat_slides(result, FRENCH, one_by_one=True)]
    assert len(figures) <= 55
    for figure in figures:
        assert_tidy(figure)
    assert encode(figures[:4], ".pdf").startswith(b"%PDF")
