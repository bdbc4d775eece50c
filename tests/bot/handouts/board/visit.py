"""A visit to a board. It knows the plane as a pupil does, from the numbers along the axes."""

from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bot.handouts.board.page import make_board
from bot.tables.method import choose_method
from bot.wording.words import words_for

RECORD_TEXTS = """
const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  this.canvas.texts = [];
  clearRect.apply(this, box);
};
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
  const size = this.measureText(text);
  const box = [x - size.actualBoundingBoxLeft, y - size.actualBoundingBoxAscent,
    x + size.actualBoundingBoxRight, y + size.actualBoundingBoxDescent];
  if (!rest.length) this.canvas.texts.push({ text, x, y, box, align: this.textAlign }); // only titles have a width
  fillText.call(this, text, x, y, ...rest);
};
"""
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
  history.replaceState(null, "", "#elsewhere");
  location.hash = hash;
})"""
PIXELS = """([id, spots]) => {
  const canvas = document.getElementById(id);
  const [box, plane] = [canvas, canvas.parentNode].map((each) => each.getBoundingClientRect());
  return spots.map(([x, y]) => [...canvas.getContext("2d").getImageData(
    (x + plane.x - box.x) * canvas.width / box.width, (y + plane.y - box.y) * canvas.height / box.height, 1, 1).data]);
}"""
FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def number(text):
    return float(text.replace(",", "."))


class Visit:
    def __init__(self, page, words):
        self.page, self.words = page, words

    async def go(self, address):
        await self.page.evaluate(GO, address)

    async def settle(self):
        await self.page.evaluate(FRAMES)

    async def read(self):
        return await self.page.evaluate(READ)

    async def point(self):
        fields = self.page.locator("[type=text]:visible")
        return [number(text) for text in await fields.evaluate_all("(all) => all.map((each) => each.value)")]

    async def texts(self, canvas):
        return await self.page.evaluate("(id) => document.getElementById(id).texts", canvas)

    async def spots(self, points):
        """Where the ticks put these points, in the plane's pixels."""
        ticks, along = await self.texts("ground"), []
        for axis, (align, way) in enumerate([("center", "x"), ("right", "y")]):
            marks = [(number(tick["text"]), tick[way]) for tick in ticks if tick["align"] == align]
            along.append(np.polyval(np.polyfit(*zip(*marks, strict=True), 1), np.array(points)[:, axis]))
        return np.transpose(along).tolist()

    async def on_screen(self, point):
        box, [(x, y)] = await self.page.locator("#figure").bounding_box(), await self.spots([point])
        return box["x"] + x, box["y"] + y

    async def pixels(self, canvas, points):
        await self.page.wait_for_selector("#areas:not([aria-busy])", state="attached")
        return await self.page.evaluate(PIXELS, [canvas, await self.spots(points)])

    async def colours(self, canvas, points):
        """The class whose colour in the legend is at each point, if there is one."""
        legend = await self.page.locator("#legend li").evaluate_all(
            "(all) => all.map((li) => [getComputedStyle(li.querySelector('path')).fill, li.textContent])"
        )
        return [dict(legend).get(f"rgb{(*pixel[:3],)}") for pixel in await self.pixels(canvas, points)]

    async def click(self, point):
        await self.page.mouse.click(*await self.on_screen(point))

    async def drag(self, start, end):
        await self.page.mouse.move(*await self.on_screen(start))
        await self.page.mouse.down()
        await self.page.mouse.move(*await self.on_screen(end), steps=3)
        await self.page.mouse.up()

    async def swipe(self, x, y, across, down):
        """With a finger, which rests before it lifts, so that the page is not flung."""
        session = await self.page.context.new_cdp_session(self.page)
        for step in [*range(7), 6]:
            touch = {"x": x + across * step / 6, "y": y + down * step / 6}
            kind = "touchMove" if step else "touchStart"
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [touch]})
        await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await self.settle()


def written(dataset, words, folder):
    file = Path(folder, "board.html")
    file.write_bytes(make_board(choose_method(dataset), words).page)
    return file


@asynccontextmanager
async def visit(browser, dataset, address="", language="en", size=(1280, 720), **device):
    """An error in the page, or a request for anything else, fails the test."""
    words, faults = words_for(language), []
    with TemporaryDirectory() as folder:
        file = written(dataset, words, folder)
        async with await browser.new_context(viewport={"width": size[0], "height": size[1]}, **device) as context:
            page = await context.new_page()
            page.set_default_timeout(10_000)
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("console", lambda message: message.type != "error" or faults.append(message.text))
            page.on("request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url))
            await page.add_init_script(RECORD_TEXTS)
            await page.goto(f"{file.as_uri()}#{address}")
            board = Visit(page, words)
            if device.get("java_script_enabled", True):
                await board.settle()
            yield board
    assert faults == []
