board:
  title: Les k plus proches voisins
  hat_title: Le Choixpeau
  chosen: "Sur les {count} mesures, la page n’utilise que les deux qui séparent le mieux les classes : {first} et {second}."
  other_measures: Pour en choisir deux autres, ajoute --features A,B.
  steps: Le nouveau se déplace par pas de {steps}.
  sampled: Seules {drawn} lignes sont dessinées, mais toutes celles de la table peuvent être voisines.
  done: Ouvre {path} dans un navigateur. Il n’y a pas besoin de réseau.
  distances: {manhattan: Manhattan, euclidean: Euclidienne, chebyshev: Tchebychev, minkowski: "Minkowski, p = {p}"}
  more_classes: {one: "… et {count} autre classe", other: "… et {count} autres classes"}
  tied:
    one: "{count} autre ligne est aussi proche que le dernier voisin, mais reste sans place : l’ordre de la table tranche."
    other: "{count} autres lignes sont aussi proches que le dernier voisin, mais restent sans place : l’ordre de la table tranche."
  no_contender: Aucun autre ordre ne changerait le gagnant.
  bad_address: L’adresse demande un point, un k ou une distance que cette page n’a pas. La réponse vaut pour les valeurs affichées ici.
  magnified: Loupe
  reveal: Révéler la réponse
  page:
    loading: Chargement…
    needs: Cette page a besoin de JavaScript, et d’un navigateur de 2023 ou plus récent. Si tu la vois dans un aperçu, ouvre-la dans le navigateur.
    plane: Les lignes et le nouveau. Pour le déplacer, clique, fais-le glisser ou utilise les flèches.
    newcomer: Le nouveau
    k: Voisins (k)
    distance: Distance
    regions: Régions
    hide: Cacher la réponse
    guess: Quelle sera la réponse ? Fais ton pronostic, puis révèle-la.
    vote: Le vote

terminal:
  command:
    board: Une page pour explorer une table dans un navigateur, sans réseau. Sans table, le Choixpeau.
  option:
    board_output: La page à écrire. Par défaut, board.html.

error:
  board_k: La page va jusqu’à k = {limit}, et k vaut {k}. Choisis-en un plus petit avec --k.
  board_too_large: Cette table ne tient pas dans une page, même avec peu de points. Essaie avec moins de lignes ou moins de classes.
