"""The answers that the chapter prints, against the reference in exact fractions."""

import ast
import csv
import math
import re
from functools import cache
from random import Random

import pytest

from bot.features.example import NEWCOMERS
from bot.handouts.chapter import bias
from bot.handouts.chapter.lesson import lesson_on
from bot.settings.home import ROOT
from tests import reference
from tests.bot.handouts.chapter.chapters import (
    COUNT,
    NUMBER,
    chapter_of,
    further_run,
    loose,
    numbers_in,
    one_of,
    sheets_of,
    squeezed,
)
from tests.bot.pictures.reading import ENGLISH, needs_poppler

pytestmark = needs_poppler
SCORE = r"(\d+)(?: \((\d+) \w+ (\d+)\))?"


def votes_of(labels, seated):
    return reference.ranking([labels[row] for row in seated])


def votes_pattern(votes):
    return r"\W+".join(rf"{loose(label)}\W*{count}" for label, count in votes)


def test_the_courses_example(chapter):
    page, by_hand = chapter.pages("course")[1], lesson_on(chapter.method).example.table
    rows = [[row[chapter.table.features.index(name)] for name in by_hand.features] for row in chapter.rows]
    point = numbers_in(re.search(r"★ ?\((.+?)\)", page)[1])
    values = rf"((?: {NUMBER}){{{len(point)}}})"
    printed = re.findall(rf"{values} ?({one_of(chapter.labels)}) ?[|√].+?[=≈] ({NUMBER})", page)
    _, ranked, _ = reference.seats(rows, point, chapter.k + 2, chapter.p)
    assert [(numbers_in(row), squeezed(label), *numbers_in(far)) for row, label, far in printed] == [
        (
            rows[row],
            squeezed(chapter.labels[row]),
            pytest.approx(reference.distance(rows, point, row, chapter.p), abs=0.005),
        )
        for row in ranked
    ]
    votes = votes_of(chapter.labels, ranked[: chapter.k])
    for text in (page, chapter.text("guide")):
        assert squeezed(re.search(rf"\({votes_pattern(votes)}\).*?({one_of(chapter.labels)})", text)[1]) == squeezed(
            votes[0][0]
        )
    for k in (1, 3, chapter.k, 15):
        (winner, most), *others = votes_of(chapter.labels, reference.seats(rows, point, k, chapter.p)[1])
        is_tied = bool(others) and others[0][1] == most
        assert (squeezed(f"{winner}({most}/{k})") in squeezed(page)) != is_tied


def test_the_four_newcomers_are_those_of_the_data_file():
    with (ROOT / "data" / "nouveaux.csv").open(encoding="utf-8") as file:
        _, *rows = csv.reader(file)
    assert list(NEWCOMERS.items()) == [(name, tuple(map(float, values))) for name, *values in rows]
    assert all(" ".join(row) in chapter_of("hat").text("further") for row in rows)


def newcomers_of(chapter):
    pattern = rf" ({'|'.join([*NEWCOMERS, *'ABCD'])})((?: {NUMBER}){{{len(chapter.table.features)}}})"
    found = {name: numbers_in(values) for name, values in re.findall(pattern, chapter.text("further"))[:4]}
    assert len(found) == 4
    return found


@pytest.mark.parametrize("made", [("hat",), ("iris",), ("hostile",), ("hat", 4, math.inf)], ids=str)
def test_the_newcomers_and_their_other_right_answers(made):
    chapter, others_seen = chapter_of(*made), False
    for name, point in newcomers_of(chapter).items():
        seats = reference.seats(chapter.rows, point, chapter.k, chapter.p)
        votes, others = votes_of(chapter.labels, seats[1]), reference.contenders(chapter.labels, *seats)
        lead, any_class = votes[0][1] - [*votes, ("", 0)][1][1], one_of(chapter.labels)
        pattern = rf"{name} {loose(votes[0][0])} ?{votes_pattern(votes)} {lead} (–|(?:(?:{any_class})(?:, )?)+)"
        found = re.search(pattern, chapter.text("guide"))
        assert found, (name, votes)
        assert sorted(re.findall(any_class, found[1])) == others
        others_seen |= bool(others)
    assert others_seen or len(made) == 1


