picture:
  newcomer: Nouveau
  verdict: {one: "{label} : {count} voix sur {k}", other: "{label} : {count} voix sur {k}"}
  draw: "{verdict} (égalité)"
  map: Toute la table
  more_classes: {one: "+ {count} classe", other: "+ {count} classes"}
  note:
    projection: "2 mesures sur {count}. La distance les utilise toutes."
    far: Le nouveau point est loin, dans le sens de la flèche.
    stretched: Les deux axes ne sont pas à la même échelle.
    sample: "Lignes non dessinées, faute de place : {rows}."
    regions: Le fond indique la réponse en chaque point.
  slide:
    newcomer: "Un nouveau point ({values}) : quelle classe ?"
    neighbours: {one: Son plus proche voisin, other: "Ses {count} plus proches voisins"}
  scatter_alt: "Les lignes de la table en nuage de points ({measures}). Une étoile marque le nouveau point, et ses voisins sont numérotés à partir du plus proche (k = {k}). Réponse : {label}."
  missing: L’image n’a pas pu être faite cette fois-ci.
