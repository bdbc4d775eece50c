hat_picture:
  title: {one: Your nearest neighbour, other: "Your {count} nearest neighbours"}
  # As short as can be, to fit in a bar.
  short: {courage: Co, loyalty: L, wisdom: W, cunning: Cu}
  bars: "Bars: {distance}"
  scaled_bars: "Scaled: {distance}"
  tied: "{count} tied, without a seat"
  votes: {one: "{count} vote", other: "{count} votes"}
  alt: "The nearest pupils ranked by distance, as bars, with a cut after number {k}. Votes: {votes}."
  tied_alt:
    one: Past the cut, {count} pupil is as near as the last neighbour.
    other: Past the cut, {count} pupils are as near as the last neighbour.
  table: {one: "The table: {count} pupil already sorted", other: "The table: {count} pupils already sorted"}
  pupils: {one: "{count} pupil", other: "{count} pupils"}
  means: mean scores
  question: "A newcomer: which house?"
  newcomer: Newcomer
  answer: "The vote: {house}!"
  ballots: {one: The nearest neighbour decides alone., other: "Each of the {count} neighbours votes for their own house, on a ballot that bears their rank."}
  draw: "A draw: among the leading houses, the one with the best-ranked neighbour wins."
  contenders: "Also right, with ties broken another way: {houses}."
