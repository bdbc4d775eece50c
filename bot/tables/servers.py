"""The datasets that a Discord server can use: the built-in ones, and its own uploads, which take their place."""

import threading
import time
from collections.abc import Collection, Iterator

from bot.settings.config import Config
from bot.tables.dataset import Dataset, dataset_of
from bot.tables.opening import open_dataset
from bot.tables.store import Store
from bot.tables.subjects import BUILT_IN, subject_of
from bot.wording.errors import Failure, Problem, Refusal
from bot.wording.words import Words

MAX_ROWS = 10_000
MAX_K = 25
_KEPT_BYTES = 24 * 10**6  # roughly, of uploads kept in memory


def built_in_datasets(config: Config) -> dict[str, Dataset]:
    for key, settings in (("hat.k", config.hat), ("iris.k", config.iris)):
        if settings.k > MAX_K:
            raise Refusal("config_k_on_discord", key=key, limit=MAX_K)
    return {name: open_dataset(config, name, max_rows=MAX_ROWS) for name in BUILT_IN}


def _weight(dataset: Dataset) -> int:
    table = dataset.table
    return table.values.nbytes + sum(200 + len(label) for label in table.labels) + len(str(table.names))


class ServerTables:
    def __init__(self, config: Config, built_in: dict[str, Dataset], store: Store) -> None:
        self._config, self._built_in, self._store = config, built_in, store
        self._kept: dict[int, tuple[Dataset, int]] = {}  # by revision, oldest first
        self._loading = threading.Lock()

    def names(self, server: int | None) -> list[str]:
        return list(dict.fromkeys([*BUILT_IN, *sorted(self._store.server(server).tables)]))

    def at_hand(self, server: int | None, name: str) -> Dataset | None:
        """The dataset, if it takes no reading from the disk."""
        revision = self._store.server(server).tables.get(name)
        if revision is not None:
            return kept[0] if (kept := self._kept.get(revision)) else None
        if name not in self._built_in:
            raise self._unknown(server, name)
        return self._built_in[name]

    def dataset(self, server: int | None, name: str) -> Dataset:
        with self._loading:
            revision = self._store.server(server).tables.get(name, 0)
            if dataset := self.at_hand(server, name):
                return dataset
            if (table := self._store.load_table(server or 0, name)) is None:
                raise self._unknown(server, name)
            dataset = dataset_of(self._config, name, None, subject_of(self._config, name), table)
            self._kept[revision] = dataset, _weight(dataset)
            while len(self._kept) > 1 and sum(weight for _, weight in self._kept.values()) > _KEPT_BYTES:
                del self._kept[next(iter(self._kept))]
            return dataset

    def remove(self, server: int, name: str) -> None:
        if not self._store.remove_table(server, name):
            raise Refusal("not_uploaded", value=name)

    def _unknown(self, server: int | None, name: str) -> Problem:
        if self._store.damaged:
            return Failure("store_damaged")
        return Refusal("unknown_table", value=name, tables=self.names(server))


def absences(store: Store, present: Collection[int], words: Words) -> Iterator[str]:
    for server, kept in store.servers.items():
        if server in present:
            continue
        facts = {"server": server, "tables": words.list(kept.tables) or words("table.no_column")}
        if kept.erased_at is not None:
            date = time.strftime(words("date_format"), time.localtime(kept.erased_at))
            yield words("run.erase_pending", date=date, **facts)
        else:
            yield words("run.erase_held", **facts)
