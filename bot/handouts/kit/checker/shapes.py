"""How a pupil keeps a row: as a dict, a (measures, class) pair or a flat list. Cases are handed over in that shape."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import Any, Iterator, Sequence, Tuple

from bot.features.checking.causes import meaning

Path = Tuple[Any, ...]  # the keys or indexes that lead to a value: `row[0][2]` is at (0, 2)

CONTAINERS = (dict, list, tuple)
DEEPEST = 4  # no row is nested more deeply, but a list may hold itself
LEFT_OUT = object()


def leaves(item: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each plain value in an item, with its path.

    >>> list(leaves(((8, 6), "red")))
    [((0, 0), 8), ((0, 1), 6), ((1,), 'red')]
    """
    if isinstance(item, CONTAINERS) and len(path) < DEEPEST:
        for key, part in item.items() if isinstance(item, dict) else enumerate(item):
            yield from leaves(part, (*path, key))
    else:
        yield path, item


def refilled(item: Any, values: dict[Path, Any], path: Path = ()) -> Any:
    """A copy of an item, with other values at some paths."""
    if path in values or not isinstance(item, CONTAINERS) or len(path) >= DEEPEST:
        return values.get(path, item)
    pairs = item.items() if isinstance(item, dict) else enumerate(item)
    parts = {key: refilled(part, values, (*path, key)) for key, part in pairs}
    parts = {key: part for key, part in parts.items() if part is not LEFT_OUT}
    if isinstance(item, dict):
        return parts
    if hasattr(item, "_fields"):  # a named tuple cannot lose a field
        return item._make(map(parts.get, range(len(item))))  # type: ignore[union-attr]
    return type(item)(parts.values())


def written_like(example: Any, value: float) -> Any:
    """A pupil may keep numbers as text, as floats or as whole numbers."""
    with suppress(ValueError, TypeError, ArithmeticError):
        return type(example)(str(value))
    return value


class Shape:
    def __init__(self, models: Sequence[Any], measures: list[Path], label: Path, classes: dict[int, Any]) -> None:
        self.models = models  # the pupil's own rows, which may have more columns than the kit's
        self.measures, self.label = measures, label
        self.classes = classes  # for each code, the class as the pupil's table has it
        self.name = "table"  # of the pupil's variable
        self.examples = dict(leaves(models[0]))

    def filling(self, measures: Sequence[float]) -> dict[Path, Any]:
        return {path: written_like(self.examples[path], measures[at]) for at, path in enumerate(self.measures)}

    def row(self, measures: Sequence[float], code: int, place: int = 0) -> Any:
        model = self.models[place % len(self.models)]
        return refilled(model, {**self.filling(measures), self.label: self.classes[code]})

    def point(self, measures: Sequence[float]) -> Any:
        """A row less its class. Of a pair, that leaves the measures alone."""
        model = self.models[0]
        unwanted = self.examples if isinstance(model, dict) else [self.label]
        point = refilled(model, {**dict.fromkeys(unwanted, LEFT_OUT), **self.filling(measures)})
        is_pair = not isinstance(point, dict) and len(point) == 1 and isinstance(point[0], CONTAINERS)
        return point[0] if is_pair else point

    def in_own_order(self, measures: Sequence[float]) -> tuple[float, ...]:
        return tuple(measures[self.measures.index(path)] for path in self.examples if path in self.measures)


def pairs_shape(kit: dict[str, Any]) -> Shape:
    """The shape of a pupil who gives no table: a point is a tuple of the measures."""
    width = len(kit["rows"][0])
    return Shape([((0,) * width, "")], [(0, at) for at in range(width)], (1,), dict(enumerate(kit["classes"])))


def sure_codes(keys: Sequence[Any], kit: dict[str, Any]) -> dict[Any, int]:
    """`keys` has an entry for each row. This gives the class of each, unless rows of two classes share it."""
    pairs = set(zip(keys[: kit["size"]], kit["codes"]))
    classes_by_key = Counter(key for key, _ in pairs)
    return {key: code for key, code in pairs if classes_by_key[key] == 1}


def shape_of(table: Any, kit: dict[str, Any]) -> Shape | None:
    """Recognise the kit's table by its values. Its rows may have been sorted since, and some may be missing."""
    if not isinstance(table, (list, tuple)) or not table or not isinstance(table[0], CONTAINERS):
        return None
    own_rows = [dict(leaves(row)) for row in table]
    columns = {path: [meaning(row.get(path)) for row in own_rows] for path in own_rows[0]}
    rows, measures = kit["rows"][: kit["size"]], []
    for at in range(len(rows[0])):
        expected = Counter(row[at] for row in rows)
        alike = (path for path in columns if path not in measures and not Counter(columns[path]) - expected)
        measures.append(next(alike, ()))
    if () in measures:
        return None

    # The class is in the column that has one value for each class, whatever the pupil calls them.
    codes = sure_codes([tuple(row) for row in rows], kit)
    own_codes = [codes.get(tuple(columns[path][at] for path in measures)) for at in range(len(table))]
    names = {meaning(name): code for code, name in enumerate(kit["classes"])}
    for path in (path for path in columns if path not in measures):
        by_name = [names.get(value) for value in columns[path]]
        found = by_name if None not in by_name and len(names) == len(kit["classes"]) else own_codes
        classes = {code: row.get(path) for code, row in zip(found, own_rows) if code is not None}
        pairs = {(code, repr(row.get(path))) for code, row in zip(found, own_rows) if code is not None}
        if classes and len(pairs) == len(classes) == len({value for _, value in pairs}):
            return Shape(list(table), measures, path, {**dict(enumerate(kit["classes"])), **classes})
    return None
