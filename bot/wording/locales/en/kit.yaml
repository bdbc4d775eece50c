kit:
  program: program
  about: "The Sorting Hat checks your program: check(predict, distance, neighbours). There is nothing to change here."
  definition:
    manhattan: the sum of the gaps on each measure, each taken as positive
    euclidean: the square root of the sum of the squared gaps
    chebyshev: the largest gap on any measure, taken as positive
    minkowski: the sum of the positive gaps to the power {p}, all to the power 1/{p}
  says:
    raises: "{call} stopped on an error{place}. Try that call yourself to see why.\n{error}"
    at_line: ", at line {line}"
    none: "{call} returns None. Is the function written yet? Does it end with return, and not with print?"
    not_a_number: "{call} returns {result}, and a distance is a number."
    differs: "{call} gives {result}, and I expect {expected}."
    distance_right: Your distance is right.
    distance_squared: Your distance is the square of the true one. It ranks the rows in the same way, so it will do.
    not_rows: "{call} returns {result}. I expect a list of rows of TABLE, each with its measures and its class."
    count: "{call} returns a list of length {count}, and k is {k}: look at your slice."
    row_missing: "{call} leaves out {row}, which is one of the nearest rows."
    neighbours_right: Your neighbours are right.
    vote: "{call} returns {result}, which looks like the vote. You are nearly there: return the winning class alone, such as {example}."
    no_class: "{call} returns {result}, which is not a class. The classes are {classes}."
    all_right: All {total} predictions are right. Well sorted!
    score: "Right predictions: {right} of {total}."
    unknown: I do not know this slip. Print the neighbours of that point and their classes, and count by hand.
    otherwise: If not, another slip gives the same answers.
    not_saved: I could not write {file}. Is it open in a spreadsheet?
  done: "The kit is in {path}: {files}. Hand the whole folder out. Pupils complete {program}, and run it."
