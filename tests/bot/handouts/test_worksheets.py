import json
import math
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from bot.features.verdict.asking import ask
from bot.handouts.worksheets.arithmetic import decimals_for, results
from bot.handouts.worksheets.pages import key_pdf, sheet_data, worksheets_pdf
from bot.handouts.worksheets.sheets import make_sheets
from tests import reference
from tests.bot.features.test_exercise_generator import WORDS, source_from, source_of
from tests.bot.pictures.reading import (
    assert_within_margins,
    dashed,
    needs_poppler,
    numbers,
    pages_of,
)
from tests.bot.pictures.test_exercise import SOURCES


@pytest.mark.parametrize(
    ("options", "p"),
    [([], 2), (["poudlard"], 1), (["iris", "--k", 5], 2), (["--distance", "chebyshev"], "inf"), (["--k", 9], 2)],
)
def test_sheets_are_different_equally_long_and_rightly_keyed(terminal, tmp_path, options, p):
    outcome = terminal("worksheets", *options, "--seed", 1, "--json")
    sheets = json.loads(outcome.out, parse_constant=pytest.fail)
    assert [sheet["sheet"] for sheet in sheets] == [*range(1, 36)] and not [*tmp_path.glob("*.pdf")]
    assert len({(sheet["k"], len(sheet["rows"])) for sheet in sheets}) == 1
    assert len({str((sorted(row["values"] for row in each["rows"]), each["newcomer"])) for each in sheets}) == 35
    for sheet in sheets:
        assert [*sheet] == ["sheet", "rows", "newcomer", "k", "p", "neighbours", "label"] and sheet["p"] == p
        rows, order = sheet["rows"], math.inf if p == "inf" else p
        values = [row["values"] for row in rows]
        _, seated, tied_out = reference.seats(values, sheet["newcomer"], sheet["k"], order)
        assert not tied_out and not reference.seats(values, sheet["newcomer"], 1, order)[2]
        assert sheet["neighbours"] == [rows[row]["name"] for row in seated]
        assert sheet["label"] == reference.ranking([rows[row]["label"] for row in seated])[0][0]


def test_the_seed_drawn_gives_the_same_sheets_whatever_the_count(terminal):
    drawn = terminal("worksheets", "--count", 3, "--json")
    seed = re.search(r"--seed (\d+)", drawn.err)[1]
    assert terminal("worksheets", "--count", 9, "--seed", seed, "--json").json[:3] == drawn.json
    assert terminal("worksheets", "--count", 3, "--seed", "other", "--json").json != drawn.json


def test_classes_of_unequal_sizes_still_give_one_number_of_rows():
    labels = "a" * 9 + "b" * 9 + "c" * 9 + "dd" + "ee"
    source = source_from([((n * 7 % 31, n * n % 17), label) for n, label in enumerate(labels)])
    assert len({len(sheet.table) for sheet in islice(make_sheets(source, "1"), 30)}) == 1


def test_a_table_with_too_few_sheets_says_how_many_it_has(terminal, write, tmp_path):
    table = write(
        "t.csv", "x,kind\n" + "".join(f"{x},{'ab'[n % 2]}\n" for n, x in enumerate([0, 3, 4, 9, 11, 16, 17, 22]))
    )
    outcome = terminal("worksheets", table, "--seed", 1)
    assert outcome.status == 2 and "too small" in outcome.err and not [*tmp_path.glob("*.pdf")]
    found = int(re.search(r"found (\d+)", outcome.err)[1])
    assert len(terminal("worksheets", table, "--seed", 1, "--count", found, "--json").json) == found


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--count", 0], "1 to 500"),
        (["--count", 501], "1 to 500"),
        (["--count", "many"], "1 to 500"),
        (["--seed", " "], "--seed"),
        (["--k", 10], "9"),
        (["--output", "a.png"], ".pdf"),
        (["--label", "kind"], "table"),
    ],
)
def test_bad_options_are_refused(terminal, tmp_path, options, cause):
    outcome = terminal("worksheets", *options)
    assert outcome.status == 2 and cause in outcome.err and not [*tmp_path.glob("*.pdf")]


@pytest.mark.parametrize("old_key", [None, b"last week"])
def test_the_key_is_not_replaced_without_its_sheets(terminal, old_key):
    Path("a.pdf").mkdir()
    key = Path("a-key.pdf")
    if old_key:
        key.write_bytes(old_key)
    outcome = terminal("worksheets", "--count", 1, "--output", "a.pdf")
    assert outcome.status == 1 and "a.pdf" in outcome.err
    assert (key.read_bytes() if key.exists() else None) == old_key


def test_a_person_is_asked_before_the_key_is_replaced(terminal, write, monkeypatch):
    monkeypatch.setattr("bot.terminal.invocation.Invocation.has_a_person", True)
    key = write("worksheets-key.pdf", "last week")
    assert terminal("worksheets", typed="n\n").status == 2
    assert key.read_text() == "last week" and not Path("worksheets.pdf").exists()


