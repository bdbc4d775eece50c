"""`/houses`, and the **Join** button."""

from discord import Interaction, app_commands

from bot.chat.exchange import Exchange, answering
from bot.chat.roles import enabled_roles, givable_role, houses_of, move, worded
from bot.chat.routing import route
from bot.chat.verdicts import VERDICT_STATE, verdict_behind
from bot.features.head_counts import head_counts_reply
from bot.tables.houses import HOUSES, house_of


@route("join", VERDICT_STATE)
async def join(exchange: Exchange, state: str) -> None:
    house = house_of((await verdict_behind(exchange, state)).verdict.label)
    guild, ids = exchange.guild(), enabled_roles(exchange)
    role, name = givable_role(guild, ids, house), exchange.words(f"house.{house.key}")
    turn = exchange.services.lock(guild.id, exchange.user)
    if turn.locked() or houses_of(exchange.interaction.user, ids) != [role]:
        # Discord allows a server about one role change a second, so the last pupils of a class have to wait.
        await exchange.promise("roles.joining", house=name)
        async with turn:
            with worded():
                member = await guild.fetch_member(exchange.user)  # an earlier press may have changed the roles since
                await move(member, role, houses_of(member, ids))
    await exchange.tell("roles.joined", emoji=house.emoji, house=name)


@app_commands.command()
@app_commands.guild_only()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
async def houses(interaction: Interaction) -> None:
    exchange = answering(interaction, public=None)
    guild, ids, words = exchange.guild(), enabled_roles(exchange), exchange.words
    counts = {role.id: count for role, count in (await exchange.patiently(guild.role_member_counts())).items()}
    members = {house: counts.get(ids[house.key], 0) for house in HOUSES}
    deleted = [house for house in HOUSES if ids[house.key] not in counts and not guild.get_role(ids[house.key])]
    await exchange.send(head_counts_reply(members, deleted, words))
