"""Where two readings are plausible, the reader asks. What changes the answer is a caution."""

import random
from pathlib import Path

import pytest

from knn_core import Table, errors, read_table
from knn_core.cautions import Caution, unequal_ranges
from knn_core.reading.choosing import label_options, measure_options
from knn_core.reading.column import same_class
from knn_core.reading.numbers import parse_measure
from knn_core.reading.sheet import read_sheet
from knn_core.reading.tables import points_of

CASES = Path(__file__).parent / "cases"
DATA = Path(__file__).parents[3] / "data"
ROWS = 120
RANDOM = random.Random(0)


def drawn(values):
    return RANDOM.choices(list(values), k=ROWS)


def decimals():
    return [round(RANDOM.uniform(1, 9), 2) for _ in range(ROWS)]


X, Y = decimals(), decimals()
WORDS, SEX, BINARY = drawn(["a", "b", "c"]), drawn(["male", "female"]), drawn([0, 1])
CODES, SCORES, OTHER_SCORES = drawn([1, 2, 3]), drawn(range(1, 11)), drawn(range(1, 11))
SERIALS = RANDOM.sample(range(1_000_000, 1_400_000), ROWS)


def file_of(header, *columns):
    lines = [header] * bool(header) + [",".join(map(str, row)) for row in zip(*columns, strict=False)]
    return "\n".join(lines).encode()


def source(case):
    if isinstance(case, bytes):
        return case
    return case.encode() if "\n" in case else CASES / case


def left_out(reason, column):
    return Caution("column_left_out", {"reason": reason, "column": column})


@pytest.mark.parametrize(
    ("case", "rows", "features", "label", "classes"),
    [
        ("numeric_headings.csv", 6, ("450", "550", "650"), "teinte", 2),
        ("double_tabs.txt", 6, ("1", "2"), "3", 2),
        ("spaces.txt", 6, ("1", "2"), "3", 2),
        ("workbook.xlsx", 6, ("x", "y"), "camp", 2),
        ("class_first.csv", 6, ("acidite", "sucre", "densite"), "class", 2),
        ("wheels.csv", 6, ("roues", "masse"), "engin", 2),
        ("class_na.csv", 24, ("test1", "test2"), "niveau", 3),
        ("genotype.csv", 24, ("taille", "masse"), "genotype", 3),
        ("10;20;classe\n9;25;1\n12;3;1\n4;7;2\n30;8;2\n", 4, ("10", "20"), "classe", 2),
        ("60m;100m;niveau\n9;15;a\n8;14;a\n11;19;b\n12;18;b\n", 4, ("60m", "100m"), "niveau", 2),
        ("9.5,2.5,vert\n1,2,a\n2,1,a\n5,6,b\n6,5,b\n", 5, ("1", "2"), "3", 3),
        ("x,y,c\n1.065,2.288,a\n1.101,3.417,a\n1.932,5.004,b\n", 3, ("x", "y"), "c", 2),
        ("x;y;c\n0.627;5.100;a\n2.288;4.900;a\n1.065;6.300;b\n", 3, ("x", "y"), "c", 2),
        ("1 2  Iris setosa\n2 3  Iris setosa\n".replace(" 2", "  2").replace(" 3", "  3"), 2, ("1", "2"), "3", 1),
        pytest.param("1.5\t2\ta\n2.5\t3\tb\n" * 50 + "3.5\t\t4\ta\n", 101, ("1", "2"), "3", 2, id="a late run of tabs"),
    ],
)
def test_a_sound_table_is_read_with_no_caution(case, rows, features, label, classes):
    table = read_table(source(case))
    assert (len(table), table.features, table.label, len(table.classes)) == (rows, features, label, classes)
    assert table.cautions == ()


@pytest.mark.parametrize(
    ("case", "error", "facts"),
    [
        ("extra_heading.csv", errors.ExtraHeadings, {"line": 1, "headings": 6, "cells": 5}),
        ("x;y;z;type\n1;2;a;\n2;3;a;\n7;8;b;\n8;9;b;\n", errors.ExtraHeadings, {"headings": 4, "cells": 3}),
        ("2;4;teinte\n1;5;a\n2;3;a\n7;8;b\n8;9;b\n", errors.UnclearHeader, {"line": 1}),
        ("thousands_point.csv", errors.AmbiguousPoint, {"line": 2, "column": "habitants", "value": "1.250"}),
        ("age,salaire,c\n25,20.000,a\n40,85.500,b\n", errors.AmbiguousPoint, {"column": "salaire"}),
        ("taille,prix,c\n1.5,850,a\n1.75,1.299,b\n", errors.AmbiguousPoint, {"line": 3}),
        ("habitants;c\n12.437;a\n45.912;b\n", errors.AmbiguousPoint, {"line": 2}),
        ("weka.arff", errors.ArffFile, {}),
        ("words_only.csv", errors.NoMeasures, {}),
        ("no_class.csv", errors.NoLabel, {"columns": ["Nom", "Force", "Ruse", "Magie", "Chance"]}),
        ("label_in_the_middle.csv", errors.WhichLabel, {"columns": ["Admis", "français"]}),
    ],
)
def test_a_doubt_is_a_refusal_that_names_its_cause(case, error, facts):
    with pytest.raises(error) as caught:
        read_table(source(case))
    assert facts.items() <= caught.value.facts.items()


