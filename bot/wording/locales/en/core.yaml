error:
  # From knn_core
  BadK: k must be a whole number from 1 to {limit} here, not {k}.
  BadOrder: The p of a distance must be at least 1, not {p}.
  BadDistance: A distance must give a finite number, not {value}.
  WrongCount: "Expected values: {expected}. Found: {got}."
  NotANumber: “{value}” is not a number that I can use. Write it like 5.7 or 5,7, and put spaces between values.
  AmbiguousNumber: “{value}” could hold decimals or thousands. Write {whole} for thousands, or {decimal} for decimals.
  WrongType: Expected {expected}, not {value}.
  EmptyTable: There is no complete row of data.
  SingleRow: Leave-one-out needs a table of at least two rows.
  UnreadableFile: Cannot read {path}. Check that this file exists, and that you may open it.
  NotText: This is neither a text table nor a workbook. Open it in your spreadsheet, and save it as CSV (UTF-8).
  ArffFile: This is an ARFF file, Weka’s format. Save it as CSV, with one heading for each attribute.
  UnreadableWorkbook: This workbook cannot be opened. It is damaged, or protected by a password. Save it again without one, or as CSV.
  WorkbookTooLarge: Once unpacked, this workbook is larger than the limit of {limit} MB. Keep only the table, or save it as CSV.
  FileTooLarge: The file is larger than the limit of {limit} MB.
  TooManyRows: The table has more than the limit of {limit} rows.
  TooManyColumns: The table has more than the limit of {limit} columns.
  OpenQuote: Line {line} opens a quotation mark that is not closed on its row.
  ExtraCells: Line {line} has {got} cells, but the table has {expected} columns. Is a heading missing? With decimal commas, separate the columns with semicolons.
  ExtraHeadings: Line {line} has {headings} headings, but the rows have {cells} cells, so I cannot tell which heading goes with which column. Remove the extra heading, or add the missing column.
  UnclearHeader: Line {line} could be the header or a row of data. If it is the header, put a word in each heading. If it is a row, add a header above it.
  BadCell: "Line {line}, column “{column}”: “{value}” is not a number."
  OtherWord: "Line {line}, column “{column}”: “{value}” is neither “{zero}” nor “{one}”."
  OtherUnit: "Line {line}, column “{column}”: “{value}” is not in the same unit as “{example}”."
  MixedDecimalMarks: "Line {line}, column “{column}”: “{value}” does not have the same decimal mark as “{example}”. Use one mark in the whole file."
  AmbiguousComma: "Line {line}, column “{column}”: the comma in “{value}” could mark decimals or thousands. Use decimal points with no thousands mark, or save with semicolons."
  AmbiguousPoint: "Line {line}, column “{column}”: the point in “{value}” could mark decimals or thousands. For thousands, remove the points. For decimals, add a zero at the end of this value."
  UnknownColumn: "There is no column “{column}”. The columns are: {columns}."
  ColumnUsedTwice: The column “{column}” is asked for twice. A column is either the label or one measure.
  EmptyColumn: The column “{column}” has no values, so no row is complete.
  UncomputedColumn: The formulas of the column “{column}” have no saved value. Open the workbook in your spreadsheet, recalculate it, and save it.
  QuantityAsLabel: "The column “{column}” holds quantities ({count} different numbers), not classes, and neighbours can only vote for a class. Choose another column, or group the values under words such as “low” and “high”. If they are codes, put a letter in front of each."
  WhichLabel: "Which column holds the classes? Choose among: {columns}."
  NoLabel: "No column seems to hold classes: I looked for words that repeat, or a few whole-number codes. The columns are: {columns}."
  NoMeasures: No column holds numbers to measure, and distances need numbers.
  OneColumn: I found only one column. Columns must be separated by commas, semicolons, tabs or spaces.
