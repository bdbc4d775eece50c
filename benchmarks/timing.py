"""Timing several ways of doing one job, side by side."""

import statistics
import time
from collections.abc import Callable, Mapping

Job = Callable[[], object]
BUDGET = 1.5  # seconds for each contestant


def race(jobs: Mapping[str, Job]) -> dict[str, float]:
    """Median seconds, after a warm-up, over interleaved rounds. A job longer than the budget is timed once."""
    first = {name: _seconds(job, 1) for name, job in jobs.items()}
    rounds: dict[str, list[float]] = {name: [] for name in jobs}
    for turn in range(9):
        for name, job in jobs.items():
            if first[name] < BUDGET and (turn < 3 or sum(rounds[name]) < BUDGET):
                time.sleep(0.12)  # the threads of the job before spin for a while
                rounds[name].append(_seconds(job, min(200, 1 + int(0.03 / first[name]))))
    return {name: statistics.median(rounds[name] or [first[name]]) for name in jobs}


def _seconds(job: Job, repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        job()
    return (time.perf_counter() - start) / repeats


def show(seconds: float) -> str:
    unit, factor = ("µs", 1e6) if seconds < 1e-3 else ("ms", 1e3) if seconds < 1 else ("s", 1)
    return f"{seconds * factor:.3g} {unit}"


def report(work: str, times: Mapping[str, float], note: str = "") -> None:
    """One line: our time, then each peer's time over ours. Of a peer's variants ("peer/variant"), the best counts."""
    best: dict[str, float] = {}
    for name, seconds in times.items():
        peer = name.partition("/")[0]
        best[peer] = min(seconds, best.get(peer, seconds))
    ours = best.pop("ours")
    ratios = "  ".join(f"{peer} {seconds / ours:,.2f}×" for peer, seconds in best.items())
    print(f"{work:<58}{show(ours):>9}  {ratios}  {note}".rstrip(), flush=True)
