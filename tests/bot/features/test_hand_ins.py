import io
import struct
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.checking.hand_ins import Limits, Place, files_attached, files_in
from bot.features.checking.pupils import by_pupil
from bot.wording.errors import Refusal, explain
from bot.wording.words import words_for
from knn_core.errors import FileTooLarge, UnreadableFile
from knn_core.reading.source import MAX_BYTES

ANSWERS = b"answers"
KIT = ["answers.csv", "table.csv", "points.csv", "programme.py", "program_guided.py", "hat_check.py", "board.html"]
SMALL = Limits(megabytes=1, files=20, depth=3)


def zipped(entries, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", packing) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


def altered(data, offset, form, value):
    """A zip with another value in the last entry of its directory."""
    data = bytearray(data)
    struct.pack_into(form, data, data.rindex(b"PK\x01\x02") + offset, value)
    return bytes(data)


def contents(files):
    return {file.path: file.content for file in files}


def pupils(files):
    places = {file.place: file.content == ANSWERS for file in files}
    return [(name, len(own)) for name, own in by_pupil(places)]


def filled(paths):
    """A CSV file holds answers, unless it is the kit's table or its points."""
    is_answers = {path: ".csv" in path and not path.endswith(("table.csv", "points.csv")) for path in paths}
    return {path: ANSWERS if is_answers[path] else b"" for path in paths}


# Unpacking


def test_zips_are_known_by_their_content_and_documents_stay_whole():
    documents = {
        "a.zip": zipped({"xl/workbook.xml": ""}),
        "b.docx": zipped({"[Content_Types].xml": ""}),
        "c.odt": zipped({"mimetype": ""}),
        "damaged.xlsx": zipped({"xl/workbook.xml": ""})[:-30],
    }
    data = zipped({"Ann/kit.bin": zipped({"kit/answers.csv": ANSWERS}), **documents})
    assert contents(files_attached("copies", data)) == {
        "copies/Ann/kit.bin/kit/answers.csv": ANSWERS,
        **{f"copies/{name}": content for name, content in documents.items()},
    }


def test_junk_is_skipped_but_its_pupil_is_not():
    junk = ["__MACOSX/Ann/._a.csv", "Ann/.git/x", "Ann/venv/x.py", "Ann/~$a.xlsx", "Bob/Thumbs.db", "Cid/"]
    data = zipped({"Ann/a.csv": ANSWERS, "Dot.zip": zipped({}), **dict.fromkeys(junk, b"")})
    expected = {"c/Ann/a.csv": ANSWERS, "c/Bob": None, "c/Cid": None, "c/Dot.zip": None}
    assert contents(files_attached("c", data)) == expected


@pytest.mark.parametrize(
    "raw", ["Élève È".encode(), unicodedata.normalize("NFD", "Élève È").encode(), b"\x90l\x8ave \xd4"]
)
def test_names_from_macos_and_windows_are_read_right(raw):
    stand_in = "#" * len(raw)
    data = zipped({f"{stand_in}\\a.csv": ANSWERS}).replace(stand_in.encode(), raw)
    assert contents(files_attached("c", data)) == {"c/Élève È/a.csv": ANSWERS}


def test_a_name_that_climbs_out_stays_inside_and_nothing_is_written(tmp_path):
    data = zipped({"../../a.csv": ANSWERS, "/a.csv": ANSWERS})
    first, second = files_attached("c", data)
    assert first.path == second.path == "c/a.csv" and first.place != second.place
    assert not list(tmp_path.iterdir())


def test_wildcards_are_expanded_and_a_missing_file_says_so(write):
    for name in ("a.csv", "b.csv", "[c].txt"):
        write(name, "x")
    found = contents(files_in([Path("*.csv"), Path("[c].txt"), Path("*.ods"), Path("gone.csv")]))
    assert list(found) == ["a.csv", "b.csv", "[c].txt", "*.ods", "gone.csv"]
    assert [type(content) for content in found.values()] == [bytes] * 3 + [UnreadableFile] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_link_to_its_own_folder_is_read_once(write):
    (write("c/a.csv", "x").parent / "again").symlink_to(".")
    assert contents(files_in([Path("c")])) == {"c/a.csv": b"x"}


def test_a_large_file_costs_the_others_nothing():
    found = contents(files_attached("c", zipped({"film": bytes(MAX_BYTES + 1), "a.csv": ANSWERS}), SMALL))
    assert isinstance(found["c/film"], FileTooLarge) and found["c/a.csv"] == ANSWERS


HEAVY = zipped({"a": bytes(600_000), "b": bytes(600_000)})
CROWDED = zipped({str(number): b"" for number in range(21)})
ONE = zipped({"answers.csv": ANSWERS * 1000})
FAULTS = {
    "too_large": HEAVY,
    "too_many_files": CROWDED,
    "too_deep": zipped({"a.zip": zipped({"b.zip": ONE})}),
    "password": altered(ONE, 8, "<H", 1),
    "packing": zipped({"answers.csv": ANSWERS}, zipfile.ZIP_BZIP2),
    "damaged": ONE[:-30],
    "damaged by a false size": altered(ONE, 24, "<I", 10),
    "damaged by overlapping": altered(ONE, 20, "<I", 10**6),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_one_pupils_bad_zip_is_that_pupils_alone(fault):
    data = zipped({"Ann.zip": FAULTS[fault], "Bob.zip": ONE}, zipfile.ZIP_STORED)
    ann, bob = files_attached("c", data, SMALL)
    assert ann.content.key == f"hand_in_{fault.split()[0]}" and explain(ann.content, words_for("fr"))
    assert bob.content == ANSWERS * 1000 and pupils([ann, bob]) == [("Ann", 1), ("Bob", 1)]


def test_many_small_zips_cannot_use_up_the_next_pupils_share():
    greedy = zipped({f"{power}.zip": zipped({"a": bytes(2**power)}) for power in range(19, 12, -1)})
    *_, bob = files_attached("c", zipped({"Ann.zip": greedy, "Bob.zip": zipped({"a": bytes(200_000)})}), Limits(1))
    assert bob.content == bytes(200_000)


@pytest.mark.parametrize("data", [HEAVY, CROWDED], ids=["size", "files"])
def test_a_hand_in_past_a_limit_is_refused_before_its_first_file(data):
    Path("c.zip").write_bytes(data)
    zipfile.ZipFile(io.BytesIO(data)).extractall("c")
    for name in ("c.zip", "c"):
        with pytest.raises(Refusal):
            next(files_in([Path(name)], SMALL))


def test_entries_are_counted_before_zipfile_lists_them(monkeypatch):
    monkeypatch.setattr(zipfile, "ZipFile", None)
    says_one = CROWDED[:-14] + struct.pack("<HH", 1, 1) + CROWDED[-10:]
    with pytest.raises(Refusal, match="too_many_files"):
        next(files_attached("c", says_one, SMALL))


# Whose file is whose

CLASSES = {
    "moodle": (
        [
            "Élève 10_1_assignsubmission_file/a.csv",
            "Élève 10_1_assignsubmission_onlinetext/onlinetext.html",
            "Élève 2_2_assignsubmission_file_/kit/answers.csv",
            "Fay_3_assignsubmission_file_x.csv",
            "more/Fay_4_assignsubmission_file_x.csv",
            "Zoe/answers.csv",
            "Zoe/knn.py",
        ],
        [("Élève 2", 1), ("Élève 10", 2), ("Fay (3)", 1), ("Fay (4)", 1), ("Zoe", 2)],
    ),
    "loose": (
        ["ann.csv", "ann.py", "DUPONT Alice_answers.csv", "answers - Alice.csv", "j.kitt.csv.txt", "bob.py"],
        [("Alice", 1), ("ann", 2), ("bob", 1), ("DUPONT Alice", 1), ("j.kitt", 1)],
    ),
    "unnamed": (
        ["answers.csv", "answers (1).csv", "réponses.csv", "000.csv", "000.py"],
        [("000.csv", 2), ("answers (1).csv", 1), ("answers.csv", 1), ("réponses.csv", 1)],
    ),
    "wrapped": (
        ["x/y/Léa/kit/answers.csv", "x/y/Léa/try.csv", "x/y/Lea/program.py", "x/y/Max/"],
        [("Lea", 1), ("Léa", 2), ("Max", 1)],
    ),
    "tries": (
        ["Ann/answers.csv", "Ann/answers (1).csv", "Ann/answers (2).csv", "Bob/answers.csv"],
        [("Ann", 3), ("Bob", 1)],
    ),
    "groups": (
        ["A/ann.csv", "A/bob.csv", "A/cid.csv", "B/x/ann/answers.csv", "B/x/dot.csv", "B/x/eve.csv", "B/x/fay.py"],
        [("ann (A)", 1), ("ann (x)", 1), ("bob", 1), ("cid", 1), ("dot", 1), ("eve", 1), ("fay", 1)],
    ),
    "downloaded kits": (["kit/answers.csv", "kit (1)/answers.csv"], [("kit", 1), ("kit (1)", 1)]),
    "one kit": ([f"kit/{name}" for name in [*KIT, "draft.py"]], [("copies", 8)]),
}


@pytest.mark.parametrize("kind", CLASSES)
def test_a_zip_its_folder_and_the_folders_children_give_the_same_pupils(kind):
    paths, expected = CLASSES[kind]
    Path("copies.zip").write_bytes(data := zipped(filled([*paths, "__MACOSX/x"])))
    zipfile.ZipFile(io.BytesIO(data)).extractall("copies")
    for hand_in in ("copies.zip", "copies", "copies/*", Path("copies").absolute()):
        assert sorted(pupils(files_in([Path(hand_in)]))) == sorted(expected)


def test_pupils_come_in_a_natural_order():
    paths, expected = CLASSES["moodle"]
    assert pupils(files_attached("c", zipped(filled(paths[::-1])))) == expected


@pytest.mark.parametrize(("path", "name"), [("Ann/answers.csv", "Ann"), ("answers.csv",) * 2, ("Ann/bob.csv", "bob")])
def test_one_file_is_named_by_its_stem_or_else_its_folder(write, path, name):
    write(path, "answers")
    assert pupils(files_in([Path(path)])) == [(name, 1)]


NAMES = st.sampled_from(["kit", "kit (1)", "Ann", "bob", "Cid", "0", "..", "Ann_1_assignsubmission_file"])
PLACES = st.builds(Place, st.lists(NAMES, max_size=3).map(tuple), NAMES | st.sampled_from(["", *KIT]))


@given(st.dictionaries(PLACES, st.booleans(), max_size=30))
def test_every_file_has_one_pupil_and_every_pupil_one_name(places):
    found = by_pupil(places)
    assert sorted(place for _, own in found for place in own) == sorted(places)
    assert len({name for name, _ in found if name}) == len(found)
