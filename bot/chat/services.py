"""What commands and buttons share while the bot runs."""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from weakref import WeakValueDictionary

from bot.chat.lanes import Lane, Result
from bot.classroom import Evaluation, Method, evaluate
from bot.config import Config
from bot.lessons import Lesson
from bot.library import Library
from bot.store import Store

_SMALL = 2000  # values in a table whose verdict takes less time than a change of thread


class Services:
    def __init__(self, config: Config, built_in: dict[str, Lesson], store: Store) -> None:
        self.config, self.store = config, store
        self.library = Library(config, built_in, store)
        self.quick = Lane(500)  # verdicts on big tables
        self.pictures = Lane(100)
        self.evaluations = Lane(40)
        self.exports = Lane(40)
        self.uploads = Lane(4)  # each holds a file in memory
        self.storage = Lane(40)
        self.shared: deque[int] = deque(maxlen=1000)  # messages just shared, whose button may not look spent yet
        self._locks: WeakValueDictionary[tuple[int, ...], asyncio.Lock] = WeakValueDictionary()
        self._evaluate = lru_cache(2)(lambda method: evaluate(method, self.evaluations.check_open))

    async def with_lesson(self, server: int | None, name: str, work: Callable[[Lesson], Result]) -> Result:
        """Short work on a lesson: at once if the table is small and in memory, or else on a thread."""
        lesson = self.library.at_hand(server, name)
        if lesson and lesson.table.values.size <= _SMALL:
            return work(lesson)
        return await self.quick.run(lambda: work(self.library.lesson(server, name)))

    async def evaluate(self, method: Method) -> Evaluation:
        """A small table never waits behind a big one, and a class that asks for one big run shares it."""
        if method.lesson.table.values.size <= _SMALL:
            return await self.quick.run(lambda: evaluate(method))
        return await self.evaluations.run(lambda: self._evaluate(method))

    def lock(self, *key: int) -> asyncio.Lock:
        """The same lock for the same key, kept only while someone holds it or waits for it."""
        return self._locks.setdefault(key, asyncio.Lock())

    def close(self) -> None:
        for lane in (self.quick, self.pictures, self.evaluations, self.exports, self.uploads, self.storage):
            lane.close()
