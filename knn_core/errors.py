"""What can be wrong with the input. Each error carries its facts, so that a caller can word it in any language."""

from typing import Any, ClassVar


class KnnError(ValueError):
    """Bad input. The facts are in `facts`, and are attributes too: `error.line`, `error.column`, `error.limit`."""

    template: ClassVar[str]

    def __init__(self, **facts: Any) -> None:
        super().__init__()
        self.facts = facts
        vars(self).update(facts)

    def __str__(self) -> str:
        return self.template.format(**self.facts)


# Settings and points


class BadK(KnnError):
    template = "k must be a whole number from 1 to {limit}, not {k!r}"


class BadOrder(KnnError):
    template = "p must be a number of at least 1, not {p!r}"


class BadDistance(KnnError):
    template = "a distance must be a function of two points that returns a finite number; got {value!r}"


class WrongCount(KnnError):
    template = "expected {expected} values, got {got}"


class NotANumber(KnnError):
    template = "{value!r} is not a finite number between -1e300 and 1e300"


class AmbiguousNumber(KnnError):
    template = "{value!r} may hold decimals or thousands: write {whole} or {decimal}"


class WrongType(KnnError):
    template = "expected {expected}, got {value!r}"


class EmptyTable(KnnError):
    template = "the table has no complete row"


class SingleRow(KnnError):
    template = "leave-one-out needs at least two rows"


# Files


class UnreadableFile(KnnError):
    template = "cannot read {path}"


class NotText(KnnError):
    template = "this is neither a text table nor a workbook: save it as CSV"


class ArffFile(KnnError):
    template = "this is an ARFF file, Weka's format: save it as CSV"


class UnreadableWorkbook(KnnError):
    template = "the workbook is damaged, or protected by a password"


class WorkbookTooLarge(KnnError):
    template = "the workbook is larger than {limit} MB once unpacked"


class FileTooLarge(KnnError):
    template = "the file is larger than {limit} MB"


class TooManyRows(KnnError):
    template = "the table has more than {limit} rows"


class TooManyColumns(KnnError):
    template = "the table has more than {limit} columns"


class OpenQuote(KnnError):
    template = "line {line}: a quotation mark is never closed"


class ExtraCells(KnnError):
    template = "line {line} has {got} cells, but the table has {expected} columns"


class ExtraHeadings(KnnError):
    template = "line {line} has {headings} headings, but the rows have {cells} cells"


class UnclearHeader(KnnError):
    template = "line {line} may be the header or a row"


class BadCell(KnnError):
    template = "line {line}, column {column!r}: {value!r} is not a number"


class OtherWord(KnnError):
    template = "line {line}, column {column!r}: {value!r} is neither {zero!r} nor {one!r}"


class OtherUnit(KnnError):
    template = "line {line}, column {column!r}: {value!r} is not in the same unit as {example!r}"


class MixedDecimalMarks(KnnError):
    template = "line {line}, column {column!r}: {value!r} does not have the decimal mark of {example!r}"


class AmbiguousComma(KnnError):
    template = "line {line}, column {column!r}: the comma of {value!r} may mark decimals or thousands"


class AmbiguousPoint(KnnError):
    template = "line {line}, column {column!r}: the point of {value!r} may mark decimals or thousands"


# Columns


class UnknownColumn(KnnError):
    template = "no column {column!r} among {columns}"


class ColumnUsedTwice(KnnError):
    template = "column {column!r} is asked for twice"


class EmptyColumn(KnnError):
    template = "column {column!r} has no values"


class UncomputedColumn(KnnError):
    template = "the formulas of column {column!r} have no saved value: open the workbook in a spreadsheet, and save it"


class QuantityAsLabel(KnnError):
    template = "column {column!r} holds quantities ({count} different numbers), not classes"


class WhichLabel(KnnError):
    template = "say which column is the label, among {columns}"


class NoLabel(KnnError):
    template = "no column seems to hold classes; say which is the label, among {columns}"


class NoMeasures(KnnError):
    template = "no column holds numbers to measure"


class OneColumn(KnnError):
    template = "only one column was found; columns are separated by commas, semicolons, tabs or spaces"
