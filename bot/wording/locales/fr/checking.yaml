# Ce que l’élève apprend de chaque erreur.
slip:
  other_distance: On dirait que tu utilises la {used}. L’énoncé demande la {asked}.
  no_absolute: "On dirait qu’il manque la valeur absolue : chaque écart doit compter positivement."
  late_absolute: On dirait que tu prends la valeur absolue du total. Prends celle de chaque écart.
  measure_missed: "On dirait que ta distance oublie « {name} » : regarde les bornes de ta boucle."
  two_measures: On dirait que seules les deux premières mesures comptent. Il les faut toutes.
  first_measure: On dirait que seule la première mesure compte. Le return est-il dans la boucle ?
  total_overwritten: On dirait que seule la dernière mesure compte. Chaque tour de boucle remplace-t-il le total, au lieu de s’y ajouter ?
  half_not_root: "On dirait que tu divises au lieu de prendre la racine : ** 1/{p} divise par {p}. Écris ** (1/{p})."
  rounded: On dirait que tu arrondis la distance. Garde-la telle quelle, sinon des lignes différentes paraîtront ex æquo.
  first_row_missed: "On dirait que tu oublies la première ligne de la table : l’en-tête est-il sauté deux fois, ou une boucle part-elle de 1 ?"
  last_row_missed: "On dirait que tu oublies la dernière ligne de la table : regarde la fin de ta boucle."
  count:
    one: "On dirait que tu prends {count} voisin quand k vaut {k} : regarde ta tranche, ou ta boucle."
    other: "On dirait que tu prends {count} voisins quand k vaut {k} : regarde ta tranche, ou ta boucle."
  k_ignored:
    one: On dirait que tu prends toujours {count} voisin, quel que soit k.
    other: On dirait que tu prends toujours {count} voisins, quel que soit k.
  table_ignored: On dirait que tu utilises la grande table de ton programme, et non celle que ta fonction reçoit.
  whole_table: On dirait que toute la table vote. Ne garde que les k lignes les plus proches.
  one_row: On dirait que tu ne gardes qu’une ligne. Le return est-il dans la boucle ?
  not_sorted: On dirait que les lignes ne sont pas triées par distance. sorted() renvoie une nouvelle liste, qu’il faut garder.
  nearest_skipped: "On dirait que tu sautes le plus proche voisin : une liste commence à l’indice 0."
  nearest_repeated: On dirait que tu reprends toujours la ligne la plus proche. Une fois choisie, il faut la mettre de côté.
  farthest: "On dirait que tu gardes les lignes les plus éloignées : regarde le sens de ton tri, ou de ta comparaison."
  equal_distances_lost: On dirait que des lignes à égale distance se perdent. Utilises-tu la distance comme clé, ou pour retrouver une ligne ?
  no_vote: On dirait que tu réponds la classe du plus proche voisin. Tous les voisins doivent voter.
  first_wins: On dirait que la classe du plus proche voisin gagne toujours. Le return est-il dans une boucle, ou un compteur reste-t-il bloqué à 1 ?
  last_wins: On dirait que la dernière classe rencontrée gagne toujours. Un compteur reste-t-il bloqué à 1, ou le maximum n’est-il jamais mis à jour ?
  names_compared: On dirait que ton vote compare les noms des classes, et non leurs voix. Sur un dictionnaire, max et min regardent les clés.
  fewest_votes: On dirait que la classe qui a le moins de voix l’emporte.
  no_winner: On dirait qu’en cas d’égalité tu ne renvoies aucune classe. Renvoie l’une de celles qui sont en tête.
  no_majority: On dirait que tu attends plus de la moitié des voix. Il suffit d’en avoir le plus.
  draw_to_nearest: On dirait qu’une égalité profite au plus proche voisin, même si sa classe n’est pas en tête. Choisis parmi celles qui le sont.

