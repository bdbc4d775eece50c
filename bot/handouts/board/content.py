"""All that Python tells the page: the table, where to start, the words and the thresholds."""

from dataclasses import replace
from typing import Any

from bot.features.example import clear_example, round_points
from bot.features.verdict.speech import even_spread, trait_keys
from bot.handouts.board.measures import MOST_SLIDERS, has_sliders, measures_of
from bot.pictures.symbols import OUTLINES, symbols_of
from bot.tables.dataset import Dataset, narrowed
from bot.tables.method import Method
from bot.wording.parsing import name_of_order
from bot.wording.words import Phrase, Words, shortened, shown
from knn_core import knn, ties
from knn_core.points import LARGEST

MOST_K = 25  # more neighbours could not be read
_NAME_IN_LEGEND, _NAME_IN_LIST = 20, 12  # letters
_USUAL_ORDERS = (1.0, 2.0, float("inf"))
_SENTENCES = ("board.says.", "voice.", "remark.", "verdict.hesitation.", "why.contenders", "row.")


def content_of(method: Method, best_pair: list[int], words: Words) -> dict[str, Any]:
    dataset, table = method.dataset, method.dataset.table
    return {
        "measures": measures_of(dataset, words),
        "classes": _classes(dataset, words),
        "labels": table.codes.tolist(),
        "names": [shown(name or "") for name in table.names] if any(table.names) else [],
        "bestPair": best_pair,
        "mostSliders": MOST_SLIDERS,
        "start": _start(method, shown_first(dataset, best_pair)),
        "distances": [_distance(p, words) for p in sorted({*_USUAL_ORDERS, method.p})],
        "rules": {
            "shortDigits": ties.SHORT_DIGITS,
            "tolerance": ties.TOLERANCE,
            "dust": ties.DUST,
            "tidyDigits": ties.TIDY_DIGITS,
        },
        "largest": LARGEST,
        "hesitations": [[knn.hesitation(margin, k) for margin in range(k + 1)] for k in range(1, MOST_K + 1)],
        "hasHouses": dataset.voice.has_houses,
        "traits": {"keys": trait_keys(dataset), "evenSpread": even_spread(dataset)},
        "outlines": OUTLINES,
        "sentences": words.under(*_SENTENCES, "decimal_mark", "argument_separator"),
    }


def shown_first(dataset: Dataset, best_pair: list[int]) -> list[int]:
    """The places of the measures on which the page opens."""
    return [*range(len(dataset.table.features))] if has_sliders(dataset) else best_pair


def _start(method: Method, places: list[int]) -> dict[str, Any]:
    """The point has a value for every measure, since the class may turn to any. If scaling matters, it shows it."""
    first = replace(method, dataset=narrowed(method.dataset, tuple(places)))
    example = clear_example(
        first, unlike=replace(first, scale=not first.scale) if first.dataset.unequal_ranges else None
    )
    values = dict(enumerate(next(round_points(method.dataset)))) | dict(zip(places, example.point, strict=True))
    return {
        "shown": places,
        "point": [*values.values()],
        "k": method.k,
        "distance": _key(method.p),
        "isScaled": method.scale,
    }


def _key(p: float) -> str:
    """What stands for a distance in the address."""
    return name_of_order(p) or repr(p).removesuffix(".0")


def _distance(p: float, words: Words) -> dict[str, Any]:
    """JSON has no infinity, so p is a text."""
    name = words(f"board.distances.{name_of_order(p) or 'minkowski'}", p=float(p))
    return {"key": _key(p), "p": repr(p).replace("inf", "Infinity"), "name": name}


def _classes(dataset: Dataset, words: Words) -> list[dict[str, Any]]:
    voice, symbols, classes = dataset.voice, symbols_of(dataset, words), []
    names = [symbol.name for symbol in symbols.values()]
    in_legend, in_list = shortened(names, _NAME_IN_LEGEND), shortened(names, _NAME_IN_LIST)
    for at, (label, symbol) in enumerate(symbols.items()):
        phrase = voice.phrase(label, words)
        in_sentence = {"phrase": phrase} if isinstance(phrase, Phrase) else phrase
        called = {"inLegend": in_legend[at], "inList": in_list[at], "inSentence": in_sentence}
        classes.append({**symbol._asdict(), **called, "lines": voice.lines(label)})
    return classes
