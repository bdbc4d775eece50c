"""Chapters on Discord. Each is made by a process of its own, which can be stopped, and gives all its memory back."""

import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import NamedTuple

from bot.chat.lanes import Lane
from bot.settings.home import ROOT
from bot.tables.method import Method
from bot.wording.errors import Failure, Refusal
from bot.wording.words import Words

MOST_PUPILS = 80  # two full classes take 650 MB to make, which a host with 1 GB can spare
LONGEST_SECONDS = 180  # the last of a full lane is then answered within the 15 minutes that Discord allows
_MAKER = (sys.executable, "-m", "bot.handouts.chapter.archive")
_LOOK_SECONDS = 0.2  # between two looks at whether the bot is stopping
_NICENESS = 10  # the pupils' commands get the processor first


class Zipped(NamedTuple):
    content: bytes
    columns: list[str]  # of the table, which the pupils' half gives away


def zipped_chapter(method: Method, count: int, seed: str, language: str, lane: Lane) -> Zipped:
    """Its files are worded as in the terminal, since they are the same files."""
    outcome = pickle.loads(_run_maker(pickle.dumps((method, count, seed, Words(language))), lane))
    if isinstance(outcome, Refusal):
        raise _reworded(outcome)
    if isinstance(outcome, Exception):
        raise outcome
    return Zipped(*outcome)


def _reworded(refusal: Refusal) -> Refusal:
    """The usual sentences advise options that /chapter does not have."""
    facts = refusal.facts
    match refusal.key:
        case "exercise_ties" | "no_points":
            return Refusal("chapter_ties", k=facts["k"])
        case "too_few_sheets":
            return Refusal("chapter_sheets", found=facts["found"])
    return refusal


def _run_maker(arguments: bytes, lane: Lane) -> bytes:
    deadline = time.monotonic() + LONGEST_SECONDS
    with ThreadPoolExecutor(1) as talker, _start_maker() as maker:
        answer = talker.submit(maker.communicate, arguments)
        try:
            while not wait([answer], _LOOK_SECONDS).done:
                lane.check_open()
                if time.monotonic() > deadline:
                    raise Refusal("chapter_slow", limit=LONGEST_SECONDS)
        finally:
            maker.kill()  # nothing, if it has ended
            output, _ = answer.result()
    lane.check_open()  # systemd stops every process of a service at once
    if maker.returncode:
        raise Failure("chapter_failed", code=maker.returncode)
    return output


def _start_maker() -> subprocess.Popen[bytes]:
    """In a process group of its own, so that Ctrl-C reaches the bot alone, and at a low priority."""
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return subprocess.Popen(_MAKER, stdin=pipe, stdout=pipe, cwd=ROOT, creationflags=flags)
    maker = subprocess.Popen(_MAKER, stdin=pipe, stdout=pipe, cwd=ROOT, process_group=0)
    with suppress(OSError):  # the bot may run lower still
        os.setpriority(os.PRIO_PROCESS, maker.pid, _NICENESS)
    return maker
