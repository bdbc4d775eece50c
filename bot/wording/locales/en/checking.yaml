slip:
  other_distance: It looks as if you use the {used}. The task asks for the {asked}.
  no_absolute: "It looks as if the absolute value is missing: each gap must count as positive."
  late_absolute: It looks as if you take the absolute value of the total. Take that of each gap.
  measure_missed: "It looks as if your distance leaves out “{name}”: look at the bounds of your loop."
  first_row_missed: "It looks as if you miss the first row of the table: is the header skipped twice?"
  last_row_missed: "It looks as if you miss the last row of the table: look at the end of your loop."
  count:
    one: "It looks as if you take {count} neighbour, and not {k}: look at your slice."
    other: "It looks as if you take {count} neighbours, and not {k}: look at your slice."
  nearest_skipped: "It looks as if you skip the nearest row: a list starts at index 0."
  farthest: "It looks as if you keep the farthest rows: look at the direction of your sort."
  no_vote: It looks as if you answer with the nearest row's class. All {k} neighbours should vote.
  equal_distances_lost: It looks as if rows at the same distance get lost. Do you use the distance as a key, or to find a row again?

error:
  no_probes: With k = {k}, every point that I tried has several right answers on this table, so none can test a program. Try another k.
  no_answers: I find no class in this file. Each line should hold a point's measures, then the class that the program gave.
  which_answers: Name the files of answers after the table, or a folder that holds them as CSV files.
  check_too_slow: Marking so many points would take more than {limit} seconds here. Send only the points of the kit.

check:
  files:
    one: "{count} file, {right} right"
    other: "{count} files, {right} right"
  right: right, {right} of {total}.
  wrong:
    one: "{count} wrong answer of {total}: {cause}."
    other: "{count} wrong answers of {total}: {cause}."
  unread: not read. {cause}
  no_slip: no known slip explains them all
  too_few: "But there are too few points to prove anything: use those of the kit."
  too_easy: "But these points are too easy to prove much, as a wrong program could pass: use those of the kit."
  commonest: The commonest slips
  score: "{right} right of {total}"
  well_done: Your program sorts as I do. Well done!
  example: For {point}, the answer is “{got}”, and should be “{expected}”.
  progress: Marking
  slip:
    other_distance: another distance
    no_absolute: no absolute value
    measure_missed: a measure missed
    row_missed: a row of the table missed
    fewer_neighbours: one neighbour too few
    more_neighbours: one neighbour too many
    nearest_skipped: the nearest row skipped
    farthest: the farthest rows kept
    equal_distances_lost: rows at equal distance lost
    no_vote: the nearest row in place of the vote
  csv:
    file: File
    right: Right
    total: Total
    slip: Likely slip
    remark: Remark
