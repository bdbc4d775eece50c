"""All that the page looks up: the answers on a grid, and the words that go with them. `answers.js` reads it."""

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from bot.features.verdict.speech import even_spread, trait_keys
from bot.features.working.reply import contenders_sentence
from bot.handouts.board.grid import Grid
from bot.handouts.board.lengths import lengths_of, outline, tidied
from bot.handouts.board.neighbours import Finder
from bot.handouts.board.outcomes import Ballots, Numbering, contenders
from bot.pictures.symbols import symbols_of
from bot.presenting.naming import distance_name, measure_names, row_name
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.wording.parsing import name_of_order
from bot.wording.words import Phrase, Words, shown
from knn_core import Neighbour
from knn_core.points import Array

MOST_K = 25
TIED_LISTED = 5  # rows tied out that the page names; it counts the others
MOST_DOTS = 30_000  # more would only cover each other
_DOT_PLACES = 4095  # where a dot can stand along an axis: finer than any screen


class Content(NamedTuple):
    facts: dict[str, Any]
    arrays: dict[str, Array]  # of whole numbers, none negative


def orders(method: Method) -> list[float]:
    """Manhattan, Euclid, and the table's own distance."""
    return sorted({1.0, 2.0, float(method.p)})


def content_of(method: Method, finder: Finder, grid: Grid, words: Words) -> Content:
    dataset, table = method.dataset, method.dataset.table
    most_k, points = min(MOST_K, len(table)), grid.points()
    ballots, lists = Ballots(len(table.classes)), Numbering[tuple[int, ...]]()
    found, numbers, lengths = [], [], []
    for p in orders(method):
        found.append(finder.nearest(points, p))
        numbers.append(ballots.number(table.codes[found[-1].rows[:, :most_k]]))
        lengths.append(lengths_of(table, points, found[-1], p))
    rivals = [
        contenders(nearest, table.codes[nearest.rows], numbered, ballots.votes, lists)
        for nearest, numbered in zip(found, numbers, strict=True)
    ]

    rows = np.stack([nearest.rows for nearest in found])
    is_listed = np.bincount(rows.ravel(), minlength=len(table)) > 0  # the other rows need no name
    tied = np.stack([nearest.as_near[:, :most_k] for nearest in found]) - np.arange(1, most_k + 1)
    written, length_places = np.unique([each.written[:, :most_k] for each in lengths], return_inverse=True)
    arrays = {
        "seats": (is_listed.cumsum() - 1)[rows],
        "tied": tied,
        "contenders": np.stack(rivals),
        "lengths": length_places,
        "isRounded": np.array([each.is_rounded[:, :most_k] for each in lengths], np.uint8),
    }
    facts = {
        "axes": _axes(dataset, grid, words),
        "distances": [_distance(p, words) for p in orders(method)],
        "start": {"k": method.k, "distance": orders(method).index(method.p)},
        "mostK": most_k,
        "sentences": words.under("voice.", "remark."),
        "hasHouses": dataset.voice.has_houses,
        "traits": {
            "keys": trait_keys(dataset),
            "names": measure_names(dataset, words),
            "evenSpread": even_spread(dataset),
        },
        "depth": finder.depth,
        "tiedListed": TIED_LISTED,
        "classes": _classes(dataset, words),
        "rows": _rows(dataset, np.flatnonzero(is_listed), words),
        "lengths": tidied(written),
        "contenders": [_contenders_line(dataset, codes, words) for codes in lists],
        "tiedLines": {count: words("board.tied", count=count) for count in np.unique(tied).tolist() if count},
        "headings": [words("why.neighbours", count=k) for k in range(1, most_k + 1)],
        **_votes(dataset, ballots, words),
    }
    return Content(facts, arrays | (_dots(dataset, grid) if len(grid.axes) == 2 else {}))


def _axes(dataset: Dataset, grid: Grid, words: Words) -> list[dict[str, Any]]:
    return [
        {"name": name, "values": values, "texts": [words.number(value) for value in values]}
        for name, values in zip(measure_names(dataset, words), grid.axes, strict=True)
    ]


def _distance(p: float, words: Words) -> dict[str, Any]:
    """`key` stands for it in the address. JSON has no infinity, so Chebyshev's p is a text."""
    named = name_of_order(p)
    return {
        "key": named or repr(p).removesuffix(".0"),
        "p": p if math.isfinite(p) else "Infinity",
        "name": words(f"board.distances.{named or 'minkowski'}", p=p),
        "fullName": distance_name(p, words),
        "outline": outline(p),
    }


def _classes(dataset: Dataset, words: Words) -> list[dict[str, Any]]:
    return [
        {
            "name": dataset.voice.name(label, words),
            "colour": mark.colour,
            "shape": mark.shape,
            "lines": dataset.voice.lines(label),
            "inSentence": {"phrase": phrase}
            if isinstance(phrase := dataset.voice.phrase(label, words), Phrase)
            else phrase,
        }
        for label, mark in symbols_of(dataset, words).items()
    ]


def _rows(dataset: Dataset, rows: Array, words: Words) -> dict[str, Any]:
    table = dataset.table
    return {
        "names": [row_name(Neighbour(row + 1, table.names[row], "", 0), words) for row in rows.tolist()],
        "ownNames": [shown(table.names[row] or "") for row in rows.tolist()],
        "numbers": (rows + 1).tolist(),
        "codes": table.codes[rows].tolist(),
        "columns": table.columns[:, rows].tolist(),
    }


def _contenders_line(dataset: Dataset, codes: tuple[int, ...], words: Words) -> str:
    labels = sorted((dataset.table.classes[code] for code in codes), key=str)
    return contenders_sentence(dataset.voice, labels, words) if labels else ""


def _votes(dataset: Dataset, ballots: Ballots, words: Words) -> dict[str, Any]:
    """Each vote is its spoken line, its hesitation, then a class and its count for each class, the winner first."""
    sentences = Numbering[str]()

    @cache
    def doubt(hesitation: str, margin: int, k: int) -> int:
        return sentences[words(f"verdict.hesitation.{hesitation}", margin=margin, k=k)]

    votes = [
        [
            sentences[vote.hesitation],
            doubt(vote.hesitation, vote.margin, sum(vote.votes.values())),
            *[number for pair in vote.votes.items() for number in pair],
        ]
        for vote in ballots.votes
    ]
    return {"votes": [None, *votes], "following": ballots.following, "texts": list(sentences)}


def _dots(dataset: Dataset, grid: Grid) -> dict[str, Array]:
    """Where to draw the rows, as shares of each axis. They are shuffled, or the last class would cover the others."""
    table = dataset.table
    drawn = np.random.default_rng(0).permutation(len(table))[:MOST_DOTS]
    low, high = np.array([(axis[0], axis[-1]) for axis in grid.axes]).T
    across, up = ((table.values[drawn] - low) / (high - low) * _DOT_PLACES).round().clip(0, _DOT_PLACES).astype(int).T
    return {"dotsAcross": across, "dotsUp": up, "dotCodes": table.codes[drawn], "dotPlaces": np.array([_DOT_PLACES])}
