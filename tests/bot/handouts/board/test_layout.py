"""What a class sees on a projector, and what a finger does on a phone."""

import pytest

from tests.bot.handouts.board.tables import built_in, whole_numbers
from tests.bot.handouts.board.visit import visit

pytestmark = pytest.mark.asyncio(loop_scope="module")

CROWDED = whole_numbers(300, 5, 5, name="{} Manchot à jugulaire des îles Sandwich")
UNSEEN = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  const at = (y) => document.elementsFromPoint((left + right) / 2, y);
  // At the edges, the next line of a tall font may lie on top.
  const isCut = ![top + 3, bottom - 3].every((y) => at(y).some((hit) => each.contains(hit)));
  return isCut || !each.contains(at((top + bottom) / 2)[0]);
}).map((each) => each.textContent || each.outerHTML)"""
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("main *")]
  .filter((each) => each.checkVisibility()).map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
OVERFLOW = "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)], ids=str)
async def test_a_projector_shows_the_whole_answer(browser, size):
    async with visit(browser, CROWDED, "point=2.5,2&k=15", "fr", size) as board:
        said = await board.read()
        assert (len(said["votes"]), len(said["tied"])) == (5, 5)
        assert await board.page.evaluate(UNSEEN, "output, #votes li, #lists tbody tr, #ties, #legend li") == []
        assert await board.page.evaluate(OVERFLOW) == [0, 0]
        assert await board.page.evaluate(SMALLEST_TEXT) >= 0.025 * size[1]
        await board.go("point=2.5,2.5&k=25")
        assert await board.page.evaluate(UNSEEN, "#votes li, #neighbours tr:last-child, #tied tr, #ties") == []


@pytest.mark.parametrize("table", ["poudlard", "iris"])
async def test_a_small_screen_keeps_the_answer_beside_each_control(browser, table):
    async with visit(browser, built_in(table), "", "fr") as board:
        for width, height in [(360, 600), (600, 360), (512, 384), (960, 540)]:
            await board.page.set_viewport_size({"width": width, "height": height})
            await board.settle()
            for control in await board.page.locator("[type=range]:visible, #figure:visible").all():
                await control.evaluate("(each) => each.scrollIntoView({ block: 'end' })")
                assert await board.page.evaluate(UNSEEN, "output") == [], width
            assert (await board.page.evaluate(OVERFLOW))[0] == 0, width


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)], ids=str)
async def test_the_browsers_zoom_enlarges_the_text_and_keeps_the_answer_in_view(browser, size):
    async with visit(browser, built_in("poudlard"), "", "fr", size) as board:
        before = await board.page.evaluate(SMALLEST_TEXT)
        session = await board.page.context.new_cdp_session(board.page)
        zoomed = {"width": size[0] // 2, "height": size[1] // 2, "deviceScaleFactor": 2, "mobile": False}
        await session.send("Emulation.setDeviceMetricsOverride", zoomed)
        await board.settle()
        assert await board.page.evaluate(SMALLEST_TEXT) >= before
        await board.page.locator("#k").evaluate("(each) => each.scrollIntoView({ block: 'center' })")
        assert await board.page.evaluate(UNSEEN, "output, #k") == []
        assert (await board.page.evaluate(OVERFLOW))[0] == 0


@pytest.mark.parametrize("share", [0.2, 0.78], ids=["track", "thumb"])
async def test_a_swipe_on_a_slider_scrolls_and_only_a_drag_or_a_tap_moves_it(browser, share):
    async with visit(browser, built_in("poudlard"), "point=8,6,6,6", size=(360, 600), has_touch=True) as board:
        slider = board.page.locator("#sliders [type=range]").first
        box = await slider.bounding_box()
        x, y = box["x"] + share * box["width"], box["y"] + box["height"] / 2
        await board.swipe(x, y, 0, 90)  # at the top already, so nothing moves
        assert (await board.point())[0] == 8
        await board.swipe(x, y, box["width"] * (0.5 - share), 0)
        assert (await board.point())[0] == 5
        await board.page.touchscreen.tap(box["x"] + box["width"] - 3, y)
        assert (await board.point())[0] == 10
        await board.swipe(x, y, 4, -90)
        assert [(await board.point())[0], await slider.input_value()] == [10, "10"]
        assert await board.page.evaluate("scrollY") > 0


async def test_a_swipe_on_the_plane_scrolls_and_only_a_drag_or_a_tap_moves_the_star(browser):
    async with visit(browser, whole_numbers(30, 11, 2), "point=2,2", size=(360, 600), has_touch=True) as board:
        start, end = await board.on_screen([2, 2]), await board.on_screen([6, 2])
        await board.swipe(*start, end[0] - start[0], 0)
        assert await board.point() == [6, 2]
        await board.page.touchscreen.tap(*await board.on_screen([2, 8]))
        assert await board.point() == [2, 8]
        await board.swipe(*await board.on_screen([4, 2]), 0, 60)
        assert await board.point() == [2, 8]
        await board.swipe(*await board.on_screen([4, 2]), 110, 0)
        assert (await board.point())[0] > 6
        moved = await board.point()
        await board.swipe(*await board.on_screen([2, 5]), 3, -90)
        assert await board.point() == moved
        assert await board.page.evaluate("scrollY") > 0
