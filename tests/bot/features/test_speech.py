import itertools
import random
import re

import numpy as np
import pytest

from bot.features.verdict.asking import ask
from bot.features.verdict.reply import announcement, margin_line, verdict_reply
from bot.features.verdict.speech import speech, spoken_line
from bot.presenting.phone import CONTROL, height_of
from bot.settings.config import load_config
from bot.tables.dataset import Dataset
from bot.tables.houses import HOUSES
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.tables.subjects import Subject
from bot.wording.words import Words
from knn_core import HESITATIONS, Table

ENGLISH, FRENCH = Words("en", "discord"), Words("fr", "discord")
HAT = choose_method(open_dataset(load_config(None), "poudlard"))
in_both_languages = pytest.mark.parametrize("words", [ENGLISH, FRENCH], ids=["en", "fr"])


def lines(words, key):
    return words.template(key).splitlines()


def remarks_in(text, words=ENGLISH):
    """The keys of the remarks that a speech holds."""
    return {
        key.removeprefix("remark.")
        for key, block in words.under("remark.").items()
        for line in block.splitlines()
        if re.search(re.sub(r"\\{\w+\\}", ".+", re.escape(line)), text)
    }


def houses(values, names=None, features=("Courage", "Loyauté", "Sagesse", "Malice")):
    labels = ("Gryffondor", "Serpentard", "Serpentard")
    table = Table(np.array(values, float), labels, names or (None,) * 3, features)
    return choose_method(Dataset("", "class.csv", Subject(), table), k=1)


@in_both_languages
def test_each_house_and_the_botanist_have_three_lines_for_each_hesitation(words):
    for speaker, level in itertools.product([*(house.key for house in HOUSES), "iris"], HESITATIONS):
        choices = lines(words, f"voice.{speaker}.{level}")
        assert len(set(choices)) >= 3
        for line in choices:
            assert ("{label}" if speaker == "iris" else words(f"house.{speaker}")) in line
            assert ("{other}" in line) == (level != "none")


@pytest.mark.parametrize(
    ("scores", "facts"),
    [
        ((9, 7, 6, 6), {"highest.courage", "twin"}),
        ((4, 4, 4, 9), {"highest.cunning", "like"}),
        ((8, 8, 9, 2), {"lowest.cunning", "like_elsewhere"}),
        ((7, 7, 6, 7), {"even", "like_elsewhere"}),
        ((0, 0, 0, 0), {"same", "like_elsewhere"}),
        ((9, 9, 3, 3), {"contrast", "like_elsewhere"}),
    ],
)
@in_both_languages
def test_the_remark_rests_on_the_scores_and_the_nearest_row(scores, facts, words):
    answer = ask(HAT, scores)
    said = speech(answer, words)
    assert facts <= remarks_in(said, words) <= facts | {"like"}  # one `like` is the start of a `like_elsewhere`
    assert answer.verdict.neighbours[0].name in said and said.endswith(spoken_line(answer, words))


def test_another_range_no_names_and_other_traits():
    out_of_100 = [[90, 50, 40, 10], [20, 30, 60, 100], [10, 40, 50, 80]]
    assert {"even"} <= remarks_in(said := speech(ask(houses(out_of_100), (60, 50, 55, 48)), ENGLISH))
    assert "the pupil in row 1" in said
    assert "row 2" in speech(ask(houses(out_of_100, ("17", "18", "19")), out_of_100[1]), ENGLISH)
    own = houses(out_of_100, features=("Humour", "Patience", "Sagesse", "Malice"))
    assert "“Humour”" in speech(ask(own, (90, 20, 20, 20)), ENGLISH)
    unlike = houses([[150, 11], [170, 15], [160, 17]], features=("Taille", "Âge"))  # no score is the highest
    assert remarks_in(speech(ask(unlike, (151, 12)), ENGLISH)) == {"like", "unnamed"}


@in_both_languages
def test_a_class_hears_different_speeches_that_fit_a_phone(words):
    draw = random.Random(1)
    for _ in range(20):
        profiles = draw.sample(list(itertools.product(range(4, 10), repeat=4)), 35)
        replies = [verdict_reply(ask(HAT, scores), words) for scores in profiles]
        assert len({reply.text for reply in replies}) >= 32
        assert max(map(height_of, replies)) + CONTROL <= 640


def test_what_is_shared_holds_no_remark():
    answer = ask(HAT, (9, 7, 6, 6))
    shared = announcement(answer, ENGLISH).text
    assert not remarks_in(shared) and speech(answer, ENGLISH).endswith(f". {shared}")


def test_a_draw_is_settled_among_the_tied_houses_and_every_voice_says_so():
    answer = ask(HAT, (6, 5, 5, 5))
    verdict = answer.verdict
    assert verdict.margin == 0 and verdict.votes[verdict.neighbours[0].label] < verdict.votes[verdict.label]
    assert "tied class" in margin_line(HAT, verdict, ENGLISH)
    for words, among in ((ENGLISH, r"tied|\btwo\b|either"), (FRENCH, r"à égalité|\bdeux\b")):
        draws = [line for key in words.under("voice.") if key.endswith(".tie") for line in lines(words, key)]
        assert len(draws) >= 16 and [line for line in draws if not re.search(among, line)] == []


def test_a_line_that_a_teacher_adds_may_hold_anything(monkeypatch):
    monkeypatch.setattr(Words, "template", lambda *_: "First.\n\n  Hmm: {other} { {nom}!\n")
    assert ENGLISH.one_of("voice", 3, other="Ravenclaw") == "Hmm: Ravenclaw { {nom}!"
