"""The command line: which commands there are, and how a run ends."""

import errno
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import pairwise

import click

from bot.settings.log import start_log
from bot.terminal.grammar import write_help
from bot.terminal.interrupts import held_back
from bot.terminal.invocation import Invocation
from bot.terminal.streams import drop, is_closed_pipe, prepare_streams
from bot.wording.errors import Failure, Refusal, explain, status_of
from bot.wording.words import terminal_locale, words_for

_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)

# Each command, and its file in `commands/`. Only the one that runs is loaded.
_COMMANDS = {
    "chapter": "chapter",
    "sort": "verdict",
    "iris": "verdict",
    "classify": "verdict",
    "evaluate": "evaluate",
    "table": "table",
    "worksheets": "worksheets",
    "quiz": "quiz",
    "board": "board",
    "kit": "kit",
    "check": "check",
    "init": "hosting",
    "run": "hosting",
    "doctor": "doctor",
}


class _Program(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _COMMANDS:
            raise Refusal("unknown_command", value=cmd_name, commands=list(_COMMANDS))
        with held_back():
            found: click.Command = getattr(import_module(f"bot.terminal.commands.{_COMMANDS[cmd_name]}"), cmd_name)
        return found

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = {name: ctx.obj.words(f"terminal.command.{name}") for name in _COMMANDS}
        write_help(ctx, formatter, "COMMAND", "about", rows)


@click.group(cls=_Program, context_settings={"ignore_unknown_options": True, "max_content_width": 100})
@click.version_option(package_name="sorting-hat", message="%(version)s")
def _program() -> None:
    pass


def run(argv: Sequence[str], on_loaded: Callable[[], None]) -> int:
    """Run a command line. It ends with a sentence and a status, and never with a traceback."""
    prepare_streams()
    start_log()
    language = _asked_language(argv)
    call = Invocation(words_for(language or terminal_locale()), language_chosen=language is not None)
    try:
        on_loaded()  # raises the Ctrl-C that was held back, if any
        status = _dispatch(call, argv) or 0
        print(end="", flush=True)
        return status
    except KeyboardInterrupt:
        _complain(call.words("terminal.interrupted"))
        return 1
    except Exception as error:
        if is_closed_pipe(error):
            drop(sys.stdout, sys.stderr)
            return 1
        if isinstance(error, OSError) and error.errno in _CANNOT_WRITE:  # any other file would have been named
            drop(sys.stdout)
            error = Failure("output_failed")
        _complain(explain(error, call.words))
        return status_of(error)


def _complain(sentence: str) -> None:
    with suppress(OSError):
        print(sentence, file=sys.stderr)


def _asked_language(argv: Sequence[str]) -> str | None:
    """`--lang` is read first, so that a mistake in the rest of the line is told in that language."""
    parts = [part for argument in argv for part in argument.split("=", 1)]
    return next((value for name, value in pairwise(parts) if name == "--lang"), None)


def _dispatch(call: Invocation, argv: Sequence[str]) -> int | None:
    """click's own `main` is left out: it would word errors in English, and expand wildcards in values on Windows."""
    line = ["--help"] if not argv or argv[0] == "help" else ["--help" if each == "-h" else each for each in argv]
    try:
        with _program.make_context("sorting-hat", line, obj=call) as ctx:
            status: int | None = _program.invoke(ctx)
    except click.exceptions.Exit:  # after the help, or the version
        return None
    except click.UsageError as error:
        raise Refusal("unknown_command", value=line[0], commands=list(_COMMANDS)) from error
    return status
