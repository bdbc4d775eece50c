import pytest

from bot.tables.measures import best_measures
from knn_core import Table

ROWS = range(60)
AGE = [20 + at * 7 % 31 + 10 * (at % 2) for at in ROWS]
PULSE = [60 + at * 11 % 37 + 5 * (at % 2) for at in ROWS]


@pytest.mark.parametrize(
    "tempting",
    [
        [at % 2 if at % 9 else 1 - at % 2 for at in ROWS],  # yes or no, which nearly gives the class
        [2 + 2 * (at % 2) for at in ROWS],  # the label again
        [at if at % 6 == 1 else 0 for at in ROWS],  # mostly zeros
        [2 * age + at % 2 / 10 for at, age in enumerate(AGE)],  # another measure again
    ],
)
def test_the_best_measures_make_a_real_cloud(tempting):
    table = Table.from_pairs([(row, at % 2) for at, row in enumerate(zip(PULSE, AGE, tempting, strict=True))])
    assert best_measures(table) in ([0, 1], [0, 2] if len(set(tempting)) > 20 else [0, 1])


def test_a_table_of_coarse_measures_still_gives_two():
    assert best_measures(Table.from_pairs([((at % 2, 1, at % 3), at % 2) for at in ROWS])) == [0, 2]
