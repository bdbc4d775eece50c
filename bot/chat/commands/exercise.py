"""`/exercise`: one private message, whose controls remember the exercise and how far the pupil has come."""

from typing import Any

import discord
from discord import Interaction, app_commands

from bot.chat.exchange import Exchange, exchange_of
from bot.chat.exercises import EXERCISE_STATE, SEAL, Recipe, exercise_seal
from bot.chat.options import Distance, ExerciseK, TableName
from bot.chat.rendering import Extras, button, form, menu
from bot.chat.routing import route
from bot.features.exercise.generator import Exercise
from bot.features.exercise.marking import mark_class, mark_distance, mark_neighbours, read_distance
from bot.features.exercise.reply import (
    CLASS,
    DISTANCE,
    DONE,
    NEIGHBOURS,
    Progress,
    exercise_reply,
    feedback_on,
)
from bot.pictures.exercise import exercise_sketch
from bot.wording.words import Words

_STATE = f"([01]):{SEAL}:{EXERCISE_STATE}"  # whether there was a slip at this step, then the exercise


@app_commands.command()
async def exercise(
    interaction: Interaction,
    table: TableName | None = None,
    k: ExerciseK | None = None,
    distance: Distance | None = None,
) -> None:
    await _start(exchange_of(interaction), Recipe(table, k, distance))


@route("another", EXERCISE_STATE, in_place=True)
async def another(exchange: Exchange, state: str) -> None:
    last = Recipe.read(state)
    await _start(exchange, Recipe(last.table, last.k, last.p))


@route("form", "(.+)")
async def open_form(exchange: Exchange, state: str) -> None:
    """A form has to be the first answer to a press, so nothing is worked out before it."""
    title, label, example = (exchange.words(f"exercise.form.{part}") for part in ("title", "field", "example"))
    await exchange.interaction.response.send_modal(form(title, f"distance:{state}", label, example))


@route("distance", _STATE, in_place=True)
async def distance_typed(exchange: Exchange, *state: str) -> None:
    recipe, task, progress = await _exercise_behind(exchange, DISTANCE, *state)
    if (typed := read_distance(exchange.typed)) is None:  # it does not cost a try
        await _show(exchange, recipe, task, progress, [exchange.words("exercise.unreadable")])
    else:
        await _go_on(exchange, recipe, task, progress, mark_distance(task, typed))


@route("nearest", _STATE, in_place=True)
async def neighbours_picked(exchange: Exchange, *state: str) -> None:
    recipe, task, progress = await _exercise_behind(exchange, NEIGHBOURS, *state)
    await _go_on(exchange, recipe, task, progress, mark_neighbours(task, exchange.picked))


@route("class", f"([0-4]):{_STATE}", in_place=True)
async def class_pressed(exchange: Exchange, place: str, *state: str) -> None:
    recipe, task, progress = await _exercise_behind(exchange, CLASS, *state)
    await _go_on(exchange, recipe, task, progress, mark_class(task, task.classes[int(place)]))


async def _start(exchange: Exchange, recipe: Recipe) -> None:
    await _show(exchange, recipe, await exchange.patiently(recipe.make(exchange, exchange.words)), Progress(), [])


async def _exercise_behind(
    exchange: Exchange, step: int, slipped: str, seal: str, state: str
) -> tuple[Recipe, Exercise, Progress]:
    recipe = Recipe.read(state)
    task = await exchange.patiently(recipe.remake(exchange, exchange.words, seal))
    return recipe, task, Progress(step, slipped == "1")


async def _go_on(exchange: Exchange, recipe: Recipe, task: Exercise, progress: Progress, slip: str | None) -> None:
    await _show(exchange, recipe, task, progress.after(slip), feedback_on(task, progress, slip, exchange.words))


async def _show(exchange: Exchange, recipe: Recipe, task: Exercise, progress: Progress, feedback: list[str]) -> None:
    words, is_solved, seal = exchange.words, progress.step == DONE, exercise_seal(task)
    controls = _controls(task, progress.step, f"{progress.has_slipped:d}:{seal}:{recipe}", words)
    controls.append(button(words("exercise.another"), f"another:{recipe}"))
    reply, key = (
        exercise_reply(task, progress, feedback, words),
        (exchange.server, recipe, seal, words.language, is_solved),
    )
    await exchange.send_illustrated(reply, lambda: exercise_sketch(task, words, is_solved), Extras(controls), key=key)


def _controls(task: Exercise, step: int, state: str, words: Words) -> list[Any]:
    dataset, primary = task.dataset, discord.ButtonStyle.primary
    if step == DISTANCE:
        return [button(words("exercise.form.open"), f"form:{state}", primary)]
    if step == NEIGHBOURS:
        names = list(map(str, dataset.table.names))
        return [menu(words("exercise.pick"), f"nearest:{state}", names, [False] * len(names), most=len(names))]
    if step == CLASS:
        names = [dataset.voice.name(label, words) for label in task.classes]
        return [button(name, f"class:{place}:{state}", primary) for place, name in enumerate(names)]
    return []
