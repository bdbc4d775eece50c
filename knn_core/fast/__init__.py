"""Everything that exists only for speed. It never changes an answer: tests hold it equal to `knn.py` and `ties.py`.

| Module         | Job                                                                                    |
| `one_point`    | Shortlists the rows around one point, for `knn.py` to measure                          |
| `batch`        | Finds the neighbours of many points: it asks for shortlists, then has them settled     |
| `tree`, `scan` | Shortlists from rough distances: by a k-d tree, or by going through every row          |
| `settling`     | Puts a shortlist in order, ties included, or says that it cannot be sure               |
| `votes`        | The vote, on arrays                                                                    |
| `ballots`      | Labels and outcomes for many points, each distinct ballot being decided once           |
| `space`        | A table with its distance, and how wrong a distance in floats can be                   |
| `counts`       | Decimals as whole numbers, in which arithmetic is exact                                |
| `copies`       | Sets aside the copies of a row that can never get a seat                               |

Points go across the last axis of an array, where numpy is quickest: values are (measures, points), and seats are
(k, points). A row's *level* is a whole number that orders as its distance does, and is equal exactly when rows tie.
"""
