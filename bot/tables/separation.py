"""Which measures tell the classes apart."""

import numpy as np

from knn_core import Table


def by_separation(table: Table) -> list[int]:
    """The places of the measures, starting with the one whose variance lies most between the classes."""
    sizes = np.bincount(table.codes)

    def share(at: int) -> float:
        column = table.columns[at] / (np.abs(table.columns[at]).max() or 1)
        column -= column.mean()
        return float((np.bincount(table.codes, column) ** 2 / sizes).sum() / (np.square(column).sum() or 1))

    return sorted(range(len(table.features)), key=share, reverse=True)


def best_measures(table: Table) -> list[int]:
    """The two measures that best tell the classes apart, in table order."""
    return sorted(by_separation(table)[:2])
