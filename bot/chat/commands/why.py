"""The **Why?** button."""

from bot.chat.exchange import Exchange
from bot.chat.recall import VERDICT_STATE, recall
from bot.chat.routing import route
from bot.features.working.reply import working_reply
from bot.features.working.steps import show_working

_REGIONS_SECONDS = 0.4  # every other picture waits meanwhile


@route("why", VERDICT_STATE, anyone=True)
async def why(exchange: Exchange, state: str) -> None:
    services, words = exchange.services, exchange.words
    with services.pictures.turn(exchange.user):
        await exchange.defer()
        answer = await recall(exchange, state)
        working = await services.quick.run(lambda: show_working(answer))
        reply = await services.quick.run(lambda: working_reply(working, words))
        await exchange.send_illustrated(reply, lambda: working.picture(words, _REGIONS_SECONDS))
