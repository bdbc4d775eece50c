"""Showing results. A terminal gets bold headings and the houses' colours; a pipe, or `NO_COLOR`, gets plain text."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from bot.presenting.cautions import in_full
from bot.presenting.reply import Reply
from bot.tables.dataset import Dataset
from bot.tables.houses import HOUSES
from bot.tables.newcomers import Newcomers
from bot.terminal.invocation import Invocation


def show(call: Invocation, *replies: Reply, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    if not (stream and stream.isatty()) or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        print(*(reply.as_text() for reply in replies), sep="\n\n", file=stream, flush=True)
        return
    text = "\n\n".join(reply.as_text(heading=lambda title: click.style(title, bold=True)) for reply in replies)
    for house in HOUSES:
        name = call.words(f"house.{house.key}")
        text = text.replace(
            name, click.style(name, fg=house.ink, reset=False) + click.style("", fg="reset", reset=False)
        )
    click.echo(text, file=stream, color=True)


def show_aside(call: Invocation, dataset: Dataset, second: Newcomers | None) -> None:
    """The cautions on a second file, which have no place in the JSON."""
    for line in in_full(second.cautions, dataset, call.words, second.title) if second else ():
        print(line, file=sys.stderr)


@contextmanager
def progress_bar(label: str, steps: int, is_long: bool = True) -> Iterator[Callable[[int], None]]:
    """Gives the function that hears how many more steps are done. Only a terminal shows the bar."""
    hidden = not is_long or not sys.stderr.isatty()
    with click.progressbar(length=steps, label=label, file=sys.stderr, hidden=hidden) as progress:
        yield progress.update