def test_the_model_program_counts_the_votes_that_the_guide_prints(chapter):
    printed = re.findall(r"(?m)^(\w+) -> .+? (\{['\"].*\}) \|", further_run(chapter)[0])
    assert {name: ast.literal_eval(votes) for name, votes in printed} == {
        name: dict(votes_of(chapter.table.labels, reference.seats(chapter.rows, point, chapter.k, chapter.p)[1]))
        for name, point in newcomers_of(chapter).items()
    }


def test_the_disputed_point_changes_class_on_the_table_turned_round():
    chapter = chapter_of("hat")
    printed = re.search(r"\(\d+( ?; \d+){3}\)", chapter.text("further"))[0]
    point, labels = numbers_in(printed), chapter.labels
    seats = reference.seats(chapter.rows, point, chapter.k, chapter.p)
    winner = votes_of(labels, seats[1])[0][0]
    turned = votes_of(labels[::-1], reference.seats(chapter.rows[::-1], point, chapter.k, chapter.p)[1])[0][0]
    assert winner != turned
    assert re.findall(r"(?m)^\[[\d, ]+\] -> (.+)", further_run(chapter)[0]) == [winner, turned]
    allowed = re.findall(one_of(labels), re.search(rf"{loose(printed)}(.+?)\.", chapter.text("guide"))[1])
    assert sorted(allowed) == sorted([winner, *reference.contenders(labels, *seats)])


@cache
def sizes_between(chapter, times=1, scale=False):
    """From each row to each, as whole numbers in the same order. `times` enlarges the measure that the sheet names."""
    names, sheet = chapter.table.features, chapter.text("further")
    (enlarged,) = (at for at, name in enumerate(names) if re.search(rf"[«“] ?{loose(name)} ?[»”]", sheet))
    columns = [reference.exact(column) for column in zip(*chapter.rows, strict=True)]
    columns[enlarged] = [value * times for value in columns[enlarged]]
    if scale:
        columns = [[value / span for value in column] for column in columns for span in [max(column) - min(column)]]
    unit = math.lcm(*(value.denominator for column in columns for value in column))
    rows = [[int(value * unit) for value in row] for row in zip(*columns, strict=True)]
    return [[sum(abs(x - y) ** chapter.p for x, y in zip(a, b, strict=True)) for b in rows] for a in rows]


def score(labels, sizes, k, order):
    nearest = {row: [at for at in sorted(order, key=sizes[row].__getitem__) if at != row][:k] for row in order}
    return sum(votes_of(labels, seated)[0][0] == labels[row] for row, seated in nearest.items())


def scores_in_guide(chapter):
    """For each k, then for the enlarged table and the scaled one: the sizes, k, the usual score and its bounds."""
    guide, ks = chapter.text("guide"), sorted({1, 3, 5, 7, 9, 15, chapter.k})
    table = re.search(rf"{' '.join(map(str, ks))} \w+((?: {SCORE}){{{len(ks)}}})", guide)
    after = guide[table.end() :]
    plain, enlarged = re.findall(SCORE, after[after.index("a)") :])[:2]
    scaled = re.findall(SCORE, after[after.index("b) ") :])[0]
    printed = re.findall(SCORE, table[1])
    assert plain == printed[ks.index(chapter.k)]
    cases = [(sizes_between(chapter), k) for k in ks]
    cases += [(sizes_between(chapter, 100), chapter.k), (sizes_between(chapter, 100, True), chapter.k)]
    scores = ([int(number or each[0]) for number in each] for each in (*printed, enlarged, scaled))
    return [(*case, *each) for case, each in zip(cases, scores, strict=True)]


