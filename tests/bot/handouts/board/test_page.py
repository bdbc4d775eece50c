"""What the page says, and what its controls and its address do."""

import math
from dataclasses import replace
from random import Random

import pytest

from bot.tables.dataset import narrowed
from tests.bot.handouts.board.tables import birds, built_in, dataset_of, expected, whole_numbers
from tests.bot.handouts.board.visit import visit

pytestmark = pytest.mark.asyncio(loop_scope="module")

ORDERS = {"manhattan": 1, "euclidean": 2, "chebyshev": math.inf}


@pytest.mark.parametrize(
    ("table", "language"), [("poudlard", "fr"), ("poudlard", "en"), ("iris", "fr"), ("codes", "en")]
)
async def test_the_page_gives_the_products_answers(browser, table, language):
    whole = whole_numbers(300, 4, 5, name="{}") if table == "codes" else built_in(table)
    random, verdicts, every = Random(2), [], range(len(whole.table.features))
    async with visit(browser, whole, language=language) as board:
        for turn in range(24):
            places = tuple(every if table == "poudlard" and turn % 2 else sorted(random.sample(every, 2)))
            dataset = narrowed(whole, places)
            point = [random.choice(column.tolist()) for column in dataset.table.columns]
            k, distance, scale = random.randint(1, 25), random.choice([*ORDERS]), int(turn % 3 == 0)
            question = f"point={','.join(map(str, point))}&k={k}&distance={distance}&scale={scale}"
            await board.go(f"{question}&features={','.join(dataset.table.features)}")
            verdict, said = expected(dataset, point, k, ORDERS[distance], board.words, bool(scale))
            assert await board.read() == said, question
            verdicts.append(verdict)
    assert any(each.tied_out for each in verdicts)


async def test_a_value_is_typed_with_a_comma_or_a_point_and_nonsense_is_said(browser):
    table = whole_numbers(30, 11, 3)
    async with visit(browser, table, "point=8,6&k=7&distance=manhattan", "fr") as board:
        field = board.page.locator("#pair [type=text]").first
        for text, value in [("7,5", 7.5), ("2.05", 2.05), ("-3", -3), ("abc", -3)]:
            await field.clear()
            await field.press_sequentially(text)
            await field.press("Enter")
            assert await board.point() == [value, 6]
            assert await board.read() == expected(table, [value, 6], 7, 1, board.words)[1]
            assert bool(await board.page.text_content("#notice")) == (text == "abc")
        await board.page.wait_for_url("**/*#point=-3,6&k=7&distance=manhattan")


async def test_the_hats_sliders_reach_the_tables_own_scores(browser):
    hat = built_in("poudlard")
    values = hat.table.values.copy()
    values[0, :2] = 11, 7.5
    table = dataset_of(values, hat.table.labels, features=hat.table.features).table
    async with visit(browser, replace(hat, table=table), "point=8,7,6,6") as board:
        await board.page.locator("#sliders [type=range]").nth(0).press("End")
        await board.page.locator("#sliders [type=range]").nth(1).press("ArrowRight")
        assert await board.point() == [11, 7.5, 6, 6]


async def test_measures_are_chosen_in_the_page(browser):
    iris = built_in("iris")
    async with visit(browser, iris, "k=5&distance=euclidean") as board:
        for axis in (0, 1):
            await board.page.locator("#pair select").nth(axis).select_option(index=axis)
        assert await board.read() == expected(narrowed(iris, (0, 1)), await board.point(), 5, 2, board.words)[1]
        await board.page.wait_for_url("**/*features=SepalLength,SepalWidth")


async def test_one_click_shows_why_scaling_matters(browser):
    async with visit(browser, birds()) as board:
        before = await board.page.text_content("output")
        await board.page.click("#scale")
        assert await board.page.text_content("output") != before


