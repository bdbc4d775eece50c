"""Who announces a verdict, and what they call the classes. Their lines are under `voice` in the catalogues."""

from collections.abc import Sequence

from bot.tables.houses import house_of, is_house
from bot.wording.words import Phrase, Words, shortened, shown
from knn_core.reading.numbers import as_number

NEUTRAL = 0x8B6B4A  # the Hat's own brown


def _is_code(label: str) -> bool:
    number = as_number(label)
    return number is not None and not number.unit


class Voice:
    """The plain voice, for any table."""

    has_houses = False

    def __init__(self, classes: Sequence[str]) -> None:
        self._short = dict(zip(classes, shortened(classes), strict=True))

    def name(self, label: str, words: Words) -> str:
        """A class on its own, as in a list or a legend."""
        return words("code.name", code=shown(label)) if _is_code(label) else self._short.get(label) or shown(label)

    def phrase(self, label: str, words: Words) -> str:
        """A class inside a sentence."""
        return Phrase(words("code.phrase", code=shown(label))) if _is_code(label) else self.name(label, words)

    def title(self, label: str, words: Words) -> str:
        return self.name(label, words).capitalize() if _is_code(label) else self.name(label, words)

    def lines(self, label: str) -> str:
        """The key of the lines that announce this class, one for each hesitation."""
        return "voice.other"

    def colour(self, label: str) -> int:
        return NEUTRAL

    def hesitation(self, level: str, words: Words) -> str:
        return words(f"hesitation.{level}")


class Botanist(Voice):
    def title(self, label: str, words: Words) -> str:
        return f"🌸 {super().title(label, words)}"

    def lines(self, label: str) -> str:
        return "voice.iris"

    def colour(self, label: str) -> int:
        return 0x6A5ACD  # the violet of an iris


class Hat(Voice):
    """For a table whose classes are houses."""

    has_houses = True

    def name(self, label: str, words: Words) -> str:
        """A test file may bring a class that is no house."""
        return words(f"house.{house_of(label).key}") if is_house(label) else super().name(label, words)

    def title(self, label: str, words: Words) -> str:
        return words("verdict.house", emoji=house_of(label).emoji, house=self.name(label, words))

    def lines(self, label: str) -> str:
        return f"voice.{house_of(label).key}"

    def colour(self, label: str) -> int:
        return house_of(label).colour

    def hesitation(self, level: str, words: Words) -> str:
        return super().hesitation("hatstall" if level == "tie" else level, words)
