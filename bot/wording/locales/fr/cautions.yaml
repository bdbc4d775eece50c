caution:
  unequal_ranges: "La mesure « {column} » décide presque à elle seule : ses valeurs s’étendent sur {span}, contre {other_span} pour « {other} »."
  scale:
    terminal: Ajoute --scale pour donner le même poids à chaque mesure.
    discord: Active l’option échelle pour donner le même poids à chaque mesure.
  rows_left_out:
    one: "{count} ligne écartée : {lines} ({why})."
    other: "{count} lignes écartées : {lines} ({why})."
  rows:
    no_measure: pas de valeur pour {columns}
    no_label: pas de classe
    not_data: des mots à la place des nombres, ou un total
    hidden: masquage ou filtre dans le classeur
    unrecorded: données absentes ou incomplètes
  column:
    identifier: "La colonne « {column} » ne compte pas dans la distance : elle numérote les lignes."
    copy_of_label: "La colonne « {column} » ne compte pas dans la distance : elle répète la classe sous forme de code."
    mostly_empty: "La colonne « {column} » ne compte pas dans la distance : elle est trop souvent vide."
    mixed: "La colonne « {column} » ne compte pas dans la distance : elle mêle nombres et mots."
    uncomputed: "La colonne « {column} » n’est pas lue : ses formules n’ont pas de valeur enregistrée. Ouvre le classeur dans ton tableur, recalcule-le, puis enregistre-le."
  hidden_columns:
    one: "{count} colonne masquée écartée : {letters}."
    other: "{count} colonnes masquées écartées : {letters}."
  classes_merged: "D’autres graphies sont comptées dans la classe « {label} » : {spellings}."
  words_as_numbers: Dans « {column} », « {zero} » vaut 0 et « {one} » vaut 1.
  more: (Et {count} de plus du même genre.)
  brief:
    unequal_ranges: "{names} écrase les autres mesures : essaie l’option échelle"
    rows_left_out:
      one: "{count} ligne écartée"
      other: "{count} lignes écartées"
    column_left_out: "hors distance : {names}"
    hidden_columns:
      one: "{count} colonne masquée écartée"
      other: "{count} colonnes masquées écartées"
    classes_merged: "graphies réunies : {names}"
    words_as_numbers: "compté 0 ou 1 : {names}"
