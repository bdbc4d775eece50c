"""Uploads whose columns can still be chosen in a menu. The file stays at Discord, which is asked for it again."""

import secrets
from dataclasses import dataclass, field

import discord

from bot.wording.errors import Refusal

_KEPT = 200  # a few hundred bytes each


@dataclass
class Draft:
    server: int
    name: str
    file: discord.Attachment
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


class Drafts:
    """One for each table of a server, so that the menus of an earlier upload cannot undo a later one."""

    def __init__(self) -> None:
        self._drafts: dict[tuple[int, str], Draft] = {}  # oldest first

    def add(self, draft: Draft) -> None:
        self.drop(draft.server, draft.name)
        self._drafts = dict([*self._drafts.items(), ((draft.server, draft.name), draft)][-_KEPT:])

    def find(self, server: int, token: str) -> Draft:
        for draft in self._drafts.values():
            if (draft.server, draft.token) == (server, token):
                return draft
        raise Refusal("draft_gone")

    def drop(self, server: int, name: str | None = None) -> None:
        """Forget the draft of one table, or all those of a server."""
        self._drafts = {key: draft for key, draft in self._drafts.items() if key != (server, name or draft.name)}
