# Settings of the Sorting Hat. A key that you leave out keeps its default.
# A path is relative to the file that names it.

# auto: each user's Discord language, or the terminal's. Or fr, or en.
language: auto

# private: only whoever asked sees the answer. Or public.
replies: private

# /sorting_hat, the quiz, and the table "poudlard" in every command.
hat:
  # A CSV file of pupils: four traits and a house.
  table: data/poudlard.csv
  # How many neighbours vote (25 at most on Discord).
  k: 7
  # manhattan, euclidean, chebyshev, or a number p of at least 1 (Minkowski).
  distance: manhattan
  # The lowest and the highest score for a trait.
  scores: {min: 0, max: 10}

# /iris, and the table "iris" in every command.
iris:
  # A CSV file of flowers: four measures and a species.
  table: data/iris.csv
  # How many neighbours vote (25 at most on Discord).
  k: 5
  # As for the Hat.
  distance: euclidean
