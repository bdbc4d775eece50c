"""Whose file is whose, from the names of the files and of their folders."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.features.checking.hand_ins import Place
from knn_core.text import fold

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
# The names of a kit's files, in both languages. They say nothing about who sent them.
_STOCK_WORDS = (
    "answers|r[ée]ponses|table|points|program_guided|programme_guid[ée]|programme|program|hat_check|board|kit"
)
_STOCK = re.compile(rf"(?<![^\W\d_])({_STOCK_WORDS})(?![^\W\d_])", re.IGNORECASE)  # with no letter on either side
_SUFFIX = re.compile(r"(\.csv|\.py)?\.\w{1,5}$", re.IGNORECASE)  # Notepad makes answers.csv.txt
_COPY_NUMBER = re.compile(r"\(\d+\)")  # a browser's second download is answers (1).csv
_SMALLEST_GROUP = 3  # two files of answers in a folder may be one pupil's two tries


class _Pupil(NamedTuple):
    name: str
    detail: str  # tells namesakes apart: Moodle's number, or the folder of their group
    files: list[Place]


class _Child(NamedTuple):
    """What stands in a folder under one name: a subfolder, loose files, or both."""

    name: str
    is_named: bool  # by more than stock words and the number of a copy
    files: list[Place]


def by_pupil(holds_answers: Mapping[Place, bool]) -> list[tuple[str, list[Place]]]:
    """Each pupil's name and files. Moodle's names come first. Otherwise, each child of the hand-in is a pupil.

    >>> paths = ["Bob/kit/answers.csv", "Bob/notes.txt", "ann.py", "answers - Ann.csv", "answers (1).csv"]
    >>> places = [Place(("copies", *path.split("/")[:-1]), path.split("/")[-1]) for path in paths]
    >>> for name, files in by_pupil({place: place.name.endswith(".csv") for place in places}):
    ...     print(name, [file.name for file in files])
    ann ['ann.py', 'answers - Ann.csv']
    answers (1).csv ['answers (1).csv']
    Bob ['answers.csv', 'notes.txt']
    """
    on_moodle: dict[tuple[str, str], list[Place]] = defaultdict(list)
    others = []
    for place in holds_answers:
        if match := next(filter(None, map(_MOODLE.match, (*place.folders, place.name))), None):
            on_moodle[match["name"], match["id"]].append(place)
        else:
            others.append(place)
    pupils = [_Pupil(name, number, files) for (name, number), files in on_moodle.items()]
    if others:
        # The folders that hold everything are only wrappers.
        wrappers = os.path.commonprefix([place.folders for place in holds_answers])  # noqa: RUF071
        answers = {place for place in others if holds_answers[place]}
        pupils += _pupils_in(others, len(wrappers), answers, is_alone=not on_moodle)
    return sorted(_told_apart(pupils), key=lambda pupil: _natural_order(pupil[0]))


def _pupils_in(files: list[Place], level: int, answers: set[Place], is_alone: bool = False) -> Iterator[_Pupil]:
    """The pupils of a folder, which is so many levels down. It `is_alone` if nothing else was handed in."""
    folders = files[0].folders[:level]
    children = _children(files, level, answers)
    if is_alone and _is_one_pupils(children, level, answers):
        owners = [folder for folder in folders if _is_named(folder)]
        yield _Pupil((owners or folders or [children[0].name])[-1], "", files)
        return
    for child in children:
        if _is_group(child.files, level + 1, answers):
            inside = [file for file in child.files if not _is_loose(file, level)]
            beside = [file for file in child.files if _is_loose(file, level)]
            yield from _pupils_in(inside, level + 1, answers)
            yield from _pupils_in(beside, level, answers) if beside else ()
        else:
            yield _Pupil(child.name, folders[-1] if folders else "", child.files)


def _children(files: Sequence[Place], level: int, answers: set[Place]) -> list[_Child]:
    children: dict[str, _Child] = {}
    unnamed_answers = {file for file in answers.intersection(files) if _is_loose(file, level) and not _own_name(file)}
    for file in files:
        if _is_loose(file, level):
            own_name = _own_name(file)
            has_letters = any(map(str.isalpha, own_name))
            name = own_name if has_letters else file.name or "."
        else:
            name = file.folders[level]
            own_name = name if _is_named(name) else _without_stock_words(name)
        key = " ".join(re.findall(r"[^\W_]+", own_name.casefold())) or own_name  # "Ann_Lee" is "ann lee"
        if file in unnamed_answers and len(unnamed_answers) > 1:  # answers.csv and réponses.csv are two pupils'
            key = f"/{file.number}/{file.name}"
        children.setdefault(key, _Child(name, _is_named(own_name), [])).files.append(file)
    return list(children.values())


def _is_one_pupils(children: Sequence[_Child], level: int, answers: set[Place]) -> bool:
    """Whether a folder is a kit: stock names, one set of answers at most, and perhaps a draft beside them."""
    named = [file for child in children if child.is_named for file in child.files]
    unnamed = [file for child in children if not child.is_named for file in child.files]
    are_drafts = all(_is_loose(file, level) and file not in answers for file in named)
    answering = [child for child in children if answers.intersection(child.files)]
    return are_drafts and len(named) < len(unnamed) and len(answering) <= 1


def _is_group(files: Sequence[Place], level: int, answers: set[Place]) -> bool:
    """Whether a folder, or one within it, has answers under enough different names to be a group of pupils."""
    answering = [file for file in files if file in answers and len(file.folders) >= level]
    if len(answering) < _SMALLEST_GROUP:
        return False
    children = _children(answering, level, answers)
    names = sum(child.is_named for child in children)
    return names >= _SMALLEST_GROUP or any(_is_group(child.files, level + 1, answers) for child in children)


def _is_loose(file: Place, level: int) -> bool:
    return len(file.folders) == level


def _own_name(file: Place) -> str:
    """`DUPONT Alice_answers.csv` gives `DUPONT Alice`, and `answers.csv` nothing."""
    return _without_stock_words(_SUFFIX.sub("", file.name))


def _without_stock_words(name: str) -> str:
    return _STOCK.sub("", name).strip(" _-–./\\")


def _is_named(name: str) -> bool:
    return bool(_without_stock_words(_COPY_NUMBER.sub("", name)))


def _told_apart(pupils: Sequence[_Pupil]) -> Iterator[tuple[str, list[Place]]]:
    namesakes = Counter(pupil.name for pupil in pupils)
    seen: Counter[str] = Counter()
    for name, detail, files in pupils:
        full_name = f"{name} ({detail})" if namesakes[name] > 1 and detail else name
        seen[full_name] += 1
        yield full_name if seen[full_name] == 1 else f"{full_name} ({seen[full_name]})", files


def _natural_order(name: str) -> list[str | int]:
    """Élève 2 comes before Élève 10, and both before Fanny."""
    pieces = re.split(r"(\d+)", name)
    return [int(piece) if piece.isdecimal() else fold(piece) for piece in pieces]
