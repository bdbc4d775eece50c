"""`board`."""

from collections.abc import Sequence
from pathlib import Path

from bot.handouts.board.page import make_board
from bot.terminal.choices import Choices, with_choices
from bot.terminal.files import destination_option, reserve, save
from bot.terminal.grammar import arguments, command
from bot.terminal.invocation import Invocation

_USUAL_OUTPUT = Path("board.html")


@command("board")
@arguments("given", "[TABLE]")
@with_choices("k", "distance", "scale", "label", "features")
@destination_option("output", ".html", about="board_output")
def board(call: Invocation, given: Sequence[str], choices: Choices, output: Path | None) -> None:
    method = choices.method(choices.named_alone(call, given or ["poudlard"]))
    output = output or _USUAL_OUTPUT
    reserve(call, output)
    made = make_board(method, call.words)
    save(call, output, made.page)
    for note in made.notes:
        print(note)
    call.say("board.gives_away", columns=call.words.list(made.columns))
    call.say("board.done", path=output)
