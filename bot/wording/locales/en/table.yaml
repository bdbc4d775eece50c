table:
  title: {one: "{name} ({count} row)", other: "{name} ({count} rows)"}
  uploaded: "{name}, this server's table"
  sheet: "{name}, sheet “{sheet}”"
  columns: Columns
  measures: "Measures: {columns}"
  label: "Label: {name}"
  names: "Names: {name}"
  ignored: "Ignored: {columns}"
  no_column: none
  classes: {one: "{count} class", other: "{count} classes"}
  class: {one: "{label}: {count} row", other: "{label}: {count} rows"}
  ranges: Ranges
  range: "{name}: {low} to {high}"
  defaults: "By default: k = {k} · {distance}"

error:
  # Questions and tables
  k_not_whole: k must be a whole number, not “{value}”.
  unknown_distance: I do not know the distance “{value}”. Use manhattan, euclidean, chebyshev, or a number p of at least 1.
  value_count:
    one: I need {count} value ({columns}), and I got {got}.
    other: I need {count} values ({columns}), and I got {got}. Put no space inside a number.
  score_range: "{measure} must be from {min} to {max}, not {value}."
  not_positive: "{measure} must be above zero, not {value}."
  other_unit: "“{column}” is measured in {expected}, not in {unit}."
  no_unit: The table gives no unit for “{column}”. Write the number without “{unit}”.
  missing_measure: "No column is headed “{measure}”. The columns are: {columns}."
  several_measures: "Several columns could be “{measure}”: {columns}. Rename or remove all but one."
  four_measures: "This table needs four measures, and I found: {columns}. Give it a header that names them."
  unknown_house: "Line {line}: “{value}” is not a house. The houses are Gryffindor, Hufflepuff, Ravenclaw and Slytherin."
  unknown_table: "There is no table “{value}” here. The tables are: {tables}."
  test_without_classes: A test file must give the true class of its rows, in a column headed “{column}”.
  which_truth: "Which column holds the true classes: {columns}? In the file, head that one “{column}”, or delete the others."
  only_predictions: The classes in “{predictions}” are my own answers, so they cannot score me. Give the true classes in another column, headed “{column}”.
  label_is_predictions: The classes in “{predictions}” are my own answers, so they cannot score me. Upload this file again, with the column of the true classes as its label.
  not_a_measure: "“{value}” is not a measure of this table. Its measures are: {columns}."
  too_many_features: This option takes {limit} measures at most. To keep more, choose them when the table is uploaded.
  bad_table_name: “{value}” cannot be a table's name. Use up to 32 letters, digits, spaces, hyphens or underscores.
  not_uploaded: No table called “{value}” was uploaded to this server.

choose_label:
  terminal: "Add one of these to the command: {options}"
  discord: Pick it in the menu below.
