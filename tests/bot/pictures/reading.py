"""What a sketch or a PDF says, read back from the file itself."""

import base64
import io
import re
import shutil
import subprocess
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from bot.features.verdict.asking import ask, read_point
from bot.features.working.steps import show_working
from bot.pictures.lettering import width_of
from bot.pictures.typesetting import picture_of
from bot.settings.config import load_config
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.wording.words import words_for

ENGLISH, FRENCH = words_for("en"), words_for("fr")
HEADER = "Nom,Courage,Loyauté,Sagesse,Malice,Maison\n"
NAMED = "name,x,y,c\nAda,1,1,a\nBob,2,4,a\nCy,5,2,b\nDi,6,6,b\n"
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")


class Text(NamedTuple):
    text: str
    left: float
    right: float
    middle: float
    size: float
    colour: str


def dataset_of(name, text=None):
    if text:
        Path("table.csv").write_text(text, "utf-8")
    return open_dataset(load_config(None), name, text and Path("table.csv"))


def working(values="8 6 6 6", name="poudlard", text=None, **method):
    dataset = dataset_of(name, text)
    return show_working(ask(choose_method(dataset, **method), read_point(dataset, values)))


def elements(sketch, tag):
    """`sketch` may also be a sketch as a template gets it."""
    svg = sketch["svg"] if isinstance(sketch, dict) else sketch.svg()
    return list(ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def texts_of(sketch):
    found = []
    for each in elements(sketch, "text"):
        size = float(each.get("font-size"))
        width = width_of(each.text, size, each.get("font-weight") == "bold")
        left = float(each.get("x")) - width * {"start": 0, "middle": 0.5, "end": 1}[each.get("text-anchor")]
        found.append(
            Text(each.text, left, left + width, round(float(each.get("y")) - 0.365 * size), size, each.get("fill"))
        )
    return found


def said(sketch):
    return {each.text for each in texts_of(sketch)}


def numbers(sketch):
    """The neighbours' numbers, which alone are white."""
    return [each.text for each in texts_of(sketch) if each.colour == "#FFFFFF"]


def lines_of(sketch):
    """Its lines from the top, each with its texts from the left."""
    texts = sorted(texts_of(sketch), key=lambda each: each.left)
    return [
        [each.text for each in texts if each.middle == middle] for middle in sorted({each.middle for each in texts})
    ]


def symbols_at(sketch):
    """The place and the colour of each symbol."""
    placed = (each for each in elements(sketch, "path") if each.get("transform"))
    return [(*map(float, re.findall(r"[-\d.]+", each.get("transform"))[:2]), each.get("fill")) for each in placed]


def dashed(sketch):
    return [each for each in elements(sketch, "path") if each.get("stroke-dasharray")]


def backgrounds(sketch):
    files = (base64.b64decode(each.get("href").partition(",")[2]) for each in elements(sketch, "image"))
    return [np.asarray(Image.open(io.BytesIO(file))) for file in files]


def pixels_of(sketch):
    return np.asarray(Image.open(io.BytesIO(picture_of(sketch).png)).convert("RGB"))


def assert_tidy(sketch):
    """No text leaves the picture or lies on another."""
    texts = texts_of(sketch)
    width, height = (sketch["width"], sketch["height"]) if isinstance(sketch, dict) else (sketch.width, sketch.height)
    for each in texts:
        assert -0.1 <= each.left <= each.right <= width + 0.1 and each.size / 2 <= each.middle <= height - each.size / 2
    for a, b in combinations(texts, 2):
        assert a.right <= b.left or b.right <= a.left or abs(a.middle - b.middle) >= (a.size + b.size) / 2 - 1, (a, b)


def pages_of(pdf, mode="-layout"):
    """The text of each page of a PDF: a path, or its content."""
    content = pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()
    text = subprocess.run(["pdftotext", mode, "-", "-"], input=content, capture_output=True, check=True).stdout
    return text.decode().replace("\xa0", " ").split("\f")[:-1]


def assert_within_margins(pdf, margin):
    """Each word of each page is at least so many points from the page's sides, and lies on no other."""
    words = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    for page in words.split("<page ")[1:]:
        width, height = map(float, re.match(r'width="([\d.]+)" height="([\d.]+)"', page).groups())
        boxes = [
            [*map(float, each)] for each in re.findall(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)"', page)
        ]
        assert boxes and all(
            margin <= left and right <= width - margin and 0 <= top < bottom <= height
            for left, top, right, bottom in boxes
        )
        for a, b in combinations(boxes, 2):
            across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
            assert across < 1 or down < 0.4 * (a[3] - a[1]), (a, b)
