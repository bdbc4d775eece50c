evaluation:
  curve: Right answers for each k (★ best)
  best: "Best: {correct} of {total}, at k = {ks}"
  guessing: "Always answering {label}: {correct}"
  baseline: always answering {label}
  confusion: Confusion matrix at k = {k}
  legend: "Rows: true class. Columns: answer."
  mistakes: Commonest mistakes at k = {k}
  mistake: "{times} × “{true}” taken for “{got}”"
  no_mistake: None.
  by_hesitation: Right answers by hesitation at k = {k}
  level: "{level}: {correct} of {total}"
  leave_one_out:
    title: Leave-one-out
    intro: Each row is classified by all the others.
  test:
    title: Score on a test table
    intro: Each row of “{file}” is classified by the table.
    mistakes: Mistakes at k = {k}
  score: "Right answers at k = {k}: {correct} of {total}."
  scaled: "With scaled measures: {correct} of {total}."
  progress: Evaluating
