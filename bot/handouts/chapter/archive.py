"""The chapter as a zip. Run as a program, it reads its pickled arguments, and writes the pickled result or problem."""

import io
import pickle
import stat
import sys
import time
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bot.handouts.chapter.folder import make_chapter
from bot.wording.errors import Problem
from knn_core import KnnError

_MODE = stat.S_IFREG | 0o644  # zipfile's own would keep the files from other accounts, such as a web server's


def zip_of(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for path, file in files.items():
            entry = ZipInfo(path, time.localtime()[:6])
            entry.external_attr = _MODE << 16
            archive.writestr(entry, file, ZIP_DEFLATED)
    return content.getvalue()


def _answer() -> None:
    outcome: tuple[bytes, list[str]] | Problem | KnnError
    try:
        chapter = make_chapter(*pickle.load(sys.stdin.buffer))
        outcome = zip_of(chapter.files), chapter.columns
    except (Problem, KnnError) as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _answer()
