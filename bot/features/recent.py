"""Memory that cannot grow while the bot runs."""

from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Recent(dict[_Key, _Value]):
    """Keeps only the `most` entries that were set last.

    >>> letters = Recent(2)
    >>> for place, letter in enumerate("abac"):
    ...     letters[letter] = place
    >>> letters
    {'a': 2, 'c': 3}
    """

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def __setitem__(self, key: _Key, value: _Value) -> None:
        self.pop(key, None)  # so that it becomes the latest
        super().__setitem__(key, value)
        if len(self) > self._most:
            del self[next(iter(self))]
