board:
  title: The k nearest neighbours
  hat_title: The Sorting Hat
  chosen: "Of the {count} measures, the board opens on the two that best separate the classes: {first} and {second}. Only the measures shown count."
  carried: The page has room for {count} of them. To choose which, add --features.
  try_scaling: Try “Scale” in the page.
  gives_away: "Whoever has the page can read these columns, for every row: {columns}."
  done: Open {path} in a browser. It needs no network.
  distances: {manhattan: Manhattan, euclidean: Euclidean, chebyshev: Chebyshev, minkowski: "Minkowski, p = {p}"}
  says:
    more_classes: {one: "… and {count} other class", other: "… and {count} other classes"}
    tied:
      one: "{count} more row is as near (=): the table's order decides."
      other: "{count} more rows are as near (=): the table's order decides."
    no_contender: Any order gives this winner.
    bad_address: That address does not fit this board. The answer is for the values shown.
    bad_number: "{measure}: that is not a number. The answer is for {value}."
    stretched: To fill the plane, each axis has its own scale, which stretches the outline.
    scaled: Each gap is divided by the range of its measure.
    added: added row {row}
    last_row: The table needs one row at least.
    hide: Hide
    reveal: Reveal
    tool:
      newcomer: Drag the star. Tap a neighbour in the list to see its distance worked out.
      move: Drag a point to move its row.
      add: Tap the plane to add one.
      remove: Tap a point to remove its row.
      sliders: Tap a neighbour in the list to see its distance worked out.
  page:
    needs: This board cannot run here. Download the file, then open it in a browser, with JavaScript on. Meanwhile, here is its table.
    plane: The rows and the newcomer. The arrow keys move the newcomer, and Enter adds or removes a row there.
    about: About the table
    across: Measure across
    up: Measure up
    k: Neighbours (k)
    distance: Distance
    scale: Scale
    regions: Regions
    two: Plane
    tools: What a tap on the plane does
    newcomer: Newcomer
    move: Move
    add: Add
    remove: Remove
    restore: Put back
    zoom_in: Zoom in on the newcomer
    zoom_out: Zoom out
    guess: What will the answer be? Make your guess, then reveal it.
    vote: The vote
    rank: "#"
    row: Row
    neighbour: Neighbour
    kind: Class

terminal:
  command:
    board: One page to explore a table in a browser, with no network. With no table, the Hat.
  option:
    board_output: The page to write. By default, board.html.

error:
  board_k: A board goes up to k = {limit}, and k is {k}. Choose a smaller one with --k.
