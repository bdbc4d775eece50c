"""Comparing words as people type them."""

import unicodedata
from collections.abc import Sequence


def fold(text: str) -> str:
    """Text without case, accents, spaces or punctuation.

    >>> fold(" Loyauté "), fold("Sepal.Length")
    ('loyaute', 'sepallength')
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def position_of(name: str, names: Sequence[str]) -> int | None:
    """Where a name stands in a list: as written or, failing that, folded, if only one matches."""
    if name in names:
        return names.index(name)
    alike = [place for place, other in enumerate(names) if fold(other) == fold(name) != ""]
    return alike[0] if len(alike) == 1 else None
