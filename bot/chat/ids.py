"""What a button remembers: its `custom_id`. It names no user; a verdict's values are in its message."""

import hashlib
import re
from dataclasses import dataclass

from bot.features.quiz import GAINS, LETTERS
from bot.features.verdict.asking import Answer
from bot.wording.errors import Refusal

MAX_CHOSEN = 16  # measures in the `features` option: an id has 100 characters, and each takes one
_FIRST_PLACE = ord("Ā")  # from there, a letter for each of a table's hundred columns
_VERDICT = re.compile(
    r"(why|share|join):([0-9a-f]{12}):([0-9]{1,2}):(inf|[0-9.e+]{1,24}):([01])([Ā-ţ]*):(\w[\w -]{0,31})"
)
_QUIZ = re.compile(rf"quiz:([{LETTERS}]{{1,{len(GAINS)}}})")


def seal_of(answer: Answer) -> str:
    """Differs when the table or the values do, so that a button never explains a verdict with other data."""
    point = [value + 0.0 for value in answer.point]  # minus zero is shown as zero
    return hashlib.sha256(f"{answer.method.dataset.fingerprint}{point}".encode()).hexdigest()[:12]


@dataclass(frozen=True)
class VerdictId:
    action: str
    seal: str
    k: int
    distance: str
    scale: bool
    chosen: tuple[int, ...]
    table: str

    @classmethod
    def of(cls, action: str, answer: Answer) -> "VerdictId":
        method = answer.method
        return cls(
            action, seal_of(answer), method.k, repr(method.p), method.scale, method.dataset.chosen, method.dataset.name
        )

    def __str__(self) -> str:
        chosen = "".join(chr(_FIRST_PLACE + place) for place in self.chosen)
        return f"{self.action}:{self.seal}:{self.k}:{self.distance}:{self.scale:d}{chosen}:{self.table}"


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


@dataclass(frozen=True)
class ColumnsId:
    token: str  # of the upload's draft
    menu: int

    def __str__(self) -> str:
        return f"columns:{self.token}:{self.menu}"


ButtonId = VerdictId | QuizId | ForgetId | ColumnsId


def parse_id(text: str) -> ButtonId:
    if found := _VERDICT.fullmatch(text):
        chosen = tuple(ord(letter) - _FIRST_PLACE for letter in found[6])
        return VerdictId(found[1], found[2], int(found[3]), found[4], found[5] == "1", chosen, found[7])
    if found := _QUIZ.fullmatch(text):
        return QuizId(found[1])
    if found := re.fullmatch(r"columns:([0-9a-f]+):([0-4])", text):
        return ColumnsId(found[1], int(found[2]))
    if text in ("forget:yes", "forget:no"):
        return ForgetId(text == "forget:yes")
    raise Refusal("unknown_button")
