"""One HTML file, from the page's own files and a table. The table's text is escaped, or is data for the script."""

import base64
import hashlib
import html
import json
import re
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import NamedTuple

from bot.handouts.board.content import MOST_K, content_of, shown_first
from bot.handouts.board.measures import carried
from bot.presenting.cautions import SIGN, in_one_line, ranges_sentence
from bot.presenting.naming import measure_names, table_title
from bot.tables.dataset import Dataset, narrowed
from bot.tables.measures import best_measures
from bot.tables.method import Method
from bot.wording.errors import Refusal
from bot.wording.words import Words, shown

_HERE = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]* from "\./([^"]+)";\n', re.MULTILINE)
_ROWS_LISTED = 200  # where no script runs


class Board(NamedTuple):
    page: bytes
    columns: list[str]  # those that the page gives away
    notes: list[str]  # what it chose, as the page says too


def make_board(method: Method, words: Words) -> Board:
    if method.k > MOST_K:
        raise Refusal("board_k", k=method.k, limit=MOST_K)
    whole, method = method.dataset, replace(method, dataset=carried(method.dataset))
    table = method.dataset.table
    best_pair = best_measures(table)
    notes = _notes(whole, method, shown_first(method.dataset, best_pair), words)
    style, script = _read("board.css") + _read("layout.css"), "\n".join(_scripts("board.js", {}).values())
    texts = words.section("board.page") | {
        "language": words.language,
        "title": words("board.hat_title" if whole.voice.has_houses else "board.title"),
        "table": table_title(whole, words),
        "notes": " ".join(notes),
        "policy": f"default-src 'none'; base-uri 'none'; style-src {_allowed(style)}; script-src {_allowed(script)}",
    }
    content = json.dumps(content_of(method, best_pair, words), separators=(",", ":")).replace("<", r"\u003c")
    markup = {
        "style": f"<style>{style}</style>",
        "rows": _plain_table(method.dataset, words),
        "content": f'<script type="application/json" id="content">{content}</script>',
        "script": f'<script type="module">{script}</script>',
    }
    page = Template(_read("board.html")).substitute({key: html.escape(text) for key, text in texts.items()} | markup)
    return Board(page.encode(), [*filter(None, [table.name_column, *table.features, table.label])], notes)


def _notes(whole: Dataset, method: Method, places: list[int], words: Words) -> list[str]:
    """What the first screen rests on."""
    first = narrowed(method.dataset, tuple(places))
    names, count, notes = measure_names(first, words), len(whole.table.features), []
    if len(names) < count:
        notes.append(words("board.chosen", first=names[0], second=names[1], count=count))
    if len(method.dataset.table.features) < count:
        notes.append(words("board.carried", count=len(method.dataset.table.features)))
    if first.unequal_ranges and not method.scale:
        notes.append(f"{SIGN} {ranges_sentence(first.unequal_ranges, first, words)} {words('board.try_scaling')}")
    return notes + in_one_line(whole.table.cautions, whole, words)


def _plain_table(dataset: Dataset, words: Words) -> str:
    table = dataset.table
    rows = [[shown(table.name_column or words("board.page.row")), *measure_names(dataset, words), shown(table.label)]]
    for at, values in enumerate(table.values[:_ROWS_LISTED].tolist()):
        name = shown(table.names[at] or at + 1)
        rows.append([name, *map(words.number, values), dataset.voice.name(table.labels[at], words)])
    if len(table) > _ROWS_LISTED:
        rows.append(["…"])
    tags = ["<th>", *["<td>"] * (len(rows) - 1)]
    return "\n".join(
        "<tr>" + "".join(tag + html.escape(cell) for cell in row) for tag, row in zip(tags, rows, strict=True)
    )


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def _scripts(name: str, found: dict[str, str]) -> dict[str, str]:
    """A module, after those that it imports. They will share one scope, so their `import` lines go."""
    code = _read(name)
    for imported in _IMPORT.findall(code):
        if imported not in found:
            _scripts(imported, found)
    found[name] = _IMPORT.sub("", code)
    return found


def _allowed(code: str) -> str:
    """How a content security policy lets this code run, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"
