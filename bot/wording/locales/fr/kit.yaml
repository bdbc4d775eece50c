kit:
  program: programme
  about: Le Choixpeau vérifie ton programme avec check(prediction, distance, voisins). Il n’y a rien à modifier ici.
  definition:
    manhattan: la somme des écarts sur chaque mesure, pris en valeur absolue
    euclidean: la racine carrée de la somme des carrés des écarts
    chebyshev: le plus grand des écarts, en valeur absolue
    minkowski: la somme des écarts absolus à la puissance {p}, le tout à la puissance 1/{p}
  says:
    raises: "{call} s’arrête sur une erreur{place}. Essaie cet appel toi-même pour voir pourquoi.\n{error}"
    at_line: ", à la ligne {line}"
    none: "{call} renvoie None. La fonction est-elle déjà écrite ? Se termine-t-elle par return, et non par print ?"
    not_a_number: "{call} renvoie {result}, alors qu’une distance est un nombre."
    differs: "{call} donne {result}, alors que j’attends {expected}."
    distance_right: Ta distance est juste.
    distance_squared: Ta distance est le carré de la vraie. Elle range les lignes dans le même ordre, donc elle convient.
    not_rows: "{call} renvoie {result}. J’attends une liste de lignes de TABLE, chacune avec ses mesures et sa classe."
    count: "{call} renvoie une liste de longueur {count}, alors que k vaut {k} : regarde ta tranche."
    row_missing: "{call} oublie {row}, qui fait partie des plus proches voisins."
    neighbours_right: Tes voisins sont justes.
    vote: "{call} renvoie {result}, ce qui ressemble au décompte des voix. Tu y es presque : renvoie seulement la classe gagnante, par exemple {example}."
    no_class: "{call} renvoie {result}, qui n’est pas une classe. Les classes sont {classes}."
    all_right: Tes {total} prédictions sont justes. Bien classé !
    score: "Prédictions justes : {right} sur {total}."
    unknown: Je ne reconnais pas cette erreur. Affiche les voisins de ce point avec leur classe, et compte à la main.
    otherwise: Sinon, une autre erreur donne les mêmes réponses.
    not_saved: Je n’ai pas pu écrire {file}. Est-il ouvert dans un tableur ?
  done: "Le kit est dans {path} : {files}. Distribue tout le dossier. Les élèves complètent {program}, et l’exécutent."
