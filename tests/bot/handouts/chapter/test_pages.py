"""What the pupils' half keeps back, the test's marks, and the size of each document."""

import re
import subprocess
from pathlib import PurePosixPath

import pytest

from bot.handouts.chapter.folder import make_chapter
from tests.bot.handouts.chapter.chapters import (
    COUNT,
    MARKUP_CLASSES,
    MARKUP_MEASURES,
    SEED,
    chapter_of,
    further_run,
    read,
    sheets_of,
    squeezed,
    words_by_page,
)
from tests.bot.pictures.reading import needs_poppler

pytestmark = needs_poppler
MARGIN = 28  # points: the centimetre that a printer may not reach


def all_of(path, content):
    """A file's bytes, with the text and the metadata of a PDF."""
    parts = [path, content.decode(errors="replace")]
    if path.endswith(".pdf"):
        for options in ([], ["-meta"]):
            info = subprocess.run(["pdfinfo", *options, "-"], input=content, capture_output=True, check=True)
            parts.append(info.stdout.decode())
        parts += read(content)
    return squeezed(" ".join(parts))


def test_the_pupils_half_holds_no_seed_no_key_no_test_and_no_model(chapter):
    model = chapter.file("model").decode()
    neighbours = next(each for each in model.split("\ndef ") if ".remove(" in each).split("\n\n")[0]
    secrets = {
        "seed": SEED,
        "model": neighbours[neighbours.index("    for _") :],
        "key": re.search(r"★ ?\(.{60}", chapter.text("worksheets_key"))[0],
        "test": re.search(r"★ ?\?.{150}", chapter.text("exam"))[0],
        "test's key": re.search(r"★ ?\(.{60}", chapter.text("exam_key"))[0],
    }
    teachers, pupils = chapter.under("teacher"), chapter.under("pupils")
    assert {*teachers, *pupils} == {*chapter.files}
    for path, content in pupils.items():
        text = all_of(path, content).replace("\\n", "").replace('","', "")  # a notebook cuts its code into strings
        assert [name for name, secret in secrets.items() if squeezed(secret) in text] == [], path
    shared = {PurePosixPath(path).name for path, content in pupils.items() if content in teachers.values()}
    assert shared == {"hat_check.py", "table.csv"}
    kept = "".join(all_of(*each) for each in teachers.items())
    assert all(squeezed(secret) in kept for secret in secrets.values())


def test_of_the_pupils_files_only_the_worksheets_depend_on_the_seed():
    chapter = chapter_of("hat")
    other = make_chapter(chapter.method, COUNT, "another", chapter.words).files
    changed = [path for path, content in chapter.under("pupils").items() if other[path] != content]
    assert changed == [chapter.paths["worksheets"]]
    assert other[chapter.paths["exam"]] != chapter.file("exam")


def test_the_further_sheet_holds_none_of_its_answers(chapter):
    sheet = chapter.text("further")
    assert not any(squeezed(label) in squeezed(sheet) for label in chapter.labels if label not in MARKUP_MEASURES[0])
    results = re.findall(r"(?m)-> (\d+)(?:\.0)?$", further_run(chapter)[0])
    assert len(results) >= 12
    # One estimate is also a salary of the table, and a score may happen to be a value or a k.
    given = {*re.findall(r"\d+", " ".join(re.findall(r"(?: \d+){2,}", sheet))), str(len(chapter.rows))}
    assert not {*results} & {*re.findall(r"\d+", sheet)} - given
    assert not re.search(r"[A-H], [A-H], [A-H]", sheet)
    assert not re.search(r"Score \d+ \d+", sheet)


@pytest.mark.parametrize("made", [("hat",), ("iris",), ("hostile",), ("hat", 1)], ids=str)
def test_each_paper_is_two_pages_whose_points_add_up_to_20(made):
    pages = chapter_of(*made).pages("exam")
    assert len(pages) == 2 * COUNT
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert re.search(r"/ ?20\b", front)
        exercises = []
        for of_question, of_exercise in re.findall(r"\((\d+) points?\)|(\d+) points (?=[A-Z]|a\))", f"{front} {back}"):
            if of_exercise:
                exercises.append((int(of_exercise), []))
            else:
                exercises[-1][1].append(int(of_question))
        assert len(exercises) == 3 and sum(total for total, _ in exercises) == 20
        assert all(total == sum(marks) for total, marks in exercises)


def test_the_papers_differ_from_each_other_and_from_the_worksheets(chapter):
    sheets = sheets_of(chapter, "exam") + sheets_of(chapter, "worksheets")
    assert len({str((sheet.point, sorted(sheet.rows))) for sheet in sheets}) == 2 * COUNT
    assert len({len(sheet.rows) for sheet in sheets}) == 1
    assert len({page[page.index("def ") :] for page in chapter.pages("exam")[1::2]}) == COUNT


def test_page_counts(chapter):
    expected = {"course": 2, "statement": 1, "further": 1, "worksheets": COUNT}
    assert {part: len(chapter.pages(part)) for part in expected} == expected


@pytest.mark.parametrize("part", ["course", "statement", "further", "guide", "exam", "exam_key"])
def test_nothing_lies_outside_the_margins(chapter, part):
    for page in words_by_page(chapter.file(part)):
        assert page
        assert [w for w in page if min(w.left, w.top, 595.3 - w.right) < MARGIN or w.bottom > 841.9 - MARGIN / 2] == []


def test_markup_in_a_table_is_printed_as_it_is():
    chapter = chapter_of("hostile")
    for part, names in {
        "course": MARKUP_CLASSES + MARKUP_MEASURES,
        "guide": MARKUP_MEASURES,
        "further": MARKUP_MEASURES,
    }.items():
        assert [name for name in names if squeezed(name) not in squeezed(chapter.text(part))] == [], part
