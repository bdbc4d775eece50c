"""Shortlists from scipy's k-d tree, which is quickest on tables with few measures."""

import os

import numpy as np

from knn_core.table import Array

CORES = min(os.cpu_count() or 1, 8)  # more threads take longer to start than they save
_LEAF = 24  # rows in a leaf: measured best between building the tree and asking it
_POINTS_FOR_THREADS = 500  # fewer are done before the threads have started
# A float has 53 bits. The tree's own roundings take a few, and the rest must tell one row from the next.
HIGHEST_KEY = 2.0**46

_CELLS = 16  # along each of the first four measures, so that a cell's number fits 16 bits, which numpy sorts fastest
_SPREAD_BITS = np.array([int(f"{cell:b}", 16) for cell in range(_CELLS)], np.uint16)  # 0b101 -> 0b1_0000_0001


class Tree:
    """Rough distances, as wrong as the roundings of floats make them and no more."""

    def __init__(self, columns: Array, p: float) -> None:
        from scipy.spatial import cKDTree  # late, since it takes longer to import than most jobs take

        self._p = p
        self._low, self._high = columns[:4].min(axis=1, keepdims=True), columns[:4].max(axis=1, keepdims=True)
        self._order = self._by_place(columns)
        self._tree = cKDTree(columns.T.take(self._order, axis=0), _LEAF, compact_nodes=False, balanced_tree=False)

    def closest(self, points: Array, length: int) -> tuple[Array, Array, Array | float]:
        """Rows and their distances (length, points), nearest first, and the error that the search adds: none."""
        order = self._by_place(points)
        workers = CORES if len(order) >= _POINTS_FOR_THREADS else 1
        distances, found = self._tree.query(points.T.take(order, axis=0), length, p=self._p, workers=workers)
        back = np.empty_like(order)
        back[order] = np.arange(len(order))
        rows = self._order.take(found.reshape(-1, length).take(back, axis=0).T)
        return rows, np.ascontiguousarray(distances.reshape(-1, length).take(back, axis=0).T), 0

    def _by_place(self, points: Array) -> Array:
        """An order in which close points come together (Morton's), so that they find the same leaves in the cache."""
        spans = np.maximum(self._high - self._low, np.finfo(float).eps)
        cells = np.clip((points[:4] - self._low) * (_CELLS / spans), 0, _CELLS - 1).astype(np.uint8)
        numbers = np.zeros(points.shape[1], np.uint16)
        for place, cell in enumerate(cells):
            numbers |= _SPREAD_BITS.take(cell) << place
        return numbers.argsort(kind="stable")


class OrderedTree:
    """Manhattan or Euclid on counts, with ties already settled by the order of the rows.

    Each row gets one more coordinate, which adds row / rows to its level. That is less than 1, so it only orders the
    rows of one level. It holds while level × rows stays below HIGHEST_KEY.
    """

    def __init__(self, columns: Array, p: float) -> None:
        self._p, self._rows = p, columns.shape[1]
        shares = np.arange(self._rows) / self._rows
        self._tree = Tree(np.vstack([columns, shares ** (1 / p)]), p)

    def closest(self, points: Array, length: int) -> tuple[Array, Array]:
        """Rows and their levels (length, points), in the order of `knn.nearest`."""
        rows, distances, _ = self._tree.closest(np.vstack([points, np.zeros(points.shape[1])]), length)
        distances **= self._p
        distances += 0.5 / self._rows  # so that a rounding cannot take the first row below its level
        return rows, distances.astype(np.int64)
