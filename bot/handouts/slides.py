"""Slides, a step a page: the table, the newcomer, its neighbours, the vote. None gives away what the next one shows.

Each function gives slides as data, which slides.typ lays out.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from bot.features.verdict.asking import Answer
from bot.features.working.formulas import general_formula
from bot.features.working.steps import Working
from bot.pictures.lettering import cut_each
from bot.pictures.plane import MOST_NUMBERED, draw_plane
from bot.pictures.ranking import bars_caption, wide_ranking, working_sketch
from bot.pictures.scatter import draw_map, shortened_legend, table_sketch, verdict_heading
from bot.pictures.scene import Scene, answer_scene, table_scene
from bot.pictures.sketch import Box, Sketch, ink_on, symbol_svg
from bot.pictures.symbols import Symbol, symbols_of
from bot.pictures.typesetting import as_data, file_of, gif_of, pdf_of, pngs_of
from bot.presenting.naming import coordinates, distance_name, measure_names, name_of, short_traits, table_title
from bot.tables.dataset import Dataset
from bot.tables.method import Method
from bot.wording.words import Words, shown

Slide = dict[str, Any]

_TEMPLATE = Path(__file__).with_name("slides.typ")
_IN_STEPS = (".pdf", ".gif")
_PLANE_TEXT, _SIDE_TEXT, _TABLE_TEXT = 30, 24, 18  # the sizes of letters
_SIDE_LINES, _MAP_LINES, _LEGEND_LINES = 17, 6, 3  # what fits beside a plane, and what the map and a legend take of it
_MOST_FRAMES = 50  # with more neighbours than this, several join at a time
_MOST_PUPILS = 20  # in a house: more lines would be too small for the back of the room
_MOST_BALLOTS = 15  # for one house: more would have no room for their numbers


def verdict_file(working: Working, words: Words, suffix: str) -> bytes:
    """Slides as .pdf or .gif, or else the picture that Discord shows."""
    if suffix not in _IN_STEPS:
        return file_of(working_sketch(working, words), suffix)
    return _slides_file([*verdict_slides(working, words, one_by_one=suffix == ".gif")], suffix, words)


def table_file(method: Method, words: Words, suffix: str) -> bytes:
    dataset = method.dataset
    if dataset.subject.scores and suffix != ".svg":
        return _slides_file([_houses(dataset, words)], suffix, words)
    if suffix not in _IN_STEPS:
        return file_of(table_sketch(method, words), suffix)
    return _slides_file(
        [_plane(table_scene(dataset, method.scale, words), table_title(dataset, words), words)], suffix, words
    )


def _slides_file(slides: list[Slide], suffix: str, words: Words) -> bytes:
    data = {"language": words.language, "slides": slides}
    if suffix == ".pdf":
        return pdf_of(_TEMPLATE, data)
    return gif_of(pngs_of(_TEMPLATE, data)) if suffix == ".gif" else pngs_of(_TEMPLATE, data)[0]


def verdict_slides(working: Working, words: Words, one_by_one: bool) -> Iterator[Slide]:
    """With `one_by_one`, the neighbours join one at a time."""
    if working.answer.dataset.subject.scores:
        return _hat_slides(working, words, one_by_one)
    return _plane_slides(working.answer, words, one_by_one)


def _symbol(symbol: Symbol, name: str | None = None) -> dict[str, str]:
    return {
        "name": name or symbol.name,
        "colour": symbol.colour,
        "ink": ink_on(symbol.colour),
        "svg": symbol_svg(symbol),
    }


def _formula(name: str, method: Method, words: Words) -> str:
    return f"{name[0].upper()}{name[1:]} = {general_formula(method, words)}"


# A table as points


def _plane_slides(answer: Answer, words: Words, one_by_one: bool) -> Iterator[Slide]:
    method, scene = answer.method, answer_scene(answer, words)
    yield _plane(replace(scene.question(), newcomer=None), table_title(answer.dataset, words), words)
    values = words("argument_separator").join(map(words.number, answer.point))
    yield _plane(scene.question(), words("picture.slide.newcomer", values=shown(values, 36)), words)
    name = ", ".join([distance_name(method.p, words), *([words("scaled")] if method.scale else [])])
    for count in [*range(1, min(method.k, MOST_NUMBERED + 1) if one_by_one else 1), method.k]:
        slide = _plane(_first_neighbours(scene, answer, count), words("picture.slide.neighbours", count=count), words)
        neighbours = _neighbours(answer, scene, count, slide["free_lines"], words)
        yield slide | {"subtitle": _formula(name, method, words), "neighbours": neighbours}
    slide = _plane(scene, verdict_heading(answer, words, room=900), words, regions_by=method)
    yield slide | {"votes": _votes(answer, scene, slide["free_lines"], words)}


def _first_neighbours(scene: Scene, answer: Answer, count: int) -> Scene:
    distances, circle = [neighbour.distance for neighbour in answer.verdict.neighbours], scene.circle
    if circle and distances[-1]:
        circle = circle._replace(radii=circle.radii * (distances[count - 1] / distances[-1]))
    return replace(scene, neighbours=scene.neighbours[:count], circle=circle)


def _plane(scene: Scene, title: str, words: Words, regions_by: Method | None = None) -> Slide:
    sketch, lines = Sketch(830, 572, title), _SIDE_LINES
    box = Box(4, 0, 820, 572) if len(scene.measures) == 2 else Box(4, 130, 820, 300)
    frame, notes = draw_plane(sketch, box, scene, _PLANE_TEXT, words, regions_by)
    slide = {"kind": "plane", "title": title, "figure": as_data(sketch), "note": "  ".join(notes[:2])}
    if scene.close_up:
        draw_map(small := Sketch(370, 190), Box(1, 0, 368, 188), scene, frame, _SIDE_TEXT, words)
        slide["map"], lines = as_data(small), lines - _MAP_LINES
    entries, more = shortened_legend(scene, frame, 2 * _LEGEND_LINES if scene.neighbours else lines, words)
    columns = 2 if scene.neighbours else 1
    names = cut_each(370 / columns - 36, [entry.name for entry in entries], _SIDE_TEXT)
    legend = {"columns": columns, "entries": [*map(_symbol, entries, names)], "more": more}
    return slide | {"legend": legend, "free_lines": lines - math.ceil((len(entries) + bool(more)) / columns) - 2}


def _neighbours(answer: Answer, scene: Scene, count: int, lines: int, words: Words) -> dict[str, Any]:
    """Short of room: the first ones, then the last to have joined."""
    ranks = [*range(1, count + 1)] if count <= lines else [*range(1, lines - 1), count]
    rows = [answer.verdict.neighbours[rank - 1] for rank in ranks]
    symbols = [scene.symbols[scene.classes[row.row - 1]] for row in rows]
    # A row's number would be mistaken for its rank, so a row with no name goes by its place, or else by its class.
    places = ["" if scene.is_projection else coordinates(scene.places[row.row - 1].tolist(), words) for row in rows]
    names = [shown(row.name or place or symbol.name) for row, place, symbol in zip(rows, places, symbols, strict=True)]
    listed = zip(ranks, rows, symbols, cut_each(205, names, _SIDE_TEXT), strict=True)
    return {
        "heading": words("worksheet.distance"),
        "rows": [
            _symbol(each, name) | {"rank": rank, "distance": words.number(row.distance, 4)}
            for rank, row, each, name in listed
        ],
    }


def _votes(answer: Answer, scene: Scene, lines: int, words: Words) -> dict[str, Any]:
    votes = [*answer.verdict.votes.items()]  # the winner first
    kept = votes if len(votes) <= lines else votes[: lines - 1]
    symbols = [scene.symbols[answer.table.code_of[label]] for label, _ in kept]
    names = cut_each(175, [symbol.name for symbol in symbols], _SIDE_TEXT, bold=True)
    return {
        "heading": words("why.vote"),
        "rows": [
            _symbol(each, name) | {"count": count} for each, name, (_, count) in zip(symbols, names, kept, strict=True)
        ],
        "more": words("picture.more_classes", count=len(votes) - len(kept)) if kept != votes else "",
    }


# The Hat


def _hat_slides(working: Working, words: Words, one_by_one: bool) -> Iterator[Slide]:
    answer, k = working.answer, working.answer.method.k
    houses = _houses(answer.dataset, words)
    yield houses
    scores = zip(measure_names(answer.dataset, words), answer.point, strict=True)
    newcomer = [words("pair", name=name, value=words.number(score, 4)) for name, score in scores]
    yield houses | {"title": words("hat_picture.question"), "newcomer": newcomer}  # the class looks for the neighbours
    for up_to in [*(range(1, k + 1, math.ceil(k / _MOST_FRAMES)) if one_by_one else ()), None]:
        yield {
            "kind": "ranking",
            "title": words("why.neighbours", count=k),
            "subtitle": _formula(bars_caption(working, words), answer.method, words),
            "figure": as_data(wide_ranking(working, words, up_to)),
            "legend": [_symbol(symbol) for symbol in sorted(symbols_of(answer.dataset, words).values())],
        }
    yield _ballots(answer, words)


def _houses(dataset: Dataset, words: Words) -> Slide:
    """A column for each house, with each pupil's scores or, for a long table, the house's means."""
    table, symbols, scale = dataset.table, symbols_of(dataset, words), dataset.subject.scores
    assert scale
    traits, letters = measure_names(dataset, words), short_traits(dataset, words)
    longest, houses = int(np.bincount(table.codes).max()), []
    for label, symbol in sorted(symbols.items(), key=lambda each: each[1].name):
        rows = np.flatnonzero(table.codes == table.code_of[label]).tolist()
        house: dict[str, Any] = _symbol(symbol) | {"count": words("hat_picture.pupils", count=len(rows))}
        house["svg"] = symbol_svg(symbol._replace(colour=house["ink"]))
        if longest <= _MOST_PUPILS:
            names = [name_of(table.names[row], row + 1, words) for row in rows]
            listed = zip(
                cut_each(1246 / len(symbols) - 128, names, _TABLE_TEXT), table.values[rows].tolist(), strict=True
            )
            house["pupils"] = [[name, *(words.number(score, 4) for score in scores)] for name, scores in listed]
        else:
            means = zip(traits, table.values[rows].mean(axis=0).tolist(), strict=True)
            house["means"] = [
                {
                    "name": name,
                    "text": words.number(round(mean, 1)),
                    "share": (mean - scale.min) / (scale.max - scale.min),
                }
                for name, mean in means
            ]
        houses.append(house)
    key = " · ".join(words("pair", name=letter, value=name) for letter, name in zip(letters, traits, strict=True))
    return {
        "kind": "houses",
        "title": words("hat_picture.table", count=len(table)),
        "subtitle": key if longest <= _MOST_PUPILS else words("hat_picture.means").capitalize(),
        "houses": houses,
        "letters": letters,
        "longest": longest,
    }


def _ballots(answer: Answer, words: Words) -> Slide:
    """Each neighbour is a ballot that bears its rank."""
    verdict, symbols = answer.verdict, symbols_of(answer.dataset, words)
    houses = []
    for label in dict.fromkeys([*verdict.votes, *symbols]):
        ranks = [rank for rank, row in enumerate(verdict.neighbours, 1) if row.label == label]
        houses.append(_symbol(symbols[label]) | {"ranks": ranks, "votes": words("hat_picture.votes", count=len(ranks))})
    notes = [words("hat_picture.draw")] if verdict.margin == 0 else []
    if verdict.contenders:
        notes.append(
            words("hat_picture.contenders", houses=words.list(symbols[each].name for each in verdict.contenders))
        )
    return {
        "kind": "ballots",
        "title": words("hat_picture.answer", house=symbols[verdict.label].name),
        "subtitle": words("hat_picture.ballots", count=answer.method.k),
        "houses": houses,
        "are_numbered": verdict.votes[verdict.label] <= _MOST_BALLOTS,
        "notes": notes,
    }
