"""How a button gets its exercise back: its id holds the seed, and the exercise is made again."""

import hashlib
import secrets
from dataclasses import dataclass, field

from bot.chat.exchange import Exchange
from bot.features.exercise.generator import Exercise, make_exercise
from bot.features.exercise.sources import RandomPoints, TableRows
from bot.wording.errors import Refusal
from bot.wording.parsing import parse_distance
from bot.wording.words import Words
from knn_core import KnnError

EXERCISE_STATE = r"([0-9a-f]{8}:[0-9]:(?:inf|[0-9.e+]{0,24}):(?:\w[\w -]{0,31})?)"
SEAL = "([0-9a-f]{6})"


@dataclass(frozen=True)
class Recipe:
    """What was asked for. None stands for the generator's own choice."""

    table: str | None
    k: int | None
    p: float | None
    seed: str = field(default_factory=lambda: secrets.token_hex(4))

    def __str__(self) -> str:
        return f"{self.seed}:{self.k or 0}:{self.p or ''}:{self.table or ''}"

    @classmethod
    def read(cls, state: str) -> "Recipe":
        seed, k, p, table = state.split(":")
        return cls(table or None, int(k) or None, parse_distance(p) if p else None, seed)

    async def make(self, exchange: Exchange, words: Words) -> Exercise:
        services = exchange.services

        def work() -> Exercise:
            source = (
                TableRows(services.tables.dataset(exchange.server, self.table)) if self.table else RandomPoints(words)
            )
            return make_exercise(source, self.seed, self.k, self.p)

        return await services.quick.run(work)

    async def remake(self, exchange: Exchange, words: Words, seal: str) -> Exercise:
        """The exercise that a message shows, unless its table has changed since."""
        try:
            exercise = await self.make(exchange, words)
        except (Refusal, KnnError) as error:
            raise Refusal("exercise_changed") from error
        if exercise_seal(exercise) != seal:
            raise Refusal("exercise_changed")
        return exercise


def exercise_seal(exercise: Exercise) -> str:
    """The same in either language."""
    table = exercise.table
    facts = (table.values.tolist(), table.codes.tolist(), table.names, exercise.point, exercise.method.p)
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:6]
