"""How a button gets its verdict back: the method is in its id, and the values are in its message."""

import hashlib
import re
from collections.abc import Sequence

from bot.chat.exchange import Exchange
from bot.chat.rendering import values_text
from bot.features.verdict.asking import Answer, ask
from bot.features.verdict.reply import values_in
from bot.tables.dataset import Dataset, narrowed
from bot.tables.method import choose_method
from bot.tables.servers import MAX_K
from bot.wording.errors import Refusal
from bot.wording.parsing import parse_distance
from knn_core import KnnError
from knn_core.classifier import checked_k
from knn_core.reading.numbers import parse_number

_MOST_CHOSEN = 16  # measures in the `features` option: an id has 100 characters, and each takes one
_FIRST_PLACE = ord("Ā")  # from there, a letter for each of a table's hundred columns
_PARTS = re.compile(r"([0-9a-f]{12}):([0-9]{1,2}):(inf|[0-9.e+]{1,24}):([01])([Ā-ţ]*):(\w[\w -]{0,31})")
VERDICT_STATE = "(.+)"  # for `route`: `verdict_behind` checks the parts


def with_features(dataset: Dataset, names: Sequence[str] | None) -> Dataset:
    """The dataset with the measures that a user chose, if a button can remember them."""
    if names and len(names) > _MOST_CHOSEN:
        raise Refusal("too_many_features", limit=_MOST_CHOSEN)
    return narrowed(dataset, dataset.places_of(names or ()))


def _seal_of(answer: Answer) -> str:
    """Differs when the table or the values do, so that a button never explains a verdict with other data."""
    point = [value + 0.0 for value in answer.point]  # minus zero is shown as zero
    return hashlib.sha256(f"{answer.dataset.fingerprint}{point}".encode()).hexdigest()[:12]


def state_of(answer: Answer) -> str:
    method, dataset = answer.method, answer.dataset
    chosen = "".join(chr(_FIRST_PLACE + place) for place in dataset.chosen)
    return f"{_seal_of(answer)}:{method.k}:{method.p!r}:{method.scale:d}{chosen}:{dataset.name}"


async def verdict_behind(exchange: Exchange, state: str, k: int | None = None) -> Answer:
    """Work the message's verdict out again, and go on with it only if it rests on the same data."""
    if not (parts := _PARTS.fullmatch(state)):
        raise Refusal("unknown_button")
    if (text := values_text(exchange.message)) is None:
        raise Refusal("unknown_button")
    seal, own_k, p, scale, letters, table = parts.groups()
    chosen = tuple(ord(letter) - _FIRST_PLACE for letter in letters)
    values = values_in(text)

    def work(dataset: Dataset) -> Answer:
        if max(chosen, default=0) >= len(dataset.table.features):
            raise Refusal("table_changed")
        method = choose_method(
            narrowed(dataset, chosen), checked_k(k or int(own_k), MAX_K), parse_distance(p), scale == "1"
        )
        answer = ask(method, [parse_number(text).value for text in values])
        if _seal_of(answer) != seal:
            raise Refusal("table_changed")
        return answer

    try:
        return await exchange.with_dataset(table, work)
    except (Refusal, KnnError) as error:  # what gave a verdict then is refused now
        raise Refusal("table_changed") from error
