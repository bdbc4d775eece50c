"""`/challenge`: a public question, a button for each class, and **Reveal**."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord import Interaction, app_commands, ui

from bot.chat.controls import button
from bot.chat.exchange import NETWORK_ERRORS, Exchange, answering
from bot.chat.exercises import EXERCISE_STATE, SEAL, Recipe, exercise_seal
from bot.chat.options import Distance, ExerciseK, TableName
from bot.chat.rendering import Extras, to_view
from bot.chat.routing import route
from bot.features.challenge import Poll, challenge_reply, reveal_reply
from bot.features.exercise.reply import classes_of, picture_of
from bot.features.verdict.asking import Answer
from bot.presenting.reply import Reply
from bot.wording.errors import Problem
from bot.wording.words import LANGUAGES, Words, words_for

log = logging.getLogger(__name__)
_STATE = f"({'|'.join(LANGUAGES)}):{SEAL}:{EXERCISE_STATE}"
_COUNT_SECONDS = 2  # between two edits of the count: Discord allows a channel about one a second
_counting: dict[Poll, asyncio.Task[None]] = {}


@dataclass(frozen=True)
class _Question:
    language: str  # its author's, whoever presses
    seal: str
    recipe: str

    def __str__(self) -> str:
        return f"{self.language}:{self.seal}:{self.recipe}"

    @property
    def words(self) -> Words:
        return words_for(self.language, "discord")

    async def exercise(self, exchange: Exchange) -> Answer:
        return await Recipe.read(self.recipe).remake(exchange, self.words, self.seal)


@app_commands.command()
@app_commands.guild_only()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)  # not checked again: a server may open it to others
async def challenge(
    interaction: Interaction,
    table: TableName | None = None,
    k: ExerciseK | None = None,
    distance: Distance | None = None,
) -> None:
    exchange, recipe = answering(interaction, public=True), Recipe(table, k, distance)
    exercise = await exchange.patiently(recipe.make(exchange, exchange.words))
    question = _Question(exchange.words.language, exercise_seal(exercise), str(recipe))
    exchange.services.polls.of(str(question), is_new=True)
    extras = await exchange.patiently(_extras(exchange, question, exercise))
    await exchange.send(challenge_reply(exercise, 0, exchange.words), extras)


async def _extras(exchange: Exchange, question: _Question, exercise: Answer) -> Extras:
    services, words, voice = exchange.services, question.words, exercise.method.dataset.voice
    controls = [
        button(voice.name(label, words), f"vote:{place}:{question}", discord.ButtonStyle.primary)
        for place, label in enumerate(classes_of(exercise))
    ]
    controls.append(button(words("challenge.reveal"), f"reveal:{question}"))
    picture = services.kept_pictures.get(question)
    with suppress(Problem):  # the values are in the text too
        picture = picture or await services.draw(lambda: picture_of(exercise, words, with_answer=False), key=question)
    return Extras(controls, picture=picture)


@route("vote", f"([0-4]):{_STATE}", anyone=True)
async def vote(exchange: Exchange, place: str, *state: str) -> None:
    question = _Question(*state)
    poll = exchange.services.polls.of(str(question))
    has_voted = poll.cast(exchange.user, int(place))
    parts = ui.LayoutView.from_message(exchange.message).walk_children()
    labels = [part.label for part in parts if isinstance(part, ui.Button)]
    await exchange.tell("challenge.changed" if has_voted else "challenge.recorded", label=labels[int(place)])
    if poll not in _counting:
        _counting[poll] = asyncio.create_task(_keep_count(exchange, question, poll))
        _counting[poll].add_done_callback(lambda _: _counting.pop(poll))


async def _keep_count(exchange: Exchange, question: _Question, poll: Poll) -> None:
    """One task edits the message, at a steady pace, until it shows the latest count."""
    shown = None
    try:
        exercise = await question.exercise(exchange)
        extras = await _extras(exchange, question, exercise)
        while shown != len(poll):
            async with exchange.services.lock(exchange.message.id):  # so that it cannot land after the reveal
                if not poll.is_open:
                    return
                shown = len(poll)
                await _edit(exchange, challenge_reply(exercise, shown, question.words), extras)
            await asyncio.sleep(_COUNT_SECONDS)
    except (Problem, *NETWORK_ERRORS) as error:
        log.warning("a challenge's count was not shown", exc_info=error)


async def _edit(exchange: Exchange, reply: Reply, extras: Extras) -> None:
    """As the bot, since the command's token lasts 15 minutes. In a channel that it cannot see, with the press's."""
    try:
        await exchange.message.edit(view=to_view(reply, extras), attachments=extras.uploads())
    except discord.Forbidden:
        await exchange.interaction.followup.edit_message(
            exchange.message.id, view=to_view(reply, extras), attachments=extras.uploads()
        )


@route("reveal", _STATE, in_place=True)
async def reveal(exchange: Exchange, *state: str) -> None:
    question = _Question(*state)
    poll, words = exchange.services.polls.of(str(question)), question.words
    exercise = await exchange.patiently(question.exercise(exchange))
    tally = poll.close()
    await exchange.take_over()  # again, for a count that left meanwhile
    reply = reveal_reply(exercise, tally, poll.is_whole, words)
    await exchange.send_illustrated(reply, lambda: picture_of(exercise, words, with_answer=True))
