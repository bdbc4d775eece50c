"""`/challenge`: a public question, a button for each class, and **Reveal**."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord import Interaction, app_commands, ui

from bot.chat.exchange import NETWORK_ERRORS, Exchange, answering
from bot.chat.exercises import EXERCISE_STATE, SEAL, Recipe, exercise_seal
from bot.chat.options import Distance, ExerciseK, TableName
from bot.chat.rendering import Extras, button, to_view
from bot.chat.routing import route
from bot.features.challenge import (
    Poll,
    challenge_reply,
    class_names,
    reveal_reply,
    reveal_without_working,
    winning_place,
)
from bot.features.exercise.generator import Exercise
from bot.features.exercise.sources import MOST_CLASSES
from bot.pictures.exercise import exercise_sketch
from bot.presenting.reply import Reply
from bot.wording.errors import Problem, Refusal
from bot.wording.words import LANGUAGES, Words, words_for

log = logging.getLogger(__name__)
_STATE = f"({'|'.join(LANGUAGES)}):{SEAL}:{EXERCISE_STATE}"
_COUNT_SECONDS = 2  # between two edits of the count: Discord allows a channel about one a second
_TOKEN_SECONDS = 10 * 60  # of the 15 minutes that a token lasts; the rest is for a count that is under way
_counting: set[Poll] = set()  # those whose count a task is keeping up to date
_tasks: set[asyncio.Task[None]] = set()  # asyncio would let go of a task that nothing holds
_tokens: dict[int, discord.Webhook] = {}  # by message: they edit it even in a hidden channel, and name no user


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

    async def exercise(self, exchange: Exchange) -> Exercise:
        """As it was posted. After a restart, it is made again from its table."""
        poll = exchange.services.polls.of(str(self))
        poll.exercise = poll.exercise or await Recipe.read(self.recipe).remake(exchange, self.words, self.seal)
        return poll.exercise

    def disguised(self, place: int) -> int:
        """The id of Reveal holds the answer's place, in a form that a glance cannot read. Done twice, it is undone."""
        return (int(self.seal, 16) - place) % MOST_CLASSES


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
    exchange.services.polls.of(str(question), is_new=True).exercise = exercise
    extras = await exchange.patiently(_extras(exchange, question, exercise))
    message = await exchange.send(challenge_reply(exercise, 0, exchange.words), extras)
    _keep_token(message, interaction.followup)


def _keep_token(message: int, token: discord.Webhook) -> discord.Webhook:
    _tokens[message] = token
    asyncio.get_running_loop().call_later(_TOKEN_SECONDS, _tokens.pop, message, None)
    return token


async def _extras(exchange: Exchange, question: _Question, exercise: Exercise) -> Extras:
    services, words = exchange.services, question.words
    controls = [
        button(name, f"vote:{place}:{question}", discord.ButtonStyle.primary)
        for place, name in enumerate(class_names(exercise, words))
    ]
    answer = question.disguised(winning_place(exercise))
    controls.append(button(words("challenge.reveal"), f"reveal:{answer}:{question}"))
    picture = services.kept_pictures.get(question)
    with suppress(Problem):  # the values are in the text too
        picture = picture or await services.draw(
            lambda: exercise_sketch(exercise, words, with_answer=False), key=question
        )
    return Extras(controls, picture=picture)


def _names_on_buttons(message: discord.Message) -> list[str]:
    """The classes. The last button is Reveal."""
    parts = ui.LayoutView.from_message(message).walk_children()
    return [part.label or "" for part in parts if isinstance(part, ui.Button)][:-1]


def _question_as_posted(message: discord.Message) -> str:
    """Its first two paragraphs, in Markdown: what is asked, and the rows."""
    parts = ui.LayoutView.from_message(message).walk_children()
    return "\n".join([part.content for part in parts if isinstance(part, ui.TextDisplay)][:2])


@route("vote", f"([0-4]):{_STATE}", anyone=True)
async def vote(exchange: Exchange, place: str, *state: str) -> None:
    question = _Question(*state)
    poll = exchange.services.polls.of(str(question))
    has_voted = poll.cast(exchange.user, int(place))
    name = _names_on_buttons(exchange.message)[int(place)]
    receipt = Reply("", exchange.words("challenge.changed" if has_voted else "challenge.recorded", label=name))
    if poll in _counting:
        await exchange.send(receipt)
        return
    _counting.add(poll)
    try:
        token = await _confirm(exchange, receipt)
    except Exception:
        _counting.remove(poll)
        raise
    task = asyncio.create_task(_keep_count(exchange, question, poll, token))
    _tasks.add(task)
    task.add_done_callback(_tasks.remove)


async def _confirm(exchange: Exchange, receipt: Reply) -> discord.Webhook:
    """Answer a vote, and return a token that can edit the challenge: the command's while it lasts, then a press's."""
    if token := _tokens.get(exchange.message.id):
        await exchange.send(receipt)
        return token
    # A deferral makes the challenge this press's own message. The receipt is then a follow-up, which Discord rations.
    press = exchange.interaction
    await press.response.defer()
    await press.followup.send(view=to_view(receipt, Extras()), ephemeral=True)
    return _keep_token(exchange.message.id, press.followup)


async def _keep_count(exchange: Exchange, question: _Question, poll: Poll, token: discord.Webhook) -> None:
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
                await _edit(exchange.message, token, challenge_reply(exercise, shown, question.words), extras)
            await asyncio.sleep(_COUNT_SECONDS)
    except (Problem, *NETWORK_ERRORS) as error:
        log.warning("a challenge's count was not shown", exc_info=error)
    finally:
        _counting.remove(poll)


async def _edit(message: discord.Message, token: discord.Webhook, reply: Reply, extras: Extras) -> None:
    """As the bot, or with the token in a channel that the bot cannot see."""
    try:
        await message.edit(view=to_view(reply, extras), attachments=extras.uploads())
    except discord.Forbidden:
        await token.edit_message(message.id, view=to_view(reply, extras), attachments=extras.uploads())


@route("reveal", f"([0-4]):{_STATE}", in_place=True)
async def reveal(exchange: Exchange, answer: str, *state: str) -> None:
    question = _Question(*state)
    poll, words = exchange.services.polls.of(str(question)), question.words
    try:
        exercise = await exchange.patiently(question.exercise(exchange))
    except Refusal:
        await _reveal_from_message(exchange, question, poll, question.disguised(int(answer)))
        return
    await _close(exchange, poll)
    reply = reveal_reply(exercise, poll, words)
    await exchange.send_illustrated(reply, lambda: exercise_sketch(exercise, words, with_answer=True))


async def _reveal_from_message(exchange: Exchange, question: _Question, poll: Poll, winner: int) -> None:
    """The bot has restarted and the table has changed, so the message is all that is left of the exercise."""
    await _close(exchange, poll)
    reply = reveal_without_working(_names_on_buttons(exchange.message), winner, poll, question.words)
    await exchange.send(reply, Extras(above=_question_as_posted(exchange.message)))


async def _close(exchange: Exchange, poll: Poll) -> None:
    poll.close()
    await exchange.take_over()  # again, for a count that left meanwhile
