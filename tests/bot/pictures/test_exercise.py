from dataclasses import replace
from itertools import combinations

import pytest

from bot.features.exercise.generator import make_exercise
from bot.features.exercise.sources import TableRows
from bot.features.verdict.asking import ask
from bot.pictures.exercise import exercise_sketch
from tests.bot.features.test_exercise_generator import source_from, source_of
from tests.bot.pictures.reading import (
    ENGLISH,
    FRENCH,
    dashed,
    dataset_of,
    lines_of,
    numbers,
    pixels_of,
    said,
    symbols_at,
    texts_of,
)

SOURCES = {
    "plane": lambda: source_of(""),
    "hat": lambda: source_of("poudlard"),
    "iris": lambda: source_of("iris"),
    "line": lambda: source_from([((n * n % 53,), "ab"[n % 2]) for n in range(20)]),
    "stretched": lambda: source_from([((n * n * 1000, n % 7 / 10), f"{'$x^ ' * 9}{n % 3}") for n in range(30)]),
}


@pytest.mark.parametrize("source", SOURCES)
def test_the_question_does_not_depend_on_the_verdict(source):
    exercise = make_exercise(SOURCES[source](), 1)
    other = replace(exercise, verdict=ask(exercise.method, exercise.table.values[0]).verdict)
    question, answer = (exercise_sketch(exercise, ENGLISH, shows) for shows in (False, True))
    assert exercise_sketch(other, ENGLISH, False).svg() == question.svg() and not numbers(question) + dashed(question)
    assert exercise_sketch(other, ENGLISH, True).svg() != answer.svg()
    assert f"Answer: {exercise.voice.name(exercise.verdict.label, ENGLISH)}." in answer.alt_text
    height, width, _ = pixels_of(question).shape
    assert width == 720 and height <= 620


@pytest.mark.parametrize("words", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("source", SOURCES)
def test_words_stay_in_the_picture_and_off_each_other(source, words):
    for seed in range(6):
        texts = texts_of(exercise_sketch(make_exercise(SOURCES[source](), seed), words, seed % 2))
        assert all(each.left >= 0 and each.right <= 720 and each.size >= 21 for each in texts)
        for one, other in combinations(texts, 2):
            assert one.right <= other.left or other.right <= one.left or abs(one.middle - other.middle) > 18


@pytest.mark.parametrize("seed", range(12))
def test_names_cover_no_symbol(seed):
    names = ["Alice", "Bilal", "Chloé", "Dimitri", "Emma", "Farid", "Gaëlle", "Hugo", "Inès", "Jules"]
    rows = "".join(
        f"{name},{(at * 7 + seed) % 10},{at * at * seed % 11 if seed % 11 else at},{'ab'[at % 2]}\n"
        for at, name in enumerate(names)
    )
    exercise = make_exercise(TableRows(dataset_of("", "name,x,y,c\n" + rows)), seed, 3)
    for sketch in (exercise_sketch(exercise, FRENCH, shows) for shows in (False, True)):
        written = [each for each in texts_of(sketch) if each.text in names]
        assert len(written) == 10 and "échelle" not in sketch.alt_text
        for x, y, _ in symbols_at(sketch):
            assert all(x + 9 <= each.left or each.right <= x - 9 or abs(each.middle - y) >= 19 for each in written)


def test_the_plane_has_a_tick_for_each_unit_and_keeps_its_frame_for_the_answer():
    for seed in range(10):
        exercise = make_exercise(source_of(""), seed)
        question, answer = (exercise_sketch(exercise, ENGLISH, shows) for shows in (False, True))
        ticks = [each for each in texts_of(question) if each.text.isdecimal()]
        assert [int(tick.text) for tick in ticks] == [*range(int(exercise.table.values.max()) + 1)] * 2
        assert set(exercise.table.names) <= said(question) and set(ticks) < set(texts_of(answer))
        assert sorted(map(int, numbers(answer))) == [*range(1, exercise.method.k + 1)]


def test_the_hats_neighbours_are_numbered_on_their_own_lines():
    exercise = make_exercise(source_of("poudlard"), 2)
    lines = lines_of(exercise_sketch(exercise, ENGLISH, True))
    for rank, neighbour in enumerate(exercise.verdict.neighbours, 1):
        ((_, name, *scores),) = (line for line in lines if line[0] == str(rank))
        assert (
            name[:9] == neighbour.name[:9]
            and [*map(float, scores)] == exercise.table.values[neighbour.row - 1].tolist()
        )