@needs_poppler
def test_a_sheet_worked_from_its_text_alone_matches_the_key(terminal):
    seed = re.search(r"--seed (\d+)", terminal("worksheets", "--count", 2, "--lang", "fr").out)[1]
    pages, (key,) = pages_of("worksheets.pdf"), pages_of("worksheets-key.pdf", "-raw")
    assert len(pages) == 2 and seed in key and seed.encode() not in Path("worksheets.pdf").read_bytes()
    for page, answers in zip(pages, " ".join(key.split()).split("Fiche")[1:], strict=True):
        assert seed not in page and "k = 3" in page and "√((x − x★)² + (y − y★)²)" in page
        star = [*map(int, re.search(r"Nouveau ★ +\? +(\d+) +(\d+)", page).groups())]
        rows = re.findall(r"^ *([A-J]) +(rond|carré|triangle) +(\d+) +(\d+)", page, re.MULTILINE)
        squares = {name: (int(x) - star[0]) ** 2 + (int(y) - star[1]) ** 2 for name, _, x, y in rows}
        assert len(rows) == 9 and re.findall(r"([A-J]) √(\d+)", answers) == [(a, str(b)) for a, b in squares.items()]
        nearest = sorted(rows, key=lambda row: squares[row[0]])[:3]
        assert f"2. {', '.join(row[0] for row in nearest)} 3." in answers
        winner = reference.ranking([row[1] for row in nearest])[0][0]
        assert f"→ {winner} 4. {nearest[0][0]} → {nearest[0][1]}" in answers


@needs_poppler
@pytest.mark.parametrize(
    ("options", "formula"),
    [
        (["--distance", "manhattan"], "= |x − x★| + |y − y★|"),
        (["--distance", "chebyshev"], "= max(|x − x★| ; |y − y★|)"),
        (["poudlard"], "= |C − C★| + |L − L★| + |S − S★| + |M − M★|"),
    ],
)
def test_a_sheet_gives_the_formula_of_its_distance(terminal, options, formula):
    terminal("worksheets", *options, "--count", 1, "--lang", "fr")
    assert formula in pages_of("worksheets.pdf")[0]


@pytest.mark.parametrize("source", ["plane", "iris", "line"])
def test_a_sheet_has_no_colour_and_does_not_depend_on_its_answer(source):
    sheet = next(make_sheets(SOURCES[source](), "1"))
    other = replace(sheet, verdict=ask(sheet.method, sheet.table.values[0]).verdict)
    data = sheet_data(sheet, WORDS)
    assert data == sheet_data(other, WORDS) and not numbers(data["figure"]) + dashed(data["figure"])
    assert all(colour[:2] * 3 == colour for colour in re.findall("#([0-9A-F]{6})", str(data)))


def test_a_seed_gives_the_sheets_that_it_always_gave(terminal):
    for table, newcomer, neighbours in (([], [5, 7], "B"), (["poudlard"], [5, 4, 4, 8], "Dolores Ombrage")):
        (sheet,) = terminal("worksheets", *table, "--seed", 1, "--count", 1, "--json").json
        assert (sheet["newcomer"], sheet["neighbours"][0]) == (newcomer, neighbours)


@needs_poppler
def test_a_tables_text_stays_text(terminal, write):
    labels = [r"#x $\frac{a}$ *b*", "Œuf Ωμέγα ёж"]
    write("t.csv", "x,y,kind\n" + "".join(f"{n * 7 % 13},{n * n % 11},{labels[n % 2]}\n" for n in range(12)))
    assert terminal("worksheets", "t.csv", "--count", 1, "--seed", 1).status == 0
    assert all(
        label in " ".join(pages_of(file, "-raw")[0].split())
        for label in labels
        for file in ("worksheets.pdf", "worksheets-key.pdf")
    )


@pytest.mark.parametrize("p", [1, 2, 3, math.inf])
@pytest.mark.parametrize("unit", [1, 1000])
def test_the_keys_distances_are_right_and_their_rounding_keeps_the_order(p, unit):
    source = source_from([((n * 7 % 31 / unit, n * n % 17 / unit), "abc"[n % 3]) for n in range(30)])
    for sheet in islice(make_sheets(source, "1", p=p), 10):
        rows, places = sheet.table.values.tolist(), decimals_for(sheet)
        printed = [float(result.split()[-1]) for result in results(sheet, WORDS)]
        true = [reference.distance(rows, sheet.point, row, p) for row in range(len(rows))]
        assert printed == pytest.approx(true, abs=10.0**-places / 2 if places else 1e-12)
        first, second, third, fourth, *_ = sorted(printed)
        assert 0 < first < second and third < fourth


@needs_poppler
@pytest.mark.parametrize("source", SOURCES)
def test_each_sheet_takes_one_page_and_its_words_stay_within_the_margins(source):
    sheets = [*islice(make_sheets(SOURCES[source](), "1", k=5), 3)]
    pdf = worksheets_pdf(sheets, WORDS, lambda done: None)
    assert len(pages_of(pdf)) == 3
    assert_within_margins(pdf, 39)
    assert_within_margins(key_pdf(sheets, "1", None, WORDS), 39)


@needs_poppler
def test_the_key_lists_every_sheet_once():
    pages = pages_of(key_pdf([*islice(make_sheets(source_of(""), "1"), 35)], "1", None, WORDS), "-raw")
    assert re.findall(r"Sheet (\d+)", "".join(pages)) == [str(number) for number in range(1, 36)] and len(pages) <= 3
