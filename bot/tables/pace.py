"""How long some work would take on this computer. It depends on too much to be worked out, so a sample is timed."""

from time import perf_counter

import numpy as np

from knn_core import Classifier
from knn_core.table import Array

_FIRST_SAMPLE = 8  # points; with fewer, getting ready hides the work
_GROWTH = 4
_SAMPLE_SHARE = 1 / 3  # of the time allowed, that a sample may take...
_SAMPLE_SECONDS = 0.4  # ...and never more than this, so that a refusal comes at once


def seconds_to_classify(classifier: Classifier, points: Array, allowed: float) -> float:
    """An estimate from ever larger samples. It stops once the work plainly fits in `allowed`, or plainly does not."""
    size = _FIRST_SAMPLE
    while True:
        sample = points[np.random.default_rng(0).permutation(len(points))[:size]]
        start = perf_counter()
        classifier.predict(sample)
        took = perf_counter() - start
        estimate = took * len(points) / len(sample)
        if estimate <= allowed or size >= len(points) or took > min(_SAMPLE_SECONDS, allowed * _SAMPLE_SHARE):
            return estimate
        size *= _GROWTH