async def test_a_neighbours_distance_is_worked_out(browser):
    async with visit(browser, dataset_of([[-1, 0], [9, 20]], "ab")) as board:
        for question, working in [
            ("distance=manhattan", "|2−(−1)| + |4−0| = 7"),
            ("distance=euclidean", "√((2−(−1))² + (4−0)²) = 5"),
            ("distance=chebyshev", "max(|2−(−1)|, |4−0|) = 4"),
            ("distance=manhattan&scale=1", "|2−(−1)|/10 + |4−0|/20 = 0.5"),
            ("distance=euclidean&scale=1", "√(((2−(−1))/10)² + ((4−0)/20)²) ≈ 0.3606"),
        ]:
            await board.go(f"point=2,4&k=1&{question}")
            await board.page.click("#neighbours button")
            assert (await board.page.text_content(".worked")).split() == working.split()


async def test_distances_look_tied_only_when_they_are(browser):
    async with visit(browser, dataset_of([[0, 0], [0, 9], [2000, 40]], "aab"), "point=1000,0&k=3&distance=2") as board:
        assert await board.page.locator(".length").all_text_contents() == ["1000", "≈\xa01000.04", "≈\xa01001"]
    async with visit(browser, dataset_of([[48.856601], [48.856603]], "ab"), "point=48.856602&k=2") as board:
        assert await board.page.locator(".length").all_text_contents() == ["0.000001", "0.000001"]


async def test_old_and_garbled_addresses_keep_the_answer_hidden(browser):
    hat = built_in("poudlard")
    async with visit(browser, hat) as board:
        for ending in ["hidden=1", "hidden=1.", "hidden=true", "hidden=1)."]:
            await board.go(f"point=8,6,6,6&k=7&distance=manhattan&regions=1&{ending}")
            assert not any((await board.read()).values())
            assert not await board.page.text_content("#notice")
            await board.page.click("#hide")
            assert await board.read() == expected(hat, [8, 6, 6, 6], 7, 1, board.words)[1]
        for address in ["point=1", "point=,", "point=a,%", "k=0", "k=99", "k=2.5", "distance=far", "features=a,b"]:
            await board.go(address)
            assert await board.page.is_visible("#notice"), address
            assert await board.page.text_content("output")


async def test_with_no_script_the_page_shows_its_table(browser):
    async with visit(browser, built_in("iris"), java_script_enabled=False) as board:
        assert await board.page.get_by_text("Download the file").is_visible()
        assert await board.page.locator("tr:visible").count() == 151


@pytest.mark.parametrize("has_script", [True, False])
async def test_a_tables_text_stays_text_and_nothing_is_stored(browser, has_script):
    texts = ("</script><i>$title {x}", "<img src=x onerror=alert(1)>")
    dataset = dataset_of([[0, 0], [1, 1]], texts, texts, texts, source=texts[1])
    async with visit(browser, dataset, "point=0,0&k=1", java_script_enabled=has_script) as board:
        assert await board.page.locator("img, i").count() == 0
        assert texts[0] in await board.page.inner_text("body")
        assert await board.page.context.storage_state() == {"cookies": [], "origins": []}
        assert await board.page.evaluate("sessionStorage.length") == 0


EXTREMES = {
    "huge": dataset_of([[1e290, -1e290], [-1e290, 1e-290], [0, 5]], "aba"),
    "constant": dataset_of([[1, 5], [2, 5], [3, 5]], "aba"),
    "one measure": dataset_of([[1], [2], [4]], "aba"),
    "a class a row": dataset_of([[at, at % 7] for at in range(40)], [f"c{at}" for at in range(40)]),
}


@pytest.mark.parametrize("name", EXTREMES)
async def test_an_extreme_table_raises_no_error(browser, name):
    async with visit(browser, EXTREMES[name], "regions=1") as board:
        for button in await board.page.locator("#scale, #zoom-in:visible, #figure:visible").all():
            await button.click()
            assert await board.page.text_content("output")
            assert "NaN" not in await board.page.inner_text("main")
