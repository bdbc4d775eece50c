"""What changes the answers, in words: in full above a result, or in one line under a verdict on Discord."""

from collections.abc import Iterable, Sequence

from bot.presenting.naming import measure_name
from bot.tables.dataset import Dataset
from bot.wording.words import Words, shown
from knn_core.cautions import Caution

SIGN = "⚠"
_LINES_LISTED = 12
_OF_A_KIND = 5  # cautions of one kind that are spelt out; the rest are counted
_SPAN_DIGITS = 3


def cautions_of(dataset: Dataset, scale: bool) -> list[Caution]:
    """The one that matters most comes first. Scaling is its remedy."""
    ranges = [] if scale or dataset.unequal_ranges is None else [dataset.unequal_ranges]
    return [*ranges, *dataset.table.cautions]


def ranges_sentence(caution: Caution, dataset: Dataset, words: Words) -> str:
    """Which measure outweighs which, without the remedy."""
    names = {key: measure_name(dataset, caution.facts[key], words) for key in ("column", "other")}
    spans = {key: words.number(caution.facts[key], _SPAN_DIGITS) for key in ("span", "other_span")}
    return words("caution.unequal_ranges", **names, **spans)


def sentence(caution: Caution, dataset: Dataset, words: Words) -> str:
    kind, facts = caution
    match kind:
        case "unequal_ranges":
            return f"{ranges_sentence(caution, dataset, words)} {words('caution.scale')}"
        case "rows_left_out":
            lines = facts["lines"]
            why = words(f"caution.rows.{facts['reason']}", columns=words.list(facts["columns"], _OF_A_KIND))
            return words("caution.rows_left_out", count=len(lines), lines=words.list(lines, _LINES_LISTED), why=why)
        case "column_left_out":
            return words(f"caution.column.{facts['reason']}", column=shown(facts["column"]))
        case "hidden_columns":
            letters = facts["letters"]
            return words("caution.hidden_columns", count=len(letters), letters=words.list(letters, _LINES_LISTED))
        case "classes_merged":
            spellings = words.list(facts["spellings"], _OF_A_KIND)
            return words("caution.classes_merged", label=shown(facts["label"]), spellings=spellings)
        case _:
            return words(f"caution.{kind}", **{name: shown(fact) for name, fact in facts.items()})


def _by_kind(cautions: Iterable[Caution]) -> dict[str, list[Caution]]:
    kinds: dict[str, list[Caution]] = {}
    for caution in cautions:
        kinds.setdefault(caution.kind, []).append(caution)
    return kinds


def in_full(cautions: Sequence[Caution], dataset: Dataset, words: Words, file: str = "") -> list[str]:
    """`file` names the second file that they are about, if they are not about the dataset's own table."""
    lines = []
    for alike in _by_kind(cautions).values():
        lines += [sentence(caution, dataset, words) for caution in alike[:_OF_A_KIND]]
        if len(alike) > _OF_A_KIND:
            lines[-1] += " " + words("caution.more", count=len(alike) - _OF_A_KIND)
    return [f"{SIGN} {words('pair', name=shown(file), value=line) if file else line}" for line in lines]


def in_one_line(cautions: Sequence[Caution], dataset: Dataset, words: Words) -> list[str]:
    """One line, or none for a clean table."""
    parts = []
    for kind, alike in _by_kind(cautions).items():
        if kind == "rows_left_out":
            parts.append(words("caution.brief.rows_left_out", count=sum(len(each.facts["lines"]) for each in alike)))
        elif kind == "hidden_columns":
            parts.append(words("caution.brief.hidden_columns", count=len(alike[0].facts["letters"])))
        else:
            names = [each.facts.get("label") or measure_name(dataset, each.facts["column"], words) for each in alike]
            parts.append(words(f"caution.brief.{kind}", names=words.list(names, most=2)))
    return [f"{SIGN} {' · '.join(parts)}"] if parts else []
