"""Seeded tables that are hard on a board, and what the product says of a point."""

from pathlib import Path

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


def birds():
    """Grams drown centimetres, unless they are scaled."""
    return open_dataset(load_config(None), "", Path(__file__).parents[4] / "data" / "oiseaux.csv")


def whole_numbers(rows, below, classes, width=2, name="c{}"):
    """Many rows are copies, and most distances tie."""
    random = np.random.default_rng(rows)
    labels = [name.format(code) for code in random.integers(classes, size=rows)]
    return dataset_of(random.integers(below, size=(rows, width)), labels)


def expected(dataset, point, k, p, words, scale=False):
    """The verdict, and what the page should read."""
    method = choose_method(dataset, k, p, scale)
    answer = ask(method, point)
    verdict, voice = answer.verdict, dataset.voice
    ties = [words("board.says.tied", count=len(verdict.tied_out))] if verdict.tied_out else []
    if verdict.contenders:
        ties.append(contenders_line(answer, words))
    elif ties:
        ties.append(words("board.says.no_contender"))
    return verdict, {
        "winner": voice.name(verdict.label, words),
        "line": speech(answer, words),
        "hesitation": margin_line(method, verdict, words),
        "votes": [[voice.name(label, words), count] for label, count in verdict.votes.items()],
        "neighbours": [row_name(row, words) for row in verdict.neighbours],
        "tied": [row_name(row, words) for row in verdict.tied_out[:5]],
        "ties": " ".join(ties),
    }
