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
    replies = await asyncio.gather(*requests)
    if not all(answered(reply) and (not pictures or "picture.png" in reply.files) for reply in replies):
        raise SystemExit(f"{work}: an answer is missing")
    acknowledged = max(reply.started + (reply.ack_seconds or 0) for reply in replies) - start
    last = max(reply.active for reply in replies) - start
    print(f"{work:<58}{show(last):>9}  acknowledged in {show(acknowledged)}", flush=True)
    return replies


def answered(reply: Reply) -> bool:
    return any(message.data["embeds"] for message in reply.messages.values())


async def mixed(discord: FakeDiscord, pupil: int, turn: int) -> list[Reply]:
    """Ten interactions, two of which draw a picture in one turn out of five."""
    flower = {"sepal_length": "5,7", "sepal_width": "3", "petal_length": f"{1 + turn % 6}", "petal_width": "1,2"}
    hat, quiz = await verdict(discord, pupil), await discord.slash("quiz", user=pupil)
    replies = [hat, quiz, await discord.click(quiz, "quiz:A"), await discord.click(hat, hat.buttons[1].custom_id)]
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


async def load(discord: FakeDiscord, bot: psutil.Process) -> None:
    verdicts = await burst("35 /sorting_hat at once", (verdict(discord, pupil) for pupil in CLASS))
    await burst("350 /sorting_hat at once", (verdict(discord, pupil) for pupil in range(1, 351)))
    await burst("35 Why? at once", (why(discord, reply) for reply in verdicts), pictures=True)
    flower = {"sepal_length": "5,7", "sepal_width": "3", "petal_length": "4,9", "petal_width": "1,6"}
    flowers = await asyncio.gather(*(discord.slash("iris", flower, user=pupil) for pupil in CLASS))
    await burst("35 Why? at once, on iris", (why(discord, reply) for reply in flowers), pictures=True)
    upload = {"file": ("wide.csv", table_text(10_000, 99).encode()), "name": "wide"}
    await burst("Upload of 10,000 × 100", [discord.slash("setup upload", upload, admin=True)])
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

    flat = {"file": ("flat.csv", table_text(500, 2).encode()), "name": "flat"}
    await discord.slash("setup upload", flat, admin=True)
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
            await load(discord, psutil.Process(discord.process.pid))
            if discord.violations:
                raise SystemExit("\n".join(discord.violations))


def run() -> None:
    asyncio.run(main())
