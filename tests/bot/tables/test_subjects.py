import pytest

OTHER_TRAITS = """Name;Courage;Ambition;Intelligence;Good;House
Ann;90;10;40;80;Gryffindor
Bob;10;95;50;10;Slytherin
Cid;20;30;95;60;Ravenclaw
Dot;40;10;30;95;Hufflepuff
Eve;85;20;45;70;Gryffindor
Fay;25;80;60;20;Slytherin
Gus;30;35;90;50;Ravenclaw
Hal;45;15;35;90;Hufflepuff
"""


def test_any_table_of_houses_gets_the_hats_voice(terminal, write):
    out = terminal("classify", write("t.csv", OTHER_TRAITS), 15, 90, 50, 15, "--k", 1, "--lang", "fr").out
    assert "🐍 Serpentard\xa0!" in out and "chez Bob" in out and "Ambition\xa0: 90" in out


def test_one_class_that_is_no_house_keeps_the_plain_voice(terminal, write):
    table = write("t.csv", OTHER_TRAITS.replace("Hufflepuff", "Durmstrang"))
    assert "All the neighbours agree on Slytherin" in terminal("classify", table, 15, 90, 50, 15, "--k", 1).out


def test_a_bare_code_reads_as_a_class(terminal, write):
    table = write("t.csv", "x,classe\n1.5,0\n2.5,0\n3.5,1\n9.5,1\n")
    out = terminal("classify", table, 2, "--k", 3, "--lang", "fr").out
    assert "Classe 0\nLa classe 0 l’emporte, mais la classe 1 n’est pas loin." in out and "2 · classe 0" in out
    assert terminal("classify", table, 2, "--k", 3, "--json").json["label"] == "0"


@pytest.mark.parametrize("names", ["longueur du pétale,largeur du pétale", "longueur_petale;Largeur pétales"])
def test_the_petals_are_found_by_their_french_names(terminal, names):
    assert terminal("evaluate", "iris", "--features", names, "--json").json["table"]["features"] == [
        "PetalLength",
        "PetalWidth",
    ]
    out = terminal("classify", "iris", "2,5 cm", "0,75", "--features", names, "--lang", "fr").out
    assert "🌸 setosa" in out and "Longueur du pétale\xa0: 2,5" in out
