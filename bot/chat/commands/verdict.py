"""`/sorting_hat`, `/iris` and `/classify`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.exchange import Exchange, answering
from bot.chat.options import Columns, Distance, K, TableName
from bot.chat.rendering import Extras, button
from bot.chat.verdicts import state_of, with_features
from bot.features.verdict.asking import Answer, ask, read_point
from bot.features.verdict.reply import verdict_reply
from bot.settings.config import Config
from bot.tables.dataset import Dataset
from bot.tables.method import choose_method


def commands_for(config: Config) -> list[app_commands.Command[Any, ..., Any]]:
    """Discord checks the scores as they are typed, so this command is built from the config's range."""
    low, high = config.hat.scores.min, config.hat.scores.max

    @app_commands.command()
    async def sorting_hat(
        interaction: Interaction,
        courage: Range[int, low, high],
        loyalty: Range[int, low, high],
        wisdom: Range[int, low, high],
        cunning: Range[int, low, high],
        k: K | None = None,
        distance: Distance | None = None,
        public: bool | None = None,
    ) -> None:
        await send_house(answering(interaction, public), [courage, loyalty, wisdom, cunning], k, distance)

    return [sorting_hat]


@app_commands.command()
async def iris(
    interaction: Interaction,
    sepal_length: str,
    sepal_width: str,
    petal_length: str,
    petal_width: str,
    k: K | None = None,
    distance: Distance | None = None,
    public: bool | None = None,
) -> None:
    def work(dataset: Dataset) -> Answer:
        point = read_point(dataset, [sepal_length, sepal_width, petal_length, petal_width])
        return ask(choose_method(dataset, k, distance), point)

    exchange = answering(interaction, public)
    await show_verdict(exchange, await exchange.with_dataset("iris", work))


@app_commands.command()
async def classify(
    interaction: Interaction,
    table: TableName,
    values: str,
    k: K | None = None,
    distance: Distance | None = None,
    scale: bool = False,
    features: Columns | None = None,
    public: bool | None = None,
) -> None:
    def work(whole: Dataset) -> Answer:
        dataset = with_features(whole, features)
        return ask(choose_method(dataset, k, distance, scale), read_point(dataset, values))

    exchange = answering(interaction, public)
    await show_verdict(exchange, await exchange.with_dataset(table, work))


async def send_house(exchange: Exchange, scores: Sequence[int], k: int | None = None, p: float | None = None) -> None:
    answer = await exchange.with_dataset("poudlard", lambda dataset: ask(choose_method(dataset, k, p), scores))
    await show_verdict(exchange, answer)


async def show_verdict(exchange: Exchange, answer: Answer, note: str = "", shared: bool = False) -> None:
    """Always the whole message: an edit that sends only the buttons can erase the text of a private one."""
    words, state = exchange.words, state_of(answer)
    buttons = [button(words("button.why"), f"why:{state}", discord.ButtonStyle.primary)]
    if answer.voice.has_houses:
        buttons.append(button(words("button.share"), f"share:{state}", disabled=shared))
        if exchange.services.store.server(exchange.server).roles_enabled:
            buttons.append(button(words("button.join"), f"join:{state}"))
    reply = verdict_reply(answer, words)
    await exchange.send(replace(reply, text=f"{reply.text}\n{note}".strip()), Extras(buttons))
