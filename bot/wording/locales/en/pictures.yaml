picture:
  traits: {one: You and your nearest neighbour, other: "You and your {count} nearest neighbours"}
  you: You
  ranking: Ranked by distance
  hat_alt: "The four scores against those of the nearest pupils, then these pupils ranked by distance, with a cut after number {k}. Votes: {votes}."
  scatter: "k = {k}: {label}"
  regions: The background shows the answer at each place.
  projection: "The two measures that best separate the classes.\nThe distance uses all {count}."
  sample: "{shown} of the {total} rows are drawn."
  newcomer: Newcomer
  neighbours: Neighbours
  others: Other classes
  scatter_alt: "The table's rows as points ({measures}). A star marks the newcomer, and rings mark its neighbours (k = {k}). Answer: {label}."
  curve: Right answers out of {total}
  curve_alt: "Right answers for each k. The best is k = {k}, with {correct} of {total}. Always answering the largest class gives {baseline}."
  missing: The picture could not be made this time.
