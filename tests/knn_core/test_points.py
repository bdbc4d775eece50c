"""What a Python caller may pass, and what is refused."""

import math
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from knn_core import (
    Classifier,
    Table,
    chebyshev,
    errors,
    euclidean,
    leave_one_out,
    manhattan,
    minkowski,
    score_on,
    vote,
)
from knn_core.cautions import Caution

PAIRS = [((9, 0), "east"), ((0, 9), "north")]
TABLE = Table.from_pairs(PAIRS, ["x", "y"])
COMPASS = Classifier(TABLE, 1)


@pytest.mark.parametrize(
    ("features", "columns"),
    [
        (["x", "y"], {"y": 1, "x": 8}),
        (["x", "y"], {"name": "Ana", "Y": 1, "z": None, "X": 8}),
        (["x", "y"], {0: 8, 1: 1}),
        (["0", "1"], {1: 1, 0: 8}),
        (["2020", "2021"], {2021: 1, 2020: 8}),
        ([], {0: 8, 1: 1}),
        ([], {"b": 8, "a": 1}),
        ([], {"2": 1, "1": 8}),
    ],
)
def test_pandas_goes_by_name_when_both_sides_have_names(features, columns):
    table, frame = Table.from_pairs(PAIRS, features), pd.DataFrame([columns])
    compass = Classifier(table, 1)
    assert compass.predict(frame) == compass.predict([frame.iloc[0]]) == ["east"]
    assert next(compass.verdicts(frame)) == compass.classify(frame.iloc[0]) == compass.classify((8, 1))
    assert next(compass.votes(frame.convert_dtypes())).label == "east"
    assert score_on(table, frame, pd.Series(["east"], index=[7]))[1].correct == 1


@pytest.mark.parametrize(
    ("frame", "error"),
    [
        (pd.DataFrame({"x": [8], "z": [1]}), errors.UnknownColumn),
        (pd.DataFrame({1: [8], 0: [1]}), errors.UnknownColumn),
        (pd.DataFrame([[8, 1, 2]]), errors.WrongCount),
        (pd.DataFrame([[8, 1, 2]], columns=["x", "y", "x"]), errors.ColumnUsedTwice),
        (pd.DataFrame({"x": [8], "y": [pd.NA]}), errors.NotANumber),
        (pd.DataFrame({"x": pd.to_datetime(["2024-05-01"]), "y": pd.to_datetime(["2024-05-01"])}), errors.NotANumber),
    ],
)
def test_a_frame_that_does_not_fit_is_refused(frame, error):
    with pytest.raises(error):
        COMPASS.predict(frame)


@pytest.mark.parametrize("kind", [dict, pd.Series])
def test_named_points_build_a_table_and_are_measured_by_name(kind):
    a, b = kind({"x": 9, "y": 0}), kind({"y": 1, "x": 7})
    table = Table.from_pairs([(a, "a"), (b, "b")])
    assert (table.features, table.values.tolist()) == (("x", "y"), [[9, 0], [7, 1]])
    assert Table.from_pairs([(a, "a"), (b, "b")], ["y"]).values.tolist() == [[0], [1]]
    assert manhattan(a, b) == 3


@pytest.mark.parametrize("missing", [None, math.nan, np.float32("nan"), pd.NA, pd.NaT])
def test_a_missing_label_does_not_vote(missing):
    table = Table.from_pairs([((0,), missing), ((math.nan,), missing), ((5,), 0)])
    assert (Classifier(table).classify((0,)).votes, table.left_out) == ({0: 1}, (1, 2))
    assert vote([missing, missing, "a"]) == vote(["a"])
    with pytest.raises(errors.EmptyTable):
        vote([missing])


@pytest.mark.parametrize("distance", [manhattan, euclidean, chebyshev, minkowski(3)])
@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.uint16, np.int64, np.uint64])
def test_numpy_integers_do_not_wrap(distance, dtype):
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    a, b = np.array([low, high], dtype), np.array([high, low], dtype)
    expected = distance((low, high), (high, low))
    assert distance(a, b) == distance(list(a), tuple(b)) == distance(pd.Series(a), b) == expected


CALLS = {
    "pairs": lambda wrong: Table.from_pairs(wrong),
    "pair": lambda wrong: Table.from_pairs([wrong]),
    "point of a pair": lambda wrong: Table.from_pairs([(wrong, "a")]),
    "label": lambda wrong: Table.from_pairs([((1,), [wrong])]),
    "places": lambda wrong: TABLE.only(wrong),
    "table": lambda wrong: Classifier(wrong),
    "k": lambda wrong: Classifier(TABLE, [wrong]),
    "distance": lambda wrong: Classifier(TABLE, 1, wrong),
    "scale": lambda wrong: Classifier(TABLE, scale=str(wrong)),
    "classify": COMPASS.classify,
    "predict": COMPASS.predict,
    "votes": COMPASS.votes,
    "outcomes": COMPASS.outcomes,
    "seats": COMPASS.seats,
    "verdicts": COMPASS.verdicts,
    "vote": vote,
    "gaps": lambda wrong: manhattan(wrong, (1, 2)),
    "value": lambda wrong: euclidean((1, [wrong]), (1, 2)),
    "order": lambda wrong: minkowski([wrong]),
    "table to score": lambda wrong: leave_one_out(wrong),
    "ks": lambda wrong: leave_one_out(TABLE, [1, [wrong]]),
    "progress": lambda wrong: leave_one_out(TABLE, progress=[wrong]),
    "test points": lambda wrong: score_on(TABLE, wrong, ["east"]),
    "test labels": lambda wrong: score_on(TABLE, [(1, 2)], wrong),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_wrong_type_is_a_knn_error(call):
    for wrong in (None, 2.5, "12", b"12", {1, 2}, object(), np.array(3), [[[1]], [{}]], pd.DataFrame({"z": [1]})):
        with pytest.raises(errors.KnnError):
            call(wrong)


def test_a_table_keeps_only_some_measures():
    kinds = [("words_as_numbers", "x"), ("words_as_numbers", "y"), ("column_left_out", "id"), ("rows_left_out", "x")]
    cautions = tuple(Caution(kind, {"column": column}) for kind, column in kinds)
    table = Table.from_pairs([((1, 2, 3), "a")], ["x", "y", "z"])
    narrow = replace(table, units=("m", "", "kg"), ignored=("id",), cautions=cautions).only([2, 1])
    assert (narrow.features, narrow.units, narrow.values.tolist()) == (("z", "y"), ("kg", ""), [[3, 2]])
    assert (narrow.ignored, narrow.cautions) == (("id", "x"), cautions[1::2])
