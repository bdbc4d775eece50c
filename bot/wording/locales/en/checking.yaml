# What a pupil is told of each slip.
slip:
  other_distance: It looks as if you use the {used}. The task asks for the {asked}.
  no_absolute: "It looks as if the absolute value is missing: each gap must count as positive."
  late_absolute: It looks as if you take the absolute value of the total. Take that of each gap.
  measure_missed: "It looks as if your distance leaves out “{name}”: look at the bounds of your loop."
  two_measures: It looks as if only the first two measures count. They all should.
  first_measure: It looks as if only the first measure counts. Is return inside the loop?
  total_overwritten: It looks as if only the last measure counts. Does each turn of the loop replace the total, where it should add to it?
  half_not_root: "It looks as if you divide where you want a root: ** 1/{p} divides by {p}. Write ** (1/{p})."
  rounded: It looks as if you round the distance. Keep it as it is, or rows that differ will seem to tie.
  first_row_missed: "It looks as if you miss the first row of the table: is the header skipped twice, or does a loop start at 1?"
  last_row_missed: "It looks as if you miss the last row of the table: look at the end of your loop."
  count:
    one: "It looks as if you take {count} neighbour when k is {k}: look at your slice, or your loop."
    other: "It looks as if you take {count} neighbours when k is {k}: look at your slice, or your loop."
  k_ignored:
    one: It looks as if you always take {count} neighbour, whatever k is.
    other: It looks as if you always take {count} neighbours, whatever k is.
  table_ignored: It looks as if you use the whole table of your program, and not the one that your function is given.
  whole_table: It looks as if the whole table votes. Keep only the k nearest rows.
  one_row: It looks as if you keep a single row. Is return inside the loop?
  not_sorted: It looks as if the rows are not sorted by distance. sorted() gives a new list, which you have to keep.
  nearest_skipped: "It looks as if you skip the nearest row: a list starts at index 0."
  nearest_repeated: It looks as if you take the nearest row again and again. Once chosen, it must be set aside.
  farthest: "It looks as if you keep the farthest rows: look at the direction of your sort, or of your comparison."
  equal_distances_lost: It looks as if rows at the same distance get lost. Do you use the distance as a key, or to find a row again?
  no_vote: It looks as if you answer with the nearest row's class. All the neighbours should vote.
  first_wins: It looks as if the nearest neighbour's class always wins. Is return inside a loop, or does a count never go past 1?
  last_wins: It looks as if the class met last always wins. Does a count never go past 1, or is the best count never updated?
  names_compared: It looks as if your vote compares the names of the classes, and not their counts. On a dict, max and min look at the keys.
  fewest_votes: It looks as if the class with the fewest votes wins.
  no_winner: It looks as if a drawn vote gives no class. Return any of those that share the lead.
  no_majority: It looks as if you wait for more than half of the votes. Having the most is enough.
  draw_to_nearest: It looks as if a draw goes to the nearest neighbour, even when its class is not in the lead. Choose among those that are.

error:
  no_points: With k = {k}, every point that I tried has several right answers on this table, so none can test a program. Try another k.
  no_answers: I find no class in this file. Each line should hold a point's measures, then the class that the program gave.
  which_answers: "After the table, name what the pupils handed in: files, a folder or a zip."
  check_too_slow: Marking all this would take more than {limit} seconds here. Send only the kit's answers.csv.
  record_damaged: This answers.csv has been changed since the kit wrote it. Run the program again, and send the new one.
  not_a_kit: The folder {path} holds no kit that I can read. Name its table, with --k and --distance, or make the kit again.

check:
  pupils:
    one: "{count} pupil, {right} right"
    other: "{count} pupils, {right} right"
  right: right, {right} of {total}
  wrong: to review, {right} of {total}
  no_predictions: no predictions.
  unread: not read. {cause}
  nothing: nothing handed in.
  only_program: a program, but no answers. Programs are never run here, so run it, and hand in the answers.csv that it writes.
  own_table: the kit's table, and not the answers. The file to hand in is answers.csv.
  other_table: no score. These answers come from a kit on another table ({table}), or on another version of it, which I do not have. Mark them with that kit's folder.
  own_kit: "This pupil's kit: k = {k}, {distance}, on {measures}."
  also: "Also sent: {file}, {right} of {total}."
  too_few: "But there are too few points to prove anything: use those of the kit."
  too_easy: "But these points are too easy to prove much, as a wrong program could pass: use those of the kit."
  commonest: The commonest slips
  score: "{right} right of {total}"
  well_done: Your program sorts as I do. Well done!
  example: For {point}, the answer is “{got}”, and should be “{expected}”.
  unknown: I do not know this slip. Print the neighbours of that point and their classes, and count by hand.
  likely: "Likely slip: {slip}."
  run_again: Run your program again for an example that you can work by hand.
  step: {distance: distance, neighbours: neighbours, vote: vote, prediction: prediction}
  slip:
    other_distance: another distance
    no_absolute: no absolute value
    measure_missed: a measure missed
    two_measures: only two measures
    total_overwritten: only the last measure
    half_not_root: a division in place of the root
    rounded: the distance rounded
    return_in_loop: return inside the loop
    row_missed: a row of the table missed
    fewer_neighbours: one neighbour too few
    more_neighbours: one neighbour too many
    k_ignored: k ignored
    table_ignored: the table parameter ignored
    whole_table: the whole table votes
    not_sorted: the rows not sorted
    nearest_skipped: the nearest row skipped
    nearest_repeated: the nearest row taken again
    farthest: the farthest rows kept
    equal_distances_lost: rows at equal distance lost
    rows_compared: two dicts compared
    no_vote: the nearest row in place of the vote
    last_wins: the class met last wins
    names_compared: names compared in place of counts
    fewest_votes: the fewest votes win
    no_winner: no class on a close vote
    draw_to_nearest: a draw given to a class that trails
    table_changed: the table is changed
    table_incomplete: the table lacks rows
    kept_between_calls: something kept between calls
    no_return: a function returns nothing
    gap_left: a gap not filled
    misfit: other parameters
  csv:
    pupil: Pupil
    file: File
    right: Right
    total: Total
    slip: Likely slip
    remark: Remark
