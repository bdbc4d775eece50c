evaluation:
  curve: Bonnes réponses selon k (★ meilleur score)
  best: "Au mieux : {correct} sur {total}, pour k = {ks}"
  guessing: "En répondant toujours {label} : {correct}"
  baseline: toujours répondre {label}
  confusion: Matrice de confusion pour k = {k}
  legend: "En ligne : la vraie classe. En colonne : la réponse."
  mistakes: Erreurs les plus fréquentes pour k = {k}
  mistake: "{times} × « {true} » pris pour « {got} »"
  no_mistake: Aucune.
  by_hesitation: Bonnes réponses selon l’hésitation, pour k = {k}
  level: "{level} : {correct} sur {total}"
  leave_one_out:
    title: Validation croisée
    intro: Chaque ligne est classée à l’aide de toutes les autres.
  test:
    title: Score sur une table de test
    intro: Chaque ligne de « {file} » est classée à l’aide de la table.
    mistakes: Erreurs pour k = {k}
  score: "Bonnes réponses pour k = {k} : {correct} sur {total}."
  scaled: "Avec les mesures mises à l’échelle : {correct} sur {total}."
  progress: Évaluation
