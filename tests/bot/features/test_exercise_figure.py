import io
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image

from bot.features.exercise import figure
from bot.features.exercise.generator import make_exercise
from bot.features.verdict.asking import ask
from bot.presenting.sketch import Sketch
from bot.wording.words import words_for
from tests.bot.features.test_exercise_generator import WORDS, source_from, source_of

SOURCES = {
    "plane": lambda: source_of(""),
    "hat": lambda: source_of("poudlard"),
    "iris": lambda: source_of("iris"),
    "line": lambda: source_from([((n * n % 53,), "ab"[n % 2]) for n in range(20)]),
    "stretched": lambda: source_from([((n * n * 1000, n % 7 / 10), f"{'$x^ ' * 9}{n % 3}") for n in range(30)]),
}


@pytest.fixture
def labels_of(monkeypatch):
    def labels(exercise, with_answer, words=WORDS):
        sketches = []
        monkeypatch.setattr(figure, "finish", lambda drawn, _: sketches.extend(drawn.findobj(Sketch)))
        figure.draw_exercise(exercise, words, with_answer)
        return [label for sketch in sketches for label in sketch.labels]

    return labels


@pytest.mark.parametrize("source", SOURCES)
def test_the_question_does_not_depend_on_the_verdict(source):
    exercise = make_exercise(SOURCES[source](), 1)
    other = replace(exercise, verdict=ask(exercise.method, exercise.table.values[0]).verdict)
    question, answer = (figure.draw_exercise(exercise, WORDS, shows) for shows in (False, True))
    assert figure.draw_exercise(other, WORDS, False) == question
    assert figure.draw_exercise(other, WORDS, True).png != answer.png
    assert answer.alt_text.endswith(f"Answer: {exercise.voice.name(exercise.verdict.label, WORDS)}.")
    width, height = Image.open(io.BytesIO(question.png)).size
    assert width == 720 and height <= 620


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("source", SOURCES)
def test_words_stay_in_the_picture_and_off_each_other(labels_of, source, language):
    for seed in range(6):
        labels = labels_of(make_exercise(SOURCES[source](), seed), seed % 2, words_for(language))
        assert all(label.left >= 0 and label.right <= 720 and label.size >= 21 for label in labels)
        for one, other in combinations(labels, 2):
            assert one.right <= other.left or other.right <= one.left or abs(one.middle - other.middle) > 18


def test_the_plane_has_a_tick_for_each_unit_and_keeps_its_frame_for_the_answer(labels_of):
    for seed in range(10):
        exercise = make_exercise(source_of(""), seed)
        table = exercise.table
        question, answer = labels_of(exercise, False), labels_of(exercise, True)
        ticks = [label for label in question if label.text.isdecimal()]
        assert [int(tick.text) for tick in ticks] == [*range(int(table.values.max()) + 1)] * 2
        assert set(table.names) <= {label.text for label in question}
        numbers = [label for label in answer if label.text.isdecimal() and label not in ticks]
        assert sorted(int(label.text) for label in numbers) == [*range(1, exercise.method.k + 1)]


def test_the_hats_neighbours_are_numbered_on_their_own_lines(labels_of):
    exercise = make_exercise(source_of("poudlard"), 2)
    labels = labels_of(exercise, True)
    for rank, neighbour in enumerate(exercise.verdict.neighbours, 1):
        name = next(label for label in labels if label.text.startswith(neighbour.name[:9]))
        line = sorted((label for label in labels if label.middle == name.middle), key=lambda label: label.left)
        scores = exercise.table.values[neighbour.row - 1]
        assert [label.text for label in line] == [str(rank), name.text, *(f"{score:g}" for score in scores)]
