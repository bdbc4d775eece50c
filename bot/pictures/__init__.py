"""Pictures. Importing this brings in matplotlib, which is slow to load and must stay on one thread."""

import math

from bot.classroom import Evaluation, Working
from bot.pictures.evaluation import draw_evaluation
from bot.pictures.hat import draw_hat
from bot.pictures.scatter import draw_scatter
from bot.presenting.canvas import Picture
from bot.wording.words import Words


def draw(result: Working | Evaluation, words: Words, seconds: float = math.inf) -> Picture:
    """`seconds` is the time that decision regions may take. They are made coarser, or left out, to fit."""
    if isinstance(result, Evaluation):
        return draw_evaluation(result, words)
    if result.answer.method.dataset.subject.scores:
        return draw_hat(result, words)
    return draw_scatter(result, words, seconds)
