import os
import tempfile
import time
from functools import partial

import pytest

from knn_core import errors
from knn_core.reading.confinement import Crashed, Exhausted, run_confined
from knn_core.reading.numbers import as_number
from knn_core.reading.workbook import is_workbook, read_workbook
from tests.knn_core.reading.workbooks import FIXTURES, TOO_LARGE, ods, ods_cell, ods_row, ods_sheet, xlsx_cells, zipped

FORMATS = ["xlsx", "xls", "ods"]
read = partial(read_workbook, max_rows=100_000, max_columns=100)


@pytest.mark.parametrize("extension", FORMATS)
def test_the_table_is_found_behind_a_cover_a_hidden_and_an_empty_sheet(extension):
    data = (FIXTURES / f"animaux.{extension}").read_bytes()
    rows, sheet, *_ = read(data)
    assert is_workbook(data) and sheet == "Données"
    assert [(line, cells[:4]) for line, cells in rows] == [
        (3, ["", "Taille", "Poids", "Animal"]),
        (4, ["", "0.6", "30", "chien"]),
        (5, ["", "0.3", "4", "chat"]),
        (7, ["", "0.55", "25", "chien"]),
        (8, ["", "0.0000001", "123456789012", "zébu"]),
        (9, ["", "0.25", "-3.5", "chat"]),
    ]
    others = [cells[4] for _, cells in rows[2:]]
    assert others == ["2024-05-01", "#DIV/0!", "08:30:00", "#N/A"]
    assert not any(map(as_number, others))


@pytest.mark.parametrize(
    ("first", "chosen"),
    [
        ([["Iris"], ["Mesures de 1936"], [2024]], "S2"),
        ([["Année", 2024], ["Version", 2], ["Lignes", 150]], "S2"),
        ([["N°", "Colonne", "Sens"], [1, "x", "largeur"], [2, "y", "hauteur"]], "S2"),
        ([["x", "y"], [5, 7]], "S1"),
        ([["classe", "x"], ["a", 5], ["a", 7], ["b", 3]], "S1"),
        ([["x", "classe"], ["5,5", "a"], ["7,5", "b"]], "S1"),
    ],
)
def test_notes_are_skipped_and_a_small_table_is_not(first, chosen):
    assert read(ods(ods_sheet(*first), ods_sheet(*[[4, 6, "a"]] * 9))).sheet == chosen


def test_a_lone_sheet_is_read_whatever_it_holds_and_is_not_named():
    yes = '<table:table-cell office:value-type="boolean" office:boolean-value="true"/>'
    assert read(ods(ods_row(yes + ods_cell(" "))))[:2] == ([(1, ["TRUE"])], None)
    assert read(ods(""))[:2] == ([], None)


def test_formatted_empty_cells_do_not_count():
    row = ods_row(ods_cell(1.5, 4) + ods_cell("a") + '<table:table-cell table:style-name="ce1"/>' * 7300)  # 0.3 MB
    rows, *_ = read(ods(row * 150 + ods_row(ods_cell(None, 16_384), 1_048_000)))
    assert rows == [(line, ["1.5"] * 4 + ["a"]) for line in range(1, 151)]
    assert [line for line, _ in read(xlsx_cells("A1", "B500000")).rows] == [1, 500_000]


@pytest.mark.parametrize("case", TOO_LARGE)
def test_what_would_spread_too_far_is_refused_in_silence(case, capfd):
    expected = {"repeated rows": errors.TooManyRows, "repeated columns": errors.TooManyColumns}
    with pytest.raises(expected.get(case, errors.WorkbookTooLarge)):
        read(TOO_LARGE[case]())
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("extension", FORMATS)
def test_a_damaged_workbook_is_named_as_such_and_no_copy_stays(extension, capfd, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    data = (FIXTURES / f"animaux.{extension}").read_bytes()
    with pytest.raises(errors.UnreadableWorkbook):
        read(data[:2000] + data[-1100:-30])
    assert capfd.readouterr() == ("", "") and not list(tmp_path.glob("*/workbook.*"))


def test_other_documents_are_not_workbooks():
    docx = zipped({"word/document.xml": "<a/>"})
    odt = zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": "<a/>"})
    doc = b"\xd0\xcf\x11\xe0" + "WordDocument\0".encode("utf-16-le")
    assert not any(map(is_workbook, [docx, docx[:40], odt, doc, b"x,y\n1,2\n", b""]))


def test_a_confined_job_cannot_take_the_caller_with_it():
    with pytest.raises(Crashed):
        run_confined(os.abort, 400 * 10**6, 30)
    with pytest.raises(Exhausted):
        run_confined(partial(time.sleep, 600), 400 * 10**6, 0.2)


def test_memory_is_watched_where_the_system_sets_no_limit(monkeypatch):
    monkeypatch.setattr("knn_core.reading.confinement._memory_of", lambda pid: 10**12)
    with pytest.raises(Exhausted):
        run_confined(partial(time.sleep, 5), 400 * 10**6, 30)
