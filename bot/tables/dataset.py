"""A dataset is a table with its subject."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from bot.settings.config import Config
from bot.tables.houses import house_of, is_house
from bot.tables.subjects import Subject, measure_called
from bot.tables.voices import Hat, Voice
from bot.wording.errors import Refusal
from knn_core import Table
from knn_core.cautions import Caution, unequal_ranges
from knn_core.errors import ColumnUsedTwice
from knn_core.text import position_of


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str  # a built-in name, an upload's name, or "" for a file
    source: str | None  # the file's name; None for an upload
    subject: Subject
    table: Table
    chosen: tuple[int, ...] = ()  # if it keeps only some measures of a stored table: their places there

    @cached_property
    def voice(self) -> Voice:
        """The Hat speaks for any table of houses, whatever its measures."""
        return (Hat if _are_houses(self.table.classes) else self.subject.voice)(self.table.classes)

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

    def places_of(self, names: Sequence[str]) -> tuple[int, ...]:
        """Where some measures stand. A known one is found by its name in either language."""
        places: list[int] = []
        for name in names:
            if (place := self.place_of(name)) is None:
                raise Refusal("not_a_measure", value=name, columns=self.table.features)
            if place in places:
                raise ColumnUsedTwice(column=name)
            places.append(place)
        return tuple(places)

    def place_of(self, name: str) -> int | None:
        place, key = position_of(name, self.table.features), measure_called(name)
        keys: Sequence[str | None] = self.subject.measures or [measure_called(each) for each in self.table.features]
        return keys.index(key) if place is None and key and keys.count(key) == 1 else place

    def check_unit(self, column: int, unit: str) -> None:
        expected = (self.table.units[column] if self.table.units else "") or self.subject.unit
        if unit and unit.lower() != expected.lower():
            column_name = self.table.features[column]
            raise Refusal("other_unit" if expected else "no_unit", unit=unit, expected=expected, column=column_name)


def dataset_of(config: Config, name: str, source: str | None, subject: Subject, table: Table) -> Dataset:
    """The dataset of a file or an upload. A table of houses takes the Hat's k and distance, as it takes its voice."""
    if _are_houses(table.classes):
        subject = replace(subject, k=config.hat.k, p=config.hat.distance)
    return Dataset(name, source, subject, table)


def _are_houses(classes: Sequence[str]) -> bool:
    return all(map(is_house, classes)) and len(set(map(house_of, classes))) == len(classes)


@lru_cache(4)  # a class asks for the same measures, and then shares one classifier and one evaluation
def narrowed(dataset: Dataset, places: tuple[int, ...]) -> Dataset:
    """The dataset with only the measures at these places, in that order. No place at all stands for every one."""
    if places in ((), tuple(range(len(dataset.table.features)))):
        return dataset
    keys = [dataset.subject.measures[place] if dataset.subject.measures else None for place in places]
    return replace(
        dataset, subject=dataset.subject.with_measures(keys), table=dataset.table.only(places), chosen=places
    )


def is_position(name: str) -> bool:
    """Whether a column goes by its position, for want of a heading. A year is a heading."""
    return name.isdecimal() and len(name) <= 3
