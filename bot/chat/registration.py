"""Telling Discord which commands the bot has. Discord allows few registrations, so only a change is sent."""

from typing import Any

import discord
from discord import app_commands
from discord.http import Route

Json = dict[str, Any]

# What we declare of a command or an option. Discord adds ids, versions and defaults of its own.
_DECLARED = (
    *("type", "name", "name_localizations", "description", "description_localizations", "options"),
    *("default_member_permissions", "contexts", "integration_types"),
    *("required", "choices", "value", "autocomplete", "min_value", "max_value", "min_length", "max_length"),
)


def _essence(node: Json) -> Json:
    """A command in one spelling: Discord leaves out what is empty or false, and writes permissions as text."""
    essence = {}
    for key in _DECLARED:
        value: Any = node.get(key)
        if value is False or value in (None, [], {}):
            continue
        if key in ("options", "choices"):
            value = [_essence(each) for each in value]
        essence[key] = int(value) if key == "default_member_permissions" else value
    return essence


async def _declared(tree: app_commands.CommandTree[Any]) -> list[Json]:
    if tree.translator is None:
        return [command.to_dict(tree) for command in tree.get_commands()]
    return [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]


async def registered(client: discord.Client) -> list[Json]:
    """discord.py's `fetch_commands` does not ask for the translations."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    commands: list[Json] = await client.http.request(route, params={"with_localizations": "true"})
    return commands


async def differences(tree: app_commands.CommandTree[Any], on_discord: list[Json]) -> list[str]:
    """The names of the commands that Discord lacks, has in another form, or should no longer have."""
    ours = {command["name"]: _essence(command) for command in await _declared(tree)}
    theirs = {command["name"]: _essence(command) for command in on_discord}
    return [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
