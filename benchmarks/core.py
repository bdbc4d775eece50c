"""knn_core against its peers, through the Python API."""

import itertools
import math
from collections import Counter
from functools import partial
from typing import Any

import faiss
import numpy as np
from scipy.spatial import cKDTree
from sklearn.model_selection import GridSearchCV, LeaveOneOut
from sklearn.neighbors import KNeighborsClassifier

from benchmarks.timing import Job, race, report
from bot.settings.home import ROOT
from knn_core import Classifier, Table, leave_one_out, minkowski, read_table
from knn_core.table import Array
from tests import reference

NAMES = {1: "Manhattan", 2: "Euclid", 3: "p = 3", math.inf: "Chebyshev"}


def random_problem(
    rows: int, width: int, places: int | None, classes: int = 3, points: int = 10_000
) -> tuple[Table, Array]:
    """Uniform values from 0 to 10, with so many decimals (None: all 17 digits)."""
    random = np.random.default_rng(rows + width)
    values = random.uniform(0, 10, (rows + points, width))
    values = values if places is None else values.round(places)
    labels = [f"c{code}" for code in random.integers(0, classes, rows)]
    return Table.from_pairs(zip(values[:rows].tolist(), labels, strict=True)), values[rows:]


def check(table: Table, points: Array, answers: list[Any], k: int, p: float, scale: bool) -> None:
    """Hold a sample of the answers against exact fractions, on the rows that plain floats do not rule out."""
    rows, sought = (table.scaled(table.values), table.scaled(points)) if scale else (table.values, points)
    extremes = {*table.values.argmin(axis=0).tolist(), *table.values.argmax(axis=0).tolist()}  # they set the scale
    for at in range(0, len(points), 1 + len(points) // 40):
        rough = np.linalg.norm(rows - sought[at], p, axis=1)
        near = sorted({*np.flatnonzero(rough <= np.sort(rough)[k - 1] * 1.001)[:500].tolist(), *extremes})
        _, seated, _ = reference.seats(table.values[near].tolist(), points[at].tolist(), k, p, scale)
        if reference.ranking([table.labels[near[seat]] for seat in seated])[0][0] != answers[at]:
            raise SystemExit(f"wrong answer for {points[at]}")


def majority(table: Table, rows: Array) -> Array:
    classes = len(table.classes)
    ballots = table.codes[rows] + classes * np.arange(len(rows))[:, None]
    return np.bincount(ballots.ravel(), minlength=classes * len(rows)).reshape(-1, classes).argmax(axis=1)


def faiss_index(values: Array, p: float) -> Any:
    metric = {1: faiss.METRIC_L1, 2: faiss.METRIC_L2, math.inf: faiss.METRIC_Linf}[p]
    index = faiss.IndexFlat(values.shape[1], metric)
    index.add(values.astype(np.float32))
    return index


def plain_sorted(pairs: list[Any], point: Any, k: int, p: float) -> Any:
    nearest = sorted(pairs, key=lambda pair: sum(abs(a - b) ** p for a, b in zip(pair[0], point, strict=True)))[:k]
    return Counter(label for _, label in nearest).most_common(1)[0][0]


def one_verdict(name: str, k: int, p: float, point: tuple[float, ...]) -> None:
    table = read_table(ROOT / "data" / f"{name}.csv")
    ours, array = Classifier(table, k, minkowski(p)), np.array([point], float)
    tree, index, single = cKDTree(table.values), faiss_index(table.values, p), array.astype(np.float32)
    jobs: dict[str, Job] = {"ours": lambda: ours.classify(point)}
    for algorithm in ("brute", "kd_tree", "ball_tree"):
        peer = KNeighborsClassifier(k, p=p, algorithm=algorithm).fit(table.values, table.codes)
        jobs[f"scikit-learn/{algorithm}"] = partial(peer.predict, array)
    jobs["cKDTree"] = lambda: majority(table, tree.query(array, k, p=p)[1])
    jobs["faiss"] = lambda: majority(table, index.search(single, k)[1])
    jobs["sorted"] = partial(plain_sorted, list(zip(table.values.tolist(), table.labels, strict=True)), point, k, p)
    check(table, array, [ours.classify(point).label], k, p, False)
    report(f"One full verdict, {name}", race(jobs))


def batch(work: str, table: Table, points: Array, p: float, k: int = 5, scale: bool = False) -> None:
    """Building and predicting. Peers that would take minutes on this shape do not run."""
    values, sought = (table.scaled(table.values), table.scaled(points)) if scale else (table.values, points)
    small, narrow = len(table) < 1000, values.shape[1] <= 8

    def ours() -> list[Any]:
        return Classifier(table, k, minkowski(p), scale).predict(points)

    def scikit_learn(algorithm: str, jobs: int) -> Any:
        return KNeighborsClassifier(k, p=p, algorithm=algorithm, n_jobs=jobs).fit(values, table.codes).predict(sought)

    jobs: dict[str, Job] = {"ours": ours}
    if narrow:
        jobs |= {f"scikit-learn/tree {n}": partial(scikit_learn, "kd_tree", n) for n in (1, -1)}
        jobs["cKDTree"] = lambda: majority(table, cKDTree(values).query(sought, k, p=p, workers=-1)[1])
    if small or not narrow or p == 2:
        jobs["scikit-learn/brute"] = partial(scikit_learn, "brute", -1)
    if p != 3:
        jobs["faiss"] = lambda: majority(table, faiss_index(values, p).search(sought.astype(np.float32), k)[1])
    check(table, points, ours(), k, p, scale)
    report(f"{work}, {NAMES[p]}", race(jobs))


def targets() -> None:
    one_verdict("poudlard", 7, 1, (8, 6, 6, 6))
    one_verdict("iris", 5, 2, (5.7, 3.0, 4.2, 1.2))
    profiles = np.array(list(itertools.product(range(11), repeat=4)), float)
    batch("All 14,641 profiles", read_table(ROOT / "data/poudlard.csv"), profiles, 1, k=7)
    for (rows, width), p, places in itertools.product([(10_000, 4), (100_000, 4), (20_000, 16)], (2, 1), (1, 2, 3)):
        if width == 4 or places == 2:
            batch(f"10,000 points, {rows:,} × {width}, {places} decimals", *random_problem(rows, width, places), p)
    iris, ks = read_table(ROOT / "data/iris.csv"), range(1, 26)
    grid = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": ks}, cv=LeaveOneOut())
    jobs: dict[str, Job] = {
        "ours": lambda: [(score.confusion, score.by_hesitation) for score in leave_one_out(iris, ks).values()],
        "GridSearchCV": lambda: grid.fit(iris.values, iris.codes),
    }
    report("Leave-one-out, k = 1..25, iris", race(jobs))


def untuned() -> None:
    batch("10,000 points, 100,000 × 4, 17 digits", *random_problem(100_000, 4, None), 2)
    batch("10,000 points, 100,000 × 4, scaled", *random_problem(100_000, 4, 2), 2, scale=True)
    batch("10,000 points, 100,000 × 4", *random_problem(100_000, 4, 2), math.inf)
    batch("10,000 points, 100,000 × 4", *random_problem(100_000, 4, 2), 3)
    batch("10,000 points, 100,000 × 4, whole numbers", *random_problem(100_000, 4, 0), 1)
    batch("10,000 points, 100,000 × 4, 100 classes", *random_problem(100_000, 4, 2, classes=100), 2)
    batch("100,000 points, 100,000 × 4", *random_problem(100_000, 4, 2, points=100_000), 2)
    batch("10,000 points, 10,000 × 4, every row tied", random_problem(10_000, 4, -2)[0], random_problem(1, 4, 2)[1], 2)
    batch("10,000 points, 150 × 2, 17 digits", *random_problem(150, 2, None), 2)
    batch("10,000 points, 20,000 × 8", *random_problem(20_000, 8, 2), 2)
    for p in (2, 1, math.inf, 3):
        batch("1,000 points, 10,000 × 100", *random_problem(10_000, 100, 2, points=1000), p)
