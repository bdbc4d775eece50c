"""A workbook is read as its author sees it."""

import json
from pathlib import Path

import pytest

from knn_core import errors, read_table
from knn_core.reading.choosing import label_options, measure_options
from knn_core.reading.sheet import read_sheet
from tests.knn_core.reading.workbooks import ods, ods_cell, ods_row, ods_sheet, xlsx, xlsx_rows

CASES = Path(__file__).parent / "cases"
HEADER, SECRET_ROW = ["x", "secret", "y", "kind"], ["secret", "secret", 9, "secret"]
BODY = [[1.5, 11, 2, "a"], [2.5, 12, 3, "a"], [7.5, 13, 8, "b"], [8.5, 14, 6, "b"]]
THIN = (
    '<style:style style:name="r"><style:table-row-properties style:row-height="0cm"/></style:style>'
    '<style:style style:name="c"><style:table-column-properties style:column-width="0.001in"/></style:style>'
)


def hiding_xlsx(row, columns):
    rows = xlsx_rows(HEADER, SECRET_ROW, *BODY).replace('<row r="2"', f'<row r="2" {row}')
    return xlsx(rows, before=columns)


def hiding_ods(mark="", column_mark="", folded=False):
    row = ods_sheet(SECRET_ROW).replace("<table:table-row", f"<table:table-row {mark}")
    column = f"<table:table-column {column_mark}/>"
    if folded:
        row = f'<table:table-row-group table:display="false">{row}</table:table-row-group>'
        column = f'<table:table-column-group table:display="false">{column}</table:table-column-group>'
    unused = '<table:table-row table:visibility="collapse" table:number-rows-repeated="1048000"/>'
    sheet = f"<table:table-column/>{column}{ods_sheet(HEADER)}{row}{ods_sheet(*BODY)}{unused}"
    return ods(ods_sheet(["A cover"]), sheet, styles=THIN)


OTHERS_HIDDEN = '<sheetFormatPr defaultColWidth="0"/><cols><col min="1" max="1"/><col min="3" max="4"/></cols>'
HIDING = {
    "xlsx, hidden": hiding_xlsx('hidden="1"', '<cols><col min="2" max="2" hidden="true"/></cols>'),
    "xlsx, thin": hiding_xlsx('ht="0"', '<cols><col min="2" max="2" width="0"/></cols>'),
    "xlsx, hidden by default": hiding_xlsx("hidden='true'", OTHERS_HIDDEN),
    "ods, hidden": hiding_ods('table:visibility="collapse"', 'table:visibility="collapse"'),
    "ods, filtered": hiding_ods('table:visibility="filter"', 'table:visibility="filter"'),
    "ods, thin": hiding_ods('table:style-name="r"', 'table:style-name="c"'),
    "ods, folded": hiding_ods(folded=True),
}


@pytest.mark.parametrize("case", HIDING)
def test_what_is_hidden_is_left_out_and_only_its_place_is_told(case):
    table, sheet = read_table(HIDING[case]), read_sheet(HIDING[case])
    assert (table.features, table.labels, table.lines) == (("x", "y"), ("a", "a", "b", "b"), (3, 4, 5, 6))
    assert json.loads(json.dumps(table.cautions)) == [
        ["rows_left_out", {"reason": "hidden", "lines": [2], "columns": []}],
        ["hidden_columns", {"letters": ["B"]}],
    ]
    assert "secret" not in repr([sheet, vars(table), label_options(sheet), measure_options(sheet)])


def test_a_real_workbook_loses_its_hidden_cells_and_names_its_empty_formulas():
    table = read_table(CASES / "hidden.xlsx")
    assert (len(table), table.features, table.left_out) == (9, ("taille", "poids"), (2, 3, 4))
    assert table.cautions[1:] == (
        ("hidden_columns", {"letters": ["A", "D"]}),
        ("column_left_out", {"reason": "uncomputed", "column": "imc"}),
    )
    with pytest.raises(errors.UncomputedColumn, match="imc"):
        read_table(CASES / "hidden.xlsx", features=["taille", "imc"])


def with_formulas(cell, book=""):
    rows = xlsx_rows(["x", "kind", "sum"], [1.5, "a", "?"], [2.5, "a", "?"], [7.5, "b", "?"])
    return xlsx(rows.replace('t="inlineStr"><is><t>?</t></is>', cell), book=book)


def ods_with_formulas():
    rows = ods_sheet(["x", "kind", "sum"], [1.5, "a", None], [2.5, "a", None], [7.5, "b", None])
    return ods(rows.replace(ods_cell(None), '<table:table-cell table:formula="of:=1+1"/>'))


@pytest.mark.parametrize(
    ("data", "features", "is_cautioned"),
    [
        (with_formulas("><f>1+1</f>"), ("x",), True),
        (with_formulas("><f>1+1</f><v>0</v>", '<calcPr fullCalcOnLoad="1"/>'), ("x",), True),
        (with_formulas("><f>1-1</f><v>0</v>"), ("x", "sum"), False),
        (with_formulas('t="str"><f>""</f><v></v>'), ("x",), False),
        (ods_with_formulas(), ("x",), True),
    ],
    ids=["no value", "a stand-in 0", "a true 0", "an empty text", "ods"],
)
def test_formulas_get_a_caution_only_when_they_have_no_value(data, features, is_cautioned):
    table = read_table(data)
    assert table.features == features
    assert [each.facts["reason"] for each in table.cautions] == ["uncomputed"] * is_cautioned


def test_merged_classes_go_to_each_of_their_rows():
    table = read_table(CASES / "merged_classes.xlsx")
    assert table.labels == ("chêne",) * 4 + ("saule",) * 4 and not table.cautions


def test_a_merged_cell_outlives_its_hidden_first_row_and_covers_old_values():
    rows = xlsx_rows(["Trees"], ["x", "kind"], [1.5, "a"], [2.5, "old"], [3.5], [7.5, "b"], [None, "old"], [8.5, "b"])
    merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in ("A1:B1", "B3:B5", "A6:A7", "B6:B7"))
    table = read_table(xlsx(rows.replace('r="3"', 'r="3" hidden="1"'), after=f"<mergeCells>{merges}</mergeCells>"))
    assert (table.label, table.labels, table.lines) == ("kind", ("a", "a", "b", "b"), (4, 5, 6, 8))


def test_merged_cells_in_an_ods():
    def pair(name, x):
        merged = ods_cell(name).replace("<table:table-cell", '<table:table-cell table:number-rows-spanned="2"')
        old = ods_cell("old").replace("table:table-cell", "table:covered-table-cell")
        return ods_row(ods_cell(x, 2) + merged) + ods_row(ods_cell(x + 1, 2) + old)

    table = read_table(ods(ods_sheet(["x", "y", "kind"]) + pair("a", 1.5) + pair("b", 7.5)))
    assert table.labels == ("a", "a", "b", "b") and not table.cautions


def test_a_long_sheet_hides_the_right_rows_from_one_piece_to_the_next():
    rows = [["x", "kind"]] + [[at + 0.5, "ab"[at % 2]] for at in range(20_000)]
    in_xlsx = xlsx(xlsx_rows(*rows).replace('<row r="19000"', '<row r="19000" hidden="1"'))
    hidden = ods_sheet(rows[18_999]).replace("<table:table-row", '<table:table-row table:visibility="filter"')
    in_ods = ods(ods_sheet(*rows[:18_999]) + hidden + ods_sheet(*rows[19_000:]))
    for table in map(read_table, (in_xlsx, in_ods)):
        assert table.left_out == (19_000,) and 18_998.5 not in table.values
