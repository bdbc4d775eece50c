"""Nobody holds up the others."""

import asyncio

from tests.bot.conftest import HERMIONE

DEFERRED = 5  # the type of a callback
LONG = "x,y,c\n" + "".join(f"{at % 89}.5,{at % 97},c{at % 3}\n" for at in range(3000))
COUNT_SWEEPS = """
import bot.features.evaluation.scoring
sweep = bot.features.evaluation.scoring.leave_one_out
bot.features.evaluation.scoring.leave_one_out = lambda *arguments: print("a sweep") or sweep(*arguments)
"""
STUCK_ON_ONE_DISTANCE = """
import pathlib, time, bot.tables.method
usual = bot.tables.method.minkowski
def minkowski(p):
    while p == 7 and not pathlib.Path("go on").exists():
        print("stuck")
        time.sleep(0.1)
    return usual(p)
bot.tables.method.minkowski = minkowski
"""


async def test_one_sweep_serves_every_k(school):
    assert await school.start(prelude=COUNT_SWEEPS)
    await school.upload("long", LONG)
    asked = [school.slash("evaluate", {"table": "long", "k": k}, user=k) for k in (1, 2, 25)]
    replies = [*await asyncio.gather(*asked), await school.slash("evaluate", {"table": "long", "k": 9})]
    assert all(f"Right answers at k = {k}:" in reply.text for k, reply in zip((1, 2, 25, 9), replies, strict=True))
    assert school.output.count("a sweep") == 1


async def test_work_that_would_take_too_long_is_refused_before_it_starts(school):
    assert await school.start(prelude=COUNT_SWEEPS + "import bot.chat.evaluations as s; s.LONGEST_SECONDS = 1e-6")
    await school.upload("long", LONG)
    refusal = await school.slash("evaluate", {"table": "long", "public": True})
    assert await school.until(lambda: "sorting-hat evaluate" in refusal.text and refusal.ephemeral)
    assert "a sweep" not in school.output


async def test_a_slow_verdict_and_a_slow_evaluation_block_no_other(school, write):
    assert await school.start(prelude=STUCK_ON_ONE_DISTANCE)
    await school.upload("long", LONG)
    point = {"table": "long", "values": "1 1"}
    slow = asyncio.gather(
        school.slash("classify", point | {"distance": "7"}),
        school.slash("evaluate", {"table": "long", "distance": "7"}),
    )
    assert await school.until(lambda: "stuck" in school.output)
    for verdict in (await school.slash("classify", point, user=2), await school.slash("sorting_hat", HERMIONE, user=2)):
        assert await school.picture(await school.press(verdict, "Why?"))
    assert await school.picture(await school.slash("evaluate", {"table": "long"}, user=2))
    assert not slow.done()
    write("go on", "")
    assert all("p = 7" in reply.text for reply in await slow)


async def test_slow_work_is_acknowledged_before_it_ends_and_quick_work_needs_no_deferral(school, write):
    assert await school.start(prelude=STUCK_ON_ONE_DISTANCE)
    await school.upload("long", LONG)
    school.requests.clear()
    slow = asyncio.create_task(school.slash("classify", {"table": "long", "values": "1 1", "distance": "7"}))
    assert await school.until(lambda: any("/callback" in path for _, path, _ in school.requests))
    write("go on", "")
    assert (await slow).payloads[0]["type"] == DEFERRED and "p = 7" in (await slow).text
    assert (await school.slash("sorting_hat", HERMIONE)).payloads[0]["type"] != DEFERRED
