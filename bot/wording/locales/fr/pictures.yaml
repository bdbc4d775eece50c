picture:
  traits: {one: Toi et ton plus proche voisin, other: "Toi et tes {count} plus proches voisins"}
  you: Toi
  ranking: Classement par distance
  hat_alt: "Les quatre notes face à celles des élèves les plus proches, puis ces élèves classés par distance, avec une coupure après le numéro {k}. Votes : {votes}."
  scatter: "k = {k} : {label}"
  regions: Le fond indique la réponse en chaque point.
  projection: "Les deux mesures qui séparent le mieux les classes.\nLa distance utilise les {count}."
  sample: "{shown} lignes dessinées sur {total}."
  newcomer: Nouveau
  neighbours: Voisins
  others: Autres classes
  scatter_alt: "Les lignes de la table en nuage de points ({measures}). Une étoile marque le nouveau point, et ses voisins sont entourés (k = {k}). Réponse : {label}."
  curve: Bonnes réponses sur {total}
  curve_alt: "Les bonnes réponses selon k. Le meilleur est k = {k}, avec {correct} sur {total}. Toujours répondre la classe la plus nombreuse en donne {baseline}."
  missing: L’image n’a pas pu être faite cette fois-ci.
