"""Seeded tables that are hard on a board, and what the product says of a point."""

import numpy as np

from bot.features.verdict.asking import ask
from bot.features.verdict.reply import margin_line
from bot.features.verdict.speech import speech
from bot.features.working.reply import contenders_line
from bot.presenting.naming import row_name
from bot.settings.config import load_config
from bot.tables.dataset import Dataset
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.tables.subjects import Subject
from knn_core import Table


def dataset_of(values, labels, names=None, features=("x", "y"), source="table.csv"):
    values = np.array(values, float)
    table = Table(values, tuple(labels), names or (None,) * len(values), features[: values.shape[1]])
    return Dataset("", source, Subject(), table)


def built_in(name):
    return open_dataset(load_config(None), name)


def whole_numbers(rows, below, classes, width=2, unit=1):
    """Many rows are copies, and most distances tie."""
    random = np.random.default_rng(rows)
    labels = [f"c{code}" for code in random.integers(classes, size=rows)]
    return dataset_of(random.integers(below, size=(rows, width)) * unit, labels)


def expected(dataset, point, k, p, words):
    """The verdict, and what the page should read."""
    method = choose_method(dataset, k, p)
    answer = ask(method, point)
    verdict, voice = answer.verdict, dataset.voice
    ties = [words("board.tied", count=len(verdict.tied_out))] if verdict.tied_out else []
    if verdict.contenders:
        ties.append(contenders_line(answer, words))
    elif ties:
        ties.append(words("board.no_contender"))
    return verdict, {
        "winner": voice.name(verdict.label, words),
        "line": speech(answer, words),
        "hesitation": margin_line(method, verdict, words),
        "votes": [[voice.name(label, words), count] for label, count in verdict.votes.items()],
        "neighbours": [row_name(row, words) for row in verdict.neighbours],
        "tied": [row_name(row, words) for row in verdict.tied_out[:5]],
        "ties": " ".join(ties),
    }
