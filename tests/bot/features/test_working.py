"""The working adds up as printed."""

import math
import re
from decimal import Context, Decimal, localcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.verdict.asking import ask
from bot.features.working.reply import working_reply
from bot.features.working.steps import show_working
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.subjects import Subject
from bot.wording.words import words_for
from knn_core import Table

NUMBER = r"\d+(?:\.\d+)?(?:e[+-]\d+)?"
PALETTES = [
    st.integers(-9, 30),
    st.integers(-999, 999).map(lambda tenths: tenths / 10),
    st.integers(0, 10**12),
    st.integers(48_856_000, 48_857_000).map(lambda millionths: millionths / 10**6),
    st.floats(-1e6, 1e6),
    st.sampled_from([0, 18, 40_000, 1e-9, 3e-30, 1e20, -1e200]),
]


def recomputed(text):
    """What a calculator makes of one side of a printed line."""
    text = re.sub(r"\|([^|]*)\|", r"abs(\1)", text.replace("−", "-")).replace("²", "**2").replace("^", "**")
    text = re.sub(NUMBER, r"Decimal('\g<0>')", re.sub(f"√({NUMBER})", r"√(\1)", text))
    with localcontext(Context(prec=60 if "**(" in text else 1400)):
        return eval(text.replace("√", "root"), {"Decimal": Decimal, "root": Decimal.sqrt, "max": lambda *all: max(all)})


def check(line):
    left, *steps = re.split(" ([=≈]) ", line)
    true = recomputed(left)
    for sign, printed in zip(steps[::2], steps[1::2], strict=True):
        error = abs(recomputed(printed) - true)
        if sign == "=":
            assert error <= abs(true) * Decimal("1e-50"), line
        else:  # within half of the last digit shown, so a padded zero would fail
            assert error <= Decimal(5).scaleb(Decimal(printed.replace("−", "-")).as_tuple().exponent - 1), line


@st.composite
def problems(draw):
    points = st.tuples(*draw(st.lists(st.sampled_from(PALETTES), min_size=1, max_size=3)))
    return draw(st.lists(points, min_size=1, max_size=5)), draw(points)


@given(problems(), st.sampled_from([1, 2, 3, 2.5, math.inf]), st.booleans())
def test_every_printed_line_adds_up(problem, p, scale):
    rows, point = problem
    dataset = Dataset("", "t.csv", Subject(), Table.from_pairs((row, "a") for row in rows))
    reply = working_reply(show_working(ask(Method(dataset, len(rows), p, scale), point)), words_for("en"))
    lines = re.findall(r"(?m)^(?:    |  Column \d: )([(|√m].*[=≈].*)$", reply.as_text())
    assert len(lines) >= len(rows)
    for line in lines:
        check(line)


@pytest.mark.parametrize(
    ("values", "ending"),
    [("40000 18", "= √1600000324 ≈ 40000"), ("123456789 1000", "≈ 123456789"), ("0.3 0.4", "= √0.25 = 0.5")],
)
def test_a_result_is_neither_falsely_exact_nor_padded(terminal, write, values, ending):
    assert ending + "\n" in terminal("classify", write("t.csv", "x,y,c\n0,0,a\n"), *values.split()).out
