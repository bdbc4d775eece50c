import asyncio
import threading

import pytest

from bot.chat.lanes import Lane
from bot.wording.errors import Failure


async def test_a_full_lane_refuses_more_work_until_it_drains():
    lane, gate = Lane(2), threading.Event()
    waiting = [asyncio.create_task(lane.run(gate.wait)) for _ in range(2)]
    await asyncio.sleep(0)
    with pytest.raises(Failure, match="busy"):
        await lane.run(int)
    gate.set()
    assert await asyncio.gather(*waiting) == [True, True]
    assert await lane.run(int) == 0
