caution:
  unequal_ranges: "“{column}” decides almost alone: its values span {span}, and those of “{other}” only {other_span}."
  scale:
    terminal: Add --scale to give each measure the same weight.
    discord: Set the scale option to give each measure the same weight.
  rows_left_out:
    one: "{count} line left out: {lines} ({why})."
    other: "{count} lines left out: {lines} ({why})."
  rows:
    no_measure: no value for {columns}
    no_label: no class
    not_data: words in place of numbers, or a total
    hidden: hidden or filtered out in the workbook
    unrecorded: incomplete, or not data
  column:
    identifier: "The column “{column}” is not measured: it numbers the rows."
    copy_of_label: "The column “{column}” is not measured: it is the class again, as a code."
    mostly_empty: "The column “{column}” is not measured: it is empty on too many rows."
    mixed: "The column “{column}” is not measured: it mixes numbers and words."
    uncomputed: "The column “{column}” is not read: its formulas have no saved value. Open the workbook in your spreadsheet, recalculate it, and save it."
  hidden_columns:
    one: "{count} hidden column left out: {letters}."
    other: "{count} hidden columns left out: {letters}."
  classes_merged: "Other spellings count as the class “{label}”: {spellings}."
  words_as_numbers: In “{column}”, “{zero}” counts as 0 and “{one}” as 1.
  more: (And {count} more of this kind.)
  brief:
    unequal_ranges: "{names} decides almost alone: try the scale option"
    rows_left_out:
      one: "{count} line left out"
      other: "{count} lines left out"
    column_left_out: "not measured: {names}"
    hidden_columns:
      one: "{count} hidden column left out"
      other: "{count} hidden columns left out"
    classes_merged: "spellings merged: {names}"
    words_as_numbers: "counted as 0 and 1: {names}"
