"""The page in a real browser. Playwright's async API leaves no event loop behind for the other tests."""

import math
import shutil
from random import Random

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from bot.handouts.board.export import make_board
from bot.tables.method import choose_method
from bot.wording.words import words_for
from tests.bot.handouts.board.tables import built_in, dataset_of, expected, whole_numbers

CHROMIUM = shutil.which("chromium")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="the board is not tested in a browser: there is no chromium on PATH"),
    pytest.mark.asyncio(loop_scope="module"),
]

READ = """() => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
  const counts = texts("#votes .count").map(Number);
  return {
    winner: texts("output").join("|"), line: texts("#line")[0], hesitation: texts("#hesitation")[0],
    votes: texts("#votes .kind").map((name, at) => [name, counts[at]]),
    neighbours: texts("#neighbours .name"), tied: texts("#tied .name"), ties: texts("#ties")[0],
  };
}"""
GO = """(hash) => new Promise((done) => {
  addEventListener("hashchange", () => done(), { once: true });
  location.hash = hash;
})"""
PIXELS = "(id) => document.getElementById(id).toDataURL()"


class Visit:
    def __init__(self, page, made, words):
        self.page, self.made, self.words = page, made, words

    async def go(self, address):
        await self.page.evaluate(GO, address)

    async def numbers(self, selector):
        texts = await self.page.locator(selector).all_text_contents()
        return [float(text.replace(",", ".").lstrip("≈ ")) for text in texts]

    async def point(self):
        return await self.numbers("#measures b")

    async def check(self):
        """The answer on the page is the product's, for the values on the page. It returns the verdict."""
        *point, k = await self.numbers(".slider b")
        name = await self.page.locator("#distances :checked + span").text_content()
        p = {"Man": 1, "Euc": 2, "Che": math.inf, "Min": self.made.method.p}[name[:3]]
        verdict, said = expected(self.made.method.dataset, point, int(k), p, self.words)
        assert await self.page.evaluate(READ) == said
        lengths = await self.numbers("#neighbours .length")
        assert lengths == pytest.approx([each.distance for each in verdict.neighbours], rel=1e-3)
        return verdict


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield launched
        await launched.close()


