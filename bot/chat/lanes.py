"""Work that is too slow for the event loop. Each kind has its own threads, so that none waits behind another."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from bot.wording.errors import Failure, Refusal

Result = TypeVar("Result")


class Lane:
    """A bounded queue of work. With several threads, a slow piece shares the processor and blocks no other."""

    def __init__(self, capacity: int, threads: int = 1) -> None:
        self._capacity = capacity
        self._threads = ThreadPoolExecutor(threads)
        self._waiting = 0
        self._users: set[int] = set()  # only while their work lasts
        self._closed = False

    @contextmanager
    def turn(self, user: int) -> Iterator[None]:
        """One piece of work at a time for each user."""
        if user in self._users:
            raise Refusal("wait")
        self._users.add(user)
        try:
            yield
        finally:
            self._users.discard(user)

    async def run(self, work: Callable[[], Result]) -> Result:
        if self._waiting >= self._capacity:
            raise Failure("busy")

        def unless_closed() -> Result:
            self.check_open()
            return work()

        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, unless_closed)
        finally:
            self._waiting -= 1

    def check_open(self) -> None:
        """Long work calls this as it goes, so that it ends soon after the bot is told to stop."""
        if self._closed:
            raise Failure("stopping")

    def close(self) -> None:
        self._closed = True
