"""The k nearest neighbours, with ties settled as on paper. Start reading at `classifier.py`."""

from knn_core.classifier import Classifier, Verdict
from knn_core.distances import chebyshev, euclidean, manhattan, minkowski
from knn_core.errors import KnnError
from knn_core.evaluation import Score, leave_one_out, score_on
from knn_core.neighbours import Neighbour
from knn_core.reading.tables import read_table
from knn_core.table import Table
from knn_core.voting import HESITATIONS, Vote, vote

__all__ = [
    "HESITATIONS",
    "Classifier",
    "KnnError",
    "Neighbour",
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
