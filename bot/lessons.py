"""A lesson is a table with its subject."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from bot.errors import Refusal
from bot.houses import house_of, is_house
from bot.subjects import Subject
from bot.voices import HAT, Voice
from knn_core import Table
from knn_core.cautions import Caution, unequal_ranges


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str  # a built-in name, an upload's name, or "" for a file
    source: str | None  # the file's name; None for an upload
    subject: Subject
    table: Table

    @cached_property
    def voice(self) -> Voice:
        """The Hat speaks for any table of houses, whatever its measures."""
        classes = self.table.classes
        are_houses = all(map(is_house, classes)) and len(set(map(house_of, classes))) == len(classes)
        return HAT if are_houses else self.subject.voice

    @cached_property
    def unequal_ranges(self) -> Caution | None:
        return unequal_ranges(self.table)

    @cached_property
    def words_as_numbers(self) -> dict[int, tuple[str, str]]:
        """For each measure that holds two words, by its place: those that count as 0 and as 1."""
        coded = [facts for kind, facts in self.table.cautions if kind == "words_as_numbers"]
        return {self.table.features.index(facts["column"]): (facts["zero"], facts["one"]) for facts in coded}

    @cached_property
    def fingerprint(self) -> str:
        """Changes when anything that an answer rests on does."""
        table = self.table
        words = ascii((table.labels, table.names, table.features, self.subject.scores or ""))
        return hashlib.sha256(hashlib.sha256(table.columns.data).digest() + words.encode()).hexdigest()

    def check_unit(self, column: int, unit: str) -> None:
        expected = (self.table.units[column] if self.table.units else "") or self.subject.unit
        if unit and unit.lower() != expected.lower():
            key = "other_unit" if expected else "no_unit"
            raise Refusal(key, unit=unit, expected=expected, column=self.table.features[column])


def is_position(name: str) -> bool:
    """Whether a column goes by its position, for want of a heading. A year is a heading."""
    return name.isdecimal() and len(name) <= 3
