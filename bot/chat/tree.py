"""The slash commands as Discord sees them: found in `commands/`, and given their words in each language."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Command, Group, TranslationContextLocation

from bot.chat import commands
from bot.chat.exchange import exchange_of
from bot.settings.config import Config, Scores
from bot.wording.errors import Refusal
from bot.wording.words import words_for

AnyCommand = Command[Any, ..., Any] | Group
_SERVERS_AND_DIRECT_MESSAGES = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False)
_INSTALLED_ON_A_SERVER = app_commands.AppInstallationType(guild=True, user=False)
_KEYS = {
    TranslationContextLocation.group_description: "command.{}",
    TranslationContextLocation.command_description: "command.{}",
    TranslationContextLocation.parameter_name: "option.{}.name",
    TranslationContextLocation.parameter_description: "option.{}.about",
}


def _declared(config: Config) -> Iterator[AnyCommand]:
    """Those that each file declares, and those that its `commands_for(config)` builds."""
    for file in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{file.name}")
        yield from (each for each in vars(module).values() if isinstance(each, Command | Group) and not each.parent)
        if hasattr(module, "commands_for"):
            yield from module.commands_for(config)


def _give_words(command: AnyCommand, config: Config) -> None:
    def text(key: str) -> str:
        return words_for(config.language)(key, min=config.hat.scores.min, max=config.hat.scores.max)

    command.description = text(f"command.{command.name}")
    if isinstance(command, Group):
        for subcommand in command.commands:
            _give_words(subcommand, config)
    else:
        app_commands.describe(**{each.name: text(f"option.{each.name}.about") for each in command.parameters})(command)


class Tree(app_commands.CommandTree[Any]):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(client, allowed_contexts=_SERVERS_AND_DIRECT_MESSAGES, allowed_installs=_INSTALLED_ON_A_SERVER)

    async def declare(self, config: Config) -> None:
        for command in dict.fromkeys(_declared(config)):  # a group shows in each file that adds to it
            _give_words(command, config)
            self.add_command(command)
        if config.language != "en":
            await self.set_translator(French(config.hat.scores))

    async def interaction_check(self, interaction: Interaction) -> bool:
        self.client.open_exchange(interaction)
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        is_ours = isinstance(error, app_commands.CommandInvokeError | app_commands.TransformerError)
        cause = error.__cause__ if is_ours and isinstance(error.__cause__, Exception) else Refusal("stale_command")
        if interaction.type is not discord.InteractionType.autocomplete:
            await exchange_of(interaction).fail(cause)


class French(app_commands.Translator):
    """Descriptions and option names in French. Command names are the same for everyone."""

    def __init__(self, scores: Scores) -> None:
        self._scores = scores

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key = _KEYS.get(context.location)
        if locale is not discord.Locale.french or key is None:
            return None
        return words_for("fr")(key.format(context.data.name), min=self._scores.min, max=self._scores.max)