LABELS = {
    "headed as a class, among words": (file_of("sex,Class,x", SEX, SCORES, X), "Class"),
    "an outcome": (file_of("Survived,Pclass,Sex,Age", BINARY, CODES, SEX, X), "Survived"),
    "words before scores": (file_of("x,avis,note", X, WORDS, CODES), "avis"),
    "0 and 1 among scores": (file_of("x,a,admis,b,y", X, SCORES, BINARY, OTHER_SCORES, Y), "admis"),
    "a type among scores": (file_of("x,a,Type of glass,y", X, SCORES, OTHER_SCORES, Y), "Type of glass"),
    "words and their copy": (file_of("x,avis,b", X, SEX, [int(sex == "male") for sex in SEX]), "avis"),
    "no header, class first": (file_of("", CODES, X, Y), "1"),
    "no header, class first and scores last": (file_of("", WORDS, SCORES, OTHER_SCORES), "1"),
    "no header, class last": (file_of("", X, BINARY, SCORES, CODES), "4"),
    "no header, words last": (file_of("", SEX, X, WORDS), "3"),
    "no header, an id first": (file_of("", SERIALS, SCORES, OTHER_SCORES, drawn([2, 4])), "4"),
}
RIVALS = {
    "words and 0 and 1": (file_of("Gender,Age,Purchased", SEX, X, BINARY), ["Gender", "Purchased"]),
    "two columns of words": (file_of("team,x,note,post", SEX, X, CODES, WORDS), ["team", "post"]),
    "species and other words": (file_of("species,x,sex", WORDS, X, SEX), ["species", "sex"]),
    "two class headings": (file_of("classe,sexe,x,survie", CODES, SEX, X, BINARY), ["classe", "survie"]),
    "codes and 0 and 1": (file_of("x,groupe,y,sexe", X, CODES, Y, BINARY), ["groupe", "sexe"]),
    "0 and 1, and scores last": (file_of("x,red,quality", X, BINARY, SCORES), ["red", "quality"]),
    "no header, codes at both ends": (file_of("", CODES, X, SCORES), ["1", "3"]),
    "no header, words and codes last": (file_of("", SEX, X, CODES), ["1", "3"]),
}


@pytest.mark.parametrize("case", LABELS)
def test_one_clear_candidate_is_the_label(case):
    data, label = LABELS[case]
    assert read_table(data).label == label == label_options(read_sheet(data))[0]


@pytest.mark.parametrize("case", RIVALS)
def test_close_rivals_are_a_question_that_lists_only_them(case):
    data, columns = RIVALS[case]
    with pytest.raises(errors.WhichLabel) as caught:
        read_table(data)
    assert caught.value.columns == columns == label_options(read_sheet(data))[: len(columns)]


@pytest.mark.parametrize(
    "data",
    [
        file_of("x,y,ville", X, Y, [f"v{n}" for n in range(ROWS)]),
        file_of("x,label", X, [f"p{n}" for n in range(ROWS)]),
        file_of("x,note,y", X, SCORES, Y),
        file_of("x,year", X, drawn([2007, 2008, 2009])),
    ],
    ids=["names", "names headed label", "one score", "years"],
)
def test_names_scores_and_years_are_no_classes(data):
    with pytest.raises(errors.NoLabel):
        read_table(data)


def test_menus_offer_only_columns_that_can_serve():
    sheet = read_sheet(file_of("x,sex,kind,note,fault", X, SEX, WORDS, SCORES, ["1O", *Y]))
    assert label_options(sheet) == ["sex", "kind", "note"]
    assert measure_options(sheet) == ["x", "sex", "note"]


