error:
  # From knn_core
  BadK: k must be a whole number from 1 to {limit} here, not {k}.
  BadOrder: The p of a distance must be at least 1, not {p}.
  BadDistance: A distance must give a finite number, not {value}.
  WrongCount: "Expected values: {expected}. Found: {got}."
  NotANumber: “{value}” is not a number that I can use. Write it like 5.7 or 5,7, and put spaces between values.
  EmptyTable: There is no complete row of data.
  SingleRow: Leave-one-out needs a table of at least two rows.
  UnreadableFile: Cannot read {path}. Check that this file exists, and that you may open it.
  NotText: This is not a text table. Open it in your spreadsheet, and save it as CSV (UTF-8).
  FileTooLarge: The file is larger than the limit of {limit} MB.
  TooManyRows: The table has more than the limit of {limit} rows.
  TooManyColumns: The table has more than the limit of {limit} columns.
  OpenQuote: Line {line} opens a quotation mark that is not closed on its row.
  ExtraCells: Line {line} has {got} cells, but the table has {expected} columns. Is a heading missing? With decimal commas, separate the columns with semicolons.
  BadCell: "Line {line}, column “{column}”: “{value}” is not a number."
  OtherUnit: "Line {line}, column “{column}”: “{value}” is not in the same unit as “{example}”."
  MixedDecimalMarks: "Line {line}, column “{column}”: “{value}” does not have the same decimal mark as “{example}”. Use one mark in the whole file."
  AmbiguousComma: "Line {line}, column “{column}”: the comma in “{value}” could mark decimals or thousands. Use decimal points with no thousands mark, or save with semicolons."
  UnknownColumn: "There is no column “{column}”. The columns are: {columns}."
  ColumnUsedTwice: The column “{column}” is asked for twice. A column is either the label or one measure.
  EmptyColumn: The column “{column}” has no values, so no row is complete.
  WhichLabel: "Which column holds the classes? Choose among: {columns}. Name it with --label (on Discord, the label option)."
  NoMeasures: I found no column of numbers to measure. Columns must be separated by commas, semicolons or tabs.
