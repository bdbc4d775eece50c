"""The quiz: eight situations whose answers make four scores. Its words are in the catalogues."""

from bot.presenting.reply import Reply, Section
from bot.settings.config import Scores
from bot.wording.words import Words

LETTERS = "ABCD"
TOP = 10
_TRAITS = "CLWM"  # courage, loyalty, wisdom, and M for cunning (malice)

# For each situation and answer: the trait that gains two points, then the one that gains one.
# Each trait leads twice at each position, so that the position of an answer says nothing.
GAINS = (
    ("CL", "WM", "LW", "MC"),
    ("LC", "MW", "CM", "WL"),
    ("WC", "CW", "ML", "LM"),
    ("MW", "LC", "WM", "CL"),
    ("LW", "CM", "MC", "WL"),
    ("ML", "WC", "CW", "LM"),
    ("CM", "LC", "WL", "MW"),
    ("WM", "MC", "LW", "CL"),
)


def scores_of(sheet: str, scores: Scores) -> list[int]:
    """The four scores of an answer sheet such as "ACDBBADC", out of ten and then spread over the configured range."""
    chosen = [answers[LETTERS.index(letter)] for answers, letter in zip(GAINS, sheet, strict=True)]
    points = [sum(2 * (pair[0] == trait) + (pair[1] == trait) for pair in chosen) for trait in _TRAITS]
    return [scores.min + round(min(total, TOP) * (scores.max - scores.min) / TOP) for total in points]


def question_reply(sheet: str, words: Words) -> Reply:
    """The situation that comes after the answers given so far."""
    number = len(sheet) + 1
    answers = [words(f"quiz.q{number}.{letter}") for letter in LETTERS]
    if words.interface == "terminal":  # on Discord, the letter is on the button beside it
        answers = [f"{letter} · {answer}" for letter, answer in zip(LETTERS, answers, strict=True)]
    title = words("quiz.title", number=number, total=len(GAINS))
    return Reply(title, words(f"quiz.q{number}.text"), [Section(words("quiz.choose"), answers)])
