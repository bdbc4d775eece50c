"""`/evaluate`."""

from functools import partial

from discord import Interaction, app_commands

from bot.chat.exchange import answering
from bot.chat.options import Columns, Distance, K, TableName
from bot.chat.verdicts import with_features
from bot.features.evaluation.reply import evaluation_reply
from bot.pictures.evaluation import evaluation_sketch
from bot.tables.dataset import Dataset
from bot.tables.method import Method, choose_method


@app_commands.command()
async def evaluate(
    interaction: Interaction,
    table: TableName,
    k: K | None = None,
    distance: Distance | None = None,
    scale: bool = False,
    features: Columns | None = None,
    test: TableName | None = None,
    public: bool | None = None,
) -> None:
    def method_for(dataset: Dataset) -> Method:
        return choose_method(with_features(dataset, features), k, distance, scale, held_out=0 if test else 1)

    exchange = answering(interaction, public)
    services, words = exchange.services, exchange.words
    with services.evaluations.turn(exchange.user):
        method = await exchange.with_dataset(table, method_for)
        test_table = await exchange.with_dataset(test, lambda dataset: dataset) if test else None
        await exchange.defer()
        evaluation = await services.evaluate(method, test_table)
        reply = await services.quick.run(lambda: evaluation_reply(evaluation, words, is_illustrated=True))
    whole = partial(evaluation_reply, evaluation, words)
    await exchange.send_illustrated(reply, partial(evaluation_sketch, evaluation, words), whole=whole)
