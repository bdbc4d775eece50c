"""What a sheet says of its distances: how to round them, and the results."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import count

from bot.features.exercise.generator import Exercise
from bot.features.working.formulas import written
from bot.wording.words import Words
from knn_core import minkowski
from knn_core.ties import as_written, exact_sizes

_USUAL_DECIMALS = 2
_ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)  # as at school, and wide enough for any float


def decimals_for(exercise: Exercise) -> int | None:
    """Enough to leave no doubt on the nearest row, or on the last seat. None where there is no root to round."""
    if exercise.method.p in (1, math.inf) or len(exercise.point) == 1:
        return None
    distances = [0, *(row.distance for row in exercise.rows)]
    closest = min(distances[rank + 1] - distances[rank] for rank in (0, 1, exercise.method.k))
    return next(places for places in count(_USUAL_DECIMALS) if 10.0**-places < closest)


def results(exercise: Exercise, words: Words) -> list[str]:
    """Each row's distance as the sheet asks for it, in the table's order, such as `√5 ≈ 2.24`."""
    p, places, rows = exercise.method.p, decimals_for(exercise), exercise.table.values.tolist()
    if places is None:
        exact = exact_sizes(exercise.point, rows, minkowski(math.inf if p == math.inf else 1))
        return [written(distance, words) for distance in exact]
    step = Decimal(1).scaleb(-places)
    if p != 2:
        distances = [as_written(row.distance) for row in sorted(exercise.rows, key=lambda row: row.row)]
        return [f"≈ {written(_ROUNDING.quantize(distance, step), words)}" for distance in distances]
    texts = []
    for square in exact_sizes(exercise.point, rows, minkowski(p)):
        root = _ROUNDING.sqrt(square)
        rounded = _ROUNDING.quantize(root, step)
        texts.append(f"√{written(square, words)} {'=' if rounded == root else '≈'} {written(rounded, words)}")
    return texts
