"""How a dataset is used: its k, its distance and its scaling."""

from dataclasses import dataclass
from functools import lru_cache

from bot.tables.dataset import Dataset
from knn_core import Classifier, minkowski
from knn_core.classifier import checked_k


@dataclass(frozen=True)
class Method:
    """A lesson with the k, the distance and the scaling chosen for it."""

    dataset: Dataset
    k: int
    p: float
    scale: bool

    def classifier(self) -> Classifier:
        return _classifier(self)


@lru_cache(2)  # a class asks the same thing many times over: the verdict, and its working
def _classifier(method: Method) -> Classifier:
    return Classifier(method.dataset.table, method.k, minkowski(method.p), method.scale)


def choose_method(
    dataset: Dataset, k: int | None = None, p: float | None = None, scale: bool = False, held_out: int = 0
) -> Method:
    """The dataset's own settings, except those given. `held_out` rows of the table cannot be neighbours."""
    rows = max(1, len(dataset.table) - held_out)
    p = dataset.subject.p if p is None else p
    return Method(dataset, min(dataset.subject.k, rows) if k is None else checked_k(k, rows), p, scale)
