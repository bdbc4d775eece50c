"""Rows that stand at the same place make a pile, in which each class has a part."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from knn_core.table import Array


@dataclass(frozen=True)
class Piles:
    places: Array  # of each pile
    first_rows: Array  # of each pile
    pile_of: Array  # for each row: its pile, or -1 if it is not drawn
    # For each part, in the order of the piles:
    part_piles: Array
    part_classes: Array
    part_counts: Array

    @cached_property
    def counts(self) -> Array:
        return np.bincount(self.part_piles, self.part_counts, len(self.places)).astype(int)

    def parts(self, pile: int) -> list[tuple[int, int]]:
        """The classes of a pile with their counts, the largest first."""
        own = slice(*np.searchsorted(self.part_piles, [pile, pile + 1]))
        parts = zip(self.part_classes[own].tolist(), self.part_counts[own].tolist(), strict=True)
        return sorted(parts, key=lambda part: -part[1])

    def spread(self) -> tuple[Array, Array]:
        """For each part: its shift from the pile's place and its width, in symbols. So no class hides another."""
        starts = np.searchsorted(self.part_piles, np.arange(len(self.places)))
        together = np.bincount(self.part_piles)[self.part_piles]
        turns = (np.arange(len(together)) - starts[self.part_piles]) / together
        shifts = np.column_stack([-np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)])
        shifts *= np.where(together > 1, 0.38, 0)[:, None]
        shares = self.part_counts / np.maximum.reduceat(self.part_counts, starts)[self.part_piles]
        return shifts, np.where(together > 1, 0.5 + 0.3 * np.sqrt(shares), 1) * np.minimum(1, 2 / np.sqrt(together))


def pile_up(places: Array, classes: Array, is_shown: Array, kept: Array, most: int) -> Piles:
    """The piles of the rows shown. Of more than `most`, a sample is taken, which has those of the rows `kept`."""
    rows = np.flatnonzero(is_shown)
    keys = places[rows, 0] + 1j * places[rows, -1]  # a complex number sorts much faster than a pair
    _, firsts, piles = np.unique(keys, return_index=True, return_inverse=True)
    chosen = np.union1d(np.random.default_rng(0).permutation(len(firsts))[:most], piles[np.isin(rows, kept)])
    chosen = np.random.default_rng(0).permutation(chosen)  # so that no class is always on top
    renumbered = np.full(len(firsts), -1)
    renumbered[chosen] = np.arange(len(chosen))
    pile_of = np.full(len(places), -1)
    pile_of[rows] = renumbered[piles]
    drawn, class_count = pile_of >= 0, int(classes.max()) + 1
    parts, counts = np.unique(pile_of[drawn] * class_count + classes[drawn], return_counts=True)
    first_rows = rows[firsts[chosen]]
    return Piles(places[first_rows], first_rows, pile_of, parts // class_count, parts % class_count, counts)
