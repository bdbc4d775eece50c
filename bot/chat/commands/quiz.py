"""`/quiz`, and its four buttons. Each one's id holds the answers so far, its own included."""

from discord import Interaction, app_commands

from bot.chat.commands.verdict import send_house
from bot.chat.exchange import Exchange, exchange_of
from bot.chat.rendering import Extras, button
from bot.chat.routing import route
from bot.features.quiz import GAINS, LETTERS, question_reply, scores_of


@app_commands.command()
async def quiz(interaction: Interaction) -> None:
    await next_step(exchange_of(interaction), "")


@route("quiz", f"([{LETTERS}]{{1,{len(GAINS)}}})", in_place=True)
async def next_step(exchange: Exchange, sheet: str) -> None:
    """The next question, or the verdict once the sheet is full."""
    if len(sheet) == len(GAINS):
        await send_house(exchange, scores_of(sheet, exchange.services.config.hat.scores))
    else:
        buttons = [button(letter, f"quiz:{sheet}{letter}") for letter in LETTERS]
        await exchange.send(question_reply(sheet, exchange.words), Extras(beside=buttons))
