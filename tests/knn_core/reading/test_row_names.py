from pathlib import Path

import pytest

from knn_core import errors, read_table


def test_the_first_column_of_write_table_is_no_measure():
    table = read_table(Path(__file__).parent / "cases/r_row_names.txt")
    assert (len(table), table.features, table.label) == (8, ("longueur", "largeur"), "arbre")
    assert table.values[0].tolist() == [4, 7]


@pytest.mark.parametrize(
    "text",
    [
        '"x","y","kind"\n"12",4,7,"a"\n"3",5,8,"a"\n"40",9,2,"b"\n',
        '"x" "y" "kind"\n"Mazda RX4" 4 7 "a"\n"Fiat 128" 5 8 "a"\n"Valiant" 9 2 "b"\n',
        "x\ty\tkind\n1\t4\t7\ta\n2\t5\t8\ta\n3\t9\t2\tb\n",
        "x y kind\n1 4 7 a\n2 5 8 a\n3 9 2 b\n",
    ],
)
def test_row_names_are_quoted_or_counted(text):
    table = read_table(text.encode())
    assert (table.features, table.label, table.values[0].tolist()) == (("x", "y"), "kind", [4, 7])


@pytest.mark.parametrize(
    "text", ["x,kind\n1,5,a\n2,5,a\n3,5,b\n", "x\ty\n4\t7\ta\n5\t8\ta\n9\t2\tb\n", '"name","x"\n"A",4,"a"\n"B",5,"a"\n']
)
def test_a_forgotten_heading_or_a_decimal_comma_is_still_an_error(text):
    with pytest.raises(errors.ExtraCells):
        read_table(text.encode())
