"""One question for the whole class: its votes, and what its message says before and after the reveal.

Votes live in memory alone. A voter is known by a keyed hash, whose key goes with the votes.
"""

import asyncio
import hmac
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.features.exercise.generator import Exercise
from bot.features.exercise.reply import settings_line, solution, statement
from bot.features.recent import Recent
from bot.features.working.pages import votes_in_words
from bot.presenting.naming import distance_name
from bot.presenting.reply import Reply, Section, bar
from bot.wording.errors import Refusal
from bot.wording.words import Words

LIFETIME_SECONDS = 24 * 3600
_MOST_VOTERS = 1000  # a whole school
_MOST_POLLS = 200


@dataclass(eq=False)
class Poll:
    is_whole: bool  # False if the question is older than this poll, so that earlier votes are lost
    is_open: bool = True
    exercise: Exercise | None = None  # kept, since its table may be changed or removed before the reveal
    tally: Counter[int] = field(default_factory=Counter)  # once it is closed
    _votes: dict[bytes, int] = field(default_factory=dict)  # the place of the class that each voter chose
    _key: bytes = field(default_factory=lambda: secrets.token_bytes(16))

    def __len__(self) -> int:
        return len(self._votes)

    def cast(self, user: int, place: int) -> bool:
        """Record a vote, and say whether it takes the place of an earlier one."""
        voter = hmac.digest(self._key, str(user).encode(), "sha256")
        has_voted = voter in self._votes
        if not self.is_open:
            raise Refusal("challenge_over")
        if not has_voted and len(self) >= _MOST_VOTERS:
            raise Refusal("challenge_full", limit=_MOST_VOTERS)
        self._votes[voter] = place
        return has_voted

    def close(self) -> Counter[int]:
        """Forget who voted, and keep only how many chose each class."""
        if self.is_open:
            self.tally, self.is_open = Counter(self._votes.values()), False
            self._votes, self._key = {}, b""
        return self.tally


class Polls:
    def __init__(self) -> None:
        self._polls = Recent[str, Poll](_MOST_POLLS)  # by question

    def of(self, question: str, is_new: bool = False) -> Poll:
        if question not in self._polls:
            self._polls[question] = Poll(is_whole=is_new)
            asyncio.get_running_loop().call_later(LIFETIME_SECONDS, self._drop, question)
        return self._polls[question]

    def _drop(self, question: str) -> None:
        self._polls.pop(question, None)


def challenge_reply(exercise: Exercise, answers: int, words: Words) -> Reply:
    text = words("challenge.question", count=exercise.method.k, distance=distance_name(exercise.method.p, words))
    sections = [statement(exercise, words), Section(words("challenge.answers", count=answers), [])]
    return Reply(words("challenge.title"), text, sections, [words("challenge.private")])


def winning_place(exercise: Exercise) -> int:
    return exercise.classes.index(exercise.verdict.label)


def class_names(exercise: Exercise, words: Words) -> list[str]:
    return [exercise.voice.name(label, words) for label in exercise.classes]


def reveal_reply(exercise: Exercise, poll: Poll, words: Words) -> Reply:
    voice, winner = exercise.voice, exercise.verdict.label
    sections = [_tally(class_names(exercise, words), winning_place(exercise), poll, words), solution(exercise, words)]
    text = words("exercise.class_is", label=voice.phrase(winner, words), votes=votes_in_words(exercise, words))
    return Reply(voice.title(winner, words), text, sections, [settings_line(exercise, words)], voice.colour(winner))


def reveal_without_working(names: Sequence[str], winner: int, poll: Poll, words: Words) -> Reply:
    """For an exercise that can no longer be made. `winner` is a place among the names of the classes."""
    title = words("challenge.answer", label=names[winner])
    return Reply(title, "", [_tally(names, winner, poll, words)], [words("challenge.no_working")])


def _tally(names: Sequence[str], winner: int, poll: Poll, words: Words) -> Section:
    total = poll.tally.total()
    lines = [
        f"{bar(poll.tally[place], total)} {poll.tally[place]} · {name}" + (" ✓" if place == winner else "")
        for place, name in enumerate(names)
    ]
    lost = [] if poll.is_whole else [words("challenge.lost")]
    return Section(words("challenge.answers", count=total), [*lost, *lines] if total else lost)
