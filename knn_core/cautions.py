"""What a reader of the results should know about a table, because it changes the answers."""

from typing import Any, NamedTuple


class Caution(NamedTuple):
    """Like an error, a caution carries facts, so that a caller can word it in any language.

    | kind               | facts                                                                             |
    | `rows_left_out`    | `reason` (`no_measure`, `no_label` or `not_data`), `lines`, `columns` (with gaps) |
    | `column_left_out`  | `reason` (`identifier`, `copy_of_label`, `mostly_empty` or `mixed`), `column`     |
    | `classes_merged`   | `label`, `spellings` (the others)                                                 |
    | `words_as_numbers` | `column`, `zero`, `one`                                                           |
    | `unequal_ranges`   | `column`, which decides; `span`, its range; `other`, the narrowest; `other_span`  |
    """

    kind: str
    facts: dict[str, Any]  # text, numbers and lists of them, which JSON keeps as they are
