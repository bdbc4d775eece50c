"""What a teacher prepares and marks in the terminal, on the Hat's table and on long and wide ones. There is no peer."""

import csv
import os
import shutil
import tempfile
from pathlib import Path

from benchmarks.core import clustered_problem
from benchmarks.terminal import compare

PUPILS = 35


def clustered_file(folder: str, rows: int, width: int) -> str:
    table, _ = clustered_problem(rows, width, places=1, points=0)
    path = Path(folder, f"{rows}-{width}.csv")
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*(f"m{at}" for at in range(width)), "class"])
        writer.writerows([*row, label] for row, label in zip(table.values.tolist(), table.labels, strict=True))
    return str(path)


def copies(kit: Path) -> str:
    """A file for each pupil, which always answers the same class: no slip explains it, so all are tried."""
    header, first, *_ = (kit / "table.csv").read_text("utf-8").splitlines()
    _, *points = (kit / "points.csv").read_text("utf-8").splitlines()
    answers = "\n".join([header, *(f"{point},{first.rpartition(',')[2]}" for point in points)])
    (kit / "copies").mkdir()
    for pupil in range(PUPILS):
        (kit / "copies" / f"{pupil}.csv").write_text(answers, "utf-8")
    return str(kit / "copies")


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SORTING_HAT_HOME"] = folder
        out = str(Path(folder, "out"))
        for name, table, point in [
            ("the Hat", "poudlard", ["5"] * 4),
            ("100,000 × 4", clustered_file(folder, 100_000, 4), ["5"] * 4),
            ("10,000 × 99", clustered_file(folder, 10_000, 99), ["5"] * 99),
        ]:
            compare(f"table, {name}", ["table", table])
            compare(f"slides, {name}", ["classify", table, *point, "--picture", f"{out}.pdf"])
            compare(f"animation, {name}", ["classify", table, *point, "--picture", f"{out}.gif"])
            compare(f"{PUPILS} worksheets, {name}", ["worksheets", table, "--seed", "1", "--output", f"{out}.pdf"])
            compare(f"board, {name}", ["board", table, "--output", f"{out}.html"])
            compare(f"kit, {name}", ["kit", table, "--output", out])
            compare(f"check, {PUPILS} files, {name}", ["check", table, copies(Path(out))])
            shutil.rmtree(out)
            compare(f"chapter, {name}", ["chapter", table, "--seed", "1", "--output", out])
            shutil.rmtree(out)
