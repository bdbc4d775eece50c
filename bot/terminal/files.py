"""The files that a command reads and writes."""

import sys
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path

import click

from bot.settings.home import expand_home
from bot.settings.writing import write_whole
from bot.terminal.grammar import Decorator, option
from bot.terminal.interrupts import held_back
from bot.terminal.invocation import Invocation
from bot.wording.errors import Failure, Refusal


def source_option(name: str) -> Decorator:
    def read(text: str) -> Path:
        path = expand_home(text)
        click.get_current_context().obj.sources.append(path)
        return path

    return option(name, "FILE", read)


def destination_option(name: str, *suffixes: str, about: str | None = None) -> Decorator:
    def read(text: str) -> Path:
        path = expand_home(text)
        if path.suffix.lower() not in suffixes:
            raise Refusal("wrong_suffix", option=name, suffix=suffixes)
        if not path.parent.is_dir():
            raise Refusal("no_folder", path=path.parent)
        return path

    return option(name, f"FILE{suffixes[0]}" if len(suffixes) == 1 else "FILE", read, about)


def reserve(call: Invocation, *destinations: Path | None) -> None:
    """Before the work: refuse to replace a file being read, and ask a person before replacing any other."""
    for path in (each for each in destinations if each and each.exists()):
        _refuse_sources(call, [path])
        if call.has_a_person and not call.agrees("terminal.replace", path=path):
            raise Refusal("not_replaced", path=path)


def save(call: Invocation, path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise Failure("cannot_write", path=path) from error
    print(call.words("terminal.written", path=path), file=sys.stderr)


def save_picture(call: Invocation, path: Path, draw: Callable[[str], bytes]) -> None:
    """`draw` is given the file's suffix. It imports what it draws with, so that other commands start sooner."""
    with held_back():
        import_module("bot.presenting.canvas")  # and with it matplotlib
    save(call, path, draw(path.suffix.lower()))


def save_folder(call: Invocation, folder: Path, files: Mapping[str, bytes]) -> None:
    """Other files in the folder are left alone. A person is asked once for all those that would change."""
    paths = {folder / name: content for name, content in files.items()}
    try:
        changed = [path for path, content in paths.items() if path.exists() and path.read_bytes() != content]
        _refuse_sources(call, changed)
        if (
            changed
            and call.has_a_person
            and not call.agrees(
                "terminal.replace_in", path=folder, files=call.words.list(path.name for path in changed)
            )
        ):
            raise Refusal("not_replaced", path=folder)
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in paths.items():
            write_whole(path, content)
    except OSError as error:
        raise Failure("cannot_write_in", path=folder) from error


def _refuse_sources(call: Invocation, destinations: Iterable[Path]) -> None:
    for path in destinations:
        if any(source.exists() and path.samefile(source) for source in call.sources):
            raise Refusal("would_overwrite", path=path)
