"""An exercise in words: its statement, its three steps, and their working."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.exercise.generator import Exercise
from bot.features.exercise.marking import asked_row
from bot.features.working.formulas import general_formula, measures_with_letters, result_of
from bot.features.working.pages import votes_in_words
from bot.features.working.reply import formula_to
from bot.presenting.naming import coordinates, distance_name
from bot.presenting.reply import Reply, Section
from bot.wording.words import Words

DISTANCE, NEIGHBOURS, CLASS, DONE = range(4)  # the steps
_NAMES = ("distance", "neighbours", "class")


@dataclass(frozen=True)
class Progress:
    step: int = DISTANCE
    has_slipped: bool = False  # once, at this step

    def after(self, slip: str | None) -> "Progress":
        """A first slip gets another try."""
        return Progress(self.step, has_slipped=True) if slip and not self.has_slipped else Progress(self.step + 1)


def statement(exercise: Exercise, words: Words) -> Section:
    """The values, with the newcomer last."""
    dataset = exercise.dataset
    table, names = dataset.table, words("argument_separator").join(measures_with_letters(dataset, words))
    rows = zip(table.names, table.values.tolist(), table.labels, strict=True)
    lines = [
        f"{name} {coordinates(values, words)} · {dataset.voice.name(label, words)}" for name, values, label in rows
    ]
    lines.append(words("exercise.newcomer", point=coordinates(exercise.point, words)))
    return Section(f"({names})", [*lines, words("exercise.rounded")] if exercise.is_rounded else lines)


def settings_line(exercise: Exercise, words: Words) -> str:
    return f"k = {exercise.method.k} · {distance_name(exercise.method.p, words)}"


def exercise_reply(exercise: Exercise, progress: Progress, feedback: Sequence[str], words: Words) -> Reply:
    """The question stands last, next to the controls that answer it."""
    sections = [statement(exercise, words)] if progress.step < DONE else [solution(exercise, words)]
    if feedback:
        sections.append(Section("", list(feedback)))
    if progress.step < DONE:
        facts = {
            "count": exercise.method.k,
            "name": asked_row(exercise).name,
            "distance": distance_name(exercise.method.p, words),
        }
        title = words("exercise.step", number=progress.step + 1, total=DONE)
        question = words(f"exercise.ask.{_NAMES[progress.step]}", **facts)
        formula = f"\n{general_formula(exercise.method, words)}" if progress.step == DISTANCE else ""
        sections.append(Section(title, [question + formula]))
    footer = [settings_line(exercise, words)]
    return Reply(
        words("exercise.title"), words("exercise.intro") if progress == Progress() else "", sections, footer, None
    )


def feedback_on(exercise: Exercise, before: Progress, slip: str | None, words: Words) -> list[str]:
    """What the Hat says of an answer. Once a step is over, its working follows."""
    facts = {"k": exercise.method.k, "distance": distance_name(exercise.method.p, words)}
    if slip is None:
        verdict = words(f"exercise.right.{_NAMES[before.step]}")
    else:
        then = words("exercise.give_up" if before.has_slipped else "exercise.again")
        verdict = f"✗ {words(f'exercise.slip.{slip}', **facts)} {then}"
    is_over = before.after(slip).step > before.step
    return [verdict, *_working_of(exercise, before.step, words)] if is_over else [verdict]


def _working_of(exercise: Exercise, step: int, words: Words) -> list[str]:
    voice, verdict = exercise.voice, exercise.verdict
    if step == DISTANCE:
        row = asked_row(exercise)
        return [f"{words('exercise.distance_to', name=row.name)}\n{formula_to(row, exercise, words)}"]
    if step == NEIGHBOURS:
        rows = [
            f"{row.name} ({result_of(formula_to(row, exercise, words)).removeprefix('= ')})"
            for row in verdict.neighbours
        ]
        return [words("exercise.neighbours_are", count=len(rows), rows=", ".join(rows))]
    return [words("exercise.class_is", label=voice.phrase(verdict.label, words), votes=votes_in_words(exercise, words))]


def solution(exercise: Exercise, words: Words) -> Section:
    voice = exercise.voice
    lines = [
        f"{rank}) {row.name} · {voice.name(row.label, words)}\n{formula_to(row, exercise, words)}"
        for rank, row in enumerate(exercise.verdict.neighbours, 1)
    ]
    return Section(words("why.neighbours", count=exercise.method.k), lines)
