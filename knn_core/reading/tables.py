"""From a file to a table of examples, or to points to classify."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress
from types import MappingProxyType

import numpy as np

from knn_core.cautions import Caution
from knn_core.errors import EmptyColumn, EmptyTable, ExtraHeadings, QuantityAsLabel, UncomputedColumn, WrongType
from knn_core.reading.choosing import check_for_numbers, choose_measures, choose_names, named_measures
from knn_core.reading.column import Column, same_class
from knn_core.reading.headings import hints_class
from knn_core.reading.label import choose_label, holds_quantities, holds_words
from knn_core.reading.marks import Bounds
from knn_core.reading.measures import Words, read_measures
from knn_core.reading.sheet import Sheet, read_sheet
from knn_core.reading.source import Source
from knn_core.reading.spellings import tidy
from knn_core.table import Array, Points, Table

_NO_WORDS: Words = MappingProxyType({})
_STRAY = 0.1  # the share of rows that may reach a heading too many by accident


def read_table(source: Source, label: str | None = None, features: Sequence[str] | None = None) -> Table:
    """Read a CSV file or a workbook, given as a path or as bytes. The label and the measures are found, unless named.

    >>> table = read_table(b"Taille;Poids;Animal\\n0,6;30;chien\\n0,25;4;chat\\n")
    >>> table.features, table.values.tolist(), table.labels
    (('Taille', 'Poids'), [[0.6, 30.0], [0.25, 4.0]], ('chien', 'chat'))
    """
    return table_of(read_sheet(source), label, features)


def table_of(sheet: Sheet, label: str | None = None, features: Sequence[str] | None = None) -> Table:
    asked, measures = _named_columns(sheet, label, features)
    _check_headings(sheet)
    if not measures:
        check_for_numbers(sheet)
    classes = asked or choose_label(sheet, measures)
    if holds_quantities(classes):
        raise QuantityAsLabel(column=classes.name, count=classes.distinct)
    words = {place: pair for place, column in enumerate(measures) if (pair := column.two_words)}
    measures, left_aside = (measures, []) if measures else choose_measures(sheet, classes)
    points, kept = _complete_rows(sheet, measures, words, classes, needs_label=True)
    used = {classes.name, points.name_column, *points.features}
    labels = tuple(compress(classes.classes, kept))
    cautions = (*points.cautions, *left_aside, *_merged_classes(classes))
    ignored = tuple(name for name in sheet.names if name not in used)
    return Table(**vars(replace(points, labels=labels, cautions=cautions)), label=classes.name, ignored=ignored)


def points_of(
    sheet: Sheet,
    features: Sequence[str] | None = None,
    label: str | None = None,
    words: Words = _NO_WORDS,
    bounds: Bounds | None = None,
    classes: Sequence[str] = (),
) -> Points:
    """Rows to classify. A `label` column, if the sheet has one, is neither a measure nor a name.

    Their `labels` are as the file spells them, with None for a gap, and empty when it has no label column.

    A few rows say little about themselves, so their table can tell its `words` that count as 0 and 1, its `bounds`
    (is 1.250 a decimal?) and its `classes` (is NA one of them?).
    """
    known, measures = _named_columns(sheet, label, features)
    _check_headings(sheet, may_lack=known)
    measures, left_aside = (measures, []) if measures else _measures_by_position(sheet, known, words)
    points, kept = _complete_rows(sheet, measures, words, known, needs_label=False, bounds=bounds)
    labels: tuple[str | None, ...] = ()
    if known:
        spelt = {cell: tidy(cell) if name or cell in classes else None for cell, name in known.class_of.items()}
        labels = tuple(spelt[cell] for cell in compress(known.cells, kept))
    return replace(points, cautions=(*points.cautions, *left_aside), labels=labels)


def _named_columns(
    sheet: Sheet, label: str | None, features: Sequence[str] | None
) -> tuple[Column | None, list[Column]]:
    if not isinstance(label, str | None):
        raise WrongType(expected="a column's name", value=label)
    is_list = isinstance(features, Iterable) and not isinstance(features, str)
    names = list(features) if features is not None and is_list else []
    if (features is not None and not is_list) or not all(isinstance(name, str) for name in names):
        raise WrongType(expected="a list of columns' names", value=features)
    column = None if label is None else sheet.column(label)
    return column, named_measures(sheet, names, column)


def _check_headings(sheet: Sheet, may_lack: Column | None = None) -> None:
    """Refuse a header that is longer than the rows: nothing tells which of its headings is the one too many."""
    columns = sheet.columns
    reached = [column for column in columns if any(column.cells)]
    if not sheet.has_header or not reached:
        return
    last = columns[-1]
    beyond = columns[columns.index(reached[-1]) + 1 :]
    rows_stop_early = bool(beyond) and sheet.longest_row < sheet.headings
    # A spreadsheet pads the rows. Then the sign is that the classes stand just before their empty column.
    is_unused = len(last.cells) - last.cells.count("") <= _STRAY * len(last.cells) and not last.is_uncomputed
    is_shifted = len(columns) > 2 and is_unused and hints_class(last.heading) and holds_words(columns[-2])
    if is_shifted or (rows_stop_early and beyond != [may_lack]):
        cells = min(sheet.longest_row, sheet.headings - 1)
        raise ExtraHeadings(line=sheet.header_line, headings=sheet.headings, cells=cells)


def _measures_by_position(sheet: Sheet, label: Column | None, words: Words) -> tuple[list[Column], list[Caution]]:
    """The measures of a file that does not name them: its numbers, and the columns that hold the table's words."""
    worded = [
        column
        for column in sheet.columns
        if column is not label and any(same_class(cell, pair) for pair in words.values() for cell in column.spellings)
    ]
    if worded and not any(column.is_numeric for column in sheet.columns):
        return worded, []
    numeric, cautions = choose_measures(sheet, label)
    return [column for column in sheet.columns if column in numeric or column in worded], cautions


