command:
  sorting_hat: Donne quatre notes, et le Choixpeau choisit ta maison
  iris: Donne quatre mesures, et la botaniste identifie ton iris
  classify: Classe un point à l’aide de n’importe quelle table
  evaluate: Teste les k plus proches voisins sur une table, pour chaque k
  table: Décrit une table, et la fournit en fichier CSV
  quiz: Réponds à huit questions, et le Choixpeau choisit ta maison
  exercise: Calcule toi-même un verdict, étape par étape
  challenge: Pose une question à toute la classe
  chapter: Fournit tout le chapitre en zip, avec le cours, les fiches, le kit, l’évaluation et les corrigés
  check: Vérifie les réponses de ton programme des k plus proches voisins
  houses: Affiche l’effectif de chaque maison
  help: Ce que le Choixpeau sait faire, et ce qu’il garde
  setup: Réglages de ce serveur
  upload: Ajoute ou remplace une table, à partir d’un fichier CSV ou d’un classeur
  remove: Supprime une table envoyée sur ce serveur
  roles: Active ou désactive les rôles de maison
  forget: Efface tout ce qui est enregistré pour ce serveur

option:
  courage: {name: courage, about: "Ton courage, de {min} à {max}"}
  loyalty: {name: loyauté, about: "Ta loyauté, de {min} à {max}"}
  wisdom: {name: sagesse, about: "Ta sagesse, de {min} à {max}"}
  cunning: {name: malice, about: "Ta malice, de {min} à {max}"}
  sepal_length: {name: longueur_sépale, about: "Longueur du sépale en cm, par exemple 5,7"}
  sepal_width: {name: largeur_sépale, about: "Largeur du sépale en cm, par exemple 3,0"}
  petal_length: {name: longueur_pétale, about: "Longueur du pétale en cm, par exemple 4,2"}
  petal_width: {name: largeur_pétale, about: "Largeur du pétale en cm, par exemple 1,2"}
  k: {name: k, about: Le nombre de voisins qui votent}
  distance: {name: distance, about: "manhattan, euclidienne, tchebychev, ou un nombre p au moins égal à 1"}
  public: {name: public, about: Montrer la réponse à tout le salon}
  table: {name: table, about: Le nom de la table}
  test: {name: test, about: "Une autre table, dont les lignes servent de test"}
  values: {name: valeurs, about: "Une valeur par mesure, séparées par des espaces ou des points-virgules"}
  scale: {name: échelle, about: Ramener d’abord chaque mesure entre 0 et 1}
  file: {name: fichier, about: "Le fichier : .csv, .xlsx, .xls ou .ods"}
  name: {name: nom, about: Le nom de la table. poudlard et iris désignent les tables intégrées}
  label: {name: étiquette, about: La colonne des classes}
  features: {name: mesures, about: "Les colonnes des mesures, séparées par des virgules"}
  enabled: {name: activés, about: Vrai pour activer les rôles de maison}
  count: {name: effectif, about: "Le nombre d’élèves, qui ont chacun leur fiche et leur sujet (35 par défaut)"}

chapter_reply:
  title: Ton chapitre
  text: "Décompresse-le, puis ouvre d’abord {guide}\nLe dossier « {pupils} » peut aller sur l’ENT. Garde pour toi « {teacher} » et ce zip : ils contiennent les corrigés."
  footer:
    one: Table {table}, {count} élève. Enregistre-le, car ce message est éphémère.
    other: Table {table}, {count} élèves. Enregistre-le, car ce message est éphémère.

error:
  # Sur Discord
  wait: Je travaille encore sur ta demande précédente. Attends sa réponse, puis recommence.
  busy: J’ai trop de travail en attente. Réessaie dans une minute.
  too_slow: Cela prendrait plus de {limit} secondes ici. Essaie la distance de Manhattan ou la distance euclidienne, ou moins de lignes ou de mesures. Tu peux aussi récupérer le fichier avec /table, et lancer sorting-hat evaluate dans un terminal, sans limite de temps.
  stopping: Le bot est en train de s’arrêter. Recommence quand il sera de retour.
  server_only: Cela ne fonctionne que sur un serveur.
  not_a_member: Je ne suis pas membre de ce serveur, ou Discord ne me l’a pas encore montré. Réessaie, ou fais-moi inviter avec le lien qu’affiche sorting-hat run.
  manage_server: Il te faut la permission « Gérer le serveur » pour utiliser cette commande.
  public_upload: "Ce bot est public, donc n’importe qui pourrait l’inviter et remplir son disque : seul son propriétaire peut envoyer une table. Il peut lever cette limite en désactivant Public Bot dans le portail des développeurs."
  download: Je n’ai pas pu télécharger le fichier depuis Discord. Rien n’a changé ; envoie-le de nouveau.
  draft_gone: "Ces menus ne fonctionnent plus : la table a changé depuis, ou le bot a redémarré. Envoie de nouveau le fichier avec /setup upload."
  stale_command: Cette commande a changé depuis que Discord l’a chargée. Relance Discord, puis réessaie.
  unknown_button: Je ne connais pas ce bouton. Relance la commande.
  not_yours: Ce bouton est réservé à la personne qui a lancé la commande. Lance-la toi aussi pour avoir le tien.
  table_changed: La table a changé depuis ce verdict, je ne peux donc plus y revenir. Relance la commande.
  already_shared: Ce verdict a déjà été partagé, ou son partage est en cours.
  discord_failed: Une requête à Discord a échoué (erreur {code}). Réessaie.
  discord_permission: Discord a refusé, faute d’une permission (erreur {code}). Le professeur doit vérifier que ce salon nous est ouvert, à toi et à moi.
  discord_too_large: Le fichier est trop gros pour Discord (erreur {code}).
  # /chapter
  chapter_count: L’option effectif va de 1 à {limit} élèves. Au-delà, lance /chapter une fois par classe.
  chapter_sheets: "Cette table est trop petite, ou ses lignes trop semblables, pour donner à chaque élève une fiche différente : j’en ai trouvé {found}. Réduis l’option effectif, ou ajoute des lignes et renvoie-la avec /setup upload."
  chapter_ties: Trop de lignes de cette table se confondent, ou sont à égale distance, pour poser des questions à réponse unique avec k = {k}. Renvoie-la avec /setup upload, avec d’autres lignes ou d’autres mesures.
  chapter_slow: J’ai abandonné ce chapitre au bout de {limit} secondes. Réduis l’option effectif, ou choisis une table plus petite. Tu peux aussi récupérer le fichier avec /table, et lancer sorting-hat chapter dans un terminal, sans limite de temps.
  chapter_too_large: Le zip pèse {size} Mo, et Discord accepte ici {limit} Mo. Réduis l’option effectif, ou choisis une table plus petite. Tu peux aussi récupérer le fichier avec /table, et lancer sorting-hat chapter dans un terminal.
  chapter_failed: La création du chapitre a été interrompue (code {code}), peut-être faute de mémoire. Réessaie avec un effectif plus petit, ou préviens la personne qui héberge le bot.
