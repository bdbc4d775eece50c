"""Which spellings in a column are one class, and which are no class at all."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Hashable

from knn_core.text import fold

NO_LABEL = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "?"})
SODIUM = "Na"  # no program writes a gap this way
_NO = frozenset({"non", "no", "n", "false", "faux"})
_YES = frozenset({"oui", "yes", "o", "y", "true", "vrai"})
_LEVELS = frozenset({"eca", "ea", "pa", "acquis", "encours", "encoursdacquisition"})  # the company of “non acquis”
_ABBREVIATION = re.compile("[A-Z]{1,3}[+-]?")
_GENOTYPE = re.compile(r"(?:([a-z])\1)+")
_SILENT_END = re.compile(r"(?<=\d)[.,]0+$|(?<=\w)\.$")


def tidy(cell: str) -> str:
    return " ".join(cell.split())


def class_key(cell: str, keep_case: bool = False) -> str:
    """What two spellings of one class have in common.

    >>> class_key("Not  Fire"), class_key("1.0"), class_key("Aa.", keep_case=True)
    ('notfire', '1', 'Aa')
    """
    key = _SILENT_END.sub("", "".join(unicodedata.normalize("NFKC", cell).split()))
    return key if keep_case else key.casefold()


def case_matters(spellings: Collection[str]) -> bool:
    """Whether capitals are what tells these classes apart, as in genetics: AA, Aa and aa, or R and r."""
    if all(_GENOTYPE.fullmatch(class_key(cell)) for cell in spellings):
        return True
    return all(len(cell) == 1 for cell in spellings) and len(set(map(class_key, spellings))) == 1 < len(spellings)


def commonest_spellings(counts: Counter[str], key: Callable[[str], Hashable]) -> dict[str, str]:
    """For each spelling, from the commonest down, the commonest of those with its key. A draw goes to the first met.

    >>> commonest_spellings(Counter(["Chat", "chat", "chien", "chat"]), str.lower)
    {'chat': 'chat', 'Chat': 'chat', 'chien': 'chien'}
    """
    commonest: dict[Hashable, str] = {}
    return {spelling: commonest.setdefault(key(spelling), spelling) for spelling, _ in counts.most_common()}


def classes_of(spellings: Counter[str]) -> dict[str, str | None]:
    """For each spelling, the commonest spelling of its class, or None for a missing label."""
    named = [cell for cell, _ in spellings.most_common() if cell.lower() not in NO_LABEL or cell == SODIUM]
    keep_case = case_matters(named)
    counts = Counter({cell: spellings[cell] for cell in named})
    classes: dict[str, str | None] = dict.fromkeys(spellings)
    for cell, commonest in commonest_spellings(counts, lambda cell: class_key(cell, keep_case)).items():
        classes[cell] = tidy(commonest)
    others = [cell for cell in named if cell != SODIUM]
    if "NA" in spellings and others and _na_is_a_class(spellings, others):
        classes.update({cell: "NA" for cell in spellings if cell.lower() == "na"})
    return classes


def _na_is_a_class(spellings: Counter[str], others: list[str]) -> bool:
    """Whether NA is one abbreviation among others (non acquis, North America), and not R's mark of a gap."""
    folded = set(map(fold, others))
    if folded & _LEVELS or folded == {"a"}:
        return True
    abbreviated = all(map(_ABBREVIATION.fullmatch, others)) and any(len(word) > 1 for word in folded - _YES - _NO)
    return abbreviated and 2 * spellings["NA"] >= spellings[others[-1]]  # a gap is rarer than the rarest class


def zero_then_one(words: Collection[str]) -> tuple[str, str]:
    """Two words in the order of the numbers that they count as: no before yes, or else alphabetical.

    >>> zero_then_one(["yes", "no"]), zero_then_one(["male", "female"])
    (('no', 'yes'), ('female', 'male'))
    """
    zero, one = sorted(words, key=lambda word: (fold(word) not in _NO, fold(word) in _YES, fold(word), word))
    return zero, one