error:
  no_points: "Avec k = {k}, tous les points essayés ont plusieurs bonnes réponses sur cette table : aucun ne peut tester un programme. Essaie un autre k."
  no_answers: Je ne trouve aucune classe dans ce fichier. Chaque ligne doit donner les mesures d’un point, puis la classe trouvée par le programme.
  which_answers: "Après la table, indique ce que les élèves ont rendu : des fichiers, un dossier ou un zip."
  check_too_slow: Corriger tout cela prendrait plus de {limit} secondes ici. Envoie seulement le fichier answers.csv du kit.
  record_damaged: Ce fichier answers.csv a été modifié depuis que le kit l’a écrit. Relance le programme, et envoie le nouveau.
  not_a_kit: Le dossier {path} ne contient pas de kit lisible. Indique sa table, avec --k et --distance, ou refais le kit.

check:
  pupils:
    one: "{count} élève, dont {right} sans faute"
    other: "{count} élèves, dont {right} sans faute"
  right: juste, {right} sur {total}
  wrong: à revoir, {right} sur {total}
  no_predictions: aucune prédiction.
  unread: fichier non lu. {cause}
  nothing: rien n’a été rendu.
  only_program: "un programme, mais pas de réponses. Je n’exécute aucun programme : il faut le lancer, puis rendre le fichier answers.csv qu’il écrit."
  own_table: la table du kit, et non les réponses. Le fichier à rendre est answers.csv.
  other_table: pas de score. Ces réponses viennent d’un kit fait sur une autre table ({table}), ou sur une autre version, que je n’ai pas. Corrige-les avec le dossier de ce kit.
  own_kit: "Son kit : k = {k}, {distance}, sur {measures}."
  also: "Rendu aussi : {file}, {right} sur {total}."
  too_few: "Mais il y a trop peu de points pour prouver quoi que ce soit : prends ceux du kit."
  too_easy: "Mais ces points sont trop faciles pour prouver grand-chose, car un programme faux pourrait réussir : prends ceux du kit."
  commonest: Les erreurs les plus fréquentes
  score: "Réponses justes : {right} sur {total}"
  well_done: Ton programme classe comme moi. Bravo !
  example: Pour {point}, la réponse est « {got} », alors que j’attends « {expected} ».
  unknown: Je ne reconnais pas cette erreur. Affiche les voisins de ce point avec leur classe, et compte à la main.
  likely: "Erreur probable : {slip}."
  run_again: Relance ton programme pour avoir un exemple à refaire à la main.
  step: {distance: distance, neighbours: voisins, vote: vote, prediction: prédiction}
  slip:
    other_distance: une autre distance
    no_absolute: valeur absolue oubliée
    measure_missed: une mesure oubliée
    two_measures: deux mesures seulement
    total_overwritten: la dernière mesure seulement
    half_not_root: une division au lieu de la racine
    rounded: distance arrondie
    return_in_loop: return dans la boucle
    row_missed: une ligne de la table oubliée
    fewer_neighbours: un voisin de moins
    more_neighbours: un voisin de trop
    k_ignored: k ignoré
    table_ignored: paramètre table ignoré
    whole_table: toute la table vote
    not_sorted: lignes non triées
    nearest_skipped: plus proche voisin sauté
    nearest_repeated: plus proche voisin repris
    farthest: lignes les plus éloignées
    equal_distances_lost: lignes à égale distance perdues
    rows_compared: deux dictionnaires comparés
    no_vote: plus proche voisin au lieu du vote
    last_wins: la dernière classe l’emporte
    names_compared: noms comparés au lieu des voix
    fewest_votes: le moins de voix l’emporte
    no_winner: aucune classe sur un vote serré
    draw_to_nearest: égalité donnée à une classe distancée
    table_changed: table modifiée
    table_incomplete: table incomplète
    kept_between_calls: variable gardée entre deux appels
    no_return: une fonction ne renvoie rien
    gap_left: un trou non complété
    misfit: autres paramètres
  csv:
    pupil: Élève
    file: Fichier
    right: Justes
    total: Total
    slip: Erreur probable
    remark: Remarque
