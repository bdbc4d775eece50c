"""How a table was read: in words, as JSON, and as a plain file."""

from collections import Counter
from typing import Any

from bot.presenting.cautions import cautions_of, in_full, sentence
from bot.presenting.naming import column_lines, distance_name, measure_names, table_title
from bot.presenting.reply import Reply, Section
from bot.presenting.spreadsheet import number_cells, readable_header, spreadsheet, text_cells
from bot.tables.dataset import Dataset
from bot.wording.words import Words
from knn_core import Table

_CLASSES_LISTED = 25
_RANGES_LISTED = 16


def table_reply(dataset: Dataset, words: Words, text: str = "") -> Reply:
    table = dataset.table
    classes = [
        words("table.class", label=dataset.voice.name(label, words), count=count)
        for label, count in Counter(table.labels).most_common(_CLASSES_LISTED)
    ]
    if len(table.classes) > _CLASSES_LISTED:
        classes.append(words("and_more", items="…", count=len(table.classes) - _CLASSES_LISTED))
    sections = [
        Section(words("table.columns"), column_lines(table, words)),
        Section(words("table.classes", count=len(table.classes)), classes),
    ]
    if len(table.features) <= _RANGES_LISTED:
        ranges = zip(measure_names(dataset, words), *table.bounds, strict=True)
        lines = [words("table.range", name=name, low=low, high=high) for name, low, high in ranges]
        sections.append(Section(words("table.ranges"), lines))
    defaults = words(
        "table.defaults", k=min(dataset.subject.k, len(table)), distance=distance_name(dataset.subject.p, words)
    )
    cautions = in_full(cautions_of(dataset, scale=False), dataset, words)
    return Reply(table_title(dataset, words), text, sections, [defaults], cautions=cautions)


def table_json(dataset: Dataset, scale: bool, words: Words) -> dict[str, Any]:
    table = dataset.table
    cautions = [{"kind": each.kind, "text": sentence(each, dataset, words)} for each in cautions_of(dataset, scale)]
    columns = {key: getattr(table, key) for key in ("label", "features", "ignored", "left_out")}
    return columns | {"rows": len(table), "cautions": cautions}


def table_csv(table: Table) -> bytes:
    """The rows kept and the columns used, so that row n of an answer is the n-th row below the header."""
    start = 0 if table.name_column else 1
    header = readable_header([table.name_column or "", *table.features, table.label][start:])
    columns = [text_cells(table.names), *map(number_cells, table.columns), text_cells(table.labels)]
    return spreadsheet(header, columns[start:])
