"""The bot as a real process, under load from the loopback Discord, which shares the machine with it."""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Iterable
from typing import Any

import psutil

from benchmarks.terminal import table_text
from benchmarks.timing import show
from tests.loopback.model import LIVE_LIMITS, Reply
from tests.loopback.users import FakeDiscord

CLASS = range(1, 36)
DELAY = 0.12  # seconds for each answer of Discord's, as from a school in France


def verdict(discord: FakeDiscord, pupil: int) -> Awaitable[Reply]:
    scores = {"courage": pupil % 11, "loyalty": pupil // 11 % 11, "wisdom": pupil * 7 % 11, "cunning": pupil * 3 % 11}
    return discord.slash("sorting_hat", scores, user=pupil, locale="fr")


def why(discord: FakeDiscord, reply: Reply) -> Awaitable[Reply]:
    return discord.click(reply, reply.buttons[0].custom_id)


async def burst(work: str, requests: Iterable[Awaitable[Reply]], pictures: bool = False) -> list[Reply]:
    """Send them all at once, and time from the first sent to the last answered."""
    start = time.monotonic()
    replies = await asyncio.gather(*(illustrated(request) if pictures else request for request in requests))
    if not all(map(answered, replies)):
        raise SystemExit(f"{work}: an answer is missing")
    acknowledged = max(reply.started + (reply.ack_seconds or 0) for reply in replies) - start
    last = max(reply.active for reply in replies) - start
    print(f"{work:<58}{show(last):>9}  acknowledged in {show(acknowledged)}", flush=True)
    return replies


async def illustrated(request: Awaitable[Reply]) -> Reply:
    """The reply, once the picture that follows its text has come. A refusal has none."""
    reply = await request
    while answered(reply) and "picture.png" not in reply.files:
        if time.monotonic() - reply.started > 120:
            raise SystemExit("a picture is missing")
        await asyncio.sleep(0.02)
    return reply


def answered(reply: Reply) -> bool:
    """An error is one bare text, and any answer has more to it."""
    return len(reply.components) > 1


async def mixed(discord: FakeDiscord, pupil: int, turn: int) -> list[Reply]:
    """Ten interactions, two of which draw a picture in one turn out of five."""
    flower = {"sepal_length": "5,7", "sepal_width": "3", "petal_length": f"{1 + turn % 6}", "petal_width": "1,2"}
    hat, quiz = await verdict(discord, pupil), await discord.slash("quiz", user=pupil)
    replies = [hat, quiz, step := await discord.click(quiz, "quiz:A"), await discord.click(step, "quiz:AB")]
    commands: list[tuple[str, dict[str, Any]]] = [
        ("iris", flower),
        ("help", {}),
        ("classify", {"table": "wide", "values": f"{turn % 10} " * 99}),
        ("classify", {"table": "flat", "values": f"{turn % 10} 2"}),
        ("evaluate" if turn % 5 == 0 else "table", {"table": "iris"}),
    ]
    replies += [await discord.slash(name, options, user=pupil) for name, options in commands]
    return [
        *replies,
        await (why(discord, replies[(0, 4, 6, 7)[pupil % 4]]) if turn % 5 == 0 else verdict(discord, pupil)),
    ]


async def upload(discord: FakeDiscord, name: str, text: str) -> Reply:
    return await discord.slash("setup upload", {"file": (f"{name}.csv", text.encode()), "name": name}, admin=True)


async def whole_class(discord: FakeDiscord) -> None:
    verdicts = await burst("35 /sorting_hat at once", (verdict(discord, pupil) for pupil in CLASS))
    await burst("350 /sorting_hat at once", (verdict(discord, pupil) for pupil in range(1, 351)))
    await burst("35 Why? at once", (why(discord, reply) for reply in verdicts), pictures=True)
    flower = {"sepal_length": "5,7", "sepal_width": "3", "petal_length": "4,9", "petal_width": "1,6"}
    flowers = await asyncio.gather(*(discord.slash("iris", flower, user=pupil) for pupil in CLASS))
    await burst("35 Why? at once, on iris", (why(discord, reply) for reply in flowers), pictures=True)
    await burst("Upload of 10,000 × 100", [upload(discord, "wide", table_text(10_000, 99))])
    evaluating = [discord.slash("evaluate", {"table": "wide", "distance": "manhattan"}, user=99)]
    background = asyncio.gather(
        burst("  meanwhile, /evaluate on 10,000 × 100, Manhattan", evaluating, pictures=True),
        burst("  meanwhile, 35 Why?", (why(discord, reply) for reply in verdicts), pictures=True),
    )
    await asyncio.sleep(0.5)
    await burst("35 /sorting_hat during pictures and an evaluation", (verdict(discord, pupil) for pupil in CLASS))
    await background
    wide = {"table": "wide", "values": "5 " * 99}
    await burst("35 /classify on 10,000 × 100", (discord.slash("classify", wide, user=pupil) for pupil in CLASS))


async def share_and_join(discord: FakeDiscord) -> None:
    """Discord's rate limits set when these end. What the bot decides is how soon each pupil hears from it."""
    await discord.slash("setup roles", {"enabled": True}, admin=True)
    verdicts = await asyncio.gather(*(verdict(discord, pupil) for pupil in CLASS))
    for name, place in (("Share", 1), ("Join", 2)):
        presses = (discord.click(reply, reply.buttons[place].custom_id) for reply in verdicts)
        await burst(f"35 {name} at once, until told that it is under way", presses)


async def exercises(discord: FakeDiscord) -> None:
    await burst("35 /exercise at once", (discord.slash("exercise", user=pupil) for pupil in CLASS), pictures=True)
    post, start = await discord.slash("challenge", admin=True), time.monotonic()
    await burst(
        "35 votes in a challenge at once",
        (discord.click(post, post.buttons[0].custom_id, user=pupil) for pupil in CLASS),
    )
    await discord.until(lambda: "35 answers" in discord.now_showing(post).text)
    print(f"{'  until the message counts them all':<58}{show(time.monotonic() - start):>9}", flush=True)


async def behind(discord: FakeDiscord, work: str, slow: Awaitable[Reply]) -> None:
    """Time one slow request, and the longest that another pupil waits for a verdict and its picture meanwhile."""
    running, waits = asyncio.ensure_future(slow), []
    while not running.done():
        await asyncio.sleep(0.05)
        point = await discord.slash("classify", {"table": "long", "values": "5 5"}, user=2)
        for reply in (point, await illustrated(why(discord, await verdict(discord, 2)))):
            waits.append(reply.active - reply.started)
    own = running.result().active - running.result().started
    outcome = "answered" if answered(running.result()) else "refused"
    print(f"{work:<58}{show(own):>9}  {outcome}; another pupil waits {show(max(waits))} at most", flush=True)


async def fairness(discord: FakeDiscord) -> None:
    await upload(discord, "long", table_text(10_000, 2))
    for values, distance in (("5 5", "2"), ("99999 5", "2"), ("5 5", "20"), ("1e-300 1e300", "2")):
        point = await discord.slash("classify", {"table": "long", "values": values, "distance": distance})
        await behind(discord, f"Why? on 10,000 × 2, for {values}, p = {distance}", illustrated(why(discord, point)))
    for values in ("1e-300 ", "1e300 "):
        asked = discord.slash("classify", {"table": "wide", "values": values * 99})
        await behind(discord, f"/classify on 10,000 × 100, all values {values}", asked)
    for distance in ("chebyshev", "3", "20"):
        asked = discord.slash("evaluate", {"table": "wide", "distance": distance})
        await behind(discord, f"/evaluate on 10,000 × 100, distance {distance}", asked)


async def soak(discord: FakeDiscord, bot: psutil.Process) -> None:
    await upload(discord, "flat", table_text(500, 2))
    discord.quiet, memory, count = 0.02, [], 0
    for turn in range(20):
        for replies in await asyncio.gather(*(mixed(discord, pupil, turn) for pupil in range(1, 26))):
            await discord.until(lambda replies=replies: all(map(answered, replies)))
            count += sum(map(answered, replies))
        memory.append(bot.memory_info().rss / 1e6)
    levels = ", ".join(f"{level:.0f}" for level in memory[3::4])
    print(f"5,000 mixed interactions: {count:,} answered; resident MB after each 1,000: {levels}")


async def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        async with FakeDiscord(timeout=120, tls=True, latency=DELAY, limits=LIVE_LIMITS) as discord:
            if not await discord.start_bot([sys.executable, "-m", "bot", "run"], {"SORTING_HAT_HOME": home}):
                raise SystemExit(discord.output)
            await asyncio.sleep(2)  # the teacher starts the bot before the class comes in
            await whole_class(discord)
            await exercises(discord)
            await fairness(discord)
            await soak(discord, psutil.Process(discord.process.pid))
            await share_and_join(discord)
            if discord.violations:
                raise SystemExit("\n".join(discord.violations))


def run() -> None:
    asyncio.run(main())
