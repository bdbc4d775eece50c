"""The command line: its grammar, its help and its exit status."""

import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

import click

from bot.settings.log import start_log
from bot.terminal import classwork, hosting
from bot.terminal.invocation import Invocation
from bot.wording.errors import Failure, Refusal, explain, status_of
from bot.wording.words import LANGUAGES, terminal_locale, words_for

_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)

# Each option, with the placeholder of its value; None for a switch.
_OPTIONS = {
    "table": "FILE",
    "k": "N",
    "distance": "NAME|P",
    "scale": None,
    "label": "COLUMN",
    "features": "A,B",
    "newcomers": "FILE",
    "test": "FILE",
    "output": "FILE.csv",
    "picture": "FILE.png",
    "json": None,
    "lang": "fr|en",
    "config": "FILE",
}
_VERDICTS = tuple(name for name in _OPTIONS if name != "test")
_ONE_RESULT = tuple(name for name in _VERDICTS if name not in ("newcomers", "output"))


class _Command(NamedTuple):
    action: Callable[[Invocation], int | None]
    options: Sequence[str]
    arguments: str = ""


_COMMANDS = {
    "sort": _Command(classwork.sort, _VERDICTS, "COURAGE LOYALTY WISDOM CUNNING"),
    "iris": _Command(classwork.iris, _VERDICTS, "SEPAL_LENGTH SEPAL_WIDTH PETAL_LENGTH PETAL_WIDTH"),
    "classify": _Command(classwork.classify, _VERDICTS, "TABLE VALUE..."),
    "evaluate": _Command(classwork.evaluate, ("test", *_ONE_RESULT), "TABLE"),
    "table": _Command(classwork.table, ("label", "features", "json", "lang", "config"), "TABLE"),
    "quiz": _Command(classwork.quiz, _ONE_RESULT),
    "init": _Command(hosting.init, ("lang",)),
    "run": _Command(hosting.run, ("lang", "config")),
    "doctor": _Command(hosting.doctor, ("lang", "config")),
}


def run(argv: Sequence[str], on_loaded: Callable[[], None]) -> int:
    """Run a command line. It ends with a sentence and a status, and never with a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    start_log()
    call = Invocation(words_for(_asked_language(argv) or terminal_locale()))
    try:
        on_loaded()  # raises the Ctrl-C that was held back, if any
        status = _dispatch(call, argv) or 0
        print(end="", flush=True)
        return status
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        _drop_output()
        return 1
    except KeyboardInterrupt:
        _complain(call.words("terminal.interrupted"))
        return 1
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _CANNOT_WRITE:  # any other file would have been named
            _drop_output()
            error = Failure("output_failed")
        _complain(explain(error, call.words))
        return status_of(error)


def _complain(sentence: str) -> None:
    with suppress(OSError):
        print(sentence, file=sys.stderr)


def _drop_output() -> None:
    """Or Python would try to write what is left once more as it exits, and print that failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _asked_language(argv: Sequence[str]) -> str | None:
    """`--lang` is read first, so that a mistake in the rest of the line is told in that language."""
    parts = [part for argument in argv for part in argument.split("=", 1)]
    return next((value for name, value in pairwise(parts) if name == "--lang"), None)


def _dispatch(call: Invocation, argv: Sequence[str]) -> int | None:
    name = argv[0] if argv else "--help"
    if name == "--version":
        from importlib.metadata import version

        print(version("sorting-hat"))
    elif name in ("--help", "-h", "help"):
        _help(
            call, "COMMAND", "about", "commands", {name: call.words(f"terminal.command.{name}") for name in _COMMANDS}
        )
    elif name not in _COMMANDS:
        raise Refusal("unknown_command", value=name, commands=list(_COMMANDS))
    elif {"--help", "-h"} & set(argv):
        command = _COMMANDS[name]
        rows = {f"--{key} {_OPTIONS[key] or ''}": call.words(f"terminal.option.{key}") for key in command.options}
        _help(call, f"{name} {command.arguments}".strip(), f"command.{name}", "options", rows)
    else:
        _parse(call, name, argv[1:])
        with suppress(Refusal):  # whatever needs a bad config reports it
            call.adopt_language()
        return _COMMANDS[name].action(call)
    return None


def _parse(call: Invocation, name: str, argv: Sequence[str]) -> None:
    command = _COMMANDS[name]
    options = [click.Option([f"--{key}"], is_flag=None if _OPTIONS[key] else True) for key in command.options]
    parser = click.Command(name, params=[*options, click.Argument(["arguments"], nargs=-1)], add_help_option=False)
    try:  # what is no option of ours is kept, so that -1,5 is a value
        given: dict[str, Any] = parser.make_context(name, list(argv), ignore_unknown_options=True).params
    except click.BadOptionUsage as error:
        raise Refusal("option_value", value=error.option_name, command=name) from error
    call.arguments = list(given.pop("arguments"))
    call.options = {key: value for key, value in given.items() if value not in (None, False)}
    for argument in call.arguments:
        if not command.arguments or (argument.startswith("-") and argument.lstrip("-")[:1].isalpha()):
            raise Refusal("unknown_option", value=argument, command=name)
    if call.options.get("lang", "en").lower() not in LANGUAGES:
        raise Refusal("unknown_language", value=call.options["lang"])


def _help(call: Invocation, usage: str, about: str, heading: str, rows: dict[str, str]) -> None:
    page = click.HelpFormatter(max_width=100)
    page.write_usage("sorting-hat", f"{usage} [OPTIONS]", call.words("terminal.usage") + " ")
    page.write_paragraph()
    page.write_text(call.words(f"terminal.{about}"))
    page.write(f"\n{call.words(f'terminal.{heading}')}\n")
    with page.indentation():
        page.write_dl(list(rows.items()))
    print(page.getvalue(), end="")
