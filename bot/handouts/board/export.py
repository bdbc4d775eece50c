"""From a table to its board: which measures it shows, and the finest grid that stays small and quick."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from bot.handouts.board.content import MOST_DOTS, MOST_K, TIED_LISTED, content_of, orders
from bot.handouts.board.grid import Grid, grids, scores_of
from bot.handouts.board.neighbours import Finder
from bot.handouts.board.outcomes import TooFine
from bot.handouts.board.page import page_of
from bot.presenting.cautions import SIGN, in_one_line, ranges_sentence
from bot.presenting.naming import measure_names, table_title
from bot.tables.dataset import Dataset, narrowed
from bot.tables.measures import best_measures
from bot.tables.method import Method
from bot.wording.errors import Refusal
from bot.wording.words import Words

MOST_BYTES = 3_000_000  # what a school's platform takes, and a phone loads at once
_SAMPLE = 32  # points, which show how crowded the ties are
_MOST_CROWD = 1_500_000  # tied rows to follow over a whole grid: about a second
_CLASSES_IN_LEGEND = 12  # as many as have a shape of their own


class Board(NamedTuple):
    page: bytes
    method: Method  # with the measures that it shows
    grid: Grid
    notes: list[str]  # what it chose, as the page says too


def make_board(method: Method, words: Words) -> Board:
    if method.k > MOST_K:
        raise Refusal("board_k", k=method.k, limit=MOST_K)
    whole = method.dataset
    method = replace(method, dataset=whole if scores_of(whole) else narrowed(whole, tuple(best_measures(whole.table))))
    finder = Finder(method.dataset.table, MOST_K + TIED_LISTED)
    candidates = list(grids(method.dataset))
    most_points = _most_points(method, finder, candidates[0])
    for grid in [grid for grid in candidates if len(grid) <= most_points] or candidates[-1:]:
        with suppress(TooFine):
            content, notes = content_of(method, finder, grid, words), _notes(whole, method.dataset, grid, words)
            content.facts.update(_texts(method.dataset, notes, words))
            if len(page := page_of(content, words)) <= MOST_BYTES:
                return Board(page, method, grid, notes)
    raise Refusal("board_too_large")


def _most_points(method: Method, finder: Finder, finest: Grid) -> float:
    """A large table is slow to search where many rows tie."""
    sample = np.random.default_rng(0).choice(finest.points(), _SAMPLE)
    crowd = sum(finder.crowd(sample, p) for p in orders(method)) / _SAMPLE
    return _MOST_CROWD / max(crowd, 1)


def _notes(whole: Dataset, shown: Dataset, grid: Grid, words: Words) -> list[str]:
    names, notes = measure_names(shown, words), []
    if len(names) < len(whole.table.features):
        notes.append(words("board.chosen", first=names[0], second=names[1], count=len(whole.table.features)))
    if grid.steps != (1.0,) * len(names) or not scores_of(shown):
        notes.append(words("board.steps", steps=" / ".join(map(words.number, dict.fromkeys(grid.steps)))))
    if len(names) == 2 and len(shown.table) > MOST_DOTS:
        notes.append(words("board.sampled", drawn=MOST_DOTS))
    if shown.unequal_ranges:  # a board cannot scale, so it offers no remedy
        notes.append(f"{SIGN} {ranges_sentence(shown.unequal_ranges, shown, words)}")
    return notes + in_one_line(shown.table.cautions, shown, words)


def _texts(dataset: Dataset, notes: list[str], words: Words) -> dict[str, Any]:
    unlisted = len(dataset.table.classes) - _CLASSES_IN_LEGEND
    return {
        "title": words("board.hat_title" if dataset.voice.has_houses else "board.title"),
        "table": table_title(dataset, words),
        "notes": notes,
        "legend": {
            "count": _CLASSES_IN_LEGEND,
            "more": words("board.more_classes", count=unlisted) if unlisted > 0 else "",
        },
        "decimalMark": words("decimal_mark"),
        "separator": words("argument_separator"),
        "says": {
            "badAddress": words("board.bad_address"),
            "magnified": words("board.magnified"),
            "noContender": words("board.no_contender"),
            "hide": words("board.page.hide"),
            "reveal": words("board.reveal"),
        },
    }
