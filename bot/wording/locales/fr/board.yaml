board:
  title: Les k plus proches voisins
  hat_title: Le Choixpeau
  chosen: "Sur les {count} mesures, la page s’ouvre sur les deux qui séparent le mieux les classes : {first} et {second}. Seules les mesures affichées comptent."
  carried: La page a de la place pour {count} d’entre elles. Pour les choisir, ajoute --features.
  try_scaling: Essaie « À l’échelle » dans la page.
  gives_away: "Qui a la page peut lire ces colonnes, pour toutes les lignes : {columns}."
  done: Ouvre {path} dans un navigateur. Il n’y a pas besoin de réseau.
  distances: {manhattan: Manhattan, euclidean: Euclidienne, chebyshev: Tchebychev, minkowski: "Minkowski, p = {p}"}
  says:
    more_classes: {one: "… et {count} autre classe", other: "… et {count} autres classes"}
    tied:
      one: "{count} autre ligne est aussi proche (=) : l’ordre de la table tranche."
      other: "{count} autres lignes sont aussi proches (=) : l’ordre de la table tranche."
    no_contender: Tout ordre donne ce gagnant.
    bad_address: Cette adresse ne convient pas. La réponse vaut pour les valeurs affichées.
    bad_number: "{measure} : ce n’est pas un nombre. La réponse vaut pour {value}."
    stretched: Pour remplir le plan, les deux axes ont chacun leur échelle, ce qui étire le contour.
    scaled: Chaque écart est divisé par l’étendue de sa mesure.
    added: ligne ajoutée {row}
    last_row: Il faut au moins une ligne dans la table.
    hide: Cacher
    reveal: Révéler
    tool:
      newcomer: Fais glisser l’étoile. Touche un voisin de la liste pour voir son calcul.
      move: Fais glisser un point pour déplacer sa ligne.
      add: Touche le plan pour l’ajouter.
      remove: Touche un point pour retirer sa ligne.
      sliders: Touche un voisin dans la liste pour voir le calcul de sa distance.
  page:
    needs: Cette page ne peut pas fonctionner ici. Télécharge le fichier, puis ouvre-le dans un navigateur, avec JavaScript. En attendant, voici sa table.
    plane: Les lignes et le nouveau. Les flèches déplacent le nouveau, et Entrée ajoute ou retire une ligne à cet endroit.
    about: À propos
    across: Mesure en abscisse
    up: Mesure en ordonnée
    k: Voisins (k)
    distance: Distance
    scale: À l’échelle
    regions: Régions
    two: Plan
    tools: Ce que fait un appui sur le plan
    newcomer: Nouveau
    move: Déplacer
    add: Ajouter
    remove: Retirer
    restore: Rétablir
    zoom_in: Zoomer sur le nouveau
    zoom_out: Dézoomer
    guess: Quelle sera la réponse ? Fais ton pronostic, puis révèle-la.
    vote: Le vote
    rank: "#"
    row: Ligne
    neighbour: Voisin
    kind: Classe

terminal:
  command:
    board: Une page pour explorer une table dans un navigateur, sans réseau. Sans table, le Choixpeau.
  option:
    board_output: La page à écrire. Par défaut, board.html.

error:
  board_k: La page va jusqu’à k = {limit}, et k vaut {k}. Choisis-en un plus petit avec --k.
