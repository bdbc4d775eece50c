"""One HTML file, from the page's own files and its content.

A table's text is only in the packed content, which is base64: none of it can be taken for markup.
"""

import base64
import hashlib
import html
import json
import re
import zlib
from pathlib import Path
from string import Template

import numpy as np

from bot.handouts.board.content import Content
from bot.wording.words import Words
from knn_core.points import Array

_HERE = Path(__file__).parent
_SCRIPTS = (
    "words.js",
    "speech.js",
    "answers.js",
    "address.js",
    "marks.js",
    "view.js",
    "plane.js",
    "panel.js",
    "board.js",
)
_IMPORT = re.compile(r"^import [^;]*;\n", re.MULTILINE)
_LABELS = "board.page."
_EFFORT = 5  # zlib's, from 1 to 9: more takes several times as long, to save a few percent


def page_of(content: Content, words: Words) -> bytes:
    style = _read("board.css")
    script = "\n".join(_IMPORT.sub("", _read(name)) for name in _SCRIPTS)
    packed = {
        "facts": _deflated(json.dumps(content.facts, separators=(",", ":")).encode()),
        "arrays": {name: _packed_array(array) for name, array in content.arrays.items()},
    }
    labels = {key.removeprefix(_LABELS): html.escape(words(key)) for key in words.catalogue if key.startswith(_LABELS)}
    page = Template(_read("board.html")).substitute(labels, policy=_policy(style, script))
    inlined = {
        '<html lang="en">': f'<html lang="{words.language}">',
        '<link rel="stylesheet" href="board.css">': f"<style>{style}</style>",
        '<script type="module" src="board.js"></script>': (
            f'<script type="application/json" id="content">{json.dumps(packed)}</script>\n'
            f'<script type="module">{script}</script>'
        ),
    }
    for tag, replacement in inlined.items():
        page = page.replace(tag, replacement)
    return page.encode()


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def _deflated(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, _EFFORT)).decode()


def _packed_array(array: Array) -> tuple[int, str]:
    """The bytes that each number takes, and the numbers, lowest byte first."""
    width = np.min_scalar_type(array.max()).itemsize
    return width, _deflated(array.astype(f"<u{width}").tobytes())


def _policy(style: str, script: str) -> str:
    """Nothing may be fetched, and no other code may run."""
    return f"default-src 'none'; base-uri 'none'; style-src {_allowed(style)}; script-src {_allowed(script)}"


def _allowed(code: str) -> str:
    """How a content security policy lets this code run, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"
