import io
from pathlib import Path

import pytest
from matplotlib.image import imread

from bot.features.evaluation.scoring import evaluate
from bot.features.verdict.asking import ask, read_point
from bot.features.working import hat_picture
from bot.features.working import scatter_picture as scatter
from bot.features.working.steps import show_working
from bot.settings.config import load_config
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.wording.words import words_for


def working(values, name="", text=None, **method):
    if text:
        Path("table.csv").write_text(text, "utf-8")
    dataset = open_dataset(load_config(None), name, text and Path("table.csv"))
    return show_working(ask(choose_method(dataset, **method), read_point(dataset, values)))


@pytest.fixture
def axes_of(monkeypatch):
    def drawn(result):
        monkeypatch.setattr(scatter, "finish", lambda figure, alt_text: (figure.axes[0], alt_text))
        return result.picture(words_for("en"))

    return drawn


def test_four_measures_show_the_best_two_with_the_true_neighbours_and_no_regions(axes_of):
    result = working("5.7 3.0 4.2 1.2", "iris")
    axes, alt_text = axes_of(result)
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("Petal length", "Petal width")
    assert not axes.images and "uses all 4" in alt_text
    (rings,) = [line for line in axes.lines if line.get_markerfacecolor() == "none"]
    assert rings.get_xydata().tolist() == result.answer.method.dataset.table.values[[95, 96, 88, 99, 94], 2:].tolist()
    assert len({line.get_marker() for line in axes.lines[:3]}) == 3


def test_two_measures_get_regions_in_the_colours_of_their_classes(axes_of):
    cells = axes_of(working("2 2", "points"))[0].images[0].get_array()
    (red, _, blue, _), (far_red, _, far_blue, _) = cells[0, 0], cells[-1, -1]
    assert red > blue and far_blue > far_red


@pytest.mark.parametrize(
    ("values", "name", "text", "k"),
    [
        ("8 6 6 6", "poudlard", None, 1),
        ("8 6 6 6", "poudlard", None, 48),
        ("1", "", "$\\x$,c\n1,$\\frac$\n2,_é\n", 1),
        ("5 5", "", "x,y,c\n5,5,a\n5,5,b\n", 2),
        ("1 1", "", "x,y,c\n1e200,1e-9,a\n-1e200,2e-9,b\n", 1),
        ("1 2 3", "", "x,y,z,c\n" + "".join(f"{n % 7}.5,{n % 11},0,c{n % 100}\n" for n in range(4000)), 25),
    ],
    ids=["one neighbour", "every row", "one measure and dollars", "one place", "huge values", "100 classes"],
)
def test_awkward_tables_are_drawn(values, name, text, k):
    result = working(values, name, text, k=k)
    for each in (result, evaluate(choose_method(result.answer.method.dataset, held_out=1))):
        picture = each.picture(words_for("fr"))
        assert imread(io.BytesIO(picture.png)).shape[1] == 720 and picture.alt_text.endswith(".")


@pytest.mark.parametrize(("needed", "sides"), [(0.5, [140]), (4, [70]), (100, [])])
def test_regions_get_coarser_or_go_when_time_is_short(monkeypatch, needed, sides):
    monkeypatch.setattr(scatter, "seconds_to_classify", lambda *_: needed)
    monkeypatch.setattr(scatter, "finish", lambda figure, alt_text: (figure.axes[0], alt_text))
    axes, alt_text = working("99999 5", "points").picture(words_for("en"), seconds=1)
    assert [len(image.get_array()) for image in axes.images] == sides
    assert ("background" in alt_text) == bool(sides)


@pytest.mark.parametrize("k", [1, 7])
def test_the_cut_falls_between_the_last_neighbour_and_the_next_row(monkeypatch, k):
    monkeypatch.setattr(hat_picture, "finish", lambda figure, alt_text: figure)
    figure = working("8 6 6 6", "poudlard", k=k).picture(words_for("en"))
    (cut,) = [line.get_ydata()[0] for line in figure.artists if line.get_linestyle() == "--"]
    ranks = {text.get_text().split(".")[0]: text.get_position()[1] for text in figure.texts if ". " in text.get_text()}
    assert ranks[str(k)] > cut > ranks[str(k + 1)]
