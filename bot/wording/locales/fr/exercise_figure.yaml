exercise_figure:
  points: "{rows} points nommés sur un quadrillage ({measures}), chacun avec la forme de sa classe. Une étoile marque le nouveau point."
  scores: "Les notes de {rows} élèves sous forme de barres ({measures}), sous celles du nouvel élève, marqué d’une étoile."
  answer: "Les voisins sont numérotés à partir du plus proche : {names}. Réponse : {label}."