IDENTIFIERS = {
    **dict.fromkeys(("User ID", "PassengerId", "userid", "#", "N° élève", "Sample code number", "Réf."), SERIALS),
    "shuffled": RANDOM.sample(range(1, ROWS + 1), ROWS),
    "filtered": RANDOM.sample(range(1000, 1500), ROWS),
    "padded": [f"{n:08}" for n in SERIALS],
    "serial": [15_000_000 + n for n in SERIALS],
    "short": [1, 2, 3, 5, 6, 7, 8, 10],
}


@pytest.mark.parametrize("heading", IDENTIFIERS)
def test_an_identifier_is_never_a_measure(heading):
    table = read_table(file_of(f"{heading},x,y,c", IDENTIFIERS[heading], X, Y, WORDS))
    assert (table.features, table.cautions) == (("x", "y"), (left_out("identifier", heading),))


def test_an_identifier_needs_no_header():
    assert read_table(file_of("", SERIALS, X, Y, WORDS)).features == ("2", "3")


@pytest.mark.parametrize(
    ("heading", "values"),
    [("population", SERIALS), ("Number of visits", SERIALS), ("acid", SERIALS), ("N", SCORES), ("t", range(1, 9))],
)
def test_a_measure_may_resemble_an_identifier(heading, values):
    assert read_table(file_of(f"{heading},x,y,c", values, X, Y, WORDS)).features == (heading, "x", "y")


