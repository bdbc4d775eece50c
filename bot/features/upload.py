"""A teacher's upload, whose columns can still be chosen in menus. The file stays at Discord, and is fetched again."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.features.description import table_reply
from bot.features.recent import Recent
from bot.presenting.reply import Reply
from bot.settings.config import Config
from bot.tables.dataset import Dataset, dataset_of
from bot.tables.opening import subjects_table
from bot.tables.servers import MAX_ROWS
from bot.tables.subjects import BUILT_IN, measure_called, subject_of
from bot.wording.errors import Refusal, in_file
from bot.wording.words import Words
from knn_core.errors import WhichLabel
from knn_core.reading.choosing import label_options, measure_options
from knn_core.reading.sheet import read_sheet

MENU_SIZE = 25  # Discord's limit, so a wide table has several menus of measures
_KEPT = 200  # drafts, of a few hundred bytes each


class RemoteFile(Protocol):
    filename: str

    async def read(self) -> bytes: ...


@dataclass
class Draft:
    server: int
    name: str
    file: RemoteFile
    erasures: int  # the store's count when the upload began
    label: str | None  # as asked for; None leaves it to the reader
    features: list[str] | None
    was_saved: bool = False
    # What the menus show
    labels_offered: list[str] = field(default_factory=list)
    measures_offered: list[str] = field(default_factory=list)
    label_shown: str | None = None
    measures_shown: list[str] = field(default_factory=list)
    token: str = field(default_factory=lambda: secrets.token_hex(6))

    @property
    def measure_menus(self) -> list[list[str]]:
        offered = self.measures_offered
        return [offered[start : start + MENU_SIZE] for start in range(0, len(offered), MENU_SIZE)]

    def choose_label(self, place: int) -> None:
        self.label = self.labels_offered[place]
        self.features = [name for name in self.features or () if name != self.label] or None

    def choose_measures(self, menu: int, places: Sequence[int], config: Config) -> None:
        in_this_menu = self.measure_menus[menu]
        chosen = {*self.measures_shown} - {*in_this_menu} | {in_this_menu[place] for place in places}
        names = [name for name in self.measures_offered if name in chosen]
        # A menu has no order, but the Hat's traits and a flower's measures do.
        keys, by_key = subject_of(config, self.name).measures, {measure_called(name): name for name in names}
        self.features = [by_key[key] for key in keys] if len(names) == len(keys) and {*by_key} == {*keys} else names
        self.label = self.label_shown


class Drafts:
    """One for each table of a server, so that the menus of an earlier upload cannot undo a later one."""

    def __init__(self) -> None:
        self._drafts = Recent[tuple[int, str], Draft](_KEPT)

    def add(self, draft: Draft) -> None:
        self._drafts[draft.server, draft.name] = draft

    def find(self, server: int, token: str) -> Draft:
        for draft in self._drafts.values():
            if (draft.server, draft.token) == (server, token):
                return draft
        raise Refusal("draft_gone")

    def drop(self, server: int, name: str | None = None) -> None:
        """Forget the draft of one table, or all those of a server."""
        for key in [key for key, draft in self._drafts.items() if key == (server, name or draft.name)]:
            del self._drafts[key]


def read_draft(config: Config, draft: Draft, data: bytes) -> Dataset | Refusal:
    """The dataset, or the fault that another choice of columns might mend. It fills in what the menus show."""
    subject = subject_of(config, draft.name)
    with in_file(draft.file.filename):
        sheet = read_sheet(data, MAX_ROWS)
    outcome: Dataset | Refusal
    labels, draft.label_shown, draft.measures_shown = label_options(sheet), draft.label, draft.features or []
    try:
        with in_file(draft.file.filename):
            table = subjects_table(sheet, subject, draft.label, draft.features)
        outcome = dataset_of(config, draft.name, None, subject, table)
        draft.label_shown, draft.measures_shown = outcome.table.label, list(outcome.table.features)
    except Refusal as error:
        outcome = error
        if isinstance(error.__cause__, WhichLabel):
            labels = error.__cause__.facts["columns"]
    if draft.label_shown in sheet.names and draft.label_shown not in labels[:MENU_SIZE]:
        labels = [draft.label_shown, *labels]
    draft.labels_offered = list(labels[:MENU_SIZE])
    draft.measures_offered = [name for name in measure_options(sheet) if name != draft.label_shown]
    return outcome


def saved_reply(dataset: Dataset, replaced: bool, words: Words) -> Reply:
    notes = ["setup.replaced" if replaced else "setup.uploaded"]
    if dataset.name in BUILT_IN:
        notes.append("setup.replaces")
    notes += ["setup.visible", "setup.menus"]
    return table_reply(dataset, words, "\n".join(words(key, name=dataset.name) for key in notes))
