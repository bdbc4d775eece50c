error:
  # De knn_core
  BadK: Ici, k doit être un entier de 1 à {limit}, et non {k}.
  BadOrder: Le p d’une distance doit valoir au moins 1, et non {p}.
  BadDistance: Une distance doit donner un nombre fini, et non {value}.
  WrongCount: "Valeurs attendues : {expected}. Trouvées : {got}."
  NotANumber: « {value} » n’est pas un nombre utilisable. Écris par exemple 5,7 ou 5.7, et sépare les valeurs par des espaces.
  EmptyTable: Il n’y a aucune ligne de données complète.
  SingleRow: La validation croisée demande une table d’au moins deux lignes.
  UnreadableFile: Impossible de lire {path}. Vérifie que ce fichier existe, et que tu as le droit de l’ouvrir.
  NotText: Ce n’est pas une table au format texte. Ouvre-la dans ton tableur, et enregistre-la en CSV (UTF-8).
  FileTooLarge: Le fichier dépasse la limite de {limit} Mo.
  TooManyRows: La table dépasse la limite de {limit} lignes.
  TooManyColumns: La table dépasse la limite de {limit} colonnes.
  OpenQuote: La ligne {line} ouvre un guillemet sans le refermer.
  ExtraCells: La ligne {line} a {got} cellules, mais la table a {expected} colonnes. Manque-t-il un en-tête ? Avec des virgules décimales, sépare les colonnes par des points-virgules.
  BadCell: "Ligne {line}, colonne « {column} » : « {value} » n’est pas un nombre."
  OtherUnit: "Ligne {line}, colonne « {column} » : « {value} » n’est pas dans la même unité que « {example} »."
  MixedDecimalMarks: "Ligne {line}, colonne « {column} » : « {value} » n’a pas le même séparateur décimal que « {example} ». Garde le même dans tout le fichier."
  AmbiguousComma: "Ligne {line}, colonne « {column} » : la virgule de « {value} » peut marquer les décimales ou les milliers. Utilise le point décimal sans séparateur de milliers, ou enregistre avec des points-virgules."
  UnknownColumn: "Il n’y a pas de colonne « {column} ». Les colonnes sont : {columns}."
  ColumnUsedTwice: La colonne « {column} » est demandée deux fois. Une colonne est soit l’étiquette, soit une mesure.
  EmptyColumn: La colonne « {column} » est vide, donc aucune ligne n’est complète.
  WhichLabel: "Quelle colonne contient les classes ? Choisis parmi : {columns}. Indique-la avec --label (sur Discord, l’option étiquette)."
  NoMeasures: Je ne trouve aucune colonne de nombres à mesurer. Les colonnes doivent être séparées par des virgules, des points-virgules ou des tabulations.
