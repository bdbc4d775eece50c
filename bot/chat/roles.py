"""House roles. The bot only ever touches the roles that it made, which it knows by id."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import discord

from bot.chat.exchange import Exchange
from bot.tables.houses import HOUSES, House
from bot.wording.errors import Problem, Refusal, Term


@contextmanager
def worded() -> Iterator[None]:
    """Turn Discord's refusals into what the teacher must change."""
    try:
        yield
    except discord.HTTPException as error:
        match error.code:
            case 10011:
                raise Refusal("a_role_deleted") from error
            case 50001 | 50013:
                raise Refusal("roles_forbidden") from error
            case 30005:
                raise Refusal("roles_full") from error
            case 60003:
                raise Refusal("two_factor") from error
        raise


def _check_permission(guild: discord.Guild) -> None:
    if not guild.me.guild_permissions.manage_roles:
        raise Refusal("roles_permission")


def _check_order(guild: discord.Guild, role: discord.Role) -> None:
    if role >= guild.me.top_role:
        raise Refusal("role_too_high", role=role.name)


def givable_role(guild: discord.Guild, ids: dict[str, int], house: House) -> discord.Role:
    """The house's role, or a refusal that says why the bot cannot or must not give it."""
    _check_permission(guild)
    if (role := guild.get_role(ids.get(house.key, 0))) is None:
        raise Refusal("role_deleted", house=Term(f"house.{house.key}"))
    _check_order(guild, role)
    if role.permissions.value & discord.Permissions.elevated().value & ~guild.default_role.permissions.value:
        raise Refusal("role_has_rights", role=role.name)
    return role


def enabled_roles(exchange: Exchange) -> dict[str, int]:
    stored = exchange.services.store.server(exchange.guild().id)
    if not stored.roles_enabled:
        raise Refusal("roles_off")
    return stored.roles


async def switch_roles(exchange: Exchange, enabled: bool) -> None:
    """Turning them on makes the roles that are missing. Turning them off keeps them, so nobody loses a house."""
    guild, services = exchange.guild(), exchange.services
    await exchange.defer()
    async with services.lock(guild.id):
        stored = services.store.server(guild.id)
        ids = dict(stored.roles)
        if enabled:
            _check_permission(guild)
            existing = {role.id for role in await guild.fetch_roles()}
            for house in (house for house in HOUSES if ids.get(house.key) not in existing):
                await _make(exchange, house, ids, stored.roles_enabled)
        await services.storage.run(lambda: services.store.save_roles(guild.id, ids, enabled))
    if enabled:
        for role in filter(None, map(guild.get_role, stored.roles.values())):
            _check_order(guild, role)
    await exchange.tell("roles.enabled" if enabled else "roles.disabled")


async def _make(exchange: Exchange, house: House, ids: dict[str, int], enabled: bool) -> None:
    """Make one role and record it at once, so that a failure halfway leaves no stray role."""
    guild, services, name = exchange.guild(), exchange.services, exchange.words(f"house.{house.key}")
    with worded():
        role = await guild.create_role(name=name, colour=house.colour, permissions=discord.Permissions.none())
    ids[house.key] = role.id
    try:
        await services.storage.run(lambda: services.store.save_roles(guild.id, ids, enabled))
    except Problem:
        await role.delete()
        raise


async def delete_roles(exchange: Exchange) -> list[str]:
    """Delete the house roles, and return the names of those that Discord would not let go."""
    guild, kept = exchange.guild(), []
    ids = exchange.services.store.server(guild.id).roles.values()
    for role in await guild.fetch_roles() if ids else ():
        if role.id in ids:
            try:
                with suppress(discord.NotFound):
                    await role.delete()
            except discord.Forbidden:
                kept.append(role.name)
    return kept


def houses_of(user: discord.User | discord.Member, ids: dict[str, int]) -> list[discord.Role]:
    return [role for role in user.roles if role.id in ids.values()] if isinstance(user, discord.Member) else []


async def move(member: discord.Member, role: discord.Role, held: Sequence[discord.Role]) -> None:
    """Leave the member with this house alone. Whichever step fails, they keep a house."""
    missing = [] if role in held else [role]
    previous = [other for other in held if other != role]
    for other in previous:
        _check_order(member.guild, other)
    await member.add_roles(*missing)
    try:
        await member.remove_roles(*previous)
    except discord.HTTPException:
        await member.remove_roles(*missing)
        raise
