"""`quiz`."""

import sys
from pathlib import Path

from bot.features.quiz import GAINS, LETTERS, question_reply, scores_of
from bot.features.verdict.asking import ask
from bot.terminal.choices import Choices, with_choices
from bot.terminal.commands.verdict import Wanted, picture_option, show_one
from bot.terminal.files import reserve
from bot.terminal.grammar import command, json_option
from bot.terminal.invocation import Invocation
from bot.terminal.screen import show

_KEYS = dict(zip([*LETTERS, *"1234"], LETTERS * 2, strict=True))


@command("quiz")
@with_choices()
@picture_option
@json_option
def quiz(call: Invocation, choices: Choices, picture: Path | None, as_json: bool) -> None:
    method = choices.method(choices.subjects_own(call, "poudlard"))  # a bad option is told before the questions
    reserve(call, picture)
    sheet = ""
    while len(sheet) < len(GAINS):
        print(file=sys.stderr)
        show(call, question_reply(sheet, call.words), err=as_json)
        while (typed := call.prompt(call.words("quiz.prompt")).upper()) not in _KEYS:
            print(call.words("quiz.again"), file=sys.stderr)
        sheet += _KEYS[typed]
    print(file=sys.stderr)
    show_one(call, ask(method, scores_of(sheet, call.config.hat.scores)), Wanted(picture=picture, as_json=as_json))
