"""The picture of a verdict or of a table, as a file in the format that its suffix names."""

from bot.features.working.hat_slides import hat_slides
from bot.features.working.hat_table import hat_table_figure
from bot.features.working.scatter_picture import table_figure
from bot.features.working.scatter_slides import scatter_slides, table_slide
from bot.features.working.steps import Working
from bot.presenting.canvas import encode
from bot.tables.method import Method
from bot.wording.words import Words

_IN_STEPS = (".pdf", ".gif")


def verdict_file(working: Working, words: Words, suffix: str) -> bytes:
    if suffix not in _IN_STEPS:
        figure, alt_text = working.figure(words)
        return encode([figure], suffix, alt_text)
    one_by_one = suffix == ".gif"
    if working.answer.dataset.subject.scores:
        return encode(hat_slides(working, words, one_by_one), suffix)
    return encode(scatter_slides(working.answer, words, one_by_one), suffix)


def table_file(method: Method, words: Words, suffix: str) -> bytes:
    if method.dataset.subject.scores:
        return encode([hat_table_figure(method.dataset, words)], suffix)
    return encode([(table_slide if suffix in _IN_STEPS else table_figure)(method, words)], suffix)
