"""Pictures. Importing this brings in matplotlib, which is slow to load and must stay on one thread."""

from bot.classroom import Evaluation, Working
from bot.i18n import Words
from bot.lessons import Subject
from bot.pictures.canvas import Picture
from bot.pictures.evaluation import draw_evaluation
from bot.pictures.hat import draw_hat
from bot.pictures.scatter import draw_scatter


def draw(result: Working | Evaluation, words: Words) -> Picture:
    if isinstance(result, Evaluation):
        return draw_evaluation(result, words)
    return (draw_hat if result.answer.method.lesson.subject is Subject.HAT else draw_scatter)(result, words)
