# Du texte simple, sans Markdown. On tutoie. Une espace insécable précède : ; ? ! » et suit «.
decimal_mark: ","
date_format: "%d/%m/%Y"
argument_separator: " ; "
pair: "{name} : {value}"
and_more: "{items} (+{count})"
column: "Colonne {number}"
scaled: à l’échelle

house: {gryffindor: Gryffondor, hufflepuff: Poufsouffle, ravenclaw: Serdaigle, slytherin: Serpentard}

measure:
  courage: Courage
  loyalty: Loyauté
  wisdom: Sagesse
  cunning: Malice
  sepal_length: Longueur du sépale
  sepal_width: Largeur du sépale
  petal_length: Longueur du pétale
  petal_width: Largeur du pétale

distance:
  manhattan: distance de Manhattan
  euclidean: distance euclidienne
  chebyshev: distance de Tchebychev
  minkowski: distance de Minkowski, p = {p}

hesitation: {none: aucune, slight: légère, moderate: modérée, strong: forte, tie: égalité, hatstall: chapeauflou (égalité)}

row:
  named: "{name} (n° {row})"
  unnamed: n° {row}
  line: ligne {line}

code:
  name: classe {code}
  phrase: la classe {code}

button: {why: "Pourquoi ?", share: Partager, join: Rejoindre, erase: Tout effacer, cancel: Annuler}

error:
  unexpected: Le programme a rencontré une erreur interne ({kind}). Réessaie ; si elle persiste, le journal indique où.
  in_file: "{path} : {cause}"
  at_line: "Ligne {line} : {cause}"
  on_server: "Serveur « {server} » : {cause}"
