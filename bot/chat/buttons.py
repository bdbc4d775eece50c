"""What each button does. It works from its id and the message that it sits on, so it survives a restart."""

from contextlib import suppress
from typing import Any

import discord

from bot.chat import roles
from bot.chat.answers import check_k, send_illustrated, send_quiz, show_verdict
from bot.chat.embeds import first_section, to_embed
from bot.chat.exchange import NETWORK_ERRORS, Exchange
from bot.chat.ids import ColumnsId, ForgetId, QuizId, VerdictId, parse_id, seal_of
from bot.chat.setup import forget
from bot.chat.upload import pick
from bot.features.verdict.asking import Answer, ask
from bot.features.verdict.reply import announcement, values_in
from bot.features.working.reply import working_reply
from bot.features.working.steps import Working, show_working
from bot.presenting.reply import Reply
from bot.tables.dataset import Dataset, narrowed
from bot.tables.houses import house_of
from bot.tables.method import choose_method
from bot.wording.errors import Refusal
from bot.wording.parsing import parse_distance
from knn_core import KnnError
from knn_core.reading.numbers import parse_number


async def press(exchange: Exchange, custom_id: str, message: discord.Message) -> None:
    identity = parse_id(custom_id)
    if isinstance(identity, VerdictId) and identity.action == "why":
        return await _why(exchange, identity, message)
    if message.interaction_metadata is None or message.interaction_metadata.user.id != exchange.user:
        raise Refusal("not_yours")
    exchange.in_place = not isinstance(identity, VerdictId) or identity.action == "share"
    if isinstance(identity, QuizId):
        return await send_quiz(exchange, identity.sheet)
    if isinstance(identity, ColumnsId):
        picked: Any = dict(exchange.interaction.data or {}).get("values", [])
        return await pick(exchange, identity, [int(value) for value in picked])
    if isinstance(identity, ForgetId):
        return await forget(exchange, identity.confirmed)
    answer = await _recall(exchange, identity, message)
    if identity.action == "share":
        return await _share(exchange, answer, custom_id, message)
    return await roles.join(exchange, house_of(answer.verdict.label))


async def _recall(exchange: Exchange, identity: VerdictId, message: discord.Message) -> Answer:
    """Work the message's verdict out again, and go on with it only if it rests on the same data."""
    check_k(identity.k)
    if not message.embeds:
        raise Refusal("no_embed")
    values = values_in(first_section(message.embeds[0]))

    def work(dataset: Dataset) -> Answer:
        if max(identity.chosen, default=0) >= len(dataset.table.features):
            raise Refusal("table_changed")
        dataset = narrowed(dataset, identity.chosen)
        method = choose_method(dataset, identity.k, parse_distance(identity.distance), identity.scale)
        answer = ask(method, [parse_number(text).value for text in values])
        if seal_of(answer) != identity.seal:
            raise Refusal("table_changed")
        return answer

    try:
        return await exchange.patiently(exchange.services.with_dataset(exchange.server, identity.table, work))
    except (Refusal, KnnError) as error:  # what gave a verdict then is refused now
        raise Refusal("table_changed") from error


async def _why(exchange: Exchange, identity: VerdictId, message: discord.Message) -> None:
    def explained(answer: Answer) -> tuple[Reply, Working]:
        working = show_working(answer)
        return working_reply(working, exchange.words), working

    with exchange.services.pictures.turn(exchange.user):
        await exchange.defer()
        answer = await _recall(exchange, identity, message)
        await send_illustrated(exchange, *await exchange.services.quick.run(lambda: explained(answer)))


async def _share(exchange: Exchange, answer: Answer, custom_id: str, message: discord.Message) -> None:
    """Post once. The spent button on the message is the record, so nothing is stored."""
    sharing, buttons = exchange.services.shared, discord.ui.View.from_message(message).children
    spent = [each.custom_id for each in buttons if isinstance(each, discord.ui.Button) and each.disabled]
    if custom_id in spent or message.id in sharing:
        raise Refusal("already_shared")
    sharing.append(message.id)
    is_public = False
    try:
        # Discord lets about 30 posts through in a minute, so the last pupils of a class have to wait.
        await show_verdict(exchange, answer, exchange.words("verdict.sharing"))
        is_public = await _post(exchange, answer)
    finally:
        if not is_public:
            sharing.remove(message.id)
        if exchange.interaction.response.is_done():
            with suppress(*NETWORK_ERRORS):
                await show_verdict(exchange, answer, shared=is_public)


async def _post(exchange: Exchange, answer: Answer) -> bool:
    """Post the house for all to see, and say whether they can: Discord may keep a post private by itself."""
    interaction, words = exchange.interaction, exchange.words
    text, (embed, _) = words("verdict.shared", user=interaction.user.mention), to_embed(announcement(answer, words))
    post = await interaction.followup.send(text, embed=embed, wait=True)
    if post.flags.ephemeral:
        await post.edit(content=words("verdict.kept_private"), embed=None)
    return not post.flags.ephemeral
