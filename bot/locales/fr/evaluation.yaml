evaluation:
  title: Validation croisée (leave-one-out)
  intro: "Chaque ligne est classée à l’aide de toutes les autres. Bonnes réponses pour k = {k} : {correct} sur {total}."
  curve: Bonnes réponses selon k (★ meilleur score)
  baseline: toujours répondre {label}
  confusion: Matrice de confusion pour k = {k}
  legend: "En ligne : la vraie classe. En colonne : la réponse."
  mistakes: Erreurs les plus fréquentes pour k = {k}
  mistake: "{times} × {got} au lieu de {true}"
  no_mistake: Aucune.
  by_hesitation: Bonnes réponses selon l’hésitation, pour k = {k}
  level: "{level} : {correct} sur {total}"
