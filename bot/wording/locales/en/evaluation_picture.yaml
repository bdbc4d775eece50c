evaluation_picture:
  title: Right answers out of {total}
  ring: {one: "Chosen k ({k}): {count} right answer", other: "Chosen k ({k}): {count} right answers"}
  scaled: "With scaled measures: {correct} at k = {k}"
  true_class: True class
  answer: Answer given
  alt: "Curve of the right answers out of {total}. {scores}. A ring marks the chosen k, {k}. Always answering the largest class gives {baseline}."
  scaled_alt: "With scaled measures, for the same k: {scores}."
  matrix_alt: "Confusion matrix, a row for each true class, with the answers in the same order. {rows}."
