"""The page's knn.js and regions.js give the answers of knn_core, in a real browser."""

import json
import math
import re
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest
import pytest_asyncio

from knn_core import Classifier, Table, minkowski, read_table, ties

pytestmark = pytest.mark.asyncio(loop_scope="module")

ROOT = Path(__file__).parents[4]
RULES = {
    "shortDigits": ties.SHORT_DIGITS,
    "tolerance": ties.TOLERANCE,
    "dust": ties.DUST,
    "tidyDigits": ties.TIDY_DIGITS,
}
METHODS = [(p, scale) for p in (1, 2, math.inf, 3, 1.5) for scale in (False, True)]

# Each kind of table writes a whole number of steps, on a measure, in its own way.
KINDS = {
    "whole": lambda step, measure: step,
    "tenths": lambda step, measure: step / 10,
    "dusty": lambda step, measure: step * 0.1 + 0.2,
    "gps": lambda step, measure: (4885661 + step) / 100000,
    "offset": lambda step, measure: (10000001 + step) / 10,
    "short offset": lambda step, measure: (step - 999900) / 1000,
    "thirds": lambda step, measure: step / 3,
    "huge": lambda step, measure: float(f"{step}e290"),
    "tiny": lambda step, measure: float(f"{step}e-290"),
    "constant": lambda step, measure: 0.7 if measure == 0 else step / 10,
    "lopsided": lambda step, measure: float(f"{step}e{-4 if measure % 2 else 4}"),
    "long": lambda step, measure: math.sin(step + measure),
}

# JSON text crosses to the browser much faster than objects do.
CLASSIFY = """([text, rules]) => JSON.stringify(JSON.parse(text).map(({ rows, p, scale, questions }) => {
  const space = spaceOf(rows, p ?? Infinity, scale, rules);
  const numbered = ({ row, distance }) => [rows.indexOf(row) + 1, distance];
  return questions.map(([point, k]) => {
    const found = classify(space, point, k);
    return { ...found, neighbours: found.neighbours.map(numbered), tiedOut: found.tiedOut.map(numbered) };
  });
}))"""
REGIONS = """([text, rules]) => {
  const { rows, p, scale, k, columns, lines, corner, cell } = JSON.parse(text);
  const pointAt = (column, line) => [corner[0] + column * cell[0], corner[1] + line * cell[1]];
  const blocks = [...regions(spaceOf(rows, p ?? Infinity, scale, rules), k, columns, lines, pointAt)];
  return JSON.stringify(blocks.filter(Boolean));
}"""


def script():
    """Both modules in one scope, as the page has them."""
    text = "\n".join((ROOT / "bot/handouts/board" / name).read_text("utf-8") for name in ("knn.js", "regions.js"))
    return '"use strict";\n' + re.sub(r"^import .*$|^export ", "", text, flags=re.MULTILINE)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def page(browser):
    page = await browser.new_page()
    await page.add_script_tag(content=script())
    return page


def table_of(points, random, classes=3):
    return Table.from_pairs([(point, f"class {random.randrange(classes)}") for point in points])


def classes_of(table):
    return sorted(set(table.labels))


def sent(table, p, scale, **more):
    classes, values = classes_of(table), table.values.tolist()
    rows = [{"values": row, "label": classes.index(label)} for row, label in zip(values, table.labels, strict=True)]
    return {"rows": rows, "p": None if p == math.inf else p, "scale": scale, **more}


def questions_on(table, random, points=()):
    """Each (point, k): the points given, then on a row, between two rows and far outside."""
    a, b = random.choices(table.values.tolist(), k=2)
    between = [(x + y) / 2 for x, y in zip(a, b, strict=True)]
    far = [float(f"{(x or y) * random.choice([1, -30, 1e3, 1e7]):.3g}") for x, y in zip(a, b, strict=True)]
    return [(point, random.randint(1, min(25, len(table)))) for point in [*points, a, between, far]]


def seeded_case(kind, p, scale, random):
    measures, steps = random.choice([1, 2, 2, 2, 3, 8]), random.choice([2, 4, 9])

    def point():
        return [KINDS[kind](random.randint(-steps, steps), measure) for measure in range(measures)]

    table = table_of([point() for _ in range(random.choice([2, 8, 30, 60]))], random, random.randint(2, 5))
    return table, p, scale, questions_on(table, random, [point(), point()])


def check_verdict(found, verdict, classes, case):
    listed, expected = found["neighbours"] + found["tiedOut"], verdict.neighbours + verdict.tied_out
    assert [row for row, _ in found["neighbours"]] == [each.row for each in verdict.neighbours], case
    assert [row for row, _ in found["tiedOut"]] == [each.row for each in verdict.tied_out], case
    assert [far for _, far in listed] == pytest.approx([each.distance for each in expected], rel=1e-11, abs=0), case
    assert all(far == found["neighbours"][-1][1] for _, far in found["tiedOut"]), case
    assert [(classes[label], count) for label, count in found["votes"]] == list(verdict.votes.items()), case
    assert found["margin"] == verdict.margin, case
    assert sorted(classes[label] for label in found["contenders"]) == verdict.contenders, case


