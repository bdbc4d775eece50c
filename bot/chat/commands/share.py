"""The **Share** button."""

from contextlib import suppress

from discord import ui

from bot.chat.commands.verdict import show_verdict
from bot.chat.exchange import NETWORK_ERRORS, Exchange
from bot.chat.rendering import Extras, plain_view, to_view
from bot.chat.routing import route
from bot.chat.verdicts import VERDICT_STATE, verdict_behind
from bot.features.verdict.asking import Answer
from bot.features.verdict.reply import announcement
from bot.wording.errors import Refusal


@route("share", VERDICT_STATE, in_place=True)
async def share(exchange: Exchange, state: str) -> None:
    """Post once. The spent button on the message is the record, so nothing is stored."""
    answer, message = await verdict_behind(exchange, state), exchange.message
    sharing, parts = exchange.services.shared, ui.LayoutView.from_message(message).walk_children()
    if message.id in sharing or any(isinstance(each, ui.Button) and each.disabled for each in parts):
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
    extras = Extras(above=words("verdict.shared", user=interaction.user.mention))
    post = await interaction.followup.send(view=to_view(announcement(answer, words), extras), wait=True)
    if post.flags.ephemeral:
        await post.edit(view=plain_view(words("verdict.kept_private")))
    return not post.flags.ephemeral
