"""Evaluations on Discord: one sweep serves a whole class whatever k each pupil asks for, and none runs for long."""

import asyncio
import time
from dataclasses import replace

from bot.chat.lanes import Lane
from bot.classroom import EVALUATION_KS, Evaluation, Method, evaluate
from bot.errors import Refusal
from bot.pace import seconds_to_classify

LONGEST_SECONDS = 30  # nobody in a lesson waits for longer
_OVERRUN = 2  # a sweep that its sample made look quick is given up at this many times the limit
_KEPT = 4  # each holds its table in memory


class Sweeps:
    def __init__(self) -> None:
        self._recent: dict[Method, asyncio.Task[Evaluation]] = {}  # done or under way, oldest first

    async def evaluate(self, method: Method, lane: Lane) -> Evaluation:
        any_k = replace(method, k=1)  # the sweep covers every k that Discord allows
        if any_k not in self._recent:
            self._recent[any_k] = asyncio.create_task(lane.run(lambda: _sweep(any_k, lane)))
            self._recent = dict([*self._recent.items()][-_KEPT:])
        try:
            return replace(await asyncio.shield(self._recent[any_k]), method=method)
        except Exception:
            self._recent.pop(any_k, None)
            raise


def _sweep(method: Method, lane: Lane) -> Evaluation:
    table, start = method.lesson.table, time.monotonic()
    too_slow = Refusal("too_slow", limit=LONGEST_SECONDS)
    deepest = replace(method, k=min(EVALUATION_KS + 1, len(table))).classifier()  # a row finds itself first
    if seconds_to_classify(deepest, table.values, LONGEST_SECONDS) > LONGEST_SECONDS:
        raise too_slow

    def carry_on(_rows_done: int) -> None:
        lane.check_open()
        if time.monotonic() - start > _OVERRUN * LONGEST_SECONDS:
            raise too_slow

    return evaluate(method, carry_on)
