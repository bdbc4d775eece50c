import contextlib
import math
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knn_core import KnnError, errors, read_table
from knn_core.reading.numbers import as_number, parse_number

CLEAN = "Nom,Taille,Durée,Espèce\nZoé,1.5,20,chêne\nLéo,2.25,35,hêtre\nAna,0.5,12,chêne\nTom,3,41,hêtre\n"
HEADER, BODY = CLEAN.split("\n", 1)
FRENCH = CLEAN.replace(",", ";").replace(".", ",")


def read(text, **options):
    return read_table(text if isinstance(text, bytes) else text.encode(), **options)


def content(table):
    return table.values.tolist(), table.labels, table.names


def each_line(change, text=CLEAN):
    return "".join(change(line) + "\n" for line in text.splitlines())


FORMS = {
    "semicolons and decimal commas": FRENCH,
    "tabs": FRENCH.replace(";", "\t"),
    "quoted decimal commas": each_line(lambda line: '"' + line.replace(";", '","') + '"', FRENCH),
    "windows-1252": FRENCH.encode("cp1252"),
    "utf-8 with BOM": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "separate accents": unicodedata.normalize("NFD", CLEAN),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "spaces": CLEAN.replace(",", " , "),
    "spaces and quotes": each_line(lambda line: '"' + line.replace(",", '" , "') + '"'),
    "single spaces": CLEAN.replace(",", " "),
    "single spaces and decimal commas": FRENCH.replace(";", " "),
    "single spaces and quotes": CLEAN.replace("Taille", '"Taille en m"').replace(",", " "),
    "single spaces under a long title": "Les arbres du parc de la mairie\n" + CLEAN.replace(",", " "),
    "aligned with spaces": each_line(lambda line: "".join(f"{cell:>14}" for cell in line.split(","))),
    "aligned, with spaces in a heading": CLEAN.replace(",", "   ").replace("Taille", "Taille en m"),
    "runs of tabs": CLEAN.replace(",3", ",,3").replace(",", "\t"),
    "tabs and spaces": CLEAN.replace(",c", "\tc").replace(",", " "),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n  \n"),
    "empty columns": each_line(lambda line: ",," + line + ",,"),
    "title": "Arbres du parc, mesurés en 2024\n\n" + CLEAN,
    "padded title": "Arbres;;;\nExporté le;12/03/2024;;\nLignes;4;;\n" + FRENCH,
    "sep line": "sep=;\n" + FRENCH,
    "groups above the header": ",Mesures,Mesures,\n" + CLEAN,
    "repeated header": CLEAN.replace("Ana", HEADER.upper() + "\nAna"),
    "a heading on two lines": CLEAN.replace("Taille", '"Taille,\nen m"'),
    "no header": BODY,
    "no header, semicolons": FRENCH.split("\n", 1)[1],
    "years as headings": "Nom,2019,2020,Espèce\n" + BODY,
    "pandas headings": "0,1,2,3\n" + BODY,
    "a unit": HEADER + "\n" + each_line(lambda line: "{},{} m,{}ans,{}".format(*line.split(",")), BODY),
    "a currency": HEADER + "\n" + each_line(lambda line: "{},${},{} €,{}".format(*line.split(",")), BODY),
    "exponents": CLEAN.replace("20", "2.0E+01"),
    "label first": each_line(lambda line: "{3},{0},{2},{1}".format(*line.split(","))),
    "row numbers": "N°," + HEADER + "\n" + each_line(lambda line: f"{len(line)},{line}", BODY),
    "the same remark on every row": each_line(lambda line: line + ",vu"),
    "a remark column": CLEAN.replace("Espèce", "Espèce,Remarque").replace("20,chêne", "20,chêne,malade"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(form):
    table = read(FORMS[form], **({"features": ["taille", "DUREE"]} if form == "label first" else {}))
    assert content(table) == (
        [[1.5, 20], [2.25, 35], [0.5, 12], [3, 41]],
        ("chêne", "hêtre", "chêne", "hêtre"),
        ("Zoé", "Léo", "Ana", "Tom"),
    )
    assert table.left_out == ()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (CLEAN + "Eva,,3,chêne\n", (6,)),
        (CLEAN + "Eva,1,NA,chêne\n\nBob,1,2,\n", (6, 8)),
        (CLEAN + "Eva,1,2\n", (6,)),
        (CLEAN + "Mesuré par la classe, en mai, au parc, sous la pluie, avec soin\n", (6,)),
        (CLEAN + "Source : mairie, 2024\n", (6,)),
        (CLEAN + "Total,7.25,108,tous\n", (6,)),
        (HEADER + "\n,m,ans,\n" + BODY, (2,)),
        (HEADER + "\nEva,NA,NA,NA\n" + BODY, (2,)),
        ("Eva,,3,chêne\n" + BODY, (1,)),
        ("Eva,NA,NA,chêne\n" + BODY, (1,)),
        ("```csv\n" + CLEAN + "```\n", (7,)),
    ],
)
def test_no_row_vanishes_unreported(text, lines):
    table = read(text)
    assert (content(table), table.left_out) == (content(read(CLEAN)), lines)


