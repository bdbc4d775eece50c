exercise:
  plane: points in the plane
  class: colour
  colour:
    red: red
    blue: blue
    green: green
  shape:
    circle: circle
    square: square
    triangle: triangle
  title: Your turn to be the Hat
  intro: My brim needs a rest, so you will sort this one. Take a pencil!
  newcomer: ★ Newcomer {point}
  rounded: The table's values are rounded.
  step: Step {number} of {total}
  ask:
    distance: What is the {distance} between ★ and {name}?
    neighbours:
      one: Which row is nearest to ★?
      other: Which {count} rows are nearest to ★?
    class: So which class does ★ get?
  right:
    distance: ✓ Exactly so. There is arithmetic under that hair.
    neighbours: ✓ The very ones I would have picked.
    class: ✓ Well sorted! I could not have done better myself.
  slip:
    no_root: "That is the square of the distance: the square root is missing."
    other_distance: That is what another distance gives. Here it is the {distance}.
    sign: "A sign slipped in: each gap counts as positive, so take absolute values."
    sign_squared: "Mind the signs: a square is never negative, and (−3)² is 9."
    added: "Mind the signs: a gap is a difference, and you seem to have added the values."
    negative: "Mind the signs: a distance is never negative."
    rough: You are close, but it is rounded too much. Give more decimals.
    distance: Hmm, I get something else. Work out the gap on each measure first.
    too_many: "That is too many neighbours: k is {k}."
    too_few: "That is too few neighbours: k is {k}."
    farthest: Those are the farthest rows! The neighbours have the smallest distances.
    neighbours: You left out a row that is nearer than one of yours. When it is close, work the distances out.
    nearest_alone: That is the class of the nearest row. But all {k} neighbours vote.
    vote: Count the neighbours of each class again. Only they vote.
  again: Try again.
  give_up: Let me show you.
  unreadable: I cannot read that as a number. Write it like 2.24, √5 or root of 5.
  distance_to: "Distance to {name}:"
  neighbours_are:
    one: "The nearest: {rows}"
    other: "The {count} nearest: {rows}"
  class_is: "The vote gives {label}: {votes}."
  form:
    open: Answer
    title: The distance
    field: A number, or a square root
    example: 2.24 or √5 or root of 5
  pick: Pick the neighbours
  another: Another

error:
  exercise_rows: An exercise needs {needed} rows, and this table has {rows}. Name no table to get points in the plane.
  exercise_classes: With k = {k}, an exercise needs two to five classes of at least {each} rows each, and {needed} rows among them. This table's classes are too few or too small.
  exercise_ties: "I found no exercise with a single right answer for k = {k}: too many rows of this table coincide, or are equally far. Try another k, or other measures."
  exercise_changed: The table has changed since this question, so I cannot go back to it. Run the command again.
