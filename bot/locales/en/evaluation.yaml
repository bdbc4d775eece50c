evaluation:
  title: Leave-one-out
  intro: "Each row is classified by all the others. Right answers at k = {k}: {correct} of {total}."
  curve: Right answers for each k (★ best)
  baseline: always answering {label}
  confusion: Confusion matrix at k = {k}
  legend: "Rows: true class. Columns: answer."
  mistakes: Commonest mistakes at k = {k}
  mistake: "{times} × {true} taken for {got}"
  no_mistake: None.
  by_hesitation: Right answers by hesitation at k = {k}
  level: "{level}: {correct} of {total}"
