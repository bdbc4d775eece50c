"""What is on the canvases, read from their pixels and their ticks, and what the mouse does there."""

from itertools import combinations

import pytest

from tests.bot.handouts.board.tables import built_in, dataset_of
from tests.bot.handouts.board.visit import visit

pytestmark = pytest.mark.asyncio(loop_scope="module")

ROWS = [[0, 1], [14, 2], [3, 10], [10, 5]]
FOUR = dataset_of(ROWS, "abcd")


@pytest.mark.parametrize("device", [{}, {"color_scheme": "dark"}, {"forced_colors": "active"}], ids=str)
async def test_each_dot_is_at_its_values_and_the_ink_stands_out(browser, device):
    async with visit(browser, FOUR, "point=7,5&k=1", **device) as board:
        assert await board.colours("ground", ROWS) == [*"abcd"]
        assert await board.colours("ground", [[5, 10]]) == [None]
        ink, paper = await board.page.evaluate(
            "[figure.getContext('2d').fillStyle, getComputedStyle(document.body).backgroundColor]"
        )
        assert abs(int(ink[1:3], 16) - int(paper.split("(")[1].split(",")[0])) > 150


@pytest.mark.parametrize("stretch", [1, 4])
async def test_the_outline_has_the_shape_of_the_distance(browser, stretch):
    """The neighbour is 3 away. Each outline holds one more of the probes than the one before."""
    dataset = dataset_of([[0, 0], [14, 10 * stretch], [10, 5]], "abc")
    probes = [[4.3, 5], [5.1, 6.9], [4.4, 7.6], [3.6, 5]]
    async with visit(browser, dataset) as board:
        for count, distance in enumerate(["manhattan", "euclidean", "chebyshev"], 1):
            await board.go(f"point=7,5&k=1&distance={distance}")
            inside = [pixel[3] > 0 for pixel in await board.pixels("figure", probes)]
            assert inside == [at < count for at in range(len(probes))]
            assert ("stretches" in await board.page.text_content("#hint")) == (stretch > 1)


def are_apart(a, b):
    return a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


async def test_ranks_cover_neither_each_other_nor_a_dot(browser):
    iris, count = built_in("iris"), 0
    async with visit(browser, iris) as board:
        for question in ["point=4.9,1.6&k=25", "point=1.4,0.2&k=15", "point=3,1&k=9", "point=6.5,2&k=7"]:
            await board.go(f"{question}&features=PetalLength,PetalWidth")
            boxes = [text["box"] for text in await board.texts("figure")]
            dots = [[x - 4, y - 4, x + 4, y + 4] for x, y in await board.spots(iris.table.values[:, 2:])]
            assert all(are_apart(*pair) for pair in combinations(boxes, 2))
            assert all(are_apart(box, dot) for box in boxes for dot in dots)
            count += len(boxes)
    assert count > 3


async def test_a_dash_only_stands_for_ranks_that_are_all_on_the_spot(browser):
    dataset = dataset_of([[3, 5], [3, 5], [7, 5], [3, 5], [0, 0], [10, 10]], "aabaab")
    async with visit(browser, dataset, "point=5,5&k=4") as board:
        assert [text["text"] for text in await board.texts("figure")] == ["1–2, 4", "3"]


async def test_the_newcomer_snaps_to_round_values_which_zoom_makes_finer(browser):
    async with visit(browser, FOUR, "point=7,5") as board:
        await board.drag([7, 5], [4.013, 7.987])
        assert await board.point() == [4, 8]
        for _ in range(4):
            await board.page.click("#zoom-in")
        await board.drag([4, 8], [4.021, 7.979])
        assert await board.point() == [4.02, 7.98]


async def test_rows_are_moved_added_removed_and_put_back_and_the_regions_follow(browser):
    async with visit(browser, FOUR, "point=7,5&k=1&regions=1") as board:

        async def winners():
            return [await board.page.text_content("output"), *await board.colours("areas", [[7, 5]])]

        assert await board.colours("areas", ROWS) == [*"abcd"]
        await board.page.check("[value=move]")
        await board.drag([0, 1], [6, 4])
        assert await winners() == ["a", "a"]
        assert await board.colours("ground", [[0, 1], [6, 4]]) == [None, "a"]
        await board.page.check("[value=add]")
        await board.page.select_option("#added-class", label="b")
        await board.click([7, 6])
        assert await winners() == ["b", "b"]
        await board.page.check("[value=remove]")
        await board.click([7, 6])
        assert await winners() == ["a", "a"]
        await board.page.click("#restore")
        assert await winners() == ["d", "d"]
        assert await board.colours("ground", ROWS) == [*"abcd"]


async def test_a_hidden_answer_leaves_no_trace(browser):
    traces = "[answer.outerHTML, line.outerHTML, ground.toDataURL(), figure.toDataURL(), areas.toDataURL()]"
    async with visit(browser, FOUR, "point=7,5&k=1&hidden=1") as board:
        before = await board.page.evaluate(traces)
        await board.go("point=7,5&k=3&regions=1")
        await board.page.locator("#neighbours button").first.click()
        await board.page.click("#hide")
        await board.settle()
        after = await board.page.evaluate(traces)
        assert [trace.replace(' style=""', "") for trace in after] == before
        assert not await board.page.locator("[aria-busy]").count()


async def test_a_long_table_sorted_by_class_shows_every_class(browser):
    places = [[0, 0]] * 30_000 + [[5, 8]] * 15_000 + [[10, 2]] * 5_000  # more rows than are drawn
    async with visit(browser, dataset_of(places, "a" * 30_000 + "b" * 15_000 + "c" * 5_000), "hidden=1") as board:
        assert await board.colours("ground", [[0, 0], [5, 8], [10, 2]]) == [*"abc"]