@pytest.mark.parametrize(
    ("case", "rows", "caution"),
    [
        ("plant_id.csv", 10, left_out("identifier", "Plant ID")),
        ("numbered_with_gaps.csv", 24, left_out("identifier", "Numéro")),
        ("sparse_bonus.csv", 20, left_out("mostly_empty", "bonus")),
        (file_of("x,n,y,c", X, ["abc".index(w) for w in WORDS], Y, WORDS), ROWS, left_out("copy_of_label", "n")),
        (
            file_of("x,y,Ticket,c", X, Y, [n if n % 4 else f"PC {n}" for n in SERIALS], WORDS),
            ROWS,
            left_out("mixed", "Ticket"),
        ),
        (file_of("x,y,prix,c", X, Y, [f'"{n:,}"' for n in SERIALS], WORDS), ROWS, left_out("mixed", "prix")),
        ("absent_first.csv", 4, Caution("rows_left_out", {"reason": "not_data", "lines": [2], "columns": []})),
        (
            "x,y,c\n1,2,Oui\n2,3,oui\n3,4,oui\n4,5,non\n",
            4,
            Caution("classes_merged", {"label": "oui", "spellings": ["Oui"]}),
        ),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_what_changes_the_answer_is_a_caution(case, rows, caution):
    table = read_table(source(case))
    assert (len(table), len(table.features), table.cautions) == (rows, 2, (caution,))


@pytest.mark.parametrize("first", ["Alice;abs;disp;moyen", "Alice;oubli;retard;moyen", "Alice;oubli;retard;bon"])
def test_a_row_of_words_below_the_header_is_not_the_header(first):
    table = read_table(f"Qui;Maths;Sport;Avis\n{first}\nB;12;13;bon\nC;5;4;bof\nD;14;15;bon\n".encode())
    assert (table.features, table.left_out) == (("Maths", "Sport"), (2,))


def test_rows_left_out_have_one_caution_for_each_reason():
    table = read_table(b"n,x,y,c\nA,1,2,a\nB,,3,a\nC,4,5,\nD,,,b\nE,6,7,b\nSource : moi\n", label="c")
    assert [tuple(caution.facts.values()) for caution in table.cautions] == [
        ("no_measure", [3, 5], ["x", "y"]),
        ("no_label", [4], ["c"]),
        ("not_data", [7], []),
    ]


def test_an_empty_cell_between_tabs_stays_in_its_column():
    assert read_table(b"x\ty\tc\n1\t\ta\n2\t3\ta\n\t4\tb\n5\t6\tb\n").values.tolist() == [[2, 3], [5, 6]]


def test_columns_that_the_user_leaves_out_get_no_caution():
    assert read_table(CASES / "plant_id.csv", "fleurie", ["tige"]).cautions == ()


@pytest.mark.parametrize(("others", "is_class"), [("EU AS", True), ("M F", False), ("YES NO", False), ("a b", False)])
def test_na_is_a_class_only_among_abbreviations(others, is_class):
    assert ("NA" in read_table(file_of("x,c", X, [*others.split(), "NA"] * 4)).classes) == is_class


def test_two_words_count_as_0_and_1_when_asked_for():
    table = read_table(CASES / "yes_no.csv", features=["toit", "surface"])
    assert table.values[:, 0].tolist() == [1, 1, 1, 0, 0, 0]
    assert table.cautions == (Caution("words_as_numbers", {"column": "toit", "zero": "non", "one": "oui"}),)
    assert read_table(CASES / "yes_no.csv", label="type").features == ("surface",)


@pytest.mark.parametrize(
    ("text", "features"), [("surface;toit\n20;OUI\n", ["toit", "surface"]), ("oui;20\n", None), ("1;20\n", None)]
)
def test_a_second_file_is_coded_as_its_table(text, features):
    assert points_of(read_sheet(text.encode()), features, words={0: ("non", "oui")}).values.tolist() == [[1, 20]]


def test_a_third_word_is_named():
    with pytest.raises(errors.OtherWord, match=r"line 3.*'bof'"):
        points_of(read_sheet(b"t;x\noui;1\nbof;2\n"), ["t", "x"], words={0: ("non", "oui")})


def test_a_second_file_keeps_its_labels_and_may_lack_them():
    sheet = read_sheet(b"x,c\n1,NA\n2,\n3,b\n")
    assert points_of(sheet, ["x"], "c").labels == (None, None, "b")
    assert points_of(sheet, ["x"], "c", classes=["NA", "b"]).labels == ("NA", None, "b")
    assert points_of(sheet, ["x"]).labels == ()
    assert points_of(read_sheet(b"x,y,c\n1,2\n3,4\n"), ["x", "y"], "c").labels == (None, None)


@pytest.mark.parametrize(
    ("spelling", "classes", "meant"),
    [("Aa", "AA Aa aa", "Aa"), ("aa", "AA Bb", None), ("CHAT.", "chat rat", "chat"), ("1.0", "0 1", "1")],
)
def test_a_second_files_spelling_means_one_class_or_none(spelling, classes, meant):
    assert same_class(spelling, classes.split()) == meant


@pytest.mark.parametrize(
    ("text", "whole", "decimal"), [("87,000", "87000", "87"), ("87.000", "87000", "87"), ("1.125", "1125", "1.1250")]
)
def test_a_typed_value_that_may_hold_thousands_is_refused_with_both_spellings(text, whole, decimal):
    with pytest.raises(errors.AmbiguousNumber) as caught:
        parse_measure(text, 20_000, 140_000)
    assert (caught.value.whole, caught.value.decimal) == (whole, decimal)
    assert parse_measure(whole, 20_000, 140_000).value == 1000 * parse_measure(decimal, 20_000, 140_000).value


@pytest.mark.parametrize(("text", "high", "value"), [("5,125", 8, 5.125), ("1.250", 80, 1.25), ("87 000", 1e5, 87_000)])
def test_a_typed_value_with_one_plausible_reading_is_taken(text, high, value):
    assert parse_measure(text, 0, high).value == value


def test_a_tables_bounds_decide_for_its_newcomers():
    sheet = read_sheet(b"x,y\n0.5,87.000\n")
    assert points_of(sheet, bounds=([0, 20], [1, 100])).values.tolist() == [[0.5, 87]]
    with pytest.raises(errors.AmbiguousPoint):
        points_of(sheet, bounds=([0, 20_000], [1, 140_000]))


@pytest.mark.parametrize("options", [{"source": 3}, {"label": 2}, {"features": "x"}, {"features": [0]}])
def test_a_wrong_type_is_our_error(options):
    with pytest.raises(errors.WrongType):
        read_table(**{"source": b"x,c\n1,a\n2,b\n"} | options)


def test_unequal_ranges_name_the_measure_that_decides():
    facts = {"column": "prix", "span": 4100, "other": "note", "other_span": 8}
    assert unequal_ranges(read_table(CASES / "unscaled.csv")) == Caution("unequal_ranges", facts)
    assert unequal_ranges(read_table(CASES / "salary.csv")).facts["column"] == "Salary"
    assert [unequal_ranges(read_table(DATA / name)) for name in ("iris.csv", "poudlard.csv")] == [None, None]


@pytest.mark.parametrize(
    ("low", "high", "other"),
    [
        ((150, 45), (205, 130), None),  # centimetres and kilograms
        ((1.5, 45), (2.05, 130), "1"),  # metres and kilograms
        ((150, 45, 0), (205, 130, 1), None),  # and a yes or no
        ((20, 0), (90, 1), "2"),
        ((0, 0, 0), (4000, 2500, 0.03), "3"),
        ((0, 7), (5000, 7), None),
        ((0,), (5000,), None),
        ((-1e300, 0), (1e300, 1e-300), "2"),
    ],
)
def test_which_ranges_are_unequal(low, high, other):
    caution = unequal_ranges(Table.from_pairs([(low, "a"), (high, "b")]))
    assert (caution and caution.facts["other"]) == other
