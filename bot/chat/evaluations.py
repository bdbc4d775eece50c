"""Evaluations on Discord: one run serves a whole class whatever k each pupil asks for, and none runs for long."""

import asyncio
import time
from dataclasses import replace

from bot.chat.lanes import Lane
from bot.features.evaluation.scoring import EVALUATION_KS, Evaluation, evaluate, scalings_to_try
from bot.features.recent import Recent
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.newcomers import newcomers_from
from bot.tables.pace import seconds_to_classify
from bot.wording.errors import Refusal

LONGEST_SECONDS = 30  # nobody in a lesson waits for longer
_OVERRUN = 2  # a run that its sample made look quick is given up at this many times the limit
_KEPT = 4  # each holds its table in memory


class SharedEvaluations:
    def __init__(self) -> None:
        self._recent = Recent[tuple[Method, Dataset | None], asyncio.Task[Evaluation]](_KEPT)  # done or under way

    async def evaluate(self, method: Method, test: Dataset | None, lane: Lane) -> Evaluation:
        key = replace(method, k=1), test  # a run covers every k that Discord allows
        if key not in self._recent:
            self._recent[key] = asyncio.create_task(lane.run(lambda: _evaluate_every_k(*key, lane)))
        try:
            return replace(await asyncio.shield(self._recent[key]), method=method)
        except Exception:
            self._recent.pop(key, None)
            raise


def _evaluate_every_k(method: Method, test_table: Dataset | None, lane: Lane) -> Evaluation:
    table, start = method.dataset.table, time.monotonic()
    test = newcomers_from(method.dataset, test_table) if test_table else None
    too_slow = Refusal("too_slow", limit=LONGEST_SECONDS)
    allowed = LONGEST_SECONDS / len(scalings_to_try(method))
    deepest = replace(method, k=min(EVALUATION_KS + 1, len(table))).classifier()  # a row finds itself first
    if seconds_to_classify(deepest, test.values if test else table.values, allowed) > allowed:
        raise too_slow

    def carry_on(_rows_done: int) -> None:
        lane.check_open()
        if time.monotonic() - start > _OVERRUN * LONGEST_SECONDS:
            raise too_slow

    return evaluate(method, test, carry_on)