def _complete_rows(
    sheet: Sheet,
    measures: list[Column],
    words: Words,
    label: Column | None,
    needs_label: bool,
    bounds: Bounds | None = None,
) -> tuple[Points, list[bool]]:
    values, units = read_measures(sheet, measures, words, bounds)
    gaps = np.isnan(values)
    measured: Array = ~np.any(gaps, axis=1)
    complete = measured
    if label and needs_label:
        complete = measured & np.array([name is not None for name in label.classes])
    if not complete.any():
        empty = [column for column in [*measures, label] if column and not column.distinct]
        if empty and empty[0].is_uncomputed:
            raise UncomputedColumn(column=empty[0].name)
        raise EmptyColumn(column=empty[0].name) if empty else EmptyTable
    with_gaps = [column for column, missing in zip(measures, gaps.T, strict=True) if missing.any()]
    left_out = {
        "no_measure": (_lines(sheet, ~measured), [column.name for column in with_gaps]),
        "no_label": (_lines(sheet, measured & ~complete), [label.name] if label else []),
        "not_data": (sorted(sheet.left_out), []),
        "hidden": (list(sheet.hidden_lines), []),
    }
    cautions = [
        Caution("rows_left_out", {"reason": reason, "lines": lines, "columns": columns})
        for reason, (lines, columns) in left_out.items()
        if lines
    ]
    if sheet.hidden_columns:
        cautions.append(Caution("hidden_columns", {"letters": list(sheet.hidden_columns)}))
    cautions += [
        Caution("words_as_numbers", {"column": column.name, "zero": words[place][0], "one": words[place][1]})
        for place, column in enumerate(measures)
        if place in words
    ]
    kept, names = complete.tolist(), choose_names(sheet, [label, *measures])
    points = Points(
        values=values[complete],
        labels=(),
        names=tuple(name or None for name in compress(names.cells, kept)) if names else (None,) * sum(kept),
        features=tuple(column.name for column in measures),
        name_column=names.name if names else None,
        units=units,
        lines=tuple(compress(sheet.lines, kept)),
        left_out=tuple(sorted(line for lines, _ in left_out.values() for line in lines)),
        cautions=tuple(cautions),
        sheet=sheet.name,
    )
    return points, kept


def _lines(sheet: Sheet, wanted: Array) -> list[int]:
    return [sheet.lines[row] for row in np.flatnonzero(wanted).tolist()]


def _merged_classes(label: Column) -> list[Caution]:
    others: dict[str, dict[str, None]] = {}  # the inner dict is a set that keeps its order
    for cell, name in label.class_of.items():
        if name and tidy(cell) != name:
            others.setdefault(name, {})[tidy(cell)] = None
    return [Caution("classes_merged", {"label": name, "spellings": [*spelt]}) for name, spelt in others.items()]
