"""`worksheets`."""

import json
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from bot.features.exercise.sources import RandomPoints, TableRows
from bot.handouts.worksheets.pages import key_pdf, worksheets_pdf
from bot.handouts.worksheets.sheets import MOST_SHEETS, USUAL_COUNT, drawn_seed, make_sheets, sheet_json
from bot.presenting.cautions import in_full
from bot.terminal.choices import Choices, with_choices
from bot.terminal.files import destination_option, reserve, save_together
from bot.terminal.grammar import arguments, command, json_option, option
from bot.terminal.invocation import Invocation
from bot.terminal.screen import progress_bar
from bot.wording.errors import Refusal
from bot.wording.words import NAME_LENGTH

_USUAL_OUTPUT = Path("worksheets.pdf")


def read_count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text.strip()) or not 1 <= int(text) <= MOST_SHEETS:
        raise Refusal("sheet_count", value=text, limit=MOST_SHEETS)
    return int(text)


def read_seed(text: str) -> str:
    """It has to be typed again from the key, which shows neither a run of spaces nor a long text."""
    seed = " ".join(text.split())
    if not seed.isprintable() or not 1 <= len(seed) <= NAME_LENGTH:
        raise Refusal("bad_seed", limit=NAME_LENGTH)
    return seed


@command("worksheets")
@arguments("given", "[TABLE]")
@option("count", "N", read_count, about="sheet_count")
@option("seed", "S", read_seed, about="sheet_seed")
@destination_option("output", ".pdf", about="sheet_output")
@with_choices("k", "distance", "label", "features")
@json_option
def worksheets(
    call: Invocation,
    given: Sequence[str],
    count: int | None,
    seed: str | None,
    output: Path | None,
    choices: Choices,
    as_json: bool,
) -> None:
    dataset = choices.named_alone(call, given) if given or choices.label or choices.features else None
    source = TableRows(dataset) if dataset else RandomPoints(call.words, on_paper=True)
    output = output or (None if as_json else _USUAL_OUTPUT)
    reserve(call, output, output and _key_beside(output))
    for line in in_full(dataset.table.cautions, dataset, call.words) if dataset else ():
        print(line, file=sys.stderr)

    count, used_seed = count or USUAL_COUNT, seed or drawn_seed()
    with progress_bar(call.words("worksheet.making"), count, is_long=count > USUAL_COUNT) as advance:
        sheets = []
        for sheet in islice(make_sheets(source, used_seed, choices.k, choices.distance), count):
            sheets.append(sheet)
            advance(1)
    if output:
        bar = progress_bar(call.words("worksheet.drawing"), count, is_long=count > USUAL_COUNT)
        with bar as advance, ThreadPoolExecutor() as meanwhile:  # Typst lets go of the interpreter while it works
            key = meanwhile.submit(key_pdf, sheets, used_seed, dataset, call.words)
            pages = worksheets_pdf(sheets, call.words, advance)
        # A key beside other sheets than its own would mark a whole class wrong.
        save_together(call, {output: pages, _key_beside(output): key.result()})
    if not seed:
        print(call.words("worksheet.seed_drawn", seed=used_seed), file=sys.stderr if as_json else sys.stdout)
    if as_json:
        print(json.dumps([sheet_json(number, sheet) for number, sheet in enumerate(sheets, 1)]))


def _key_beside(output: Path) -> Path:
    return output.with_stem(f"{output.stem}-key")
