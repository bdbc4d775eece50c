terminal:
  usage: "Utilisation :"
  about: Les k plus proches voisins, avec des réponses qui se vérifient sur papier. Ajoute --help à une commande pour voir ses options.
  commands: "Commandes :"
  options: "Options :"
  interrupted: Interrompu.
  written: "Fichier écrit : {path}"
  replace: "{path} existe déjà. Le remplacer ? [o/N]"
  command:
    sort: Le verdict du Choixpeau sur quatre notes (courage, loyauté, sagesse, malice).
    iris: L’espèce d’un iris, d’après quatre mesures en cm.
    classify: "La classe d’un point dans une table : un fichier, ou poudlard, iris, points."
    evaluate: Les bonnes réponses sur une table, pour k de 1 à 25.
    table: Dit comment une table est lue.
    quiz: Huit questions, puis le verdict du Choixpeau.
    kit: Un dossier avec lequel les élèves programment l’algorithme, et le vérifient.
    check: Corrige une classe d’après ses fichiers, un dossier ou un zip, et nomme chaque erreur.
    init: Enregistre le jeton du bot, et un fichier de réglages à modifier.
    run: Lance le bot Discord.
    doctor: Vérifie les réglages, les tables, le jeton et les serveurs.
  option:
    table: Prendre ce fichier CSV comme table.
    k: Le nombre de voisins qui votent.
    distance: manhattan, euclidienne, tchebychev, ou un nombre p au moins égal à 1.
    scale: Ramener d’abord chaque mesure entre 0 et 1.
    label: La colonne des classes.
    features: Les colonnes des mesures.
    newcomers: Classer chaque ligne de ce fichier, à la place des valeurs.
    test: Noter les lignes de ce fichier, à la place de la validation croisée.
    output: Écrire les résultats pour un tableur.
    folder: Le dossier à écrire. Par défaut, kit.
    picture: "Dessiner le résultat : .png, .svg, .pdf (diapositives) ou .gif (animé). Sans valeurs, dessiner la table seule."
    evaluation_picture: "Dessiner le résultat : .png, .svg ou .pdf."
    json: Afficher le résultat en JSON.
    lang: La langue des réponses.
    config: Prendre ce fichier de réglages.

error:
  # Le terminal
  unknown_command: "Il n’y a pas de commande « {value} ». Commence par l’une de celles-ci : {commands}."
  unknown_option: "La commande {command} n’accepte pas « {value} ». Voir : sorting-hat {command} --help"
  option_value: "Il manque sa valeur à l’option {value}, ou elle n’en prend pas. Voir : sorting-hat {command} --help"
  unknown_language: --lang accepte fr ou en, et non « {value} ».
  which_table: "Indique une table : un fichier CSV, ou l’une des tables {tables}."
  no_such_table: Le fichier {path} n’existe pas. Les tables intégrées sont {tables}.
  newcomers_alone: --newcomers remplace les valeurs, et ne donne pas d’image. Retire les valeurs et --picture.
  wrong_suffix: Le fichier de --{option} doit se terminer par {suffix}
  no_folder: Le dossier {path} n’existe pas.
  forbidden_character: "Le nom « {name} » contient le caractère « {character} », que ce système interdit dans un nom de fichier ou de dossier. Choisis un autre nom."
  reserved_name: Windows réserve le nom « {name} » à un périphérique. Choisis un autre nom.
  name_too_long: Le nom « {name} » est trop long pour un fichier ou un dossier. Choisis-en un plus court.
  path_too_long: Le chemin {path} est trop long pour ce système. Choisis des noms plus courts, ou moins de dossiers imbriqués.
  name_refused: Ce disque refuse le nom {path}, donc rien n’a changé. Choisis un nom plus court, fait de lettres, de chiffres et de tirets.
  would_overwrite: "{path} fait partie des fichiers lus. Choisis un autre nom pour le résultat."
  not_replaced: "{path} reste tel quel. Choisis un autre nom pour le résultat."
  edited_files: "Dans {path}, ces fichiers ont été modifiés, ou ne viennent pas de moi : {files}. Rien n’a changé. Déplace-les, ou choisis un autre dossier."
  cannot_write: Impossible d’écrire {path}, donc rien n’a changé. Ferme-le s’il est ouvert dans un tableur, et vérifie le dossier et l’espace disque.
  cannot_write_in: Impossible d’écrire dans le dossier {path}, donc rien n’a changé. Vérifie que ce n’est pas un fichier, qu’aucun de ses fichiers n’est ouvert, et qu’il reste de la place sur le disque.
  output_failed: Impossible d’écrire la sortie, qui est incomplète. Le disque est peut-être plein.
  no_answer: La saisie s’est arrêtée avant la réponse.
