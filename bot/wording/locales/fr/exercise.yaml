exercise:
  plane: points du plan
  class: couleur
  colour:
    red: rouge
    blue: bleu
    green: vert
  shape:
    circle: rond
    square: carré
    triangle: triangle
  title: À toi de faire le Choixpeau
  intro: "Mon vieux cuir a besoin de repos : celui-ci, c’est toi qui le classes. Prends un crayon !"
  newcomer: ★ Nouveau {point}
  rounded: Les valeurs de la table sont arrondies.
  step: Étape {number} sur {total}
  ask:
    distance: Quelle est la {distance} entre ★ et {name} ?
    neighbours:
      one: Quel est le plus proche voisin de ★ ?
      other: Quels sont les {count} plus proches voisins de ★ ?
    class: Alors, quelle est la classe de ★ ?
  right:
    distance: ✓ Tout juste. Ça calcule, là-dessous !
    neighbours: ✓ Je n’aurais pas choisi autrement.
    class: ✓ Bien classé ! Je n’aurais pas fait mieux.
  slip:
    no_root: "C’est le carré de la distance : il manque la racine carrée."
    other_distance: C’est ce que donne une autre distance. Ici, on prend la {distance}.
    sign: "Un signe t’a échappé : chaque écart compte positivement, prends donc les valeurs absolues."
    sign_squared: "Attention aux signes : un carré n’est jamais négatif, et (−3)² vaut 9."
    added: "Attention aux signes : un écart est une différence, et tu sembles avoir additionné les valeurs."
    negative: "Attention aux signes : une distance n’est jamais négative."
    rough: Tu y es presque, mais c’est trop arrondi. Donne plus de décimales.
    distance: Hum, je ne trouve pas cela. Calcule d’abord l’écart sur chaque mesure.
    too_many: "Cela fait trop de voisins : k vaut {k}."
    too_few: "Cela ne fait pas assez de voisins : k vaut {k}."
    farthest: Ce sont les plus éloignés ! Les voisins ont les plus petites distances.
    neighbours: Tu as oublié une ligne plus proche que l’une des tiennes. Quand c’est serré, calcule les distances.
    nearest_alone: C’est la classe du voisin le plus proche. Mais les {k} voisins votent tous.
    vote: Recompte les voisins de chaque classe. Eux seuls votent.
  again: Réessaie.
  give_up: Je te montre.
  unreadable: Je ne lis pas de nombre là-dedans. Écris par exemple 2,24, √5 ou racine de 5.
  distance_to: "Distance entre ★ et {name} :"
  neighbours_are:
    one: "Le plus proche : {rows}"
    other: "Les {count} plus proches : {rows}"
  class_is: "Le vote donne {label} : {votes}."
  form:
    open: Répondre
    title: La distance
    field: Un nombre, ou une racine carrée
    example: 2,24 ou √5 ou racine de 5
  pick: Choisis les voisins
  another: Un autre

error:
  exercise_rows: Un exercice demande {needed} lignes, et cette table en a {rows}. N’indique aucune table pour avoir des points du plan.
  exercise_classes: Avec k = {k}, un exercice demande deux à cinq classes d’au moins {each} lignes chacune, et {needed} lignes en tout. Les classes de cette table sont trop peu nombreuses ou trop petites.
  exercise_ties: "Je ne trouve aucun exercice à réponse unique pour k = {k} : trop de lignes de cette table se confondent, ou sont à égale distance. Essaie un autre k, ou d’autres mesures."
  exercise_changed: La table a changé depuis cette question, je ne peux donc plus y revenir. Relance la commande.
