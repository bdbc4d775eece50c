"""The options that commands share. Each type reads what was typed, and offers suggestions."""

from typing import Any

import discord
from discord import Interaction
from discord.app_commands import Choice, Transform, Transformer

from bot.chat.chapters import MOST_PUPILS
from bot.chat.exchange import Exchange, exchange_of
from bot.features.exercise.generator import LARGEST_K
from bot.tables.servers import MAX_K
from bot.wording.errors import Refusal
from bot.wording.parsing import DISTANCES, parse_distance, split_columns, table_name
from knn_core.classifier import checked_k
from knn_core.text import fold


class _K(Transformer):
    type, min_value, max_value = discord.AppCommandOptionType.integer, 1, MAX_K

    async def transform(self, interaction: Interaction, k: int) -> int:
        return checked_k(k, self.max_value)


class _ExerciseK(_K):
    max_value = LARGEST_K


class _PupilCount(Transformer):
    type, min_value, max_value = discord.AppCommandOptionType.integer, 1, MOST_PUPILS

    async def transform(self, interaction: Interaction, count: int) -> int:
        if not self.min_value <= count <= self.max_value:
            raise Refusal("chapter_count", limit=self.max_value)
        return count


class _Distance(Transformer):
    async def transform(self, interaction: Interaction, typed: str) -> float:
        return parse_distance(typed)

    async def autocomplete(self, interaction: Interaction, typed: Any) -> list[Choice[Any]]:
        words = exchange_of(interaction).words
        choices = [Choice(name=words(f"distance.{name}"), value=name) for name in DISTANCES]
        return [choice for choice in choices if fold(typed) in fold(choice.name + choice.value)]


class _Columns(Transformer):
    async def transform(self, interaction: Interaction, typed: str) -> list[str] | None:
        return split_columns(typed)


class _NewName(Transformer):
    async def transform(self, interaction: Interaction, typed: str) -> str:
        return table_name(typed)


class _TableName(_NewName):
    def names(self, exchange: Exchange) -> list[str]:
        return exchange.services.tables.names(exchange.server)

    async def autocomplete(self, interaction: Interaction, typed: Any) -> list[Choice[Any]]:
        names = self.names(exchange_of(interaction))
        return [Choice(name=name, value=name) for name in names if fold(typed) in fold(name)]


class _UploadName(_TableName):
    def names(self, exchange: Exchange) -> list[str]:
        return sorted(exchange.services.store.server(exchange.server).tables)


K = Transform[int, _K]
ExerciseK = Transform[int, _ExerciseK]
PupilCount = Transform[int, _PupilCount]
Distance = Transform[float, _Distance]  # as a Minkowski p
Columns = Transform[list[str], _Columns]
NewName = Transform[str, _NewName]
TableName = Transform[str, _TableName]
UploadName = Transform[str, _UploadName]
