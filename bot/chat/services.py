"""What commands and buttons share while the bot runs."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from bot.chat.evaluations import SharedEvaluations
from bot.chat.lanes import Lane, Result
from bot.features.challenge import Polls
from bot.features.evaluation.scoring import Evaluation
from bot.features.recent import Recent
from bot.features.upload import Drafts
from bot.pictures.sketch import Sketch
from bot.pictures.typesetting import picture_of
from bot.presenting.reply import Picture
from bot.settings.config import Config
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.tables.servers import ServerTables
from bot.tables.store import Store

_SMALL = 2000  # values in a table whose verdict takes less time than a change of thread
_MESSAGES_FOLLOWED = 1000  # far more than can be waiting for a picture
_PICTURES_KEPT = 100  # of about 40 kB: three classes at once
_FILES_AT_ONCE = 6  # of answers to check, each of up to 10 MB
_THREADS = 4  # it takes this many slow requests at once to make another one wait


class Services:
    def __init__(self, config: Config, built_in: dict[str, Dataset], store: Store) -> None:
        self.config, self.store = config, store
        self.tables = ServerTables(config, built_in, store)
        self.quick = Lane(500, _THREADS)  # verdicts on big tables, and every working
        self.pictures = Lane(100, _THREADS)  # Typst lets go of the interpreter while it draws
        self.evaluations = Lane(40, _THREADS)
        self.exports = Lane(40)
        self.uploads = Lane(4)  # each holds a file in memory
        self.chapters = Lane(4)  # one is made at a time, since it takes hundreds of megabytes
        self.checks = Lane(_FILES_AT_ONCE, threads=2)
        self.files_in_memory = asyncio.Semaphore(_FILES_AT_ONCE)  # the others wait at Discord
        self.storage = Lane(40)
        self.shared: deque[int] = deque(maxlen=1000)  # messages just shared, whose button may not look spent yet
        self._locks: WeakValueDictionary[tuple[int, ...], asyncio.Lock] = WeakValueDictionary()
        self.drafts, self.polls = Drafts(), Polls()
        self.command_ids: dict[str, int] = {}  # once Discord has given them
        self._presses = Recent[int, int](_MESSAGES_FOLLOWED)  # for each message, the last interaction that replaced it
        self.kept_pictures = Recent[Hashable, Picture](_PICTURES_KEPT)  # of exercises under way
        self._evaluations = SharedEvaluations()

    async def with_dataset(self, server: int | None, name: str, work: Callable[[Dataset], Result]) -> Result:
        """Short work on a dataset: at once if the table is small and in memory, or else on a thread."""
        dataset = self.tables.at_hand(server, name)
        if dataset and dataset.table.values.size <= _SMALL:
            return work(dataset)
        return await self.quick.run(lambda: work(self.tables.dataset(server, name)))

    async def evaluate(self, method: Method, test: Dataset | None) -> Evaluation:
        """A small table never waits behind big ones."""
        is_small = all(each.table.values.size <= _SMALL for each in (method.dataset, test) if each)
        return await self._evaluations.evaluate(method, test, self.quick if is_small else self.evaluations)

    async def draw(self, draw: Callable[[], Sketch], user: int = 0, key: Hashable = None) -> Picture:
        """Each user has one picture in the queue at most. Their others wait behind it."""
        async with self.lock(user):
            picture = await self.pictures.run(lambda: picture_of(draw()))
        if key is not None:
            self.kept_pictures[key] = picture
        return picture

    def note_press(self, message: int, interaction: int) -> None:
        self._presses[message] = interaction

    def pressed_since(self, message: int, interaction: int) -> bool:
        return self._presses.get(message, interaction) != interaction

    def lock(self, *key: int) -> asyncio.Lock:
        """The same lock for the same key, kept only while someone holds it or waits for it."""
        return self._locks.setdefault(key, asyncio.Lock())

    def close(self) -> None:
        for lane in (
            self.quick,
            self.pictures,
            self.evaluations,
            self.exports,
            self.uploads,
            self.chapters,
            self.checks,
            self.storage,
        ):
            lane.close()
