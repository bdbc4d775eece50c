"""The algorithm as the docs state it, in exact fractions, with no thought for speed."""

import math
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import combinations


def exact(point):
    return [Fraction(str(value)) for value in point]


def sizes(rows, point, p, scale=False):
    """Each row's distance, to the power p."""
    rows, point = [exact(row) for row in rows], exact(point)
    spans = [max(column) - min(column) if scale else 1 for column in zip(*rows, strict=True)]
    gaps = [[abs(a - b) / span if span else 0 for a, b, span in zip(row, point, spans, strict=True)] for row in rows]
    return [max(each) if p == math.inf else sum(gap**p for gap in each) for each in gaps]


def distance(rows, point, row, p, scale=False):
    size = sizes(rows, point, p, scale)[row]
    root = Decimal(1) if p == math.inf else 1 / Decimal(p)
    return float((Decimal(size.numerator) / size.denominator) ** root)


def seats(rows, point, k, p, scale=False):
    """The rows (from 0) that are nearer than the k-th, that have a seat, and that are tied out."""
    size = sizes(rows, point, p, scale)
    order = sorted(range(len(rows)), key=size.__getitem__)
    last = size[order[k - 1]]
    return [row for row in order if size[row] < last], order[:k], [row for row in order[k:] if size[row] == last]


def ranking(labels):
    return Counter(labels).most_common()


def contenders(labels, nearer, seated, tied_out):
    """By trying every choice among the tied rows."""
    found = set()
    for choice in combinations(seated[len(nearer) :] + tied_out, len(seated) - len(nearer)):
        votes = ranking([labels[row] for row in (*nearer, *choice)])
        found |= {label for label, count in votes if count == votes[0][1]}
    return sorted(found - {ranking([labels[row] for row in seated])[0][0]})
