"""What a dataset's classes, measures, distance and table are called in a reply."""

from collections.abc import Iterable

from bot.tables.dataset import Dataset, is_position
from bot.tables.method import Method
from bot.wording.parsing import name_of_order
from bot.wording.words import Words, shortened, shown
from knn_core import Neighbour, Table


def measure_names(dataset: Dataset, words: Words) -> list[str]:
    if dataset.subject.measures:
        return [words(f"measure.{key}") for key in dataset.subject.measures]
    return [words("column", number=name) if is_position(name) else name for name in shortened(dataset.table.features)]


def short_traits(dataset: Dataset, words: Words) -> list[str]:
    return [words(f"hat_picture.short.{key}") for key in dataset.subject.measures]


def measure_name(dataset: Dataset, column: str, words: Words) -> str:
    """What a column of the file is called, whether it is a measure or not."""
    return dict(zip(dataset.table.features, measure_names(dataset, words), strict=True)).get(column) or shown(column)


def row_name(row: Neighbour, words: Words) -> str:
    return words("row.named", name=shown(row.name), row=row.row) if row.name else words("row.unnamed", row=row.row)


def name_of(name: str | None, row: int, words: Words) -> str:
    """Shorter than `row_name`, for a picture."""
    return shown(name) if name else words("row.unnamed", row=row)


def distance_name(p: float, words: Words) -> str:
    return words(f"distance.{name_of_order(p) or 'minkowski'}", p=p)


def table_title(dataset: Dataset, words: Words) -> str:
    return words("table.title", name=_table_name(dataset, words), count=len(dataset.table))


def _table_name(dataset: Dataset, words: Words) -> str:
    name = shown(dataset.source, 60) if dataset.source else words("table.uploaded", name=dataset.name)
    if dataset.table.sheet:
        name = words("table.sheet", name=name, sheet=shown(dataset.table.sheet))
    return name


def column_lines(table: Table, words: Words) -> list[str]:
    """Which columns were used and which were not."""
    roles = [words("table.measures", columns=words.list(table.features)), words("table.label", name=shown(table.label))]
    if table.name_column:
        roles.append(words("table.names", name=shown(table.name_column)))
    roles.append(words("table.ignored", columns=words.list(table.ignored) or words("table.no_column")))
    return roles


def footer(method: Method, words: Words) -> list[str]:
    settings = [f"k = {method.k}", distance_name(method.p, words), *([words("scaled")] if method.scale else [])]
    if words.interface == "discord":  # where /table and the upload's reply give the rows and columns
        return [" · ".join([*settings, _table_name(method.dataset, words)])]
    measures, *rest = column_lines(method.dataset.table, words)
    return [" · ".join([*settings, table_title(method.dataset, words)]), measures, " · ".join(rest)]


def coordinates(values: Iterable[float], words: Words) -> str:
    return f"({words('argument_separator').join(map(words.number, values))})"
