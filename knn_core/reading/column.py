"""One column of a file: what its cells hold."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from knn_core.reading.numbers import as_number
from knn_core.reading.spellings import NO_LABEL, case_matters, class_key, classes_of, zero_then_one
from knn_core.table import LARGEST, Array

_MISSING = NO_LABEL | {"-", "–", "—", "none", "nd"}  # these could name a class, but never a measure
_NOT_PLAIN = re.compile(r"[^0-9.,eE+-]")
_DRESSED_NUMBER = re.compile(r"[$€£] ?\d[\d.,]*[kKM]?|-?\d{1,3}([.,'’]\d{3})+([.,]\d+)? ?[$€£]?")  # €2M, 1,250.5
_MANY_WORDS = 5  # so many different words among numbers are no slips of the keyboard…
_MIXED_SHARE = 0.2  # …when they fill this share of the cells, as ticket numbers do


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def same_class(spelling: str, classes: Sequence[str]) -> str | None:
    """The one of a table's classes that another file's spelling means, if there is one.

    >>> same_class("Setosa ", ["setosa", "virginica"]), same_class("aa", ["AA", "Aa"])
    ('setosa', None)
    """
    if spelling in classes:
        return spelling
    keep_case = case_matters(classes)
    alike = [name for name in classes if class_key(name, keep_case) == class_key(spelling, keep_case)]
    return alike[0] if len(alike) == 1 else None


@dataclass(frozen=True)
class Numbers:
    values: Array  # NaN where the cell is not a number
    units: Sequence[str]  # of each cell; empty when no cell has one


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # its heading, or its position from 1 when it has none
    heading: str
    cells: Sequence[str]
    is_uncomputed: bool = False  # whether it is empty because its formulas have no saved value

    @cached_property
    def numbers(self) -> Numbers:
        if not _NOT_PLAIN.search("".join(self.cells)):  # bare numbers need no pattern
            with suppress(ValueError):
                values = np.fromiter(map(float, ";".join(self.cells).replace(",", ".").split(";")), float)
                return Numbers(np.where(np.abs(values) <= LARGEST, values, np.nan), ())
        read = {cell: as_number(cell) or (np.nan, "") for cell in self.spellings}
        return Numbers(np.array([read[cell][0] for cell in self.cells]), [read[cell][1] for cell in self.cells])

    @cached_property
    def spellings(self) -> Counter[str]:
        return Counter(self.cells)

    @cached_property
    def is_number(self) -> Array:
        return np.asarray(~np.isnan(self.numbers.values))

    @cached_property
    def is_word(self) -> Array:
        """For each cell, whether it is neither a number nor missing."""
        words = ~self.is_number
        words[words] = [not is_missing(cell) for cell in compress(self.cells, words.tolist())]
        return words

    @cached_property
    def is_numeric(self) -> bool:
        return bool(0 < self.is_number.sum() >= self.is_word.sum())

    @cached_property
    def present(self) -> Array:
        """Its numbers, without the gaps."""
        return np.asarray(self.numbers.values[self.is_number])

    @cached_property
    def levels(self) -> Array:
        """Its different numbers, from the lowest."""
        return np.unique(self.present)

    @cached_property
    def is_whole(self) -> bool:
        return self.is_numeric and bool((self.present == np.rint(self.present)).all())

    @property
    def is_mostly_numbers(self) -> bool:
        """Whether it holds numbers, and is not mostly empty."""
        return self.is_numeric and 2 * int((self.is_number | self.is_word).sum()) >= len(self.cells)

    @cached_property
    def is_mixed(self) -> bool:
        """Whether it has too many words to be measured, and too many numbers to be left out in silence."""
        words = list(compress(self.cells, self.is_word.tolist())) if self.is_word.any() else []
        enough = _MIXED_SHARE * (len(words) + len(self.present))
        if self.is_numeric:
            return len(words) >= enough and len(set(words)) >= _MANY_WORDS
        dressed = sum(1 for _ in filter(_DRESSED_NUMBER.fullmatch, words))
        return len(self.present) + dressed >= enough > 0

    @property
    def is_dressed(self) -> bool:
        """Whether most of its spellings are amounts that cannot be measured as they are, such as $1,250.50."""
        return 2 * sum(1 for _ in filter(_DRESSED_NUMBER.fullmatch, self.spellings)) > len(self.spellings)

    @cached_property
    def class_of(self) -> dict[str, str | None]:
        """For each spelling, the commonest spelling of its class; None where the label is missing."""
        return classes_of(self.spellings)

    @cached_property
    def classes(self) -> list[str | None]:
        """Each cell as a label."""
        return list(map(self.class_of.__getitem__, self.cells))

    @cached_property
    def distinct(self) -> int:
        return len(set(self.class_of.values()) - {None})

    @cached_property
    def is_text(self) -> bool:
        """Whether it holds words on most rows. A column with a remark here and there does not."""
        return not self.is_numeric and 2 * self.classes.count(None) <= len(self.cells)

    @property
    def repeats(self) -> bool:
        return 2 * self.distinct <= len(self.cells)

    @property
    def two_words(self) -> tuple[str, str] | None:
        """The words that would count as 0 and 1, if it holds two words and nothing else."""
        if self.is_number.any() or self.distinct != 2:
            return None
        return zero_then_one({name for name in self.class_of.values() if name})
