"""Where the `sorting-hat` command starts. It loads nothing slow before Ctrl-C is in hand."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack

from bot.settings.tuning import while_loading
from bot.terminal.interrupts import held_back


def main(argv: Sequence[str] | None = None) -> int:
    with ExitStack() as loading:
        loading.enter_context(held_back())
        loading.enter_context(while_loading())
        from bot.terminal import cli

        return cli.run(sys.argv[1:] if argv is None else argv, on_loaded=loading.close)
