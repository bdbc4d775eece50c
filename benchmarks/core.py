"""knn_core against its peers, through the Python API."""

import itertools
import math
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import faiss
import numpy as np
from pykdtree.kdtree import KDTree
from scipy.spatial import cKDTree
from sklearn.datasets import load_digits, load_wine
from sklearn.model_selection import GridSearchCV, LeaveOneOut
from sklearn.neighbors import KNeighborsClassifier

from benchmarks.timing import Job, race, report
from knn_core import Classifier, Table, leave_one_out, minkowski, read_table
from knn_core.table import Array
from tests import reference

DATA = Path(__file__).parents[1] / "data"
PROFILES = np.array(list(itertools.product(range(11), repeat=4)), float)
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


def clustered_problem(rows: int, width: int, places: int, points: int = 10_000) -> tuple[Table, Array]:
    """Three overlapping classes, each a bell curve round its own centre, as real measures are."""
    random = np.random.default_rng(rows + width)
    codes = random.integers(0, 3, rows + points)
    values = random.normal(random.uniform(3, 7, (3, width))[codes], 1).round(places)
    labels = [f"c{code}" for code in codes[:rows]]
    return Table.from_pairs(zip(values[:rows].tolist(), labels, strict=True)), values[rows:]


def real_problem(data: Any) -> tuple[Table, Array]:
    """One of the tables that come with scikit-learn: two rows in three to learn from, and the others to classify."""
    is_known = np.arange(len(data.target)) % 3 > 0
    pairs = zip(data.data[is_known].tolist(), data.target[is_known].tolist(), strict=True)
    return Table.from_pairs(pairs), data.data[~is_known]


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
    table = read_table(DATA / f"{name}.csv")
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
    """Building and predicting. A scan does not run on a long and narrow table, where it is far behind a tree."""
    values, sought = (table.scaled(table.values), table.scaled(points)) if scale else (table.values, points)
    small, narrow = len(table) < 1000, values.shape[1] <= 8
    is_long = len(table) >= 10_000 and values.shape[1] <= 5

    def ours() -> list[Any]:
        return Classifier(table, k, minkowski(p), scale).predict(points)

    def scikit_learn(algorithm: str, jobs: int) -> Any:
        return KNeighborsClassifier(k, p=p, algorithm=algorithm, n_jobs=jobs).fit(values, table.codes).predict(sought)

    def single(array: Array) -> Array:
        return array.astype(np.float32, order="C")

    jobs: dict[str, Job] = {"ours": ours}
    if narrow:
        jobs |= {f"scikit-learn/tree {n}": partial(scikit_learn, "kd_tree", n) for n in (1, -1)}
        jobs["cKDTree"] = lambda: majority(table, cKDTree(values).query(sought, k, p=p, workers=-1)[1])
    if narrow and p == 2:
        jobs["pykdtree"] = lambda: majority(table, KDTree(single(values)).query(single(sought), k)[1])
    if small or not narrow or (p == 2 and not is_long):
        jobs["scikit-learn/brute"] = partial(scikit_learn, "brute", -1)
    if p != 3 and not (narrow and is_long):
        jobs["faiss"] = lambda: majority(table, faiss_index(values, p).search(sought.astype(np.float32), k)[1])
    check(table, points, ours(), k, p, scale)
    report(f"{work}, {NAMES[p]}", race(jobs))


def lesson(*other_hats: Path) -> None:
    """The lesson's own work. Other tables of pupils, such as a textbook's, may be given too."""
    one_verdict("poudlard", 7, 1, (8, 6, 6, 6))
    one_verdict("iris", 5, 2, (5.7, 3.0, 4.2, 1.2))
    for path in (DATA / "poudlard.csv", *other_hats):
        batch(f"All 14,641 profiles, {path.stem}", read_table(path), PROFILES, 1, k=7)
    iris, ks = read_table(DATA / "iris.csv"), range(1, 26)
    grid = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": ks}, cv=LeaveOneOut())
    jobs: dict[str, Job] = {
        "ours": lambda: [(score.confusion, score.by_hesitation) for score in leave_one_out(iris, ks).values()],
        "GridSearchCV": lambda: grid.fit(iris.values, iris.codes),
    }
    report("Leave-one-out, k = 1..25, iris", race(jobs))


def narrow_tables() -> None:
    problems = {"uniform": random_problem, "clustered": clustered_problem}
    for kind, rows, width, places, p in itertools.product(problems, (10_000, 100_000), (2, 3, 4, 5), range(4), (2, 1)):
        batch(f"{kind}, {rows:,} × {width}, {places} decimals", *problems[kind](rows, width, places), p)


def wide_tables() -> None:
    for p in (2, 1):
        batch("clustered, 20,000 × 16, 1 decimal", *clustered_problem(20_000, 16, 1), p)
        batch("uniform, 20,000 × 16, 2 decimals", *random_problem(20_000, 16, 2), p)
        batch("digits, 599 points, 1,198 × 64", *real_problem(load_digits()), p)
    batch("wine, 60 points, 118 × 13", *real_problem(load_wine()), 2)
    batch("wine, 60 points, 118 × 13, scaled", *real_problem(load_wine()), 2, scale=True)


def outcomes() -> None:
    """What the contenders cost, beside the labels alone."""
    for places in (1, 2):
        table, points = clustered_problem(100_000, 4, places, points=100_000)
        classifier = Classifier(table)
        jobs: dict[str, Job] = {
            "ours": partial(classifier.outcomes, points),
            "predict": partial(classifier.predict, points),
        }
        report(f"100,000 outcomes, clustered, 100,000 × 4, {places} decimals", race(jobs))


def targets() -> None:
    lesson()
    wide_tables()
    outcomes()


def untuned() -> None:
    batch("10,000 points, 100,000 × 4, 17 digits", *random_problem(100_000, 4, None), 2)
    batch("10,000 points, 100,000 × 4, scaled", *random_problem(100_000, 4, 2), 2, scale=True)
    batch("10,000 points, 100,000 × 4", *random_problem(100_000, 4, 2), math.inf)
    batch("10,000 points, 100,000 × 4", *random_problem(100_000, 4, 2), 3)
    batch("10,000 points, 100,000 × 4, clustered, scaled", *clustered_problem(100_000, 4, 1), 2, scale=True)
    batch("10,000 points, 100,000 × 4, clustered", *clustered_problem(100_000, 4, 1), math.inf)
    batch("10,000 points, 100,000 × 4, 100 classes", *random_problem(100_000, 4, 2, classes=100), 2)
    batch("100,000 points, 100,000 × 4", *random_problem(100_000, 4, 2, points=100_000), 2)
    batch("10,000 points, 10,000 × 4, every row tied", random_problem(10_000, 4, -2)[0], random_problem(1, 4, 2)[1], 2)
    batch("10,000 points, 150 × 2, 17 digits", *random_problem(150, 2, None), 2)
    batch("10,000 points, 20,000 × 8", *random_problem(20_000, 8, 2), 2)
    for p in (2, 1, math.inf, 3):
        batch("1,000 points, 10,000 × 100", *random_problem(10_000, 100, 2, points=1000), p)
