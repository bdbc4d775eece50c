exercise_figure:
  points: "{rows} named points on a grid ({measures}), each with the shape of its class. A star marks the newcomer."
  scores: "The scores of {rows} pupils as bars ({measures}), under those of the newcomer, who has a star."
  answer: "The neighbours are numbered from the nearest: {names}. Answer: {label}."
