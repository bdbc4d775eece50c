slip:
  other_distance: On dirait que tu utilises la {used}. L’énoncé demande la {asked}.
  no_absolute: "On dirait qu’il manque la valeur absolue : chaque écart doit compter positivement."
  late_absolute: On dirait que tu prends la valeur absolue du total. Prends celle de chaque écart.
  measure_missed: "On dirait que ta distance oublie « {name} » : regarde les bornes de ta boucle."
  first_row_missed: "On dirait que tu oublies la première ligne de la table : l’en-tête est-il sauté deux fois ?"
  last_row_missed: "On dirait que tu oublies la dernière ligne de la table : regarde la fin de ta boucle."
  count:
    one: "On dirait que tu prends {count} voisin au lieu de {k} : regarde ta tranche."
    other: "On dirait que tu prends {count} voisins au lieu de {k} : regarde ta tranche."
  nearest_skipped: "On dirait que tu sautes le plus proche voisin : une liste commence à l’indice 0."
  farthest: "On dirait que tu gardes les lignes les plus éloignées : regarde le sens de ton tri."
  no_vote: On dirait que tu réponds la classe du plus proche voisin. Les {k} voisins doivent tous voter.
  equal_distances_lost: On dirait que des lignes à égale distance se perdent. Utilises-tu la distance comme clé, ou pour retrouver une ligne ?

error:
  no_probes: "Avec k = {k}, tous les points essayés ont plusieurs bonnes réponses sur cette table : aucun ne peut tester un programme. Essaie un autre k."
  no_answers: Je ne trouve aucune classe dans ce fichier. Chaque ligne doit donner les mesures d’un point, puis la classe trouvée par le programme.
  which_answers: Indique après la table les fichiers de réponses, ou un dossier qui les contient au format CSV.
  check_too_slow: Corriger autant de points prendrait plus de {limit} secondes ici. Envoie seulement les points du kit.

check:
  files:
    one: "{count} fichier, dont {right} sans faute"
    other: "{count} fichiers, dont {right} sans faute"
  right: juste, {right} sur {total}.
  wrong:
    one: "{count} réponse fausse sur {total} ({cause})."
    other: "{count} réponses fausses sur {total} ({cause})."
  unread: fichier non lu. {cause}
  no_slip: aucune erreur connue ne les explique toutes
  too_few: "Mais il y a trop peu de points pour prouver quoi que ce soit : prends ceux du kit."
  too_easy: "Mais ces points sont trop faciles pour prouver grand-chose, car un programme faux pourrait réussir : prends ceux du kit."
  commonest: Les erreurs les plus fréquentes
  score: "Réponses justes : {right} sur {total}"
  well_done: Ton programme classe comme moi. Bravo !
  example: Pour {point}, la réponse est « {got} », alors que j’attends « {expected} ».
  progress: Correction
  slip:
    other_distance: une autre distance
    no_absolute: valeur absolue oubliée
    measure_missed: une mesure oubliée
    row_missed: une ligne de la table oubliée
    fewer_neighbours: un voisin de moins
    more_neighbours: un voisin de trop
    nearest_skipped: plus proche voisin sauté
    farthest: lignes les plus éloignées
    equal_distances_lost: lignes à égale distance perdues
    no_vote: plus proche voisin au lieu du vote
  csv:
    file: Fichier
    right: Justes
    total: Total
    slip: Erreur probable
    remark: Remarque
