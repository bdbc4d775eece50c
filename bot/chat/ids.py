"""What a button remembers: its `custom_id`. It names no user; a verdict's values are in its message."""

import hashlib
import re
from dataclasses import dataclass

from bot.classroom import Answer
from bot.errors import Refusal
from bot.quiz import ANSWERS, LETTERS

_VERDICT = re.compile(r"(why|share|join):([0-9a-f]{12}):([0-9]{1,2}):(inf|[0-9.e+]{1,24}):([01]):(\w[\w -]{0,31})")
_QUIZ = re.compile(rf"quiz:([{LETTERS}]{{1,{len(ANSWERS)}}})")


def seal_of(answer: Answer) -> str:
    """Differs when the table or the values do, so that a button never explains a verdict with other data."""
    point = [value + 0.0 for value in answer.point]  # minus zero is shown as zero
    return hashlib.sha256(f"{answer.method.lesson.fingerprint}{point}".encode()).hexdigest()[:12]


@dataclass(frozen=True)
class VerdictId:
    action: str
    seal: str
    k: int
    distance: str
    scale: bool
    table: str

    @classmethod
    def of(cls, action: str, answer: Answer) -> "VerdictId":
        method = answer.method
        return cls(action, seal_of(answer), method.k, repr(method.p), method.scale, method.lesson.name)

    def __str__(self) -> str:
        return f"{self.action}:{self.seal}:{self.k}:{self.distance}:{self.scale:d}:{self.table}"


@dataclass(frozen=True)
class QuizId:
    sheet: str  # the answers so far, this button's included

    def __str__(self) -> str:
        return f"quiz:{self.sheet}"


@dataclass(frozen=True)
class ForgetId:
    confirmed: bool

    def __str__(self) -> str:
        return "forget:yes" if self.confirmed else "forget:no"


ButtonId = VerdictId | QuizId | ForgetId


def parse_id(text: str) -> ButtonId:
    if found := _VERDICT.fullmatch(text):
        return VerdictId(found[1], found[2], int(found[3]), found[4], found[5] == "1", found[6])
    if found := _QUIZ.fullmatch(text):
        return QuizId(found[1])
    if text in ("forget:yes", "forget:no"):
        return ForgetId(text == "forget:yes")
    raise Refusal("unknown_button")
