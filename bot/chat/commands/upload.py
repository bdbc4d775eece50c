"""`/setup upload`, and the menus under its reply, which choose the label and the measures."""

import asyncio
from collections.abc import Sequence
from typing import Any

import discord
from discord import Interaction

from bot.chat.commands.setup import setup
from bot.chat.drafts import Draft
from bot.chat.exchange import NETWORK_ERRORS, Exchange, exchange_of
from bot.chat.options import Columns, NewName
from bot.chat.routing import route
from bot.features.description import table_reply
from bot.presenting.reply import Reply
from bot.settings.config import Config
from bot.tables.dataset import Dataset
from bot.tables.opening import subjects_table
from bot.tables.servers import MAX_ROWS
from bot.tables.subjects import BUILT_IN, measure_called, subject_of
from bot.wording.errors import Failure, Refusal, explain, in_file
from bot.wording.words import Words, shown
from knn_core.errors import FileTooLarge, WhichLabel
from knn_core.reading.choosing import label_options, measure_options
from knn_core.reading.sheet import read_sheet
from knn_core.reading.source import MAX_BYTES, MAX_MEGABYTES

_DOWNLOAD_SECONDS = 60
_MENU_SIZE = 25  # Discord's limit, so a wide table has several menus of measures
_OPTION_LENGTH = 50  # Discord allows 100, and an emoji may count as two
_LABEL_MENU = 0  # the menus of measures count from 1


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
    if file.size > MAX_BYTES:
        raise FileTooLarge(limit=MAX_MEGABYTES)
    draft = Draft(server, name, file, services.store.erasures(server), label, features)
    with services.uploads.turn(exchange.user):
        await _read_and_save(exchange, draft, is_new=True)


@route("columns", "([0-9a-f]+):([0-4])", in_place=True)
async def pick(exchange: Exchange, token: str, menu: str) -> None:
    draft = exchange.services.drafts.find(exchange.managed_server(), token)
    picked = [int(value) for value in exchange.picked]
    with exchange.services.uploads.turn(exchange.user):
        if int(menu) == _LABEL_MENU:
            draft.label = draft.labels_offered[picked[0]]
            draft.features = [name for name in draft.features or () if name != draft.label] or None
        else:
            start = (int(menu) - 1) * _MENU_SIZE
            in_this_menu = draft.measures_offered[start : start + _MENU_SIZE]
            kept = {*draft.measures_shown} - {*in_this_menu} | {in_this_menu[place] for place in picked}
            draft.features = _in_order([name for name in draft.measures_offered if name in kept], draft, exchange)
            draft.label = draft.label_shown
        await _read_and_save(exchange, draft, is_new=False)


def _in_order(names: list[str], draft: Draft, exchange: Exchange) -> list[str]:
    """A menu has no order, but the Hat's traits and a flower's measures do."""
    keys = subject_of(exchange.services.config, draft.name).measures
    by_key = {measure_called(name): name for name in names}
    return [by_key[key] for key in keys] if len(names) == len(keys) and by_key.keys() == {*keys} else names


async def _read_and_save(exchange: Exchange, draft: Draft, is_new: bool) -> None:
    services, words = exchange.services, exchange.words
    await exchange.defer()
    await _check_uploader(exchange)
    try:
        data = await asyncio.wait_for(draft.file.read(), _DOWNLOAD_SECONDS)
    except NETWORK_ERRORS as error:
        raise Failure("download") from error
    outcome = await services.uploads.run(lambda: _read(services.config, draft, data))
    if is_new:
        services.drafts.add(draft)
    if isinstance(outcome, Refusal):
        reply = Reply("", f"{explain(outcome, words)}\n{words('setup.not_saved')}")
    else:
        table = outcome.table
        replaced = await services.storage.run(
            lambda: services.store.save_table(draft.server, draft.name, table, draft.erasures)
        )
        notes = ["setup.replaced" if replaced and not draft.was_saved else "setup.uploaded"]
        notes += [*(["setup.replaces"] if draft.name in BUILT_IN else []), "setup.visible", "setup.menus"]
        reply, draft.was_saved = (
            table_reply(outcome, words, "\n".join(words(key, name=draft.name) for key in notes)),
            True,
        )
    await exchange.send(reply, _menus(draft, words))


def _read(config: Config, draft: Draft, data: bytes) -> Dataset | Refusal:
    """The dataset, or the fault that another choice of columns might mend. It fills in what the menus show."""
    subject = subject_of(config, draft.name)
    with in_file(draft.file.filename):
        sheet = read_sheet(data, MAX_ROWS)
    outcome: Dataset | Refusal
    labels, draft.label_shown, draft.measures_shown = label_options(sheet), draft.label, draft.features or []
    try:
        with in_file(draft.file.filename):
            outcome = Dataset(draft.name, None, subject, subjects_table(sheet, subject, draft.label, draft.features))
        draft.label_shown, draft.measures_shown = outcome.table.label, list(outcome.table.features)
    except Refusal as error:
        outcome = error
        if isinstance(error.__cause__, WhichLabel):
            labels = error.__cause__.facts["columns"]
    if draft.label_shown in sheet.names and draft.label_shown not in labels[:_MENU_SIZE]:
        labels = [draft.label_shown, *labels]
    draft.labels_offered = list(labels[:_MENU_SIZE])
    draft.measures_offered = [name for name in measure_options(sheet) if name != draft.label_shown]
    return outcome


def _menus(draft: Draft, words: Words) -> list[Any]:
    def menu(number: int, role: str, offered: Sequence[str], current: Sequence[str | None], **counts: Any) -> Any:
        options = [
            discord.SelectOption(label=shown(name, _OPTION_LENGTH), value=str(place), default=name in current)
            for place, name in enumerate(offered)
        ]
        identity = f"columns:{draft.token}:{number}"
        return discord.ui.Select(custom_id=identity, placeholder=words(f"setup.menu.{role}"), options=options, **counts)

    if not draft.labels_offered or not draft.measures_offered:
        return []
    menus = [menu(_LABEL_MENU, "label", draft.labels_offered, [draft.label_shown])]
    fewest = 1 if len(draft.measures_offered) <= _MENU_SIZE else 0
    for number, start in enumerate(range(0, len(draft.measures_offered), _MENU_SIZE), 1):
        offered = draft.measures_offered[start : start + _MENU_SIZE]
        menus.append(
            menu(number, "measures", offered, draft.measures_shown, min_values=fewest, max_values=len(offered))
        )
    return menus


async def _check_uploader(exchange: Exchange) -> None:
    """Anyone can invite a public bot to a server of their own, and would then fill the host's disk."""
    application = await exchange.interaction.client.application_info()  # the switch can change while the bot runs
    owners = {application.owner.id, *(member.id for member in (application.team.members if application.team else ()))}
    if application.bot_public and exchange.user not in owners:
        raise Refusal("public_upload")
