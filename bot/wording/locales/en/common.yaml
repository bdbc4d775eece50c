# Plain text only: no Markdown. Keep each {placeholder}; the French files have the same keys.
decimal_mark: "."
date_format: "%Y-%m-%d"
argument_separator: ", "
pair: "{name}: {value}"
and_more: "{items} (+{count})"
column: "Column {number}"
scaled: scaled

house: {gryffindor: Gryffindor, hufflepuff: Hufflepuff, ravenclaw: Ravenclaw, slytherin: Slytherin}

measure:
  courage: Courage
  loyalty: Loyalty
  wisdom: Wisdom
  cunning: Cunning
  sepal_length: Sepal length
  sepal_width: Sepal width
  petal_length: Petal length
  petal_width: Petal width

distance:
  manhattan: Manhattan distance
  euclidean: Euclidean distance
  chebyshev: Chebyshev distance
  minkowski: Minkowski distance, p = {p}

hesitation: {none: none, slight: slight, moderate: moderate, strong: strong, tie: tie, hatstall: Hatstall (a tie)}

row:
  named: "{name} (row {row})"
  unnamed: row {row}
  line: line {line}

code:
  name: class {code}
  phrase: class {code}

button: {why: "Why?", share: Share, join: Join, erase: Erase everything, cancel: Cancel}

error:
  unexpected: Something went wrong inside the program ({kind}). Try again; if it goes on, the log shows where.
  in_file: "{path}: {cause}"
  at_line: "Line {line}: {cause}"
  on_server: "Server “{server}”: {cause}"