@pytest.mark.parametrize(
    ("text", "error", "facts"),
    [
        (CLEAN.replace("35", "1O"), errors.BadCell, {"line": 3, "column": "Durée", "value": "1O"}),
        (BODY.replace("20", "2O"), errors.BadCell, {"line": 1, "column": "3"}),
        (CLEAN.replace("35", "inf"), errors.BadCell, {"line": 3}),
        (CLEAN.replace("35", "1e999"), errors.BadCell, {"line": 3}),
        (CLEAN.replace("35", "#DIV/0!"), errors.BadCell, {"line": 3}),
        (CLEAN.replace("2.25,35", "deux,trente"), errors.BadCell, {"line": 3}),
        ("x,y,z,c\n1,2,3,a\n1,2,b\n4,5,6,a\n", errors.BadCell, {"line": 3, "value": "b"}),
        (CLEAN.replace("35", "35 mm"), errors.OtherUnit, {"line": 3, "column": "Durée"}),
        ("x,c\n5 cm,a\n51 mm,b\n6 cm,a\n", errors.OtherUnit, {"line": 3, "example": "5 cm"}),
        (FRENCH.replace("0,5", "0.5"), errors.MixedDecimalMarks, {"line": 4, "column": "Taille"}),
        ('x,c\n"$1,250",a\n$980,b\n', errors.AmbiguousComma, {"line": 2}),
        ('x,c\n"1,250",a\n980,b\n', errors.AmbiguousComma, {"line": 2}),
        (CLEAN.replace("2.25", "2,25"), errors.ExtraCells, {"line": 3, "got": 5, "expected": 4}),
        ("x,y,c\n1,5,2,5,a\n3,5,4,5,b\n", errors.ExtraCells, {"line": 2}),
        (CLEAN.replace("Léo", '"Léo'), errors.OpenQuote, {"line": 3}),
        (CLEAN.replace("35,", '35,"'), errors.OpenQuote, {"line": 3}),
        ("", errors.EmptyTable, {}),
        (HEADER, errors.EmptyTable, {}),
        (CLEAN.replace(",", "|"), errors.OneColumn, {}),
        ("a,b,x\n" + "u,v,1.5\nw,z,2.5\n" * 2, errors.WhichLabel, {"columns": ["a", "b"]}),
        ("x,y\n1.5,2.5\n3.5,4.5\n", errors.NoLabel, {"columns": ["x", "y"]}),
        (b"PK\x03\x04\x14\x00", errors.NotText, {}),
        (b"\x89PNG\r\n\x1a\n", errors.NotText, {}),
        ("\n<!DOCTYPE html><html>1,2,a</html>", errors.NotText, {}),
        pytest.param(b"x" * 200_000, errors.NotText, {}, id="no end of cell"),
        pytest.param(b"1,a\n" * 2_500_001, errors.FileTooLarge, {"limit": 10}, id="size"),
        pytest.param(b"1,a\n" * 100_001, errors.TooManyRows, {"limit": 100_000}, id="rows"),
        pytest.param("1," * 100 + "a", errors.TooManyColumns, {"limit": 100}, id="columns"),
    ],
)
def test_a_fault_is_named(text, error, facts):
    with pytest.raises(error) as caught:
        read(text)
    assert facts.items() <= caught.value.facts.items()


