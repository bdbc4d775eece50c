"""The parts of bot.chat that need no process."""

import asyncio
import threading

import pytest

from bot.chat.lanes import Lane
from bot.chat.rendering import escape
from bot.wording.errors import Failure


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("|8−9| + |6−6|", "|8−9| + |6−6|"),
        ("[**a**](b)", r"\[\*\*a\*\*\](b)"),
        ("# big\n> quote\n- item\n-# small\n1. one", "\\# big\n\\> quote\n\\- item\n\\-# small\n1\\. one"),
        ("https://a.b :smile:", r"https\://a.b \:smile:"),
    ],
)
def test_markdown_is_escaped(text, escaped):
    assert escape(text) == escaped


async def test_a_full_lane_refuses_more_work_until_it_drains():
    lane, gate = Lane(2), threading.Event()
    waiting = [asyncio.create_task(lane.run(gate.wait)) for _ in range(2)]
    await asyncio.sleep(0)
    with pytest.raises(Failure, match="busy"):
        await lane.run(int)
    gate.set()
    assert await asyncio.gather(*waiting) == [True, True]
    assert await lane.run(int) == 0
