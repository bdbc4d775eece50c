kit:
  program: programme
  guided: programme_guide
  about: Le Choixpeau vérifie ton programme avec check(prediction, distance, voisins, vote, table). Il n’y a rien à modifier ici.
  definition:
    manhattan: la somme des écarts sur chaque mesure, pris en valeur absolue
    euclidean: la racine carrée de la somme des carrés des écarts
    chebyshev: le plus grand des écarts, en valeur absolue
    minkowski: la somme des écarts absolus à la puissance {p}, le tout à la puissance 1/{p}
  # Les deux trous du modèle de la distance.
  term:
    manhattan: total + ecart
    euclidean: total + ecart ** 2
    chebyshev: max(total, ecart)
    minkowski: total + ecart ** {p}
  result:
    manhattan: total
    euclidean: ⟦total ** 0.5⟧
    chebyshev: total
    minkowski: ⟦total ** (1 / {p})⟧
  says:
    name: {distance: distance, neighbours: voisins, vote: vote, prediction: prediction}
    right:
      distance: Ta distance est juste.
      neighbours: Tes voisins sont justes.
      vote: Ton vote est juste.
      prediction: Tes {total} prédictions sont justes. Bien classé !
    wrong:
      distance: Ta distance n’est pas encore juste.
      neighbours: Tes voisins ne sont pas encore justes.
      vote: Ton vote n’est pas encore juste.
      prediction: "Ta prédiction n’est pas encore juste. Sur toute la table : {right} sur {total}."
    no_root: Ta distance n’a pas sa racine. Elle range les lignes dans le même ordre, donc elle convient.
    neighbours_wait: Je vérifierai tes voisins quand ta distance sera juste.
    neighbours_will_do: "Tes voisins suivent ta distance : ils seront justes quand elle le sera."
    small_table: petite_table
    try: "Essaie ceci, et refais le calcul à la main :"
    this_call: Cet appel
    last_call: Le dernier appel
    raises: "{call} s’arrête sur une erreur, à la ligne {line} :"
    returns: "{call} renvoie {result}"
    not_distance: Une distance est un nombre.
    not_neighbours: Je n’y reconnais pas une liste de lignes de la table.
    not_class: Ce n’est pas une classe. Renvoie seulement la classe gagnante, et non le décompte des voix.
    expected: J’attends {answer}.
    expected_rows: "J’attends ces lignes, dans n’importe quel ordre :"
    at_distance: "{row} à la distance {distance}"
    expected_class: "J’attends {answer}. Les voisins sont : {voters}."
    or: " ou "
    several: "Plusieurs erreurs donnent exactement ces réponses :"
    no_return: "{name} renvoie None. La fonction est-elle déjà écrite ? Se termine-t-elle par return, et non par print ?"
    gap_left: Il reste un trou (...) à compléter.
    rows_compared: Python ne sait pas dire lequel de deux dictionnaires est le plus petit. Demande au tri de ne comparer que les distances, avec son paramètre key.
    table_changed: "Ta fonction modifie {name} : l’appel suivant reçoit une autre table. Travaille sur une copie, comme list({name}), et laisse les lignes telles quelles."
    kept_between_calls: Ce qu’un appel laisse dans {name} s’y trouve encore à l’appel suivant. Repars de zéro dans la fonction.
    table_incomplete: Tes fonctions sont justes, mais ta table a {count} lignes, alors que table.csv en a {size}. Regarde comment tu la charges.
    unknown_table: "Je ne reconnais pas les lignes de table.csv dans {table}\nJ’attends une liste de dictionnaires, de couples ou de listes, sans l’en-tête. Sa première ligne pourrait être {example}"
    misfit: "Je ne sais pas comment appeler {name}. Indique-le-moi par une ligne de ce genre :\n    {line}"
    adapted: "J’ai adapté mes appels à {name}. Tu peux le faire toi-même ainsi :\n    {line}"
    not_saved: Je n’ai pas pu écrire {file}. Est-il ouvert dans un tableur ?
  done: "Le kit est dans {path} : {files}. Distribue tout le dossier. Les élèves complètent {program}, ou {guided} en cas de blocage. Ils l’exécutent, et rendent answers.csv."
  names_shown: "{board} montre le nom des lignes (colonne {column}). Retire-le si les élèves ne doivent pas les voir."
  to_mark: "Pour corriger un dossier ou un zip de leurs fichiers, appelé ici copies :\n  sorting-hat check {path} copies --output notes.csv"
