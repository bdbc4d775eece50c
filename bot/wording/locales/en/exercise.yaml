exercise:
  plane: points in the plane
  class: colour
  colour:
    red: red
    blue: blue
    green: green

error:
  exercise_rows: An exercise needs {needed} rows, and this table has {rows}. Name no table to get points in the plane.
  exercise_classes: With k = {k}, an exercise needs two to five classes of at least {each} rows each, and {needed} rows among them. This table's classes are too few or too small.
  exercise_digits: This table's measures have more than {limit} digits, which is too long to work out on paper. Round them first.
  exercise_ties: "I found no exercise with a single right answer for k = {k}: too many rows of this table coincide, or are equally far. Try another k, or other measures."
