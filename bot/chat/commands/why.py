"""The **Why?** button, and the buttons and menu that turn the pages of its message."""

from functools import partial

from bot.chat.exchange import Exchange
from bot.chat.rendering import Extras, button, menu
from bot.chat.routing import route
from bot.chat.verdicts import VERDICT_STATE, state_of, verdict_behind
from bot.features.verdict.asking import Answer
from bot.features.working.pages import DETAILS, SCALING, Page, k_choices, page_of
from bot.features.working.reply import working_reply
from bot.features.working.steps import Working, show_working
from bot.pictures.ranking import working_sketch


@route("why", VERDICT_STATE, anyone=True)
async def why(exchange: Exchange, state: str) -> None:
    await _show(exchange, await verdict_behind(exchange, state), "0")


@route("page", rf"([0-9]+|{DETAILS}|{SCALING}):{VERDICT_STATE}", in_place=True)
async def turn(exchange: Exchange, page: str, state: str) -> None:
    await _show(exchange, await verdict_behind(exchange, state), page)


@route("k", VERDICT_STATE, in_place=True)
async def change_k(exchange: Exchange, state: str) -> None:
    await _show(exchange, await verdict_behind(exchange, state, k=exchange.picked[0] + 1), "0")


async def _show(exchange: Exchange, answer: Answer, name: str) -> None:
    words, state = exchange.words, state_of(answer)

    def explained() -> tuple[Working, Page]:
        working = show_working(answer)
        return working, page_of(working, name, words)

    working, page = await exchange.patiently(exchange.services.quick.run(explained))
    choices = k_choices(working, words)
    current = [k == answer.method.k for k in range(1, len(choices) + 1)]
    controls = [menu(words("why.page.k"), f"k:{state}", choices, current)]
    controls += [button(link.label, f"page:{link.page}:{state}") for link in page.links]
    whole = partial(working_reply, working, words)
    if page.has_picture:
        await exchange.send_illustrated(page.reply, partial(working_sketch, working, words), Extras(controls), whole)
    else:
        await exchange.send(page.reply, Extras(controls), whole)
