"""Every program that the chapter prints runs, and passes the kit. Every one that it spoils fails."""

import math
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.features.checking.points import choose_points
from bot.handouts.chapter.exam import DISTANCE_BUGS, VOTE_BUGS, with_bug
from bot.handouts.chapter.pages import functions_in
from bot.handouts.kit.folder import CHECKER, TABLE, header_of, kit_files
from bot.handouts.kit.starter import program_cells, script
from bot.tables.method import choose_method
from tests.bot.checking.conftest import bare_python, run
from tests.bot.handouts.chapter.chapters import COUNT, functions_on, further_run, loose, words_by_page
from tests.bot.pictures.reading import ENGLISH, FRENCH, dataset_of, needs_poppler

GAP = re.compile("_{3,}")
# Runs each program in turn, and prints whether the kit finds it right.
JUDGE = """
import contextlib, io
for program in {programs!r}:
    with contextlib.redirect_stdout(io.StringIO()):
        exec(program, names := {{}})
    print(names["passed"])
"""


def passes(model, variants, folder):
    """Each variant is some code that takes the place of the model's functions of the same names."""
    check = re.search(r"(?m)^\w+ = (check\(.*)$", model)
    programs = [f"{model[: check.start()]}\n{code}\npassed = {check[1]}" for code in variants]
    return [{"True": True, "False": False}[line] for line in run(JUDGE.format(programs=programs), folder).split()]


def assert_all_right(terminal, chapter, answers):
    Path("answers.csv").write_bytes(answers)
    (marked,) = terminal("check", chapter.unpack("kit"), "answers.csv", "--json").json
    assert marked["right"] == marked["total"] > 0
    assert list(marked["steps"].values()) == [True] * 4


def test_the_model_runs_in_its_own_folder_and_is_marked_all_right(chapter, terminal):
    folder = chapter.unpack("programs")
    bare_python(Path(chapter.paths["model"]).name, cwd=folder)
    assert_all_right(terminal, chapter, (folder / "answers.csv").read_bytes())


def test_so_is_the_model_that_goes_further(chapter, terminal):
    assert_all_right(terminal, chapter, further_run(chapter)[1])


@needs_poppler
def test_the_program_printed_in_the_guide_passes_the_kit(chapter):
    functions = [lines for page in words_by_page(chapter.file("guide")) for lines in functions_on(page)]
    assert len(functions) == 4
    code = "\n".join(line for lines in functions for line in lines)
    assert passes(chapter.file("model").decode(), [code], chapter.unpack("kit")) == [True]


def mendings(chapter):
    """The key's lines of code, five for each paper: the number, the code, and whether it leaves its loop."""
    line = re.escape(chapter.words("chapter.exam.key.line", number="N").replace("\xa0", " ")).replace("N", r"(\d+)")
    unindent = loose(chapter.words("chapter.exam.key.unindent"))
    pattern = rf"{line} ?(.+?)( ?{unindent})?(?= {line.replace('(', '(?:')}|$)"
    parts = re.findall(r"★ ?\((.+?) 3 ?a\)", re.sub(r" 2 ?[ab]\)", "", chapter.text("exam_key")))
    return [[(int(number), code, bool(out)) for number, code, out in re.findall(pattern, part)] for part in parts]


@needs_poppler
def test_each_paper_passes_the_kit_once_mended_by_its_key_and_not_before(chapter):
    backs, keys = words_by_page(chapter.file("exam"))[1::2], mendings(chapter)
    assert len(backs) == len(keys) == COUNT
    mended, spoilt = [], []
    for back, key in zip(backs, keys, strict=True):
        gapped, distance, vote = functions_on(back)
        spoilt += ["\n".join(distance), "\n".join(vote)]
        assert [at for at, line in enumerate(gapped, 1) if GAP.search(line)] == [number for number, *_ in key[:3]]
        for lines, (number, code, leaves_loop) in zip([gapped] * 3 + [distance, vote], key, strict=True):
            printed = lines[number - 1]
            if lines is gapped:
                assert re.fullmatch(".+".join(map(re.escape, GAP.split(printed.strip()))), code)
            lines[number - 1] = " " * (len(printed) - len(printed.lstrip()) - 4 * leaves_loop) + code
        mended.append("\n".join([*gapped, *distance, *vote]))
    results = passes(chapter.file("model").decode(), mended + spoilt, chapter.unpack("kit"))
    assert results == [True] * len(mended) + [False] * len(spoilt)


def every_bug(function, bugs):
    offered = []
    with_bug(function, bugs, SimpleNamespace(choice=lambda possible: offered.extend(possible) or possible[0]))
    return [with_bug(function, bugs, SimpleNamespace(choice=lambda _, each=each: each)) for each in offered]


@pytest.mark.parametrize("words", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("p", [1, 2, math.inf, 3])
def test_every_bug_that_can_be_planted_is_one_line_and_fails_the_kit(p, words):
    method = choose_method(dataset_of("poudlard"), 3, p)
    points = choose_points(method, words)
    kit = kit_files(method, words, points)
    for name in (CHECKER, TABLE):
        Path(name).write_bytes(kit[name])
    cells = program_cells(method, header_of(method.dataset.table), points, "model", words)
    distance, _, vote, *_ = functions_in(cells)
    spoilt = []
    for function, bugs in ((distance, DISTANCE_BUGS), (vote, VOTE_BUGS)):
        right, listings = [line for line in function.splitlines() if '"""' not in line], every_bug(function, bugs)
        assert len(listings) >= 4
        for lines, answers in listings:
            changed = [(at, old) for at, (old, new) in enumerate(zip(right, lines, strict=True), 1) if old != new]
            assert changed == answers and len(changed) == 1
            spoilt.append("\n".join(lines))
    unspoilt, *results = passes(script(cells), ["", *spoilt], ".")
    assert unspoilt
    assert [code for code, passed in zip(spoilt, results, strict=True) if passed] == []
