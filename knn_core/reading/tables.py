"""From a file to a table of examples, or to points to classify."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from knn_core.errors import EmptyColumn, EmptyTable
from knn_core.reading.choosing import choose_label, choose_measures, choose_names, named_measures
from knn_core.reading.column import Column
from knn_core.reading.measures import read_measures
from knn_core.reading.sheet import Sheet, read_sheet
from knn_core.reading.source import Source
from knn_core.table import Array, Table


@dataclass(frozen=True)
class Points:
    """The complete rows of a sheet."""

    values: Array
    names: tuple[str | None, ...]
    features: tuple[str, ...]
    name_column: str | None
    units: tuple[str, ...]
    lines: tuple[int, ...]
    left_out: tuple[int, ...]


def read_table(source: Source, label: str | None = None, features: Sequence[str] | None = None) -> Table:
    """Read a CSV file, given as a path or as bytes. The label and the measures are found, unless they are named.

    >>> table = read_table(b"Taille;Poids;Animal\\n0,6;30;chien\\n0,25;4;chat\\n")
    >>> table.features, table.values.tolist(), table.labels
    (('Taille', 'Poids'), [[0.6, 30.0], [0.25, 4.0]], ('chien', 'chat'))
    """
    return table_of(read_sheet(source), label, features)


def table_of(sheet: Sheet, label: str | None = None, features: Sequence[str] | None = None) -> Table:
    asked = None if label is None else sheet.column(label)
    measures = named_measures(sheet, features or (), asked)
    classes = asked or choose_label(sheet, measures)
    measures = measures or choose_measures(sheet, classes)
    points, kept = _complete_rows(sheet, measures, classes, np.array([name is not None for name in classes.classes]))
    used = {classes.name, points.name_column, *points.features}
    return Table(
        **vars(points),
        labels=tuple(compress(classes.classes, kept)),
        label=classes.name,
        ignored=tuple(name for name in sheet.names if name not in used),
    )


def points_of(sheet: Sheet, features: Sequence[str] | None = None, label: str | None = None) -> Points:
    """Rows to classify. A `label` column, if the sheet has one, is neither a measure nor a name."""
    classes = None if label is None else sheet.column(label)
    measures = named_measures(sheet, features or (), classes) or choose_measures(sheet, classes)
    return _complete_rows(sheet, measures, classes, np.ones(len(sheet.lines), bool))[0]


def _complete_rows(
    sheet: Sheet, measures: list[Column], label: Column | None, wanted: Array
) -> tuple[Points, list[bool]]:
    values, units = read_measures(sheet, measures)
    complete = wanted & ~np.isnan(values).any(axis=1)
    if not complete.any():
        empty = [column.name for column in [*measures, label] if column and not column.distinct]
        raise EmptyColumn(column=empty[0]) if empty else EmptyTable
    kept, names = complete.tolist(), choose_names(sheet, [label, *measures])
    points = Points(
        values=values[complete],
        names=tuple(name or None for name in compress(names.cells, kept)) if names else (None,) * sum(kept),
        features=tuple(column.name for column in measures),
        name_column=names.name if names else None,
        units=units,
        lines=tuple(compress(sheet.lines, kept)),
        left_out=tuple(sorted([*sheet.left_out, *compress(sheet.lines, (~complete).tolist())])),
    )
    return points, kept
