"""The quiz: eight situations whose answers make four scores. Its words are in the catalogues."""

from bot.settings.config import Scores

LETTERS = "ABCD"
TOP = 10
_TRAITS = "CLWM"  # courage, loyalty, wisdom, and M for cunning (malice)

# For each situation and answer: the trait that gains two points, then the one that gains one.
# Each trait leads twice at each position, so that the position of an answer says nothing.
ANSWERS = (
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
    chosen = [answers[LETTERS.index(letter)] for answers, letter in zip(ANSWERS, sheet, strict=True)]
    points = [sum(2 * (pair[0] == trait) + (pair[1] == trait) for pair in chosen) for trait in _TRAITS]
    return [scores.min + round(min(total, TOP) * (scores.max - scores.min) / TOP) for total in points]
