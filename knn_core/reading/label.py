"""Which column holds the classes. One clear candidate is taken, and close rivals are a question."""

from collections.abc import Sequence

from knn_core.errors import NoLabel, WhichLabel
from knn_core.reading.column import Column
from knn_core.reading.headings import hints_class, hints_code, says_class, says_name
from knn_core.reading.sheet import Sheet

_FEW = 10  # the most codes that a column of classes has; also the rows of a table too short for classes to repeat
_LARGEST_CODE = 999  # above, whole numbers are years or amounts
_FEWER_THAN_SCORES = 3  # so few values are classes, whatever they are
_SHORT_SCALE = 5  # 1, 2… up to here may be classes; further, they are likelier scores
_HIGHEST_MARK = 20  # French marks are out of 20
_MARK_STEP = 0.25  # and go by quarters of a point at the finest


def choose_label(sheet: Sheet, measures: Sequence[Column] = ()) -> Column:
    found = rivals(sheet, measures)
    if not found:
        sheet.check_computed()
        raise NoLabel(columns=sheet.names)
    if len(found) > 1:
        raise WhichLabel(columns=[column.name for column in found])
    return found[0]


def rivals(sheet: Sheet, measures: Sequence[Column] = ()) -> list[Column]:
    """The likeliest labels, in the file's order."""
    columns = [column for column in sheet.columns if column not in measures and any(column.cells)]
    headed = [column for column in columns if says_class(column.heading)]
    if sure := [column for column in headed if column.repeats and column.distinct > 1]:
        return sure
    filled = [column for column in columns if column.is_text or column.is_mostly_numbers]
    if not filled:
        return headed
    found = _candidates(filled, sheet.has_header)
    # A short table has too few rows for its classes to repeat, so its heading still counts.
    found += [column for column in headed if 1 < column.distinct <= _FEW]
    found = [column for column in columns if column in found]
    if not sheet.has_header and _is_class_last(found, filled):
        return [filled[-1]]
    return found or [column for column in headed if 0 < column.distinct < len(column.cells)] or _last_resort(filled)


def holds_words(column: Column) -> bool:
    """Whether it holds words that come back as classes do, and not as a few first names do."""
    if not column.is_text or column.distinct < 2:
        return False
    rows, distinct = len(column.cells), column.distinct
    if says_name(column.heading):
        return distinct * distinct <= rows
    return 3 * distinct <= 2 * rows or distinct < rows <= _FEW


def holds_codes(column: Column) -> bool:
    """Whether it holds a few small whole numbers, which come back."""
    if not column.is_whole or abs(column.present).max() > _LARGEST_CODE:
        return False
    return 2 <= len(column.levels) <= min(_FEW, len(column.cells) / 2)


def holds_quantities(column: Column) -> bool:
    """Whether it holds amounts, such as rents, on which a vote makes no sense. Marks and codes are classes."""
    if column.distinct <= _FEWER_THAN_SCORES or not (column.is_numeric or column.is_dressed):
        return False
    if column.repeats and column.distinct <= _FEW:
        return False
    return not (_holds_marks(column) or _holds_many_codes(column))


def _holds_marks(column: Column) -> bool:
    levels = column.levels
    return column.is_numeric and bool(abs(levels).max() <= _HIGHEST_MARK and (levels % _MARK_STEP == 0).all())


def _holds_many_codes(column: Column) -> bool:
    """Whether its whole numbers count the classes (1 to 26), or come back on many rows each, as postcodes do."""
    if not column.is_whole or not column.repeats:
        return False
    return _numbers_classes(column) or column.distinct**2 <= len(column.cells)


def copies(column: Column, label: Column) -> bool:
    """Whether a column is the label again, as codes. Two wheels for each bicycle and four for each car are not."""
    if not column.is_whole or len(column.levels) != label.distinct or label.distinct < 2 or not label.repeats:
        return False
    if not (_numbers_classes(column) or hints_code(column.heading)):
        return False
    rows = zip(column.numbers.values.tolist(), label.classes, column.is_number.tolist(), strict=True)
    return len({(code, name) for code, name, is_number in rows if is_number and name}) == label.distinct


def _candidates(columns: list[Column], has_header: bool) -> list[Column]:
    """Words outrank codes, which are usually scores, except 0 and 1 and codes whose heading hints at classes."""
    last = columns[-1]
    words = [column for column in columns if holds_words(column)]
    if not words and _is_short_list_of_words(last):
        words = [last]
    codes = [column for column in columns if holds_codes(column) and not any(copies(column, each) for each in words)]
    strong = [column for column in codes if column.levels.tolist() == [0, 1] or hints_class(column.heading)]
    if words:
        return words + (codes if not has_header and codes == [last] else strong)
    unlike_scores = strong + [column for column in codes if _is_unlike_scores(column)]
    at_an_end = [column for column in codes if column in (columns[0], last)]
    if unlike_scores:
        return unlike_scores + at_an_end
    if len(codes) > 1:
        return codes
    return [column for column in at_an_end if len(column.levels) ** 2 <= len(column.cells)]


def _numbers_classes(column: Column) -> bool:
    """Whether its values are 0, 1, 2… or 1, 2, 3…, with no gap."""
    levels = column.levels
    return bool(levels[0] in (0, 1) and levels[-1] - levels[0] == len(levels) - 1)


def _is_unlike_scores(column: Column) -> bool:
    count = len(column.levels)
    return count <= _FEWER_THAN_SCORES or (count <= _SHORT_SCALE and _numbers_classes(column))


def _is_short_list_of_words(column: Column) -> bool:
    return len(column.cells) <= _FEW and column.is_text and column.distinct > 1 and not says_name(column.heading)


def _is_class_last(found: list[Column], columns: list[Column]) -> bool:
    """Whether a file without a header follows the custom, and no word or likelier first column speaks against it."""
    first, last = columns[0], columns[-1]
    if last not in found:
        return False
    if last.is_text:
        return holds_words(last)
    return not any(column.is_text for column in found) and not (first in found and first.distinct < last.distinct)


def _last_resort(columns: list[Column]) -> list[Column]:
    """The label of a table that has a single class, or a handful of rows."""
    last, texts = columns[-1], [column for column in columns if column.is_text]
    if (last.is_text or len(texts) == 1) and texts[-1].distinct == 1:
        return texts[-1:]
    has_a_repeat = last.is_whole and len(last.levels) < len(last.cells)
    return [last] if has_a_repeat and len(last.levels) <= _FEWER_THAN_SCORES and _numbers_classes(last) else []
