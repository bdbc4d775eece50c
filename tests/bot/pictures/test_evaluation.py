import random
from pathlib import Path

import pytest

from bot.features.evaluation.scoring import evaluate
from bot.pictures.evaluation import evaluation_sketch
from bot.tables.method import choose_method
from bot.tables.newcomers import read_test
from tests.bot.pictures.reading import (
    ENGLISH,
    FRENCH,
    HEADER,
    assert_tidy,
    dataset_of,
    lines_of,
    pixels_of,
    texts_of,
)

NOISE = random.Random(1).sample(range(90_000), 800)
DROWNED = "x,y,c\n" + "".join(f"{n % 8}.5,{y},A rather long class name {n % 8}\n" for n, y in enumerate(NOISE))


def evaluation(name="", text=None, **method):
    return evaluate(choose_method(dataset_of(name, text), held_out=1, **method))


def test_it_names_the_ring_and_the_baseline_and_gives_the_matrix():
    lines = lines_of(evaluation_sketch(evaluation("iris"), ENGLISH))
    assert ["Chosen k (5): 145 right answers"] in lines and ["Always answering setosa: 50"] in lines
    assert lines[-3:] == [["setosa", "50", "0", "0"], ["versicolor", "0", "47", "3"], ["virginica", "0", "2", "48"]]


def test_one_more_right_answer_shows_and_each_dot_stands_at_its_score():
    result = evaluation("iris")
    figure = evaluation_sketch(result, ENGLISH)
    pixels = pixels_of(figure)
    labels = {label.text: label for label in reversed(texts_of(figure))}
    assert labels["144"].middle - labels["145"].middle > 30
    for k in (1, 5, 10, 15, 20, 25):
        x, y = (labels[str(k)].left + labels[str(k)].right) / 2, labels[str(result.scores[k].correct)].middle
        assert pixels[round(y), round(x)].tolist() == [0x0B, 0x5C, 0x94]


def test_the_scaled_curve_comes_only_when_it_is_clearly_better():
    for result, is_drawn in ((evaluation(text=DROWNED), True), (evaluation("iris"), False)):
        figure = evaluation_sketch(result, ENGLISH)
        assert ("With scaled" in str(lines_of(figure))) == ("With scaled" in figure.alt_text) == is_drawn


def test_long_names_keep_the_ending_that_tells_them_apart():
    rows = lines_of(evaluation_sketch(evaluation(text=DROWNED), ENGLISH))[-8:]
    assert [row[0][-1] for row in rows] == list("01234567")


def test_a_class_that_the_table_lacks_has_a_row_but_no_column():
    dataset = dataset_of("poudlard")
    Path("test.csv").write_text(HEADER + "Hermione,8,6,6,6,Gryffondor\nDudley,8,6,6,6,Moldu\n", "utf-8")
    figure = evaluation_sketch(evaluate(choose_method(dataset), read_test(dataset, Path("test.csv"))), FRENCH)
    assert lines_of(figure)[-1] == ["Moldu", "1", "0", "0", "0"]
    assert_tidy(figure)


@pytest.mark.parametrize("words", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize(
    ("name", "text", "k"),
    [
        ("poudlard", None, 7),
        ("iris", None, 100),
        ("", DROWNED, 5),
        ("", "x,c\n" + "".join(f"{n}.5,{'ab'[n % 2]}\n" for n in range(12)), 1),
        ("", "$\\x$,c\n1,$\\frac$\n2,_é\n", 1),
        ("", "x,c\n1,a\n2,a\n3,a\n50,b\n51,b\n52,b\n", 1),
        ("", "x,y,z,c\n" + "".join(f"{n % 7}.5,{n % 11},0,c{n % 100}\n" for n in range(4000)), 25),
    ],
    ids=[
        "houses",
        "k past the curve",
        "eight classes and two curves",
        "all wrong",
        "dollars",
        "six rows",
        "100 classes",
    ],
)
def test_it_fits_a_phone_and_its_alt_text_gives_every_score(name, text, k, words):
    result = evaluation(name, text, k=k)
    figure = evaluation_sketch(result, words)
    height, width, _ = pixels_of(figure).shape
    assert width == 720 and height <= 940
    assert min(label.size for label in texts_of(figure)) >= 25.9
    assert_tidy(figure)
    assert len(figure.alt_text) <= 1024
    assert all(
        words("pair", name=f"k={k}", value=score.correct) in figure.alt_text for k, score in result.scores.items()
    )
