"""The `sorting-hat` command, from start to exit, against scripts that do the same with pandas or scikit-learn."""

import compileall
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.core import random_problem
from benchmarks.timing import race, report
from bot.settings.home import ROOT

SORT = """
import csv, sys
from sklearn.neighbors import KNeighborsClassifier
rows = list(csv.reader(open(sys.argv[1], encoding="utf-8")))[1:]
hat = KNeighborsClassifier(7, p=1).fit([[int(x) for x in row[1:5]] for row in rows], [row[5] for row in rows])
print(hat.predict([[8, 6, 6, 6]]), hat.kneighbors([[8, 6, 6, 6]]))
"""
EVALUATE = """
import sys, numpy, pandas
from sklearn.neighbors import NearestNeighbors
table = pandas.read_csv(sys.argv[1])
codes, classes = pandas.factorize(table.pop("c"))
seats = codes[NearestNeighbors(n_neighbors=25, n_jobs=-1).fit(table.to_numpy()).kneighbors(return_distance=False)]
votes, rows = numpy.zeros((len(codes), len(classes)), numpy.int8), numpy.arange(len(codes))
for seat in seats.T:
    votes[rows, seat] += 1
    print((votes.argmax(axis=1) == codes).sum())
"""
NEWCOMERS = """
import sys, pandas
from sklearn.neighbors import KNeighborsClassifier
table, new = pandas.read_csv(sys.argv[1]), pandas.read_csv(sys.argv[2])
labels = table.pop("c")
new["c"] = KNeighborsClassifier(5, n_jobs=-1).fit(table, labels).predict(new)
new.to_csv(sys.argv[3])
"""
# A fresh process starts the command, because a child's peak memory counts from that of its parent.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""


def table_text(rows: int, width: int, places: int | None = 2, classes: int = 3) -> str:
    table, _ = random_problem(rows, width, places, classes, points=0)
    lines = [",".join([*map(repr, row), label]) for row, label in zip(table.values.tolist(), table.labels, strict=True)]
    return "\n".join([",".join([*(f"m{at}" for at in range(width)), "c"]), *lines])


def unlabelled(table: str) -> str:
    """A copy of a table without its last column."""
    path, lines = Path(f"{table}.new.csv"), Path(table).read_text().splitlines()
    path.write_text("\n".join(line.rpartition(",")[0] for line in lines))
    return str(path)


def compare(work: str, ours: list[str], peer: str = "", script: list[str] | None = None) -> None:
    commands = {"ours": [sys.executable, "-m", "bot", *ours]}
    if script:
        commands[peer] = [sys.executable, "-c", *script]
    times = race(
        {name: partial(subprocess.run, line, check=True, capture_output=True) for name, line in commands.items()}
    )
    peak = float(subprocess.check_output([sys.executable, "-c", PEAK, *commands["ours"]]))
    report(work, times, f"{peak:.0f} MB")


def run() -> None:
    for package in ("bot", "knn_core"):  # as an installation does, and has done for the peers
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SORTING_HAT_HOME"] = folder

        def file(rows: int, width: int, places: int | None = 2, classes: int = 3) -> str:
            path = Path(folder, f"{rows}-{width}-{places}-{classes}.csv")
            path.write_text(table_text(rows, width, places, classes))
            return str(path)

        peer, big, out = "pandas + scikit-learn", file(100_000, 4), str(Path(folder, "out"))
        compare("sort", ["sort", "8", "6", "6", "6"], "scikit-learn", [SORT, str(ROOT / "data/poudlard.csv")])
        for work, path in [
            ("100,000 × 4", big),
            ("10,000 × 4", file(10_000, 4)),
            ("100,000 × 4, 17 digits", file(100_000, 4, None)),
            ("100,000 × 4, 100 classes", file(100_000, 4, classes=100)),
            ("10,000 × 99", file(10_000, 99)),
        ]:
            compare(f"evaluate, {work}", ["evaluate", path], peer, [EVALUATE, path])
        compare("evaluate, 100,000 × 4, every row tied", ["evaluate", file(100_000, 4, -2)])
        for count in (10_000, 100_000):
            line = ["classify", big, "--newcomers", new := unlabelled(file(count, 4, 1)), "--output", f"{out}.csv"]
            compare(f"{count:,} newcomers on 100,000 × 4, to CSV", line, peer, [NEWCOMERS, big, new, out])
        compare(
            "10,000 newcomers on 100,000 × 4, to JSON", ["classify", big, "--newcomers", file(10_000, 4, 1), "--json"]
        )
        compare(
            "picture with regions, 100,000 × 2", ["classify", file(100_000, 2), "5", "5", "--picture", f"{out}.png"]
        )
