"""The slash commands: their options, and the one call that each makes. Their words are in the catalogues."""

import inspect
from collections.abc import Callable
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, TranslationContextLocation

from bot.chat import roles, setup, upload
from bot.chat.answers import check_k, send_illustrated, send_quiz, send_verdict, with_features
from bot.chat.exchange import Attachment, Exchange, exchange_of
from bot.features.description import table_csv, table_reply
from bot.features.evaluation.reply import evaluation_reply
from bot.features.help import help_reply
from bot.presenting.reply import Reply
from bot.settings.config import Config
from bot.tables.dataset import Dataset
from bot.tables.method import Method, choose_method
from bot.tables.servers import MAX_K
from bot.wording.errors import Refusal
from bot.wording.parsing import DISTANCES, parse_distance, table_name
from bot.wording.words import words_for
from knn_core.text import fold

K = Range[int, 1, MAX_K]
_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
_SERVERS_AND_DIRECT_MESSAGES = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False)
_INSTALLED_ON_A_SERVER = app_commands.AppInstallationType(guild=True, user=False)


def _for(interaction: Interaction, public: bool | None) -> Exchange:
    exchange = exchange_of(interaction)
    exchange.choose_audience(public)
    return exchange


def _sorting_hat(config: Config) -> Callable[..., Any]:
    low, high = config.hat.scores.min, config.hat.scores.max

    async def sorting_hat(
        interaction: Interaction,
        courage: Range[int, low, high],
        loyalty: Range[int, low, high],
        wisdom: Range[int, low, high],
        cunning: Range[int, low, high],
        k: K | None = None,
        distance: str | None = None,
        public: bool | None = None,
    ) -> None:
        scores = [str(score) for score in (courage, loyalty, wisdom, cunning)]
        await send_verdict(_for(interaction, public), "poudlard", scores, k, distance)

    return sorting_hat


async def _iris(
    interaction: Interaction,
    sepal_length: str,
    sepal_width: str,
    petal_length: str,
    petal_width: str,
    k: K | None = None,
    distance: str | None = None,
    public: bool | None = None,
) -> None:
    measures = [sepal_length, sepal_width, petal_length, petal_width]
    await send_verdict(_for(interaction, public), "iris", measures, k, distance)


async def _classify(
    interaction: Interaction,
    table: str,
    values: str,
    k: K | None = None,
    distance: str | None = None,
    scale: bool = False,
    features: str | None = None,
    public: bool | None = None,
) -> None:
    await send_verdict(_for(interaction, public), table_name(table), values, k, distance, scale, features)


async def _evaluate(
    interaction: Interaction,
    table: str,
    k: K | None = None,
    distance: str | None = None,
    scale: bool = False,
    features: str | None = None,
    test: str | None = None,
    public: bool | None = None,
) -> None:
    check_k(k)
    exchange = _for(interaction, public)
    services = exchange.services

    def method_for(dataset: Dataset) -> Method:
        return choose_method(
            with_features(dataset, features),
            k,
            parse_distance(distance) if distance else None,
            scale,
            held_out=0 if test else 1,
        )

    with services.evaluations.turn(exchange.user):
        method = await exchange.patiently(services.with_dataset(exchange.server, table_name(table), method_for))
        test_table = None
        if test:
            test_table = await exchange.patiently(
                services.with_dataset(exchange.server, table_name(test), lambda it: it)
            )
        await exchange.defer()
        evaluation = await services.evaluate(method, test_table)
        reply = await services.quick.run(lambda: evaluation_reply(evaluation, exchange.words))
        await send_illustrated(exchange, reply, evaluation)


async def _table(interaction: Interaction, table: str) -> None:
    exchange, name = _for(interaction, None), table_name(table)
    services = exchange.services

    def described(dataset: Dataset) -> tuple[Reply, Attachment]:
        return table_reply(dataset, exchange.words), Attachment(f"{name}.csv", table_csv(dataset.table))

    with services.exports.turn(exchange.user):
        work = services.exports.run(lambda: described(services.tables.dataset(exchange.server, name)))
        reply, file = await exchange.patiently(work)
        await exchange.defer()  # a big file takes a while to go up
        await exchange.send(reply, files=[file])


async def _quiz(interaction: Interaction) -> None:
    await send_quiz(exchange_of(interaction), "")


async def _houses(interaction: Interaction) -> None:
    await roles.head_counts(_for(interaction, None))


