import re

import pytest

PLAYERS = "height,weight,age,role\n185,99,25,prop\n201,115,31,lock\n178,104,22,prop\n198,112,35,lock\n"


@pytest.mark.parametrize(
    ("values", "remark"),
    [("100 190 30", "swapped"), ("30 190 100", "swapped"), ("1900 100 30", "far outside"), ("190 100 30", "")],
)
def test_values_in_the_wrong_order_are_pointed_out_as_such(terminal, write, values, remark):
    out = terminal("classify", write("t.csv", PLAYERS), *values.split()).out
    assert re.findall("swapped|far outside", out) == [remark] * bool(remark)
    assert ("The order is: height, weight, age." in out) == (remark == "swapped")


def test_a_typed_value_that_may_hold_thousands_is_refused(terminal, write):
    table = write("t.csv", "Age,Salary,Buys\n25,20000,no\n30,25000,no\n45,30000,no\n40,85000,yes\n35,90000,yes\n")
    for typed in ("87,000", "87.000"):
        outcome = terminal("classify", table, 40, typed, "--k", 3)
        assert outcome.status == 2 and "87000" in outcome.err
    for typed in (["87000"], ["87 000"], ["87", "000"], ["87\u202f000"]):
        assert terminal("classify", table, 40, *typed, "--k", 3, "--json").json["label"] == "yes"


def test_a_column_of_two_words_can_be_measured_and_typed_either_way(terminal, write):
    table = write("t.csv", "toit;surface;type\noui;20;cabane\noui;25;cabane\nnon;20;enclos\nnon;30;enclos\n")
    for typed, label in [("Oui", "cabane"), ("1", "cabane"), ("non", "enclos")]:
        out = terminal("classify", table, typed, 20, "--features", "toit,surface", "--k", 1).out
        assert f"agree on {label}" in out and "“non” counts as 0 and “oui” as 1" in out