def test_each_score_is_the_references_and_any_order_of_the_table_stays_within_its_bounds(chapter):
    chance, order = Random(0), range(len(chapter.rows))
    for sizes, k, usual, lowest, highest in scores_in_guide(chapter):
        assert usual == score(chapter.labels, sizes, k, order)
        for _ in range(5):
            assert lowest <= score(chapter.labels, sizes, k, chance.sample(order, len(order))) <= highest


def test_the_model_programs_scores_are_within_the_bounds(chapter):
    printed = map(int, re.findall(r"(?m)-> (\d+)$", further_run(chapter)[0]))
    for found, (_, k, _, lowest, highest) in zip(printed, scores_in_guide(chapter), strict=True):
        assert lowest <= found <= highest, k


def estimate(staff, point, p):
    """The neighbours' names and their mean salary, which no tie may leave open."""
    _, seated, tied_out = reference.seats([row[: len(point)] for row in staff.values()], point, 3, p)
    assert not tied_out
    names = [list(staff)[row] for row in seated]
    return ", ".join(names), sum(staff[name][-1] for name in names) / 3


def estimates(staff, p):
    points = (bias.YEARS, bias.WOMAN), (bias.YEARS, bias.MAN), (bias.YEARS,)
    return [estimate(staff, point, p) for point in points]


@pytest.mark.parametrize("p", [1, 2, 3, 10, math.inf])
def test_counting_sex_pays_the_woman_less_with_any_distance(p):
    her, him, both = estimates(bias.STAFF, p)
    assert her[1] < him[1]
    facts = bias.bias_data(p, ENGLISH)["facts"]
    assert [(facts[f"near_{case}"], float(facts[f"pay_{case}"])) for case in ("her", "him", "both")] == [her, him, both]


def test_the_salaries_of_the_guide_and_of_the_program_come_from_the_rows_on_the_sheet(chapter):
    columns = [numbers_in(each) for each in re.findall(r"(?: \d+){8}", chapter.text("further"))[-3:]]
    her, him, both = estimates(dict(zip("ABCDEFGH", zip(*columns, strict=True), strict=True)), chapter.p)
    assert re.search(".+".join(rf"{names}\D+{pay:g}" for names, pay in (her, him, both)), chapter.text("guide"))
    printed = re.findall(r"(?m)-> (\d+\.\d+)$", further_run(chapter)[0])
    assert [*map(float, printed)] == [her[1], him[1], both[1], both[1]]


@pytest.mark.parametrize("part", ["worksheets", "exam"])
def test_each_key_answers_the_rows_printed_on_its_paper(chapter, part):
    keys, sheets = re.split(r"★ ?\(", chapter.text(f"{part}_key"))[1:], sheets_of(chapter, part)
    assert len(sheets) == COUNT
    for key, (point, names, labels, rows) in zip(keys, sheets, strict=True):
        printed_point, _, key = key.partition(")")
        assert numbers_in(printed_point) == point and len(rows) > chapter.k
        column = re.match("".join(rf" ?{loose(name)} ?(?:√{NUMBER} ?[=≈] )?({NUMBER})" for name in names), key)
        distances = [reference.distance(rows, point, row, chapter.p) for row in range(len(rows))]
        assert numbers_in(" ".join(column.groups())) == pytest.approx(distances, abs=0.00501)
        seats = reference.seats(rows, point, chapter.k, chapter.p)
        (first, *_), votes = seats[1], votes_of(labels, seats[1])
        assert not seats[2] and not reference.contenders(labels, *seats)
        assert not reference.seats(rows, point, 1, chapter.p)[2]
        answers = (
            loose(",".join(names[row] for row in seats[1])),
            votes_pattern(votes) + r"\s*" + loose(f"→{votes[0][0]}"),
            loose(f"{names[first]}→{labels[first]}"),
        )
        assert re.match("".join(rf" \w[.)] ?{answer}" for answer in answers), key[column.end() :])