async def _help(interaction: Interaction) -> None:
    exchange = exchange_of(interaction)
    await exchange.send(help_reply(exchange.services.config.hat.scores, exchange.words))


async def _upload(
    interaction: Interaction, file: discord.Attachment, name: str, label: str | None = None, features: str | None = None
) -> None:
    await upload.upload(exchange_of(interaction), file, name, label, features)


async def _remove(interaction: Interaction, name: str) -> None:
    await setup.remove(exchange_of(interaction), name)


async def _roles(interaction: Interaction, enabled: bool) -> None:
    await setup.switch_roles(exchange_of(interaction), enabled)


async def _forget(interaction: Interaction) -> None:
    await setup.offer_to_forget(exchange_of(interaction))


async def _suggest_tables(interaction: Interaction, typed: str) -> list[Choice[str]]:
    services, server = exchange_of(interaction).services, interaction.guild_id
    is_removal = interaction.command is not None and interaction.command.name == "remove"
    names = sorted(services.store.server(server).tables) if is_removal else services.tables.names(server)
    return [Choice(name=name, value=name) for name in names if fold(typed) in fold(name)]


async def _suggest_distances(interaction: Interaction, typed: str) -> list[Choice[str]]:
    words = exchange_of(interaction).words
    choices = [Choice(name=words(f"distance.{name}"), value=name) for name in DISTANCES]
    return [choice for choice in choices if fold(typed) in fold(choice.name + choice.value)]


def _text(key: str, config: Config) -> app_commands.locale_str:
    facts = {"min": config.hat.scores.min, "max": config.hat.scores.max}
    return app_commands.locale_str(words_for(config.language)(key, **facts), key=key, facts=facts)


def _command(name: str, callback: Callable[..., Any], config: Config) -> app_commands.Command[Any, ..., Any]:
    options = list(inspect.signature(callback).parameters)[1:]
    command: app_commands.Command[Any, ..., Any] = app_commands.Command(
        name=name, description=_text(f"command.{name}", config), callback=callback
    )
    app_commands.describe(**{option: _text(f"option.{option}.about", config) for option in options})(command)
    suggestions = {
        "distance": _suggest_distances,
        "test": _suggest_tables,
        "name" if name == "remove" else "table": _suggest_tables,
    }
    for option in suggestions.keys() & options:
        command.autocomplete(option)(suggestions[option])
    return command


def _all_commands(config: Config) -> list[app_commands.Command[Any, ..., Any] | app_commands.Group]:
    group = app_commands.Group(
        name="setup",
        description=_text("command.setup", config),
        default_permissions=discord.Permissions(manage_guild=True),
        guild_only=True,
        allowed_contexts=_SERVERS,
    )
    for name, step in {"upload": _upload, "remove": _remove, "roles": _roles, "forget": _forget}.items():
        group.add_command(_command(name, step, config))  # type: ignore[arg-type]
    callbacks: dict[str, Callable[..., Any]] = {
        "sorting_hat": _sorting_hat(config),
        "iris": _iris,
        "classify": _classify,
        "evaluate": _evaluate,
        "table": _table,
        "quiz": _quiz,
        "houses": app_commands.allowed_contexts(True, False, False)(app_commands.guild_only(_houses)),
        "help": _help,
    }
    return [*(_command(name, callback, config) for name, callback in callbacks.items()), group]


class Tree(app_commands.CommandTree[Any]):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(client, allowed_contexts=_SERVERS_AND_DIRECT_MESSAGES, allowed_installs=_INSTALLED_ON_A_SERVER)

    async def declare(self, config: Config) -> None:
        for command in _all_commands(config):
            self.add_command(command)
        if config.language != "en":
            await self.set_translator(French())

    async def interaction_check(self, interaction: Interaction) -> bool:
        self.client.open_exchange(interaction)
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else Refusal("stale_command")
        if interaction.type is not discord.InteractionType.autocomplete:
            await exchange_of(interaction).fail(cause)


class French(app_commands.Translator):
    """Descriptions and option names in French. Command names are the same for everyone."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if locale is not discord.Locale.french:
            return None
        words = words_for("fr")
        if context.location is TranslationContextLocation.parameter_name:
            return words(f"option.{string.message}.name")
        return words(string.extras["key"], **string.extras["facts"]) if "key" in string.extras else None
