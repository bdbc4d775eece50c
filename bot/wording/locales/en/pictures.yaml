picture:
  newcomer: Newcomer
  verdict: {one: "{label}: {count} vote out of {k}", other: "{label}: {count} votes out of {k}"}
  draw: "{verdict} (a draw)"
  map: Whole table
  more_classes: {one: "+ {count} class", other: "+ {count} classes"}
  note:
    projection: "2 measures of {count}. The distance uses them all."
    far: The newcomer is far off, along the arrow.
    stretched: The two axes are not at the same scale.
    sample: "Rows left out for lack of room: {rows}."
    regions: The background is the answer at each place.
  slide:
    newcomer: "A newcomer ({values}): which class?"
    neighbours: {one: Its nearest neighbour, other: "Its {count} nearest neighbours"}
  scatter_alt: "The table's rows as points ({measures}). A star marks the newcomer, and its neighbours are numbered from the nearest (k = {k}). Answer: {label}."
  missing: The picture could not be made this time.
