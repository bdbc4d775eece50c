"""The curve of right answers over k.

Its axis keeps to the scores, so that one more right answer shows. A baseline far from them lies past a break.
"""

from dataclasses import dataclass

from bot.features.evaluation.scoring import EVALUATION_KS, Evaluation
from bot.pictures.lettering import cut, width_of
from bot.pictures.scatter import draw_heading
from bot.pictures.sketch import GREY, GRID, INK, SOFT_INK, WHITE, Sketch, band
from bot.pictures.symbols import Symbol
from bot.pictures.ticks import multiples, round_steps
from bot.wording.words import Words

_LEFT, _RIGHT = 16, 704
_TOP, _BOTTOM = 76, 326
_BREAK = 54  # the room that a far baseline takes
_KEY_TOP, _KEY_PITCH = 406, 34
_CURVE, _SCALED, _BASELINE = "#0B5C94", "#009E73", "#D55E00"
_RULES = 6  # across the scores, at most
_APART = 4  # how many steps after the curve a k that lies beyond it is drawn


@dataclass(frozen=True)
class _Plot:
    left: float
    last_k: int
    ticks: list[int]  # the scores that have a rule, from the lowest
    top: float
    bottom: float

    def x(self, k: int) -> float:
        steps = _step(self.last_k)
        share = (_step(k) - 1) / (steps - 1) if steps > 1 else 0.5
        return self.left + 22 + share * (_RIGHT - self.left - 50)

    def y(self, score: int) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        if not low <= score <= high:
            return _BOTTOM if score < low else _TOP
        return self.bottom - (self.bottom - self.top) * (score - low) / (high - low)


def _step(k: int) -> int:
    return k if k <= EVALUATION_KS else EVALUATION_KS + _APART


def curve_height(evaluation: Evaluation) -> int:
    key_lines = 3 if evaluation.better_scaled else 2
    return _KEY_TOP + _KEY_PITCH * key_lines - 4


def draw_curve(sketch: Sketch, evaluation: Evaluation, words: Words) -> None:
    curves = {_SCALED: evaluation.scaled_scores} if evaluation.better_scaled else {}
    curves[_CURVE] = evaluation.scores
    plot = _plot_for([score.correct for scores in curves.values() for score in scores.values()], evaluation)
    draw_heading(sketch, words("evaluation_picture.title", total=evaluation.detail.total))
    _axes(sketch, plot, evaluation)
    for colour, scores in curves.items():
        points = {k: (plot.x(k), plot.y(score.correct)) for k, score in scores.items()}
        sketch.lines([[point for k, point in points.items() if k <= EVALUATION_KS]], colour, 3.5)
        for point in points.values():
            _dot(sketch, *point, colour)
    _ring(sketch, plot.x(evaluation.method.k), plot.y(evaluation.detail.correct))
    _key(sketch, evaluation, words)


def _plot_for(scores: list[int], evaluation: Evaluation) -> _Plot:
    low, high, baseline = min(scores), max(scores), evaluation.baseline
    near = max((high - low) / 2, 2)  # a baseline this near joins the axis without flattening the curve
    if low - near <= baseline <= high + near:
        low, high = min(low, baseline), max(high, baseline)
    if low == high:
        low, high = (low - 1, high) if low else (0, 1)
    step = next(round_steps(max(1, (high - low) / _RULES)))
    rules = multiples(step, low - float(step) + 1, high + float(step) - 1)  # from the rule below to the rule above
    ticks = sorted({min(int(rule), evaluation.detail.total) for rule in rules})
    left = _LEFT + width_of(str(max(ticks[-1], baseline)), bold=True) + 10
    top, bottom = _TOP + _BREAK * (baseline > ticks[-1]), _BOTTOM - _BREAK * (baseline < ticks[0])
    return _Plot(left, max(evaluation.scores), ticks, top, bottom)


def _axes(sketch: Sketch, plot: _Plot, evaluation: Evaluation) -> None:
    foot, baseline = _BOTTOM + 18, plot.y(evaluation.baseline)
    for k in evaluation.scores:
        is_numbered = k == 1 or k % 5 == 0 or k > EVALUATION_KS or plot.last_k <= 12
        sketch.lines([[(plot.x(k), _TOP - 14 if is_numbered else foot - 7), (plot.x(k), foot)]], GRID, 2)
        if is_numbered:
            sketch.text(min(plot.x(k), _RIGHT - width_of(str(k)) / 2), foot + 22, str(k), align="middle")
    sketch.text(plot.left - 10, foot + 22, "k", align="end", bold=True)
    numbered = [baseline]
    for tick in reversed(plot.ticks):
        sketch.lines([[(plot.left, plot.y(tick)), (_RIGHT, plot.y(tick))]], GRID, 2)
        if all(abs(plot.y(tick) - other) >= 27 for other in numbered):  # else two numbers would touch
            numbered.append(sketch.text(plot.left - 10, plot.y(tick), str(tick), align="end").middle)
    sketch.lines([[(plot.left, _TOP - 14), (plot.left, foot), (_RIGHT, foot)]], GREY, 2)
    sketch.lines([[(plot.left, baseline), (_RIGHT, baseline)]], _BASELINE, 3, dash=8)
    sketch.text(plot.left - 10, baseline, str(evaluation.baseline), colour=_BASELINE, align="end", bold=True)
    if not plot.top <= baseline <= plot.bottom:
        _break(sketch, plot.left, baseline + (_BREAK / 2 if baseline < plot.top else -_BREAK / 2))


def _break(sketch: Sketch, x: float, y: float) -> None:
    """The two slashes of an axis that skips some values."""
    sketch.box(band(x - 2, y, _RIGHT - x + 2, 10), WHITE)
    for edge in (y - 5, y + 5):
        sketch.lines([[(x - 9, edge + 4), (x + 9, edge - 4)]], SOFT_INK, 2.5)


def _dot(sketch: Sketch, x: float, y: float, colour: str) -> None:
    sketch.symbol((x, y), Symbol("", colour, "square" if colour == _SCALED else "circle"), 12)


def _ring(sketch: Sketch, x: float, y: float) -> None:
    sketch.symbol((x, y), Symbol("", "none", "circle"), 27, INK, stroke=3.5)


def _key(sketch: Sketch, evaluation: Evaluation, words: Words) -> None:
    detail, centre, middle = evaluation.detail, _LEFT + 20, _KEY_TOP
    left = centre + 32
    _dot(sketch, centre, middle, _CURVE)
    _ring(sketch, centre, middle)
    sketch.text(left, middle, words("evaluation_picture.ring", k=detail.k, count=detail.correct))
    if scaled := evaluation.better_scaled:
        middle += _KEY_PITCH
        sketch.lines([[(centre - 20, middle), (centre + 20, middle)]], _SCALED, 3.5)
        _dot(sketch, centre, middle, _SCALED)
        sketch.text(left, middle, words("evaluation_picture.scaled", k=detail.k, correct=scaled.correct))
    middle += _KEY_PITCH
    sketch.lines([[(centre - 20, middle), (centre + 20, middle)]], _BASELINE, 3, dash=8)
    room = _RIGHT - left - width_of(words("evaluation.guessing", label="", correct=evaluation.baseline)) - 4
    largest = cut(room, evaluation.method.dataset.voice.phrase(evaluation.largest_class, words))
    sketch.text(left, middle, words("evaluation.guessing", label=largest, correct=evaluation.baseline))
