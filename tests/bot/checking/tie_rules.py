"""Little k-NN programs as pupils write them, right and wrong. It runs in a kit's folder, and prints JSON.

It keeps to the standard library of Python 3.8.
"""

import contextlib
import csv
import io
import itertools
import json
import math
import os
import sys
from collections import Counter

sys.path.insert(0, ".")
import hat_check

K, P = int(sys.argv[1]), int(sys.argv[2])
with open("table.csv", encoding="utf-8") as file:
    TABLE = [([float(cell) for cell in row[:-1]], row[-1]) for row in list(csv.reader(file))[1:]]
CLASSES = list(dict.fromkeys(label for _, label in TABLE))
WIDTH = len(TABLE[0][0])


def manhattan(a, b):
    return sum(abs(x - y) for x, y in zip(a, b))


def euclid(a, b):
    total = 0
    for at in range(len(a)):
        total += (a[at] - b[at]) ** 2
    return math.sqrt(total)


RIGHT = {1: manhattan, 2: euclid}[P]


def by_key(table, distances):
    return [table[at][1] for at in sorted(range(len(table)), key=distances.__getitem__)]


def by_pairs(table, distances):
    return [label for _, label in sorted(zip(distances, (label for _, label in table)))]


def last_row_first(table, distances):
    return by_key(table[::-1], distances[::-1])


def by_dict(table, distances):
    labels = {distance: label for distance, (_, label) in zip(distances, table)}
    return [labels[distance] for distance in sorted(labels)]


def by_index(table, distances):
    return [table[distances.index(distance)][1] for distance in sorted(distances)]


VOTES = {
    "met first": lambda labels: Counter(labels).most_common(1)[0][0],
    "met last": lambda labels: max(reversed(list(dict.fromkeys(labels))), key=labels.count),
    "alphabet": lambda labels: max(sorted(labels), key=labels.count),
    "pairs": lambda labels: max((labels.count(label), label) for label in labels)[1],
    "fixed order": lambda labels: max(CLASSES[1:] + CLASSES[:1], key=labels.count),
}


def program(distance=RIGHT, table=TABLE, rank=by_key, seats=slice(K), vote=VOTES["met first"]):
    return lambda point: vote(rank(table, [distance(point, values) for values, _ in table])[seats])


def missing(at):
    return lambda a, b: RIGHT([*a[:at], *a[at + 1 :]], [*b[:at], *b[at + 1 :]])


def programs():
    for rank, vote in itertools.product([by_key, by_pairs, last_row_first], VOTES.values()):
        yield None, program(rank=rank, vote=vote)
    if P == 2:
        yield None, program(math.dist)
        yield None, program(lambda a, b: sum((x - y) * (x - y) for x, y in zip(a[::-1], b[::-1])))
    for rank, vote in [(by_key, VOTES["met first"]), (by_pairs, VOTES["pairs"])]:
        style = {"rank": rank, "vote": vote}
        yield "other_distance", program(euclid if P == 1 else manhattan, **style)
        if P == 1:
            yield "no_absolute", program(lambda a, b: sum(x - y for x, y in zip(a, b)), **style)
            yield "no_absolute", program(lambda a, b: sum(y - x for x, y in zip(a, b)), **style)
        for at in range(WIDTH):
            yield "measure_missed", program(missing(at), **style)
        yield "row_missed", program(table=TABLE[1:], **style)
        yield "row_missed", program(table=TABLE[:-1], **style)
        yield "nearest_skipped", program(seats=slice(1, K + 1), **style)
        yield "farthest", program(seats=slice(-K, None), **style)
        yield "no_vote", program(seats=slice(1), **style)
        yield "equal_distances_lost", program(rank=by_dict, vote=vote)
        yield "equal_distances_lost", program(rank=by_index, vote=vote)
    for rank, vote in itertools.product([by_key, by_pairs], VOTES.values()):
        yield "fewer_neighbours", program(rank=rank, seats=slice(K - 1), vote=vote)
        yield "more_neighbours", program(rank=rank, seats=slice(K + 1), vote=vote)


os.mkdir("answers")
results = []
for number, (slip, predict) in enumerate(programs()):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        passes = hat_check.check(predict)
    os.replace("answers.csv", f"answers/{number:03}.csv")
    results.append({"slip": slip, "passes": passes, "printed": printed.getvalue()})
print(json.dumps(results))
