"""Running a function in a process of its own, with bounded memory and time.

A library written in Rust ends its whole process when memory runs out, and prints its panics. No `except` helps.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from knn_core.errors import KnnError

Result = TypeVar("Result")
_GLANCE = 0.01  # seconds between two looks at the process, in which it can fill some 20 MB
_OUT_OF_MEMORY = (b"memory allocation of", b"capacity overflow", b"MemoryError")  # last words of Rust and Python


class Exhausted(Exception):
    """The function needed more memory or time than it was given."""


class Crashed(Exception):
    """The process ended without an answer. The argument is what it printed."""


def run_confined(job: Callable[[], Result], max_bytes: int, max_seconds: float) -> Result:
    """What `job()` returns, or the KnnError that it raises. `job` must be something that pickle can send."""
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({max_bytes})"]
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=_environment()) as process,
        ThreadPoolExecutor(1) as thread,
    ):
        exchange = thread.submit(process.communicate, pickle.dumps(job))
        deadline = monotonic() + max_seconds
        try:
            while not wait([exchange], _GLANCE).done:
                if monotonic() > deadline or _memory_of(process.pid) > max_bytes:
                    raise Exhausted
        finally:
            process.kill()
    answer, printed = exchange.result()
    if process.returncode:
        if any(words in printed for words in _OUT_OF_MEMORY):
            raise Exhausted
        raise Crashed(printed.decode(errors="replace"))
    result: Result = pickle.loads(answer)
    if isinstance(result, KnnError):
        raise result
    return result


def serve(max_bytes: int) -> None:
    """The other process: it reads a job, and writes its result."""
    if sys.platform == "linux":  # elsewhere the system enforces no such limit, and being watched must do
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash leaves no copy of the user's file
        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_DATA, (max_bytes, max_bytes))
    job = pickle.load(sys.stdin.buffer)
    result: Any
    try:
        result = job()
    except KnnError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


def _environment() -> dict[str, str]:
    folders = [str(Path(__file__).parents[2]), *filter(None, sys.path)]  # so that it imports what this process does
    return os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, folders)),
        "OPENBLAS_NUM_THREADS": "1",  # numpy would set memory aside for each core
        "RUST_BACKTRACE": "0",
    }


def _memory_of(pid: int) -> int:
    import psutil

    try:
        process = psutil.Process(pid)
        # On Windows, the python.exe of a virtual environment only launches the real one, which ends with it.
        family = [process, *process.children()] if sys.platform == "win32" else [process]
        return sum(member.memory_info().rss for member in family)
    except psutil.Error:  # it has just ended
        return 0
