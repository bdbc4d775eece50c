import numpy as np
import pytest

from bot.presenting.spreadsheet import number_cells, spreadsheet, text_cell


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "-1+1", "+1.5e", "=1", "@1"])
def test_a_formula_stays_text(text):
    assert text_cell(text) == text_cell(f" \t{text}") == f"'{text}"


@pytest.mark.parametrize("text", ["-1", "+12", "a=b", "Zoé", "x" * 500, ""])
def test_other_text_is_left_as_it_is(text):
    assert text_cell(text) == text


def test_a_cell_holds_no_more_than_a_spreadsheet_takes():
    assert (text_cell(None), len(text_cell("x" * 40_000))) == ("", 32_767)


def test_the_file_suits_a_french_spreadsheet():
    columns = map(number_cells, np.array([[1.5, 0.1], [-2, 1e20]]))
    assert spreadsheet(["@x", "a;b"], columns) == '\ufeff\'@x;"a;b"\r\n1,5;-2\r\n0,1;1e+20\r\n'.encode()
