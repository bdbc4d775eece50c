"""The lessons that a Discord server can use: the built-in ones, and its own uploads, which take their place."""

import threading

from bot.config import Config
from bot.errors import Failure, Refusal
from bot.lessons import Lesson
from bot.opening import open_lesson
from bot.store import Store
from bot.subjects import BUILT_IN, subject_of

MAX_ROWS = 10_000
MAX_K = 25
_KEPT_BYTES = 24 * 10**6  # roughly, of uploads kept in memory


def built_in_lessons(config: Config) -> dict[str, Lesson]:
    for key, settings in (("hat.k", config.hat), ("iris.k", config.iris)):
        if settings.k > MAX_K:
            raise Refusal("config_k_on_discord", key=key, limit=MAX_K)
    return {name: open_lesson(config, name, max_rows=MAX_ROWS) for name in BUILT_IN}


def _weight(lesson: Lesson) -> int:
    table = lesson.table
    return table.values.nbytes + sum(200 + len(label) for label in table.labels) + len(str(table.names))


class Library:
    def __init__(self, config: Config, built_in: dict[str, Lesson], store: Store) -> None:
        self._config, self._built_in, self._store = config, built_in, store
        self._kept: dict[int, tuple[Lesson, int]] = {}  # by revision, oldest first
        self._loading = threading.Lock()

    def names(self, server: int | None) -> list[str]:
        return list(dict.fromkeys([*BUILT_IN, *sorted(self._store.server(server).tables)]))

    def at_hand(self, server: int | None, name: str) -> Lesson | None:
        """The lesson, if it takes no reading from the disk."""
        revision = self._store.server(server).tables.get(name)
        if revision is not None:
            return kept[0] if (kept := self._kept.get(revision)) else None
        if name not in self._built_in:
            raise self._unknown(server, name)
        return self._built_in[name]

    def lesson(self, server: int | None, name: str) -> Lesson:
        with self._loading:
            revision = self._store.server(server).tables.get(name, 0)
            if lesson := self.at_hand(server, name):
                return lesson
            if (table := self._store.load_table(server or 0, name)) is None:
                raise self._unknown(server, name)
            lesson = Lesson(name, None, subject_of(self._config, name), table)
            self._kept[revision] = lesson, _weight(lesson)
            while len(self._kept) > 1 and sum(weight for _, weight in self._kept.values()) > _KEPT_BYTES:
                del self._kept[next(iter(self._kept))]
            return lesson

    def remove(self, server: int, name: str) -> None:
        if not self._store.remove_table(server, name):
            raise Refusal("not_uploaded", value=name)

    def _unknown(self, server: int | None, name: str) -> Refusal:
        if self._store.damaged:
            return Failure("store_damaged")
        return Refusal("unknown_table", value=name, tables=self.names(server))
