board:
  title: The k nearest neighbours
  hat_title: The Sorting Hat
  chosen: "Of the {count} measures, the board uses only the two that best separate the classes: {first} and {second}."
  other_measures: To choose two others, add --features A,B.
  steps: The newcomer moves in steps of {steps}.
  sampled: Only {drawn} rows are drawn, but any row of the table can be a neighbour.
  done: Open {path} in a browser. It needs no network.
  distances: {manhattan: Manhattan, euclidean: Euclidean, chebyshev: Chebyshev, minkowski: "Minkowski, p = {p}"}
  more_classes: {one: "… and {count} other class", other: "… and {count} other classes"}
  tied:
    one: "{count} more row is as near as the last neighbour, but has no seat: the order of the table decides."
    other: "{count} more rows are as near as the last neighbour, but have no seat: the order of the table decides."
  no_contender: No other order would change the winner.
  bad_address: The address asks for a point, a k or a distance that this board does not have. The answer is for the values shown here.
  magnified: Zoom
  reveal: Reveal the answer
  page:
    loading: Loading…
    needs: This page needs JavaScript, and a browser from 2023 or later. If you see it in a preview, open it in the browser.
    plane: The rows and the newcomer. Click, drag or use the arrow keys to move the newcomer.
    newcomer: The newcomer
    k: Neighbours (k)
    distance: Distance
    regions: Regions
    hide: Hide the answer
    guess: What will the answer be? Make your guess, then reveal it.
    vote: The vote

terminal:
  command:
    board: One page to explore a table in a browser, with no network. With no table, the Hat.
  option:
    board_output: The page to write. By default, board.html.

error:
  board_k: A board goes up to k = {limit}, and k is {k}. Choose a smaller one with --k.
  board_too_large: This table does not fit in a board, even with few points. Try it with fewer rows or fewer classes.
