"""The k nearest neighbours, with ties settled as on paper. Start reading at `knn.py`."""

from knn_core.classifier import Classifier, Neighbour, Outcome, Verdict
from knn_core.errors import KnnError
from knn_core.evaluation import Score, leave_one_out, score_on
from knn_core.knn import HESITATIONS, Vote, chebyshev, euclidean, manhattan, vote
from knn_core.orders import minkowski
from knn_core.reading.tables import read_table
from knn_core.table import Table

__all__ = [
    "HESITATIONS",
    "Classifier",
    "KnnError",
    "Neighbour",
    "Outcome",
    "Score",
    "Table",
    "Verdict",
    "Vote",
    "chebyshev",
    "euclidean",
    "leave_one_out",
    "manhattan",
    "minkowski",
    "read_table",
    "score_on",
    "vote",
]
