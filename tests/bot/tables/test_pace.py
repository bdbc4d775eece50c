import numpy as np
import pytest

from bot.tables import pace


class Clockwork:
    """A classifier whose time is known: some to get ready, then so much a point."""

    def __init__(self, ready, each):
        self.ready, self.each, self.now = ready, each, 0

    def predict(self, points):
        self.now += self.ready + self.each * len(points)


@pytest.mark.parametrize(("ready", "each", "fits"), [(0, 0.001, True), (0.2, 0.001, True), (0.01, 0.004, False)])
def test_a_sample_soon_tells_whether_the_work_fits(monkeypatch, ready, each, fits):
    classifier = Clockwork(ready, each)
    monkeypatch.setattr(pace, "perf_counter", lambda: classifier.now)
    assert (pace.seconds_to_classify(classifier, np.zeros((10_000, 2)), allowed=30) <= 30) == fits
    assert classifier.now < 2
