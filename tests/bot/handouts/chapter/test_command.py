"""`sorting-hat chapter`."""

import csv
import math
import re
from pathlib import Path

import pytest

from bot.features.example import NEWCOMERS
from bot.handouts.kit.folder import table_of_kit
from bot.presenting.naming import distance_name
from bot.settings.home import ROOT
from bot.terminal.files import MANIFEST
from tests.bot.handouts.chapter.chapters import COUNT, SEED, chapter_of, read, sheet_on, squeezed
from tests.bot.pictures.reading import ENGLISH, NAMED, needs_poppler


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def place(part):
    return Path("chapter", ENGLISH(f"chapter_path.{part}"))


def text_of(part):
    return " ".join(read(place(part).read_bytes()))


def says_k(text, k):
    return bool(re.search(rf"[k𝑘] ?= ?{k}\b", text))


@pytest.mark.parametrize(
    ("made", "arguments", "folder", "pupils", "teacher"),
    [("hat", ["--lang", "fr"], "chapitre", "eleves", "professeur"), ("iris", ["iris"], "chapter", "pupils", "teacher")],
)
def test_names_are_in_the_language_and_a_seed_gives_the_same_bytes(terminal, made, arguments, folder, pupils, teacher):
    outcome, chapter = terminal("chapter", *arguments, "--count", COUNT, "--seed", SEED), chapter_of(made)
    assert outcome.status == 0
    files = files_in(folder)
    del files[MANIFEST]
    assert files.keys() == chapter.files.keys()
    assert [path for path in files if files[path] != chapter.files[path]] == []
    assert {path.split("/")[0] for path in files} == {pupils, teacher}
    assert all(re.fullmatch(r"[a-z0-9_./-]+", path) for path in files)
    assert re.fullmatch(rf"{pupils}/.+/kit", chapter.paths["kit"])
    assert table_of_kit(Path(folder, chapter.paths["kit"]))
    assert min(chapter.under("teacher")) == chapter.paths["guide"]
    assert str(Path(folder, chapter.paths["guide"])) in outcome.out
    in_order_of_use = [chapter.paths[part] for part in ("course", "board", "worksheets", "statement", "further")]
    assert in_order_of_use == sorted(in_order_of_use)


def test_an_edited_file_is_never_overwritten_and_nothing_else_changes(terminal):
    assert terminal("chapter", "--count", 1, "--seed", 1).status == 0
    place("model").write_text("# mine\n", "utf-8")
    before = files_in("chapter")
    outcome = terminal("chapter", "--count", 1, "--seed", 2, "--k", 3)
    assert outcome.status != 0 and place("model").name in outcome.err
    assert files_in("chapter") == before


@pytest.mark.parametrize("count", ["0", "-1", "501", "2.5", "many"])
def test_a_bad_count_is_refused_with_nothing_written(terminal, count):
    outcome = terminal("chapter", f"--count={count}")
    assert outcome.status != 0 and "500" in outcome.err and not outcome.out
    assert not Path("chapter").exists()


def test_a_table_too_small_is_refused_with_nothing_written(terminal, write):
    outcome = terminal("chapter", write("small.csv", NAMED), "--count", 2, "--seed", 1)
    assert outcome.status == terminal("worksheets", "small.csv", "--count", 2, "--seed", 1).status != 0
    assert outcome.err and "Traceback" not in outcome.err and not outcome.out
    assert not Path("chapter").exists()


@needs_poppler
def test_k_and_the_distance_reach_every_part(terminal):
    assert terminal("chapter", "--count", 1, "--seed", 1, "--k", 5, "--distance", "chebyshev").status == 0
    name = squeezed(distance_name(math.inf, ENGLISH))
    for part in ("course", "worksheets", "worksheets_key", "further", "guide", "slides", "exam"):
        assert says_k(text_of(part), 5) and not says_k(text_of(part), 7), part
        assert name in squeezed(text_of(part)), part
    assert name in squeezed(text_of("statement")) and re.search(r"\b5 nearest", text_of("statement"))
    subject = table_of_kit(place("kit")).subject
    assert (subject.k, subject.p) == (5, math.inf)
    for part in ("model", "further_model"):
        assert "\nK = 5\n" in place(part).read_text("utf-8") and "max(total" in place(part).read_text("utf-8")
    assert place("board").read_bytes() == (place("kit") / "board.html").read_bytes()
    assert squeezed(ENGLISH("chapter.guide.other_k", k=5, sheet_k=5))[:30] not in squeezed(text_of("guide"))


@needs_poppler
def test_a_file_of_houses_with_its_traits_in_another_order_is_taught_as_the_hat(terminal, write):
    with (ROOT / "data" / "poudlard.csv").open(encoding="utf-8") as file:
        text = "".join(",".join(row[at] for at in (0, 4, 3, 1, 2, 5)) + "\n" for row in csv.reader(file))
    options = ("--count", 1, "--seed", 1, "--k", 7, "--distance", "manhattan", "--lang", "fr", "--output", "own")
    assert terminal("chapter", write("maisons.csv", text), *options).status == 0
    hat, files = chapter_of("hat"), files_in("own")
    assert read(files[hat.paths["further"]]) == hat.pages("further")
    assert read(files[hat.paths["course"]])[1] == hat.pages("course")[1]
    assert read(files[hat.paths["guide"]])[-1] == hat.pages("guide")[-1]
    assert all(name in hat.pages("guide")[-1] for name in NEWCOMERS)


@needs_poppler
def test_a_k_that_no_worksheet_can_take_falls_back_and_the_guide_says_so(terminal):
    assert terminal("chapter", "iris", "--count", 1, "--seed", 1, "--k", 11).status == 0
    for part in ("worksheets", "exam"):
        assert says_k(text_of(part), 3) and not says_k(text_of(part), 11)
        assert len(sheet_on(text_of(part), ["setosa", "versicolor", "virginica"]).rows) > 3
    assert says_k(text_of("course"), 11) and table_of_kit(place("kit")).subject.k == 11
    first_page = read(place("guide").read_bytes())[0]
    assert says_k(first_page, 11) and says_k(first_page, 3)
    assert squeezed(ENGLISH("chapter.guide.other_k", k=11, sheet_k=3))[:30] in squeezed(first_page)


@needs_poppler
def test_a_folder_keeps_its_seed_so_that_printed_papers_keep_their_key(terminal):
    assert terminal("chapter", "--count", 1).status == 0
    seed, first_paper = place("seed_file").read_text().strip(), text_of("exam")
    assert seed in text_of("guide") and seed in text_of("exam_key")
    assert terminal("chapter", "--count", 2).status == 0
    assert text_of("exam").startswith(first_paper) and text_of("exam") != first_paper
    assert terminal("chapter", "--count", 1, "--seed", "other").status == 0
    assert text_of("exam") != first_paper


@needs_poppler
def test_every_paper_has_a_close_vote(terminal):
    assert terminal("chapter", "--count", 12, "--seed", 1).status == 0
    assert re.findall(r"(\d), \w+ (\d) →", " ".join(text_of("exam_key").split())) == [("4", "3")] * 12