@pytest_asyncio.fixture(loop_scope="module")
async def visit(browser, tmp_path):
    """Opens a board. An error in the page, or a request for anything else, fails the test."""
    file, faults, pages = tmp_path / "board.html", [], []

    async def visit(dataset, address="", language="en", p=None, **device):
        words = words_for(language)
        made = make_board(choose_method(dataset, p=p), words)
        file.write_bytes(made.page)
        pages.append(page := await browser.new_page(**device))
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type != "error" or faults.append(message))
        page.on("request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url))
        await page.goto(f"{file.as_uri()}#{address}")
        await page.wait_for_selector("main")
        return Visit(page, made, words)

    yield visit
    for page in pages:
        await page.close()
    assert faults == []


@pytest.mark.parametrize(
    ("table", "language", "p"), [("poudlard", "fr", 1), ("iris", "en", 3), ("copies", "en", math.inf)]
)
async def test_the_page_gives_the_products_answers(visit, table, language, p):
    board = await visit(whole_numbers(900, 4, 5) if table == "copies" else built_in(table), "", language, p)
    random, verdicts = Random(2), []
    for _ in range(40):
        point, k = [random.choice(axis) for axis in board.made.grid.axes], random.randint(1, 25)
        distance = random.choice(["manhattan", "euclidean", {3: "3", math.inf: "chebyshev"}.get(p, "1")])
        await board.go(f"point={','.join(map(str, point))}&k={k}&distance={distance}")
        assert await board.numbers(".slider b") == [*point, k]
        verdicts.append(await board.check())
    assert any(each.tied_out for each in verdicts) and any(each.contenders for each in verdicts)


async def test_the_hat_works_by_keyboard_on_a_phone_and_keeps_its_state_in_the_address(visit):
    board = await visit(built_in("poudlard"), "point=8,6,6,6&k=7", viewport={"width": 390, "height": 844})
    assert await board.page.locator("output").text_content() == "Gryffindor"
    for key in ["Tab", "Home", "Tab", "Tab", "End", "Tab", "Tab", "ArrowRight", "Tab", "ArrowRight"]:
        await board.page.keyboard.press(key)
    assert await board.page.evaluate("location.hash") == "#point=0,6,10,6&k=8&distance=euclidean"
    await board.check()
    assert await board.page.evaluate("document.documentElement.scrollWidth") == 390
    assert await board.page.evaluate("[localStorage.length, sessionStorage.length, document.cookie]") == [0, 0, ""]


async def test_the_newcomer_follows_the_mouse_a_finger_and_the_arrows_on_equal_scales(visit):
    board = await visit(built_in("points"), has_touch=True)
    mouse, box = board.page.mouse, await board.page.locator("#figure").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await mouse.move(x, y)
    await mouse.down()
    start = await board.point()
    await mouse.move(x + 120, y - 120, steps=3)
    across, up = (end - begin for begin, end in zip(start, await board.point(), strict=True))
    assert across > 1 and up == pytest.approx(across, abs=0.06)
    await mouse.up()
    await board.check()

    await board.page.touchscreen.tap(x, y)
    assert await board.point() == start
    await board.page.locator("#figure").press("Shift+ArrowLeft")
    assert await board.point() == pytest.approx([start[0] - 0.5, start[1]])
    await board.check()
    moved = await board.point()
    await board.page.reload()
    await board.page.wait_for_selector("main")
    assert await board.point() == moved


async def test_an_address_that_the_board_lacks_is_said_and_replaced(visit):
    board = await visit(built_in("points"), "point=2,2")
    assert not await board.page.locator("#notice").is_visible()
    for address in ["point=2.013,99", "point=1", "point=,", "point=a,%", "k=0", "k=7", "k=2.5", "distance=chebyshev"]:
        await board.go(address)
        assert await board.page.locator("#notice").is_visible(), address
        await board.check()
        x, y = await board.point()
        assert (await board.page.evaluate("location.hash")).startswith(f"#point={x:g},{y:g}&")


async def test_a_hidden_answer_leaves_no_trace_until_it_is_revealed(visit):
    board = await visit(built_in("iris"), "point=4.9,1.6&k=1&hidden=1")
    page = board.page
    ground, figure = await page.evaluate(PIXELS, "ground"), await page.evaluate(PIXELS, "figure")
    await board.go("point=4.9,1.6&k=9&regions=1")
    assert await page.evaluate(PIXELS, "ground") != ground
    await page.click("#hide")
    assert not any((await page.evaluate(READ)).values())
    assert [await page.evaluate(PIXELS, name) for name in ("ground", "figure")] == [ground, figure]
    assert "#" not in (await page.locator("#verdict").get_attribute("style") or "")
    await page.get_by_role("button", name="Reveal").click()
    await board.check()


async def test_a_region_has_the_colour_of_the_class_that_wins_there(visit):
    board = await visit(dataset_of([[0, 0], [10, 10], [10, 0]], ["red", "blue", "green"]), "k=1&regions=1")
    colour_at = "([x, y]) => [...document.getElementById('ground').getContext('2d').getImageData(x, y, 1, 1).data]"
    box, seen = await board.page.locator("#figure").bounding_box(), set()
    for dx, dy in [(-90, 70), (90, -110), (110, 70)]:
        x, y = box["width"] / 2 + dx, box["height"] / 2 + dy
        await board.page.mouse.click(box["x"] + x, box["y"] + y)
        *channels, _ = await board.page.evaluate(colour_at, [x, y])
        seen.add(winner := (await board.check()).label)
        assert channels.index(max(channels)) == ["red", "green", "blue"].index(winner)
    assert len(seen) == 3


async def test_distances_that_differ_do_not_look_tied(visit):
    board = await visit(dataset_of([[0, 0], [0, 9], [2000, 40]], "aab"), "point=1000,0&k=3")
    assert await board.page.locator(".length").all_text_contents() == ["1000", "≈ 1000.04", "≈ 1001"]


async def test_a_tables_text_stays_text(visit):
    texts = ("</script><i>$k {x}", "<img src=x onerror=alert(1)>")
    board = await visit(dataset_of([[0, 0], [1, 1]], texts, texts, texts, source=texts[1]))
    await board.check()
    assert await board.page.locator("#measures span").all_text_contents() == [*texts]
    assert await board.page.locator("img, i").count() == 0


async def test_distances_that_tie_look_tied_though_their_floats_differ(visit):
    board = await visit(dataset_of([[48.856601], [48.856603], [48.856609]], "aba"))
    await board.go("point=48.856602&k=3&distance=manhattan")
    assert await board.point() == [48.856602]
    assert await board.page.locator(".length").all_text_contents() == ["0.000001", "0.000001", "0.000007"]
