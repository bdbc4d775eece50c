error:
  # De knn_core
  BadK: Ici, k doit être un entier de 1 à {limit}, et non {k}.
  BadOrder: Le p d’une distance doit valoir au moins 1, et non {p}.
  BadDistance: Une distance doit donner un nombre fini, et non {value}.
  WrongCount: "Valeurs attendues : {expected}. Trouvées : {got}."
  NotANumber: « {value} » n’est pas un nombre utilisable. Écris par exemple 5,7 ou 5.7, et sépare les valeurs par des espaces.
  AmbiguousNumber: « {value} » peut contenir des décimales ou des milliers. Écris {whole} pour des milliers, ou {decimal} pour des décimales.
  WrongType: Il faut {expected}, et non {value}.
  EmptyTable: Il n’y a aucune ligne de données complète.
  SingleRow: La validation croisée demande une table d’au moins deux lignes.
  UnreadableFile: Impossible de lire {path}. Vérifie que ce fichier existe, et que tu as le droit de l’ouvrir.
  NotText: Ce n’est ni une table au format texte, ni un classeur. Ouvre ce fichier dans ton tableur, et enregistre-le en CSV (UTF-8).
  ArffFile: C’est un fichier ARFF, le format de Weka. Enregistre-le en CSV, avec un en-tête par attribut.
  UnreadableWorkbook: Impossible d’ouvrir ce classeur. Il est abîmé, ou protégé par un mot de passe. Enregistre-le à nouveau sans mot de passe, ou en CSV.
  WorkbookTooLarge: Une fois décompressé, ce classeur dépasse la limite de {limit} Mo. Ne garde que la table, ou enregistre-la en CSV.
  FileTooLarge: Le fichier dépasse la limite de {limit} Mo.
  TooManyRows: La table dépasse la limite de {limit} lignes.
  TooManyColumns: La table dépasse la limite de {limit} colonnes.
  OpenQuote: La ligne {line} ouvre un guillemet sans le refermer.
  ExtraCells: La ligne {line} a {got} cellules, mais la table a {expected} colonnes. Manque-t-il un en-tête ? Avec des virgules décimales, sépare les colonnes par des points-virgules.
  ExtraHeadings: La ligne {line} a {headings} en-têtes, mais les lignes suivantes ont {cells} cellules, donc je ne sais pas quel en-tête va avec quelle colonne. Retire l’en-tête en trop, ou ajoute la colonne qui manque.
  UnclearHeader: La ligne {line} peut être l’en-tête ou une ligne de données. Si c’est l’en-tête, mets un mot dans chaque titre de colonne. Sinon, ajoute un en-tête au-dessus.
  BadCell: "Ligne {line}, colonne « {column} » : « {value} » n’est pas un nombre."
  OtherWord: "Ligne {line}, colonne « {column} » : « {value} » n’est ni « {zero} » ni « {one} »."
  OtherUnit: "Ligne {line}, colonne « {column} » : « {value} » n’est pas dans la même unité que « {example} »."
  MixedDecimalMarks: "Ligne {line}, colonne « {column} » : « {value} » n’a pas le même séparateur décimal que « {example} ». Garde le même dans tout le fichier."
  AmbiguousComma: "Ligne {line}, colonne « {column} » : la virgule de « {value} » peut marquer les décimales ou les milliers. Utilise le point décimal sans séparateur de milliers, ou enregistre avec des points-virgules."
  AmbiguousPoint: "Ligne {line}, colonne « {column} » : le point de « {value} » peut marquer les décimales ou les milliers. Pour des milliers, retire les points. Pour des décimales, ajoute un zéro à la fin de cette valeur."
  UnknownColumn: "Il n’y a pas de colonne « {column} ». Les colonnes sont : {columns}."
  ColumnUsedTwice: La colonne « {column} » est demandée deux fois. Une colonne est soit l’étiquette, soit une mesure.
  EmptyColumn: La colonne « {column} » est vide, donc aucune ligne n’est complète.
  UncomputedColumn: Les formules de la colonne « {column} » n’ont pas de valeur enregistrée. Ouvre le classeur dans ton tableur, recalcule-le, puis enregistre-le.
  QuantityAsLabel: "La colonne « {column} » contient des quantités ({count} nombres différents), et non des classes. Or les voisins ne votent que pour une classe. Choisis une autre colonne, ou regroupe les valeurs sous des mots comme « bas » et « élevé ». Si ce sont des codes, mets une lettre devant chacun."
  WhichLabel: "Quelle colonne contient les classes ? Choisis parmi : {columns}."
  NoLabel: "Aucune colonne ne semble contenir des classes : j’ai cherché des mots qui se répètent, ou quelques codes entiers. Les colonnes sont : {columns}."
  NoMeasures: Aucune colonne ne contient de nombres à mesurer, et il en faut pour calculer des distances.
  OneColumn: Je ne trouve qu’une colonne. Les colonnes doivent être séparées par des virgules, des points-virgules, des tabulations ou des espaces.
