"""`table`."""

import json
from collections.abc import Sequence

from bot.features.description import table_json, table_reply
from bot.terminal.choices import Choices, with_choices
from bot.terminal.grammar import arguments, command, json_option
from bot.terminal.invocation import Invocation
from bot.terminal.screen import show


@command("table")
@arguments("given", "TABLE")
@with_choices("label", "features")
@json_option
def table(call: Invocation, given: Sequence[str], choices: Choices, as_json: bool) -> None:
    dataset = choices.named_alone(call, given)
    if as_json:
        print(json.dumps(table_json(dataset, scale=False, words=call.words)))
    else:
        show(call, table_reply(dataset, call.words))
