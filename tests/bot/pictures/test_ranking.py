import math

import pytest

from bot.pictures.ranking import working_sketch
from tests.bot.pictures.reading import (
    ENGLISH,
    FRENCH,
    HEADER,
    assert_tidy,
    lines_of,
    pixels_of,
    texts_of,
    working,
)


@pytest.mark.parametrize("k", [1, 7, 25, 47])
def test_the_cut_falls_between_the_last_neighbour_and_the_next_row(k):
    result = working(k=k)
    lines = lines_of(working_sketch(result, ENGLISH))
    cut = [line[0] for line in lines].index(f"k = {k}")
    assert lines[cut - 1][:2] == [str(k), result.ranked[k - 1].name]
    assert lines[cut + 1][:2] == [str(k + 1), result.ranked[k].name]


@pytest.mark.parametrize("words", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("method", [{}, {"p": 2}, {"p": math.inf}, {"p": 2.5, "scale": True}], ids=str)
@pytest.mark.parametrize("k", [1, 7, 9, 25, 48])
def test_it_fits_a_phone_in_large_letters(k, method, words):
    figure = working_sketch(working(k=k, **method), words)
    height, width, _ = pixels_of(figure).shape
    assert width == 720 and height <= 620
    assert min(label.size for label in texts_of(figure)) >= 26
    assert_tidy(figure)


def test_a_bar_is_painted_in_its_houses_colour_and_as_long_as_its_distance():
    figure = working_sketch(working("6 6 6 6", p=math.inf), ENGLISH)
    pixels = pixels_of(figure)
    middles = {label.text: round(label.middle) for label in texts_of(figure)}
    at_one, at_two = pixels[middles["Lee Jordan"], 370:], pixels[middles["Horace Slughorn"], 370:]
    red, green = (at_one == (0xC1, 0x27, 0x2D)).all(axis=1).sum(), (at_two == (0x1E, 0x84, 0x49)).all(axis=1).sum()
    assert red > 100 and green == pytest.approx(2 * red, abs=2)


def test_only_a_manhattan_bar_is_split_into_traits():
    assert ["1", "Ginny Weasley", "C", "L", "2"] in lines_of(working_sketch(working(), FRENCH))
    assert ["1", "Ginny Weasley", "1,41"] in lines_of(working_sketch(working(p=2), FRENCH))


def test_rows_without_a_line_are_counted_by_house():
    assert ["5 to 22", "×6", "×5", "×4", "×3"] in lines_of(working_sketch(working(k=25), ENGLISH))
    figure = working_sketch(working("6 6 6 6", p=math.inf), ENGLISH)
    assert ["k = 7", "6 tied, without a seat"] in lines_of(figure) and ["11 to 13", "×2", "×1"] in lines_of(figure)
    assert "6 pupils are as near" in figure.alt_text


def test_distances_that_differ_are_not_written_alike():
    text = HEADER + "Ana,1.001,0,0,0,Serdaigle\nBob,1.002,0,0,0,Serpentard\n"
    lines = lines_of(working_sketch(working("0 0 0 0", text=text, k=1), ENGLISH))
    assert [line[-1] for line in lines if line[0] in ("1", "2")] == ["1.001", "1.002"]
