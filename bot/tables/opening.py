"""From a file to a dataset, by the rules of its subject."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bot.settings.config import Config
from bot.tables.dataset import Dataset, dataset_of
from bot.tables.houses import house_of, is_house
from bot.tables.subjects import HEADINGS, Subject, measure_called, subject_of
from bot.wording.errors import Refusal, Term, in_file
from knn_core import Table
from knn_core.cautions import Caution
from knn_core.reading.sheet import MAX_ROWS, Sheet, read_sheet
from knn_core.reading.spellings import commonest_spellings
from knn_core.reading.tables import table_of
from knn_core.text import fold, position_of


def open_dataset(
    config: Config,
    name: str,
    file: Path | None = None,
    *,
    label: str | None = None,
    features: Sequence[str] | None = None,
    in_character: bool = True,
    max_rows: int = MAX_ROWS,
) -> Dataset:
    """Read a dataset from `file`, or else from the built-in file of that name.

    `in_character`, the columns chosen play the subject's own parts. Otherwise they make it a table like any other.
    """
    subject = subject_of(config, name)
    file = file or subject.file or Path(name)
    with in_file(file):
        sheet = read_sheet(file, max_rows)
        if in_character or not (label or features):
            return dataset_of(config, name, file.name, subject, subjects_table(sheet, subject, label, features))
        any_measures = Subject() if label else replace(subject, measures=(), scores=None)
        table = subjects_table(sheet, any_measures, label, features)
        keys = [None] if label else [measure_called(feature) for feature in table.features]
        return dataset_of(config, name, file.name, subject.with_measures(keys), table)


def subjects_table(sheet: Sheet, subject: Subject, label: str | None, features: Sequence[str] | None) -> Table:
    if subject.label_heading and not label:
        label = next(iter(headed(sheet, subject.label_heading)), None)
    features = [column_called(name, sheet) for name in features] if features else subjects_columns(sheet, subject)
    table = table_of(sheet, label, features)
    if subject.measures and len(table.features) != len(subject.measures):
        raise Refusal("four_measures", columns=table.features)
    strangers = [label for label in table.classes if not is_house(label)]
    if strangers and subject.voice.has_houses:
        raise Refusal("unknown_house", value=strangers[0], line=table.lines[table.labels.index(strangers[0])])
    if subject.scores:
        subject.check(table.values, table.lines)
    return table if strangers else _with_one_spelling_a_house(table)


def headed(sheet: Sheet, pattern: str) -> list[str]:
    """The columns whose heading is the pattern or, failing that, contains it."""
    headings = {column.name: fold(column.heading) for column in sheet.columns}
    whole = [name for name, heading in headings.items() if re.fullmatch(pattern, heading)]
    return whole or [name for name, heading in headings.items() if re.search(pattern, heading)]


def subjects_columns(sheet: Sheet, subject: Subject) -> list[str] | None:
    """The columns of the subject's measures, in its order; None when they go by position."""
    if not sheet.has_header or not subject.measures:
        return None
    columns = []
    for key in subject.measures:
        found = headed(sheet, HEADINGS[key])
        if len(found) != 1:
            measure, shown = Term(f"measure.{key}"), found or sheet.names
            raise Refusal("several_measures" if found else "missing_measure", measure=measure, columns=shown)
        columns += found
    return columns


def column_called(name: str, sheet: Sheet) -> str:
    """A known measure is found by its name in the other language too."""
    key = measure_called(name) if position_of(name, sheet.names) is None else None
    found = headed(sheet, HEADINGS[key]) if key else []
    return found[0] if len(found) == 1 else name


def _with_one_spelling_a_house(table: Table) -> Table:
    spelt = commonest_spellings(Counter(table.labels), key=house_of)
    merged = [
        Caution("classes_merged", {"label": kept, "spellings": [spelling]})
        for spelling, kept in spelt.items()
        if spelling != kept
    ]
    return replace(table, labels=tuple(spelt[label] for label in table.labels), cautions=(*table.cautions, *merged))