def test_a_table_at_the_limits_is_read():
    assert len(read(b"x,c\n" + b"1,a\n" * 100_000)) == 100_000
    assert len(read("1," * 99 + "a").features) == 99


def test_labels_that_differ_by_case_or_spaces_are_one_class():
    assert read("x,c\n1,Not fire\n2,not  fire \n3,ｎot fire\n0,not fire\n4,not fire\n5,fire\n").classes == (
        "not fire",
        "fire",
    )


def test_whole_number_codes_can_be_the_label():
    assert read("x,c\n1.5,0\n2.5,1.0\n3.5,1\n4.5,1\n").labels == ("0", "1", "1", "1")


def test_row_numbers_and_a_copy_of_the_label_are_no_measures():
    table = read("rang,code,x,c\n" + "".join(f"{n + 1},{n % 2},{n * n},{'ab'[n % 2]}\n" for n in range(30)))
    assert (table.features, table.ignored) == (("x",), ("rang", "code"))


def test_a_short_table_may_count_1_2_3():
    assert read("x,y,c\n1,5,a\n2,6,a\n3,9,b\n").features == ("x", "y")


def test_a_fault_in_an_unused_column_does_not_matter():
    assert read(CLEAN.replace("35", "1O"), features=["Taille"]).ignored == ("Durée",)


def test_an_empty_label_column_is_named():
    with pytest.raises(errors.EmptyColumn, match="'c'"):
        read("x,c\n1,\n2,NA\n", label="c")


def test_columns_asked_for_must_exist_and_differ():
    with pytest.raises(errors.UnknownColumn):
        read(CLEAN, label="Couleur")
    with pytest.raises(errors.ColumnUsedTwice):
        read(CLEAN, label="Taille", features=["taille"])


@pytest.mark.parametrize("word", ["Gabès", "Cœur", "Noël à l’été", "É", "µm²", "€"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("padding", ["", "\n", "3;b\n" * 500])
def test_a_lone_accent_survives_each_encoding(word, encoding, padding):
    assert read(f"x;c\n{padding}1;{word}\n2;b\n".encode(encoding)).labels[-2] == word


@pytest.mark.parametrize(
    ("text", "value"), [("5,7", 5.7), ("5.7 cm", 5.7), ("−3", -3), (",5", 0.5), ("1\u202f250", 1250), ("７", 7)]
)
def test_numbers_as_people_type_them(text, value):
    assert parse_number(text).value == value


@pytest.mark.parametrize(
    "text", ["", "nan", "inf", "1_000", "1,2,3", "1.2,3", "5 7", "10²", "1½", "6e", "0x10", "1e400"]
)
def test_what_is_not_a_number(text):
    assert as_number(text) is None


PIECES = st.sampled_from(
    [*',;\t\n\r" .-e01a\0é', "\n", "1,", "2.5;", "NA", "x,y,c\n", "1,2,a\n", "Total", " cm", "1e400"]
)


@settings(max_examples=1500)
@given(st.binary() | st.lists(PIECES, max_size=40).map(lambda parts: "".join(parts).encode()))
def test_any_file_gives_a_table_or_one_of_our_errors(data):
    with contextlib.suppress(KnnError):
        table = read_table(data)
        assert table.values.shape == (len(table.lines), len(table.features))
        assert not set(table.lines) & set(table.left_out)


@given(st.text() | st.lists(PIECES).map("".join))
def test_any_text_gives_a_finite_number_or_our_error(text):
    with contextlib.suppress(errors.NotANumber):
        assert math.isfinite(parse_number(text).value)
