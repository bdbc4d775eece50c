from pathlib import Path

import pytest
from PIL import Image

from bot.handouts.slides import table_file, verdict_file, verdict_slides
from tests.bot.pictures.reading import (
    ENGLISH,
    FRENCH,
    HEADER,
    NAMED,
    assert_tidy,
    assert_within_margins,
    backgrounds,
    needs_poppler,
    numbers,
    pages_of,
    said,
    working,
)
from tests.bot.pictures.test_scatter import AWKWARD


def lines(page):
    return [" ".join(line.split()) for line in page.splitlines() if line.strip()]


@needs_poppler
def test_only_the_last_of_the_hats_slides_gives_the_answer():
    slides = [lines(page) for page in pages_of(verdict_file(working(), ENGLISH, ".pdf"))]
    assert [slide[0] for slide in slides] == [
        "The table: 48 pupils already sorted",
        "A newcomer: which house?",
        "The 7 nearest neighbours",
        "The vote: Gryffindor!",
    ]
    assert ["vote" in str(slide) for slide in slides] == [False, False, False, True]
    assert "Gryffindor 1 2 3 6 7 5 votes" in slides[-1] and "Albus Dumbledore 9 6 10 8" in str(slides[0])
    assert "★| + |L − L★| + |W − W★| + |" in slides[2][1]


def test_the_hats_neighbours_join_one_at_a_time():
    result = working(k=3)
    frames = [*verdict_slides(result, ENGLISH, one_by_one=True)][2:-1]
    assert [sum(row.name in said(frame["figure"]) for row in result.ranked) for frame in frames] == [1, 2, 3, 6]


@needs_poppler
def test_a_long_table_is_summed_up_by_house():
    text = HEADER + "".join(f"P{n},{n % 2},2,3,4,Serdaigle\n" for n in range(30)) + "Tom,9,9,9,9,Serpentard\n"
    (page,) = pages_of(table_file(working(text=text).answer.method, ENGLISH, ".pdf"))
    assert {"Mean scores", "30 pupils 1 pupil", "Courage 0.5 Courage 9"} < set(lines(page))


@needs_poppler
@pytest.mark.parametrize(
    ("text", "k"),
    [
        (None, 25),
        (
            HEADER + f"#panic() $\\frac$,5,5,5,5,Serdaigle\n{'W' * 60},5,5,5,5,Serpentard\n\u200b,5,5,5,5,Serpentard\n",
            2,
        ),
        (
            HEADER
            + "".join(f"P{n},{n % 11},{n % 7}.25,3,4,{('Serdaigle', 'Serpentard')[n % 2]}\n" for n in range(900)),
            500,
        ),
    ],
    ids=["built in", "odd names in one place", "long"],
)
def test_awkward_tables_of_houses_stay_tidy(text, k):
    result = working("5 5 5 5", text=text, k=k)
    slides = [*verdict_slides(result, FRENCH, one_by_one=True)]
    assert len(slides) <= 54
    for slide in slides[2:-1]:
        assert_tidy(slide["figure"])
    assert_within_margins(pdf := verdict_file(result, FRENCH, ".pdf"), 15)
    assert len(pages_of(pdf)) == 4


@needs_poppler
@pytest.mark.parametrize("case", ["markup", "long names", "100 classes", "one measure and dollars"])
def test_awkward_tables_of_points_stay_on_their_slides(case):
    values, text, k = AWKWARD[case]
    assert_within_margins(pdf := verdict_file(working(values, "", text, k=k), FRENCH, ".pdf"), 15)
    assert len(pages_of(pdf)) == 4


def test_no_slide_of_points_gives_the_next_away():
    result = working("2 2", "", NAMED, k=3)
    slides = list(verdict_slides(result, ENGLISH, one_by_one=False))
    figures = [slide["figure"] for slide in slides]
    assert all({"Ada", "Di"} < said(figure) for figure in figures)
    assert ["Newcomer" in str(slide["legend"]) for slide in slides] == [False, True, True, True]
    assert [bool(numbers(figure)) for figure in figures] == [False, False, True, True]
    assert [bool(backgrounds(figure)) for figure in figures] == [False, False, False, True]
    assert slides[-1]["title"] == "a: 2 votes out of 3"
    assert [len(numbers(each["figure"])) for each in verdict_slides(result, ENGLISH, True)] == [0, 0, 1, 2, 3, 3]


@needs_poppler
def test_a_slide_gives_the_formula_and_calls_a_row_with_no_name_by_its_place():
    slide = " ".join(pages_of(verdict_file(working("3 4", "points"), FRENCH, ".pdf"), "-raw")[2].split())
    assert "Distance euclidienne = √((x − x★)² + (y − y★)²)" in slide and "1 (1 ; 2) 2,828" in slide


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
