"""The four houses, under the names that tables give them."""

from typing import NamedTuple

from knn_core.text import fold


class House(NamedTuple):
    key: str
    colour: int
    ink: str  # the nearest colour that every terminal has
    emoji: str
    spellings: tuple[str, ...]


HOUSES = (
    House("gryffindor", 0xC1272D, "red", "🦁", ("gryffindor", "gryffondor", "griffondor")),
    House("hufflepuff", 0xE0A800, "yellow", "🦡", ("hufflepuff", "poufsouffle", "poufsoufle")),
    House("ravenclaw", 0x2A5DB0, "bright_blue", "🦅", ("ravenclaw", "serdaigle")),
    House("slytherin", 0x1E8449, "green", "🐍", ("slytherin", "serpentard", "serpentar")),
)
_BY_SPELLING = {spelling: house for house in HOUSES for spelling in house.spellings}


def is_house(label: str) -> bool:
    return fold(label) in _BY_SPELLING


def house_of(label: str) -> House:
    return _BY_SPELLING[fold(label)]
