import itertools
from collections import Counter

from bot.features.quiz import GAINS, LETTERS, scores_of
from bot.settings.config import Scores, load_config
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset


def test_each_house_gets_a_fair_share_of_all_answer_sheets():
    dataset = open_dataset(load_config(None), "poudlard")
    profiles = [scores_of(sheet, dataset.subject.scores) for sheet in itertools.product(LETTERS, repeat=8)]
    shares = [count / 4**8 for count in Counter(choose_method(dataset).classifier().predict(profiles)).values()]
    assert len(shares) == 4 and min(shares) >= 0.15 and max(shares) <= 0.35


def test_a_position_gives_no_trait_away():
    for answers in zip(*GAINS, strict=True):
        assert sorted(Counter(answer[0] for answer in answers).values()) == [2, 2, 2, 2]


def test_scores_follow_the_configured_range():
    assert [2 * score + 1 for score in scores_of("ACBDBCAD", Scores(0, 10))] == scores_of("ACBDBCAD", Scores(1, 21))
