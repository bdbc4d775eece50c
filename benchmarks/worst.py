"""The slowest requests that we know how to make. They have no peer: they only have to stay bounded."""

import time
from functools import partial
from itertools import pairwise

import numpy as np

from benchmarks.core import random_problem
from benchmarks.timing import show
from knn_core import Classifier, Table, minkowski, score_on
from knn_core.table import Array


def one_verdict(work: str, table: Table, point: list[float], scale: bool = False) -> None:
    """The first verdict of a new classifier, with the slowest of several distances."""
    times = {}
    for p in (1, 2, 20, np.inf):
        start = time.perf_counter()
        Classifier(table, 5, minkowski(p), scale).classify(point)
        times[p] = time.perf_counter() - start
    slowest = max(times, key=times.__getitem__)
    print(f"{work:<58}{show(times[slowest]):>9}  at p = {slowest}", flush=True)


def batch(work: str, table: Table, points: Array, p: float = 2) -> None:
    moments = [time.perf_counter()]
    score_on(
        table, points, ["c0"] * len(points), [5], minkowski(p), progress=lambda _: moments.append(time.perf_counter())
    )
    silence = max(after - before for before, after in pairwise(moments))
    print(f"{work:<58}{show(moments[-1] - moments[0]):>9}  longest silence {show(silence)}", flush=True)


def run() -> None:
    wide = partial(random_problem, 10_000, 99, points=200)
    tables = {"2 decimals": wide(2)[0], "17 digits": wide(None)[0], "every row alike": wide(-2)[0]}
    two_ones = np.eye(99)[np.random.default_rng(0).integers(0, 99, (10_000, 2))].max(axis=1)
    tables["two 1s among 0s"] = Table.from_pairs((row, "c0") for row in two_ones.tolist())
    for name, table in tables.items():
        for value in (1e-300, 0.5, 1e13, 1e300):
            one_verdict(f"10,000 × 99, {name}: all at {value:g}", table, [value] * 99)
        one_verdict(f"10,000 × 99, {name}: 1e300, then 1e-300", table, [1e300] + [1e-300] * 98)
        one_verdict(f"10,000 × 99, {name}: all at 1e300, scaled", table, [1e300] * 99, scale=True)

    offsets = np.random.default_rng(0).integers(0, 10, (20_000, 2))
    for places in (0, 1, 3, 5, None):
        plane, _ = random_problem(10_000, 2, places)
        one_verdict(f"10,000 × 2, {places} decimals: 99999 5", plane, [99_999, 5])
        batch("The same, 20,000 such points", plane, offsets + np.array([99_990, 0]))
    batch("10,000 × 2, 2 decimals: 1,000 points at 1e300", random_problem(10_000, 2, 2)[0], np.full((1000, 2), 1e300))
    batch("10,000 × 99: 200 points, p = 20", *wide(2), p=20)
    batch("10,000 × 99, two 1s among 0s: 200 points at 0.5", tables["two 1s among 0s"], np.full((200, 99), 0.5))
