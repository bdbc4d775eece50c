"""One column of a file: what its cells hold."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from knn_core.reading.numbers import as_number
from knn_core.table import LARGEST, Array

_NO_LABEL = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "?"})
_MISSING = _NO_LABEL | {"-", "–", "—", "none", "nd"}  # these could name a class, but never a measure
_NOT_PLAIN = re.compile(r"[^0-9.,eE+-]")


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def class_key(cell: str) -> str | None:
    """What two spellings of one class have in common, or None for a missing label.

    >>> class_key("Not  Fire"), class_key("1.0"), class_key("NA")
    ('notfire', '1', None)
    """
    if cell.lower() in _NO_LABEL:
        return None
    key = "".join(unicodedata.normalize("NFKC", cell).casefold().split())
    return re.sub(r"(?<=\d)[.,]0+$|(?<=\w)\.$", "", key)


@dataclass(frozen=True)
class Numbers:
    values: Array  # NaN where the cell is not a number
    units: Sequence[str]  # of each cell; empty when no cell has one


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # its heading, or its position from 1 when it has none
    heading: str
    cells: Sequence[str]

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
    def classes(self) -> list[str | None]:
        """Each cell as a label, in the commonest spelling of its class; None where it is missing."""
        commonest: dict[str | None, str | None] = {None: None}
        spelt = {
            cell: commonest.setdefault(class_key(cell), " ".join(cell.split()))
            for cell, _ in self.spellings.most_common()
        }
        return [spelt[cell] for cell in self.cells]

    @cached_property
    def distinct(self) -> int:
        return len(set(self.classes) - {None})

    @cached_property
    def is_text(self) -> bool:
        """Whether it holds words on most rows. A column with a remark here and there does not."""
        return not self.is_numeric and 2 * self.classes.count(None) <= len(self.cells)

    @property
    def repeats(self) -> bool:
        return 2 * self.distinct <= len(self.cells)

    @property
    def is_whole(self) -> bool:
        values = self.numbers.values[self.is_number]
        return self.is_numeric and bool((values == np.rint(values)).all())
