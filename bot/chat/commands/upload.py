"""`/setup upload`, and the menus under its reply, which choose the label and the measures."""

from functools import partial
from typing import Any

import discord
from discord import Interaction

from bot.chat.attachments import check_size, download
from bot.chat.commands.setup import setup
from bot.chat.exchange import Exchange, exchange_of
from bot.chat.options import Columns, NewName
from bot.chat.rendering import Extras, menu
from bot.chat.routing import route
from bot.features.upload import Draft, read_draft, saved_reply
from bot.presenting.reply import Reply
from bot.wording.errors import Refusal, explain
from bot.wording.words import Words, shown

_OPTION_LENGTH = 50  # Discord allows 100, and an emoji may count as two


@setup.command()
async def upload(
    interaction: Interaction,
    file: discord.Attachment,
    name: NewName,
    label: str | None = None,
    features: Columns | None = None,
) -> None:
    exchange = exchange_of(interaction)
    server, services = exchange.managed_server(), exchange.services
    check_size(file)
    draft = Draft(server, name, file, services.store.erasures(server), label, features)
    with services.uploads.turn(exchange.user):
        await _read_and_save(exchange, draft, is_new=True)


@route("label", "([0-9a-f]+)", in_place=True)
async def pick_label(exchange: Exchange, token: str) -> None:
    draft = exchange.services.drafts.find(exchange.managed_server(), token)
    with exchange.services.uploads.turn(exchange.user):
        draft.choose_label(exchange.picked[0])
        await _read_and_save(exchange, draft, is_new=False)


@route("measures", "([0-9a-f]+):([0-3])", in_place=True)
async def pick_measures(exchange: Exchange, token: str, menu: str) -> None:
    draft = exchange.services.drafts.find(exchange.managed_server(), token)
    with exchange.services.uploads.turn(exchange.user):
        draft.choose_measures(int(menu), exchange.picked, exchange.services.config)
        await _read_and_save(exchange, draft, is_new=False)


async def _read_and_save(exchange: Exchange, draft: Draft, is_new: bool) -> None:
    services, words = exchange.services, exchange.words
    await exchange.defer()
    await _check_uploader(exchange)
    data = await download(draft.file)
    outcome = await services.uploads.run(lambda: read_draft(services.config, draft, data))
    if is_new:
        services.drafts.add(draft)
    if isinstance(outcome, Refusal):
        reply = Reply("", f"{explain(outcome, words)}\n{words('setup.not_saved')}")
    else:
        save = partial(services.store.save_table, draft.server, draft.name, outcome.table, draft.erasures)
        replaced = await services.storage.run(save)
        reply, draft.was_saved = saved_reply(outcome, replaced and not draft.was_saved, words), True
    await exchange.send(reply, Extras(_menus(draft, words)))


def _menus(draft: Draft, words: Words) -> list[Any]:
    if not draft.labels_offered or not draft.measures_offered:
        return []
    labels = [shown(name, _OPTION_LENGTH) for name in draft.labels_offered]
    current = [name == draft.label_shown for name in draft.labels_offered]
    menus = [menu(words("setup.menu.label"), f"label:{draft.token}", labels, current)]
    fewest = 1 if len(draft.measure_menus) == 1 else 0
    for number, offered in enumerate(draft.measure_menus):
        names = [shown(name, _OPTION_LENGTH) for name in offered]
        current = [name in draft.measures_shown for name in offered]
        custom_id = f"measures:{draft.token}:{number}"
        menus.append(menu(words("setup.menu.measures"), custom_id, names, current, fewest, most=len(offered)))
    return menus


async def _check_uploader(exchange: Exchange) -> None:
    """Anyone can invite a public bot to a server of their own, and would then fill the host's disk."""
    application = await exchange.interaction.client.application_info()  # the switch can change while the bot runs
    owners = {application.owner.id, *(member.id for member in (application.team.members if application.team else ()))}
    if application.bot_public and exchange.user not in owners:
        raise Refusal("public_upload")