async def compare(page, cases):
    """Checks every question of every (table, p, scale, questions), and counts the hard verdicts."""
    text = json.dumps([sent(table, p, scale, questions=questions) for table, p, scale, questions in cases])
    answers, seen = json.loads(await page.evaluate(CLASSIFY, [text, RULES])), Counter()
    for (table, p, scale, questions), founds in zip(cases, answers, strict=True):
        for (point, k), found in zip(questions, founds, strict=True):
            verdict = Classifier(table, k, minkowski(p), scale).classify(point)
            check_verdict(found, verdict, classes_of(table), f"{p=} {scale=} {point=} {k=}")
            seen.update(ties=bool(verdict.tied_out), contenders=bool(verdict.contenders), draws=not verdict.margin)
    return seen


@pytest.mark.parametrize("kind", KINDS)
async def test_verdicts_are_those_of_knn_core(page, kind):
    random = Random(kind)
    seen = await compare(page, [seeded_case(kind, p, scale, random) for p, scale in METHODS * 4])
    assert min(seen["ties"], seen["contenders"], seen["draws"]) >= 3


@pytest.mark.parametrize("name", ["poudlard.csv", "iris.csv"])
async def test_verdicts_on_the_shipped_tables(page, name):
    random, table, cases = Random(name), read_table(ROOT / "data" / name), []
    for p, scale in METHODS:
        every_k = [(random.choice(table.values.tolist()), k) for k in range(1, 26)]
        cases.append((table, p, scale, every_k + questions_on(table, random)))
    seen = await compare(page, cases)
    assert seen["ties"] and seen["contenders"]


@pytest.mark.parametrize(("last", "tied"), [(900000, 0), (900000.5, 1)])
async def test_one_long_value_anywhere_makes_close_distances_tie(page, last, tied):
    table = Table.from_pairs([((1000, 0.0001), "a"), ((1000, 0), "b"), ((last, 0), "b")])
    assert (await compare(page, [(table, 2, False, [([0, 0], 1)])]))["ties"] == tied


async def test_a_table_of_one_row(page):
    table = Table.from_pairs([((1.5, 2), "a")])
    await compare(page, [(table, p, scale, [([1.5, 2], 1), ([0, 0], 1)]) for p, scale in METHODS])


async def test_a_hundred_thousand_copies_all_tie(page):
    counted = """(rules) => {
      const rows = Array.from({ length: 100000 }, (_, at) => ({ values: [at % 2 ? 0.1 : 0.3, 1], label: at % 2 }));
      const { tiedOut, votes, contenders } = classify(spaceOf(rows, 2, false, rules), [0.2, 1], 5);
      return [tiedOut.length, votes, contenders];
    }"""
    assert await page.evaluate(counted, RULES) == [99995, [[0, 3], [1, 2]], [1]]


async def test_spans_are_the_ranges_as_written(page):
    rows = [{"values": [0.1, 7], "label": 0}, {"values": [0.3, 7], "label": 1}]
    spans = "([rows, rules]) => [true, false].map((isScaled) => spaceOf(rows, 2, isScaled, rules).spans)"
    assert await page.evaluate(spans, [rows, RULES]) == [[0.2, 0], None]


async def wrong_cells(page, table, p, scale, k, columns=37, lines=29):
    """Checks that the blocks tile the grid, and counts the cells whose label is not the one predicted."""
    low, high = table.bounds
    side = np.where(high > low, high - low, 1)
    corner = [low[0] - side[0] / math.pi, high[1] + side[1] / math.e]  # so that no centre is on a border
    cell = [side[0] * math.sqrt(3) / columns, -side[1] * math.sqrt(2.9) / lines]
    text = json.dumps(sent(table, p, scale, k=k, columns=columns, lines=lines, corner=corner, cell=cell))
    labels, coats = np.zeros((lines, columns), int), np.zeros((lines, columns), int)
    for block in json.loads(await page.evaluate(REGIONS, [text, RULES])):
        cells = np.s_[
            block["line"] : block["line"] + block["height"], block["column"] : block["column"] + block["width"]
        ]
        assert coats[cells].size == block["width"] * block["height"] > 0
        labels[cells] = block["label"]
        coats[cells] += 1
    assert (coats == 1).all()

    centres = [corner + (np.array([column, line]) + 0.5) * cell for line, column in np.ndindex(lines, columns)]
    predicted = Classifier(table, k, minkowski(p), scale).predict(np.array(centres))
    return int((np.array(classes_of(table))[labels.ravel()] != predicted).sum())


PLANES = {
    "scattered": lambda random: (random.random(), random.random()),
    "copies": lambda random: (random.randrange(4), random.randrange(4)),
    "lopsided": lambda random: (random.random() * 1000, random.random()),
    "constant": lambda random: (random.random(), 5),
    "huge": lambda random: (random.random() * 1e290, random.random() * 1e290),
}


@pytest.mark.parametrize("kind", PLANES)
async def test_regions_tile_the_grid_with_the_predicted_labels(page, kind):
    random = Random(kind)
    for p, scale in METHODS:
        table = table_of([PLANES[kind](random) for _ in range(random.choice([25, 120]))], random)
        k = random.choice([1, 2, 5, 12, 25])
        assert await wrong_cells(page, table, p, scale, k) == 0, f"{p=} {scale=} {k=}"
