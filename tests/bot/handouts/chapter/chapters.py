"""Three chapters, each made once, and what their pages say."""

import html
import re
import subprocess
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.handouts.chapter.folder import make_chapter
from bot.tables.method import choose_method
from tests.bot.checking.conftest import bare_python
from tests.bot.pictures.reading import ENGLISH, FRENCH, dataset_of, pages_of

COUNT, SEED = 3, "zq81x7"
NUMBER = r"\d+(?:[.,]\d+)?"
MARKUP_CLASSES, MARKUP_MEASURES = ("#panic()", "*{k}* $x", 'l\'a "b" _c'), ("#panic() {k}", "it's $a$ *wide* [b] @c")


def _hostile():
    chance, lines = Random(1), [";".join(["name", *MARKUP_MEASURES, "#kind <a>"])]
    for row in range(36):
        name = f"Anne-Charlotte de La Tour {row}x" if row % 4 == 0 else f"#n{row}* {{seed}}$"
        x, y = (chance.randint(1, 12) + 4 * (row % 3) for _ in "xy")
        lines.append(f"{name};{x};{y};{MARKUP_CLASSES[row % 3]}")
    return "\n".join(lines) + "\n"


TABLES = {"hat": ("poudlard", None, FRENCH), "iris": ("iris", None, ENGLISH), "hostile": ("own", _hostile(), FRENCH)}


class Made:
    def __init__(self, name, k, p):
        table, text, self.words = TABLES[name]
        self.method = choose_method(dataset_of(table, text), k, p)
        self.files, self.paths, _ = make_chapter(self.method, COUNT, SEED, self.words)
        self.table, self.k = self.method.dataset.table, self.method.k
        self.p = p or int(self.method.p)  # a float would make the reference's fractions floats too
        self.rows = self.table.values.tolist()
        self.labels = [self.method.dataset.voice.name(label, self.words) for label in self.table.labels]

    def file(self, part):
        return self.files[self.paths[part]]

    def pages(self, part):
        return read(self.file(part))

    def text(self, part):
        return " ".join(self.pages(part))

    def under(self, part):
        return {path: content for path, content in self.files.items() if path.startswith(self.paths[part] + "/")}

    def unpack(self, part):
        for path, content in self.under(part).items():
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_bytes(content)
        return Path(self.paths[part])


@cache
def chapter_of(name, k=None, p=None):
    return Made(name, k, p)


@cache
def further_run(chapter):
    """What the model program of the further sheet prints, and the answers that it hands in."""
    folder = chapter.unpack("programs")
    return bare_python(Path(chapter.paths["further_model"]).name, cwd=folder), (folder / "answers.csv").read_bytes()


@cache
def read(pdf):
    """Each page on one line, in the order of writing, with the words that a line's end had cut."""
    return [" ".join(re.sub("\xad\\s*", "", page).split()) for page in pages_of(pdf, "-raw")]


def squeezed(text):
    return "".join(text.split())


def loose(text):
    """A pattern for this text, however it is spaced or wrapped."""
    return r"\s*".join(map(re.escape, squeezed(text)))


def one_of(texts):
    return "|".join(map(loose, sorted(set(texts))))


def numbers_in(text):
    return [float(each.replace(",", ".")) for each in re.findall(NUMBER, text)]


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str


def words_by_page(pdf):
    boxes = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    pattern = r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</word>'
    return [
        [Word(*map(float, box), html.unescape(text)) for *box, text in re.findall(pattern, page)]
        for page in boxes.split("<page ")[1:]
    ]


def functions_on(page):
    """The lines of each function printed on a page, indented as the eye sees them."""
    starts, found = sorted((w for w in page if w.text == "def"), key=lambda w: (round(w.top), w.left)), []
    for start in starts:
        letter, height = (start.right - start.left) / 3, start.bottom - start.top
        bottom = min((w.top for w in starts if w.top > start.bottom), default=10**4) - 1
        beside = (w.left for w in starts if w.left > start.right and abs(w.top - start.top) < 1)
        right = min(beside, default=10**4) - 4.5 * letter  # less its line numbers
        lines = {}
        for word in sorted(page):
            is_code = abs(word.bottom - word.top - height) < 0.01
            if is_code and start.left - 1 < word.left < right and start.top - 1 < word.top < bottom:
                line = lines.get(round(word.top), "")
                lines[round(word.top)] = line.ljust(round((word.left - start.left) / letter)) + word.text
        found.append([lines[top] for top in sorted(lines)])
    return found


class Sheet(NamedTuple):
    point: list[float]
    names: list[str]
    labels: list[str]
    rows: list[list[float]]


def sheet_on(page, classes):
    """The table that a worksheet or a test paper asks a pupil to fill in."""
    newcomer = re.search(rf"★ ?\?((?: {NUMBER}(?= ))+)", page)
    point = numbers_in(newcomer[1])
    rows = re.findall(rf" (.+?) ?({one_of(classes)})((?: {NUMBER}){{{len(point)}}})", page[newcomer.end() :])
    names, labels, values = zip(*rows, strict=True)
    labels = [next(each for each in classes if squeezed(each) == squeezed(label)) for label in labels]
    return Sheet(point, list(names), labels, [*map(numbers_in, values)])


def sheets_of(chapter, part):
    pages = chapter.pages(part)
    return [sheet_on(page, chapter.labels) for page in (pages[::2] if part == "exam" else pages)]
