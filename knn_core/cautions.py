"""What a reader of the results should know about a table, because it changes the answers."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:  # a table carries its cautions, so table.py imports this file
    from knn_core.table import Table

_DECIDES_ALONE = 10  # times the next widest range: squared, that measure weighs a hundredth
_DROWNS = 50  # times the narrowest range, which then counts for nothing even if the others share the decision


class Caution(NamedTuple):
    """Like an error, a caution carries facts, so that a caller can word it in any language.

    | kind               | facts                                                                                       |
    | `rows_left_out`    | `reason` (`no_measure`, `no_label`, `not_data` or `hidden`), `lines`, `columns` (with gaps) |
    | `column_left_out`  | `reason` (`identifier`, `copy_of_label`, `mostly_empty`, `mixed` or `uncomputed`), `column` |
    | `hidden_columns`   | `letters`, as a spreadsheet names them                                                      |
    | `classes_merged`   | `label`, `spellings` (the others)                                                           |
    | `words_as_numbers` | `column`, `zero`, `one`                                                                     |
    | `unequal_ranges`   | `column`, which decides; `span`, its range; `other`, the narrowest; `other_span`            |
    """

    kind: str
    facts: dict[str, Any]  # text, numbers and lists of them, which JSON keeps as they are


def unequal_ranges(table: "Table") -> Caution | None:
    """A caution if one measure spreads so much wider than others that, unscaled, they hardly count."""
    low, high = table.bounds
    spans: list[float] = (high - low).tolist()
    varying = [place for place, span in enumerate(spans) if span > 0]  # a constant measure counts for nothing anyway
    if len(varying) < 2:
        return None
    widest, *others = sorted(varying, key=lambda place: -spans[place])
    if spans[widest] < _DECIDES_ALONE * spans[others[0]]:
        # A yes or no is always narrow: beside a height and a weight that share the decision, it is no surprise.
        drowned = [place for place in others if spans[widest] >= _DROWNS * spans[place]]
        others = [place for place in drowned if not np.isin(table.columns[place], (0, 1)).all()]
    if not others:
        return None
    narrowest = others[-1]
    facts = {"column": table.features[widest], "span": _as_written(spans[widest])}
    facts |= {"other": table.features[narrowest], "other_span": _as_written(spans[narrowest])}
    return Caution("unequal_ranges", facts)


def _as_written(span: float) -> float:
    """A difference without the dust of binary arithmetic: 0.53, and not 0.5299999999999999."""
    return float(f"{span:.10g}")
