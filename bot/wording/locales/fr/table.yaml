table:
  title: {one: "{name} ({count} ligne)", other: "{name} ({count} lignes)"}
  uploaded: "{name}, table de ce serveur"
  sheet: "{name}, feuille « {sheet} »"
  columns: Colonnes
  measures: "Mesures : {columns}"
  label: "Étiquette : {name}"
  names: "Noms : {name}"
  ignored: "Colonnes ignorées : {columns}"
  no_column: aucune
  classes: {one: "{count} classe", other: "{count} classes"}
  class: {one: "{label} : {count} ligne", other: "{label} : {count} lignes"}
  ranges: Valeurs
  range: "{name} : de {low} à {high}"
  defaults: "Par défaut : k = {k} · {distance}"

error:
  # Questions et tables
  k_not_whole: k doit être un entier, et non « {value} ».
  unknown_distance: Je ne connais pas la distance « {value} ». Choisis manhattan, euclidienne, tchebychev, ou un nombre p au moins égal à 1.
  value_count:
    one: Il me faut {count} valeur ({columns}), et j’en ai reçu {got}.
    other: Il me faut {count} valeurs ({columns}), et j’en ai reçu {got}. Ne mets pas d’espace dans un nombre.
  score_range: "La note de {measure} doit aller de {min} à {max}, et non valoir {value}."
  not_positive: "{measure} : il faut une valeur supérieure à zéro, et non {value}."
  other_unit: "« {column} » se mesure en {expected}, et non en {unit}."
  no_unit: La table ne donne pas d’unité pour « {column} ». Écris le nombre sans « {unit} ».
  missing_measure: "Aucune colonne ne s’intitule « {measure} ». Les colonnes sont : {columns}."
  several_measures: "Plusieurs colonnes pourraient être « {measure} » : {columns}. N’en garde qu’une sous ce nom."
  four_measures: "Cette table demande quatre mesures, et je trouve : {columns}. Ajoute un en-tête qui les nomme."
  unknown_house: "Ligne {line} : « {value} » n’est pas une maison. Les maisons sont Gryffondor, Poufsouffle, Serdaigle et Serpentard."
  unknown_table: "Il n’y a pas de table « {value} » ici. Les tables sont : {tables}."
  test_without_classes: Un fichier de test doit donner la vraie classe de ses lignes, dans une colonne « {column} ».
  which_truth: "Quelle colonne contient les vraies classes : {columns} ? Dans le fichier, intitule-la « {column} », ou supprime les autres."
  only_predictions: Les classes de « {predictions} » sont mes propres réponses, et ne peuvent donc pas servir à me noter. Donne les vraies classes dans une autre colonne, intitulée « {column} ».
  label_is_predictions: Les classes de « {predictions} » sont mes propres réponses, et ne peuvent donc pas servir à me noter. Envoie de nouveau ce fichier, avec la colonne des vraies classes pour étiquette.
  not_a_measure: "« {value} » n’est pas une mesure de cette table. Ses mesures sont : {columns}."
  too_many_features: Cette option accepte {limit} mesures au plus. Pour en garder davantage, choisis-les à l’envoi de la table.
  bad_table_name: « {value} » ne peut pas être un nom de table. Utilise au plus 32 lettres, chiffres, espaces ou tirets.
  not_uploaded: Aucune table nommée « {value} » n’a été envoyée sur ce serveur.

choose_label:
  terminal: "Ajoute l’une de ces options à la commande : {options}"
  discord: Choisis-la dans le menu ci-dessous.
