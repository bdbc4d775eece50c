kit:
  program: program
  guided: program_guided
  about: "The Sorting Hat checks your program: check(predict, distance, neighbours, vote, table). There is nothing to change here."
  definition:
    manhattan: the sum of the gaps on each measure, each taken as positive
    euclidean: the square root of the sum of the squared gaps
    chebyshev: the largest gap on any measure, taken as positive
    minkowski: the sum of the positive gaps to the power {p}, all to the power 1/{p}
  # The two gaps in the model of the distance.
  term:
    manhattan: total + gap
    euclidean: total + gap ** 2
    chebyshev: max(total, gap)
    minkowski: total + gap ** {p}
  result:
    manhattan: total
    euclidean: ⟦total ** 0.5⟧
    chebyshev: total
    minkowski: ⟦total ** (1 / {p})⟧
  says:
    name: {distance: distance, neighbours: neighbours, vote: vote, prediction: predict}
    right:
      distance: Your distance is right.
      neighbours: Your neighbours are right.
      vote: Your vote is right.
      prediction: All {total} predictions are right. Well sorted!
    wrong:
      distance: Your distance is not right yet.
      neighbours: Your neighbours are not right yet.
      vote: Your vote is not right yet.
      prediction: "Your prediction is not right yet. On the whole table: {right} of {total}."
    no_root: Your distance lacks its root. It ranks the rows in the same way, so it will do.
    neighbours_wait: I will check your neighbours once your distance is right.
    neighbours_will_do: Your neighbours follow your distance, so they will be right once it is.
    small_table: small_table
    try: "Try this, and work it out by hand:"
    this_call: This call
    last_call: The last call
    raises: "{call} stops on an error, at line {line}:"
    returns: "{call} returns {result}"
    not_distance: A distance is a number.
    not_neighbours: I do not find a list of rows of the table in that.
    not_class: That is not a class. Return the winning class alone, and not the count of the votes.
    expected: I expect {answer}.
    expected_rows: "I expect these rows, in any order:"
    at_distance: "{row} at distance {distance}"
    expected_class: "I expect {answer}. The neighbours are: {voters}."
    or: " or "
    several: "Several slips give these very answers:"
    no_return: "{name} returns None. Is the function written yet? Does it end with return, and not with print?"
    gap_left: There is still a gap (...) to fill.
    rows_compared: Python cannot tell which of two dicts is the smaller. Tell the sort to compare only the distances, with its key parameter.
    table_changed: Your function changes {name}, so the next call gets another table. Work on a copy, such as list({name}), and leave the rows as they are.
    kept_between_calls: What one call leaves in {name} is still there at the next. Start it afresh inside the function.
    table_incomplete: Your functions are right, but your table has {count} rows, and table.csv has {size}. Look at how you load it.
    unknown_table: "I do not recognise the rows of table.csv in {table}\nI expect a list of dicts, pairs or lists, without the header. Its first row could be {example}"
    misfit: "I do not know how to call {name}. Tell me with a line like this one:\n    {line}"
    adapted: "I have adapted my calls to {name}. You can do that yourself with:\n    {line}"
    not_saved: I could not write {file}. Is it open in a spreadsheet?
  done: "The kit is in {path}: {files}. Hand the whole folder out. Pupils complete {program}, or {guided} if they are stuck. They run it, and hand in answers.csv."
  names_shown: "{board} shows the names of the rows (column {column}). Take it out if pupils should not see them."
  to_mark: "To mark a folder or a zip of their files, here called copies:\n  sorting-hat check {path} copies --output marks.csv"
