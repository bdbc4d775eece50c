import json
import math
import re
import shutil
import subprocess
from itertools import islice
from pathlib import Path

import pytest

from bot.features.worksheets.arithmetic import decimals_for, results
from bot.features.worksheets.key import key_pages
from bot.features.worksheets.page import sheet_page
from bot.features.worksheets.paper import BOTTOM, LEFT, RIGHT
from bot.features.worksheets.sheets import make_sheets
from tests import reference
from tests.bot.features.test_exercise_figure import SOURCES
from tests.bot.features.test_exercise_generator import WORDS, source_from, source_of

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")


def pages_of(path):
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8").split("\f")[:-1]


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
    pages, (key,) = pages_of("worksheets.pdf"), pages_of("worksheets-key.pdf")
    assert len(pages) == 2 and seed in key and seed.encode() not in Path("worksheets.pdf").read_bytes()
    for page, answers in zip(pages, " ".join(key.split()).split("Fiche")[1:], strict=True):
        assert seed not in page and "k = 3" in page and "√((x − x★)² + (y − y★)²)" in page
        star = [*map(int, re.search(r"Nouveau ★ +\? +(\d+) +(\d+)", page).groups())]
        rows = re.findall(r"^ *([A-J]) +(rouge|bleu|vert) +(\d+) +(\d+)", page, re.MULTILINE)
        squares = {name: (int(x) - star[0]) ** 2 + (int(y) - star[1]) ** 2 for name, _, x, y in rows}
        assert len(rows) == 9 and all(f"{name} : √{square} " in answers for name, square in squares.items())
        nearest = sorted(rows, key=lambda row: squares[row[0]])[:3]
        assert f"2. {' · '.join(row[0] for row in nearest)} 3." in answers
        winner = reference.ranking([row[1] for row in nearest])[0][0]
        assert f"Classe : {winner} 4. {nearest[0][0]} → {nearest[0][1]}" in answers


@needs_poppler
def test_a_tables_text_stays_text(terminal, write):
    labels = [r"$\frac{a}$ (b)", "Œuf Ωμέγα ёж"]
    write("t.csv", "x,y,kind\n" + "".join(f"{n * 7 % 13},{n * n % 11},{labels[n % 2]}\n" for n in range(12)))
    assert terminal("worksheets", "t.csv", "--count", 1, "--seed", 1).status == 0
    assert all(label in pages_of(file)[0] for label in labels for file in ("worksheets.pdf", "worksheets-key.pdf"))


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


@pytest.mark.parametrize("source", SOURCES)
def test_words_stay_within_the_margins(source):
    sheets = [*islice(make_sheets(SOURCES[source](), "1"), 12)]
    for page in [sheet_page(1, sheets[0], WORDS), *key_pages(sheets, "1", None, WORDS)]:
        assert all(
            label.left > LEFT - 2 and label.right < RIGHT + 2 and label.middle <= BOTTOM for label in page.labels
        )


def test_the_key_lists_every_sheet_once():
    pages = key_pages([*islice(make_sheets(source_of(""), "1"), 35)], "1", None, WORDS)
    titles = [label.text for page in pages for label in page.labels if label.text.startswith("Sheet")]
    assert [title.split(":")[0] for title in titles] == [f"Sheet {number}" for number in range(1, 36)]
