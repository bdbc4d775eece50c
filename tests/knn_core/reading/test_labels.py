"""What is a class, and what only looks like one."""

from pathlib import Path

import pytest

from knn_core import Table, errors, read_table
from knn_core.reading.choosing import label_options
from knn_core.reading.sheet import read_sheet

CASES = Path(__file__).parent / "cases"


def labelled(labels):
    return "\n".join(["x;target", *(f"{at}.5;{label}" for at, label in enumerate(labels))]).encode()


def test_sodium_is_a_class_and_a_heading_but_na_is_a_gap():
    table = read_table(CASES / "sodium.csv")
    assert (len(table), table.classes, table.cautions) == (7, ("Na", "Cl", "Fe"), ())
    assert read_table(labelled(["Na", "Na", "NA", "Cl", "Cl"])).labels == ("Na", "Na", "Cl", "Cl")
    assert read_table(b"Na;verre\n13,5;a\n12,5;a\n14,5;b\n").features == ("Na",)


def test_rents_are_refused_as_a_label_and_not_offered():
    with pytest.raises(errors.QuantityAsLabel, match="loyer"):
        read_table(CASES / "rents.csv", label="loyer")
    assert "loyer" not in label_options(read_sheet(CASES / "rents.csv"))
    assert Table.from_pairs([((rent,), rent) for rent in range(400, 900, 7)]).labels[0] == 400


@pytest.mark.parametrize(
    "labels",
    [
        [f"{rent} €" for rent in (419, 622, 761, 294, 538)],
        [f"${thousands},250.50" for thousands in range(20, 50)],
        [*range(20_000, 50_000, 1000)] * 3,
        [centimetres / 100 for centimetres in range(150, 190)] * 50,
    ],
)
def test_quantities_are_refused(labels):
    with pytest.raises(errors.QuantityAsLabel):
        read_table(labelled(labels), label="target")


@pytest.mark.parametrize(
    "labels",
    [
        range(21),
        [8.5, 12, 13.25, 19.5, 7],
        [2007, 2008, 2009, 2010] * 2,
        [*range(1, 27)] * 2,
        [*range(75_001, 75_021)] * 20,
        [100, 200],
    ],
)
def test_marks_and_codes_stay_classes(labels):
    assert len(read_table(labelled(labels), label="target").classes) == len(set(labels))
