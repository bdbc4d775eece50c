"""Asking where two readings are plausible, and saying what changes the answer."""

import re
import shlex

RIVALS = (
    "taille,lieu de vie ($HOME),sexe,masse\n" + "1.5,île,f,3.5\n2.5,île,m,4.5\n3.5,côte,f,5.5\n4.5,côte,m,6.5\n" * 2
)


def test_the_question_prints_options_that_can_be_pasted(terminal, write):
    table = write("t.csv", RIVALS)
    outcome = terminal("evaluate", table)
    options = re.findall(r'--label (?:"[^"$]*"|\S+)', outcome.err)
    assert outcome.status == 2 and "taille" not in outcome.err
    labels = {terminal("evaluate", table, "--json", *shlex.split(option)).json["table"]["label"] for option in options}
    assert labels == {"lieu de vie ($HOME)", "sexe"}
