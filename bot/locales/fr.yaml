# Du texte simple, sans Markdown. On tutoie. Une espace insécable précède : ; ? ! » et suit «.
decimal_mark: ","
date_format: "%d/%m/%Y"
argument_separator: " ; "
pair: "{name} : {value}"
and_more: "{items} (+{count})"
column: "Colonne {number}"
scaled: mesures ramenées entre 0 et 1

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

voice:
  gryffindor:
    none: Voilà qui est vite vu. Tu courrais vers le rugissement avant de demander d’où il vient. Gryffondor, sans un pli d’hésitation !
    slight: J’ai bien entendu {other} murmurer sous mon bord, mais ton audace parle plus fort. File à Gryffondor !
    moderate: Hum. {other} saurait quoi faire de toi. Pourtant, quand une porte grince dans le noir, c’est toi qui l’ouvres. Gryffondor !
    strong: Ne bouge pas, c’est serré. J’avais {other} sur le bout de la pointe… et puis j’ai trouvé une braise d’audace qui refuse de s’éteindre. Gryffondor, d’un poil de crinière !
    tie: Un chapeauflou ! {other} me tire d’un côté, le lion de l’autre. Soit, le cœur le plus proche du tien tranchera, et il est vaillant. Gryffondor !
  hufflepuff:
    none: Qu’il fait bon sur cette tête ! Tu restes jusqu’au bout, et tu ranges les chaises en partant. Poufsouffle, de tout cœur !
    slight: Un coup d’œil à {other}, par politesse. Mais tu ne laisserais jamais un ami en chemin, n’est-ce pas ? Poufsouffle !
    moderate: Voyons. Tu brillerais à {other}, c’est certain. Seulement, tes promesses pèsent plus lourd que tes ambitions. Poufsouffle !
    strong: J’en ai mal aux coutures. J’allais dire {other}… mais il y a là une fidélité qui ne cède pas d’un pouce. Poufsouffle, de justesse !
    tie: Un chapeauflou ! Le banquet refroidit, et {other} ne lâche rien. Je m’en remets donc à qui te ressemble le plus, une âme fidèle. Poufsouffle !
  ravenclaw:
    none: Il y a tant de questions là-dedans que je ne sais plus où me poser. Il te faut la tour aux livres. Serdaigle, évidemment !
    slight: J’ai songé à {other}. Mais tu cherches déjà à comprendre comment je décide, pas vrai ? Serdaigle !
    moderate: Jolie énigme. {other} a de bons arguments, et tu les défendrais mieux que moi. Ce qui règle la question. Serdaigle !
    strong: J’ai refait trois fois mes calculs, et deux fois j’ai failli dire {other}. Ta curiosité fait pencher la balance d’une plume. Serdaigle !
    tie: Un chapeauflou ! Autant de raisons pour {other} que pour l’aigle. Quand la logique fait match nul, j’écoute l’esprit le plus proche, et il est vif. Serdaigle !
  slytherin:
    none: Tiens, tiens. Tu avais un plan avant de t’asseoir, et un autre dans la manche. Serpentard, sans sourciller !
    slight: Tu m’as presque fait croire à {other}. Bien joué, mais je reconnais les stratèges quand je les coiffe. Serpentard !
    moderate: Intéressant. {other} t’ouvrirait ses portes, et tu y ferais la loi dès le printemps. Autant commencer parmi tes pairs. Serpentard !
    strong: Tu caches bien ton jeu. J’étais à un souffle de crier {other} quand j’ai aperçu ton atout. Serpentard, d’une écaille !
    tie: Un chapeauflou ! {other} et le serpent se regardent sans ciller. Le caractère le plus proche du tien les départage, et il est rusé. Serpentard !
  iris:
    none: Un spécimen de manuel ! Dans mon herbier, toutes ses voisines portent l’étiquette {label}.
    slight: Je note {label}. Cette fleur a un petit air de famille avec {other}, sans plus.
    moderate: Passe-moi la loupe… Je dirais {label}, même si {other} pousse tout près.
    strong: Voilà une fleur délicate à classer. J’écris {label}, mais au crayon, car ce pourrait bien être {other}.
    tie: Mon herbier est partagé entre {label} et {other}. Le spécimen le plus proche tranche, et j’écris {label}.
  other:
    none: Tous les voisins votent pour {label}.
    slight: "{label} l’emporte nettement sur {other}."
    moderate: "{label} l’emporte, mais {other} n’est pas loin."
    strong: "{label} l’emporte de justesse sur {other}."
    tie: "{label} et {other} ont autant de voix. Le voisin le plus proche tranche pour {label}."

verdict:
  house: "{emoji} {house} !"
  scores: Tes notes
  measures: Mesures
  votes: Votes
  hesitation: Hésitation
  margin: "{level} · écart de {margin} sur {k}"
  check: À vérifier
  far_out: "{measure} : {value} est très loin des valeurs de la table (de {low} à {high}). Une virgule oubliée, ou une autre unité ?"
  shared: Le Choixpeau a parlé pour {user}.
  sharing: ⏳ Le partage est en cours. Quand toute la classe partage en même temps, cela peut prendre une minute.
  kept_private: "Discord ne m’a pas laissé l’afficher dans le salon : le mode lent est peut-être activé, ou tu n’as pas le droit d’y écrire. Rien n’a été partagé, et le bouton marche toujours."

newcomers:
  title: {one: "{count} nouveau", other: "{count} nouveaux"}
  outcome: "{label} · votes {votes} · hésitation : {hesitation}"

why:
  title: Pourquoi {label} ?
  scaling: Mise à l’échelle
  scaling_rule: Chaque valeur devient (valeur − min) / (max − min).
  constant: identique sur toutes les lignes, donc comptée 0
  neighbours: {one: Le plus proche voisin, other: "Les {count} plus proches voisins"}
  vote: Le vote
  margin: "Écart : {first} − {second} = {margin}"
  level:
    none: "Écart / k = {ratio}. À l’unanimité, l’hésitation est : {level}."
    slight: "Écart / k = {ratio}. À partir de 0,4, l’hésitation est : {level}."
    moderate: "Écart / k = {ratio}. De 0,25 à moins de 0,4, l’hésitation est : {level}."
    strong: "Écart / k = {ratio}. Entre 0 et 0,25 (exclus), l’hésitation est : {level}."
    tie: "Écart / k = {ratio}. À 0, l’hésitation est : {level}."
  draw: Parmi les classes en tête, {label} a le voisin le mieux placé dans la liste, et l’emporte donc.
  ties: Ex æquo
  no_tie: Aucune autre ligne n’est aussi proche que le dernier voisin.
  tied:
    one: "{count} autre ligne est aussi proche que le dernier voisin (distance {distance}), mais reste sans place :"
    other: "{count} autres lignes sont aussi proches que le dernier voisin (distance {distance}), mais restent sans place :"
  more_tied: … et {count} de plus.
  tie_rule: À distance égale, la ligne qui vient en premier dans la table prend la place. Un autre choix parmi elles peut changer les votes.
  contenders: "Avec une autre règle de départage, un programme correct pourrait répondre : {labels}."
  no_contender: Ici, aucun de ces choix ne change le gagnant.
  other_ks: Avec un autre k
  ks: {one: "k = {first} : {label}", other: "k = {first} à {last} : {label}"}
  what_if: Le plus petit changement
  change: Avec {new} en {trait} au lieu de {old}, ce serait {label}.
  no_change: Changer une seule note ne donne jamais une autre maison.

evaluation:
  title: Validation croisée (leave-one-out)
  intro: "Chaque ligne est classée à l’aide de toutes les autres. Bonnes réponses pour k = {k} : {correct} sur {total}."
  curve: Bonnes réponses selon k (★ meilleur score)
  baseline: toujours répondre {label}
  confusion: Matrice de confusion pour k = {k}
  legend: "En ligne : la vraie classe. En colonne : la réponse."
  mistakes: Erreurs les plus fréquentes pour k = {k}
  mistake: "{times} × {got} au lieu de {true}"
  no_mistake: Aucune.
  by_hesitation: Bonnes réponses selon l’hésitation, pour k = {k}
  level: "{level} : {correct} sur {total}"

table:
  title: {one: "{name} ({count} ligne)", other: "{name} ({count} lignes)"}
  uploaded: "{name}, table de ce serveur"
  columns: Colonnes
  measures: "Mesures : {columns}"
  label: "Étiquette : {name}"
  names: "Noms : {name}"
  ignored: "Colonnes ignorées : {columns}"
  no_column: aucune
  left_out: {one: "{count} ligne écartée : {lines}", other: "{count} lignes écartées : {lines}"}
  classes: {one: "{count} classe", other: "{count} classes"}
  class: {one: "{label} : {count} ligne", other: "{label} : {count} lignes"}
  ranges: Valeurs
  range: "{name} : de {low} à {high}"
  defaults: "Par défaut : k = {k} · {distance}"

csv: {name: Nom, votes: Votes, margin: Écart, hesitation: Hésitation}

picture:
  traits: {one: Toi et ton plus proche voisin, other: "Toi et tes {count} plus proches voisins"}
  you: Toi
  ranking: Classement par distance
  hat_alt: "Les quatre notes face à celles des élèves les plus proches, puis ces élèves classés par distance, avec une coupure après le numéro {k}. Votes : {votes}."
  scatter: "k = {k} : {label}"
  regions: Le fond indique la réponse en chaque point.
  projection: "Les deux mesures qui séparent le mieux les classes.\nLa distance utilise les {count}."
  sample: "{shown} lignes dessinées sur {total}."
  newcomer: Nouveau
  neighbours: Voisins
  others: Autres classes
  scatter_alt: "Les lignes de la table en nuage de points ({measures}). Une étoile marque le nouveau point, et ses voisins sont entourés (k = {k}). Réponse : {label}."
  curve: Bonnes réponses sur {total}
  curve_alt: "Les bonnes réponses selon k. Le meilleur est k = {k}, avec {correct} sur {total}. Toujours répondre la classe la plus nombreuse en donne {baseline}."
  missing: L’image n’a pas pu être faite cette fois-ci. Tout le reste est là.

button: {why: "Pourquoi ?", share: Partager, join: Rejoindre, erase: Tout effacer, cancel: Annuler}

quiz:
  title: Le Choixpeau t’interroge… ({number}/{total})
  choose: Que fais-tu ?
  prompt: "Ta réponse (A, B, C ou D) :"
  again: Tape une seule lettre, de A à D.
  q1:
    text: Il est minuit. Quelqu’un appelle à l’aide au fond d’un couloir interdit.
    A: J’y cours. On ne laisse personne dans le pétrin.
    B: J’écoute d’abord. Dans ce château, un cri peut être un piège.
    C: Je réveille mes amis pour chercher ensemble, avec méthode.
    D: J’envoie le concierge sur une fausse piste, et je me faufile.
  q2:
    text: Le chaudron de ton binôme vient de fondre, et le professeur se retourne.
    A: Je dis que nous l’avons fait à deux, et j’affronte l’orage.
    B: Je présente la chose comme une expérience très instructive.
    C: Je l’empoigne, encore fumant, et je le fais disparaître.
    D: Je trouve l’erreur dans la recette, et on recommence.
  q3:
    text: À la bibliothèque, un livre sans titre chuchote ton prénom.
    A: Je cherche ce que ça peut être, puis je teste mon hypothèse.
    B: Je l’ouvre tout de suite. Comment savoir, sinon ?
    C: Je le cache derrière les atlas, pour ma bande et moi.
    D: Je vais chercher mon inséparable. On partage tous nos secrets.
  q4:
    text: Une heure avant la finale, la meilleure joueuse de ton équipe tombe malade.
    A: J’étudie les habitudes d’en face, et je leur tends un piège.
    B: Je remotive l’équipe. Ce match, on le joue pour elle.
    C: Je mets au point une formation que personne n’attend.
    D: Je prends sa place, même sans entraînement.
  q5:
    text: Un nouvel élève mange seul, et des grands commencent à se moquer de lui.
    A: J’apporte mon assiette, et je lui explique la vie d’ici.
    B: Je me lève et je leur réponds, assez fort pour toute la salle.
    C: Je fais courir le bruit qu’il connaît des sorts redoutables.
    D: Je cherche ce qui se cache là-dessous, et qui peut vraiment aider.
  q6:
    text: Un troll exige un péage sur son pont, et ton groupe n’a pas un sou.
    A: Je marchande jusqu’à ce qu’il nous laisse tous passer, à crédit.
    B: Je lui propose un concours d’énigmes.
    C: Je traverse la rivière à pied, là où le courant semble faiblir.
    D: Je reste en gage pendant que les autres vont chercher l’argent.
  q7:
    text: Tu trouves le plan d’un passage secret sous le lac.
    A: J’y vais cette nuit, avant qu’on pense à me l’interdire.
    B: Je le montre à mes amis. On y va ensemble, ou pas du tout.
    C: Je le compare aux vieilles cartes, pour que personne ne se perde.
    D: Je le garde pour moi. Un jour, il vaudra cher.
  q8:
    text: Des années plus tard, ton portrait est accroché au château. À quoi passe-t-il ses journées ?
    A: Il pose des énigmes, et corrige les copies des passants.
    B: Il entend tous les secrets, et tire quelques ficelles.
    C: Il console ceux qui ont le mal du pays, et leur indique le chemin.
    D: Il fonce de cadre en cadre au moindre danger.

roles:
  enabled: Les rôles de maison sont activés. Un bouton Rejoindre figure désormais sous chaque verdict du Choixpeau. Laisse le rôle du bot au-dessus des quatre maisons.
  disabled: Les rôles de maison sont désactivés. Ils restent en place ; /setup forget les supprime.
  joining: ⏳ Ton entrée à {house} est en cours. Quand toute la classe le demande en même temps, cela peut prendre une minute.
  joined: "{emoji} Bienvenue à {house} !"
  title: Les maisons
  members: {one: "{count} membre", other: "{count} membres"}

setup:
  uploaded: La table « {name} » est enregistrée. Voici ce que j’ai lu.
  replaced: La table « {name} » est enregistrée, et remplace celle qui portait déjà ce nom. Voici ce que j’ai lu.
  replaces: Sur ce serveur, elle remplace la table intégrée « {name} », jusqu’à /setup remove.
  visible: Tous les membres du serveur peuvent voir cette table. Elle ne doit donc nommer aucun élève réel.
  removed: La table « {name} » est supprimée.
  restored: Ta table est supprimée, et la table intégrée « {name} » est de retour.
  confirm: "Effacer tout ce qui est enregistré pour ce serveur ? Tables : {tables}. Rôles de maison : {roles}. C’est définitif."
  cancelled: Rien n’a été effacé.
  forgotten: Tout ce qui était enregistré pour ce serveur est effacé.
  forgotten_but: "Tout ce qui était enregistré pour ce serveur est effacé, mais Discord ne m’a pas laissé supprimer ces rôles : {roles}. Supprime-les dans Paramètres du serveur > Rôles."

help:
  title: Le Choixpeau
  text: Je cherche dans une table les k lignes qui te ressemblent le plus, et je les fais voter. Chacune de mes réponses se vérifie sur papier.
  pupils:
    title: Pour tout le monde
    lines: |
      /sorting_hat : ta maison, d’après quatre notes (de {min} à {max})
      /quiz : huit questions qui calculent les notes pour toi
      /iris : l’espèce d’une fleur, d’après quatre mesures
      /classify : la classe d’un point, dans n’importe quelle table
      /evaluate : le nombre de bonnes réponses sur une table
      /table : la description d’une table, et son fichier CSV
      /houses : l’effectif de chaque maison
      Essaie les options k et distance, et compare.
  buttons:
    title: Sous un verdict
    lines: |
      « Pourquoi ? » montre les calculs et une image.
      « Partager » publie ta maison, sans tes notes.
      « Rejoindre » te donne le rôle de la maison, si les rôles sont activés.
  teachers:
    title: Pour le professeur
    lines: |
      /setup upload : ajouter une table CSV. Nomme-la poudlard ou iris pour remplacer la mienne.
      /setup remove, /setup roles, /setup forget
      L’option public montre une réponse à tout le salon.
  privacy:
    title: Vie privée
    lines: |
      Je n’enregistre rien sur toi : ni nom, ni identifiant, ni notes. Je ne garde que les tables du professeur et les identifiants des rôles de maison, et /setup forget les efface. Discord, lui, voit tes commandes et mes réponses.
  unofficial: Un projet pédagogique non officiel.

command:
  sorting_hat: Donne quatre notes, et le Choixpeau choisit ta maison
  iris: Donne quatre mesures, et la botaniste identifie ton iris
  classify: Classe un point à l’aide de n’importe quelle table
  evaluate: Teste les k plus proches voisins sur une table, pour chaque k
  table: Décrit une table, et la fournit en fichier CSV
  quiz: Réponds à huit questions, et le Choixpeau choisit ta maison
  houses: Affiche l’effectif de chaque maison
  help: Ce que le Choixpeau sait faire, et ce qu’il garde
  setup: Réglages de ce serveur
  upload: Ajoute ou remplace une table, à partir d’un fichier CSV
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
  values: {name: valeurs, about: "Une valeur par mesure, séparées par des espaces ou des points-virgules"}
  scale: {name: échelle, about: Ramener d’abord chaque mesure entre 0 et 1}
  file: {name: fichier, about: Le fichier CSV}
  name: {name: nom, about: Le nom de la table. poudlard et iris désignent les tables intégrées}
  label: {name: étiquette, about: La colonne des classes}
  features: {name: mesures, about: "Les colonnes des mesures, séparées par des virgules"}
  enabled: {name: activés, about: Vrai pour activer les rôles de maison}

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
    evaluate: La validation croisée d’une table, pour k de 1 à 25.
    quiz: Huit questions, puis le verdict du Choixpeau.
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
    output: Écrire les résultats pour un tableur.
    picture: Dessiner le résultat.
    json: Afficher le résultat en JSON.
    lang: La langue des réponses.
    config: Prendre ce fichier de réglages.

init:
  where: "Le jeton se trouve sur https://discord.com/developers/applications, dans ton application, sous Bot > Reset Token."
  how_to_paste: "Pour coller : sous Windows, un seul clic droit dans cette fenêtre, car Ctrl-V n’y marche pas toujours ; sous macOS, Cmd-V ; sous Linux, Ctrl-Maj-V. Appuie ensuite sur Entrée."
  token: "Colle le jeton (il reste invisible) :"
  replace: "{path} existe déjà. Remplacer son jeton ? [o/N]"
  saved: Le jeton est enregistré dans {path}
  config: Les réglages sont dans {path}
  kept: "Laissé tel quel : {path}"
  next: "Lance maintenant le bot : sorting-hat run"

run:
  config: "Réglages : {path}"
  defaults: ceux par défaut
  folder: "Dossier des données : {path}"
  invite: "Lien d’invitation : {link}"
  still_trying: "{cause} Je continue d’essayer."
  registering: Les commandes ont changé, et sont envoyées à Discord. Après plusieurs changements de suite, cela peut prendre quelques minutes.
  ready:
    one: Le Choixpeau est prêt, sur {count} serveur. Ctrl-C l’arrête.
    other: Le Choixpeau est prêt, sur {count} serveurs. Ctrl-C l’arrête.
  lost: "{time} La connexion à Discord est perdue. J’essaie de la rétablir."
  back: "{time} La connexion à Discord est revenue."
  erase_pending: "Le bot a quitté le serveur {server}. Ses données (tables : {tables}) doivent être effacées le {date}. Pour les garder, invite de nouveau le bot d’ici là."
  erase_held: "Ce bot n’est pas sur le serveur {server}, dont les données (tables : {tables}) sont conservées pour l’instant. L’a-t-il quitté, ou ce jeton est-il celui d’une autre application ?"
  stopped: Le Choixpeau est arrêté.

doctor:
  table: "Table : {title}"
  store: Les données enregistrées sont lisibles.
  connected: "Discord accepte le jeton. Bot : {name}"
  commands: Les commandes sont enregistrées. Si elles n’apparaissent pas, relance Discord, et vérifie que les membres peuvent utiliser les commandes d’application dans le salon.
  private: Public Bot est désactivé.
  servers: {one: "Les permissions sont bonnes sur {count} serveur.", other: "Les permissions sont bonnes sur {count} serveurs."}
  well: Tout va bien.
  problems: Corrige les lignes marquées ✗, puis relance sorting-hat doctor.

expected:
  section: une suite de lignes clé-valeur, avec une espace après les deux-points
  language: auto, fr ou en
  replies: private ou public
  table: le chemin d’un fichier CSV
  k: un entier au moins égal à 1
  distance: manhattan, euclidean, chebyshev, ou un nombre au moins égal à 1
  min: un entier de -1000 à 1000
  max: un entier plus grand que min, 1000 au plus

error:
  unexpected: Le programme a rencontré une erreur interne ({kind}). Réessaie ; si elle persiste, le journal indique où.
  in_file: "{path} : {cause}"
  at_line: "Ligne {line} : {cause}"
  on_server: "Serveur « {server} » : {cause}"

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

  # Questions et tables
  k_not_whole: k doit être un entier, et non « {value} ».
  unknown_distance: Je ne connais pas la distance « {value} ». Choisis manhattan, euclidienne, tchebychev, ou un nombre p au moins égal à 1.
  value_count:
    one: Il me faut {count} valeur ({columns}), et j’en ai reçu {got}.
    other: Il me faut {count} valeurs ({columns}), et j’en ai reçu {got}.
  score_range: "La note de {measure} doit aller de {min} à {max}, et non valoir {value}."
  not_positive: "{measure} : il faut une valeur supérieure à zéro, et non {value}."
  other_unit: "« {column} » se mesure en {expected}, et non en {unit}."
  no_unit: La table ne donne pas d’unité pour « {column} ». Écris le nombre sans « {unit} ».
  missing_measure: "Aucune colonne ne s’intitule « {measure} ». Les colonnes sont : {columns}."
  several_measures: "Plusieurs colonnes pourraient être « {measure} » : {columns}. N’en garde qu’une sous ce nom."
  four_measures: "Cette table demande quatre mesures, et je trouve : {columns}. Ajoute un en-tête qui les nomme."
  unknown_house: "Ligne {line} : « {value} » n’est pas une maison. Les maisons sont Gryffondor, Poufsouffle, Serdaigle et Serpentard."
  unknown_table: "Il n’y a pas de table « {value} » ici. Les tables sont : {tables}."
  bad_table_name: « {value} » ne peut pas être un nom de table. Utilise au plus 32 lettres, chiffres, espaces ou tirets.
  not_uploaded: Aucune table nommée « {value} » n’a été envoyée sur ce serveur.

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
  would_overwrite: "{path} fait partie des fichiers lus. Choisis un autre nom pour le résultat."
  not_replaced: "{path} reste tel quel. Choisis un autre nom pour le résultat."
  cannot_write: Impossible d’écrire {path}, donc rien n’a changé. Ferme-le s’il est ouvert dans un tableur, et vérifie le dossier et l’espace disque.
  output_failed: Impossible d’écrire la sortie, qui est incomplète. Le disque est peut-être plein.
  no_answer: La saisie s’est arrêtée avant la réponse.

  # Réglages et jeton
  config_syntax: "Ce n’est pas du YAML valide, vers la ligne {line}. Indente avec des espaces, mets une espace après les deux-points, et écris les chemins Windows sans guillemets."
  config_twice: La clé « {key} » figure deux fois (ligne {line}). N’en garde qu’une.
  config_unknown_key: "Le réglage « {key} » n’existe pas. Les clés possibles ici sont : {keys}."
  config_value: « {key} » doit être {expected}.
  config_other_value: « {key} » ne peut pas prendre cette valeur. Son commentaire, dans le config.yaml du projet, dit ce qui convient.
  config_k_on_discord: Dans config.yaml, « {key} » dépasse {limit}, la limite sur Discord.
  no_token: Il n’y a pas de jeton. Lance sorting-hat init pour le coller, ou définis DISCORD_TOKEN.
  not_pasted: Le jeton n’a pas été collé, et rien n’a changé. Copie-le de nouveau, puis relance sorting-hat init. {how}
  wrong_token: Le jeton (token) n’est pas valide. Dans le portail des développeurs, choisis Bot > Reset Token, puis colle le nouveau dans sorting-hat init (ou dans DISCORD_TOKEN, si tu l’as défini).
  client_secret: C’est le secret du client (client secret), et non le jeton. Le jeton se trouve dans le portail des développeurs, sous Bot > Reset Token. Colle-le dans sorting-hat init.
  not_the_token: C’est l’identifiant ou la clé publique de l’application, et non le jeton. Le jeton se trouve dans le portail des développeurs, sous Bot > Reset Token.
  folder_unwritable: Impossible d’écrire dans le dossier des données {path}. Change ses droits, ou indique un autre dossier dans SORTING_HAT_HOME.
  already_running: Le Choixpeau tourne déjà avec le dossier des données {path}. Arrête-le d’abord, avec Ctrl-C dans sa fenêtre. Un second bot demande son propre jeton, et son propre dossier dans SORTING_HAT_HOME.

  # Joindre Discord
  unreachable: Impossible de joindre Discord. Vérifie le réseau ; un établissement peut bloquer Discord, ou demander de définir HTTPS_PROXY.
  proxy: Impossible de joindre Discord à travers le proxy. Vérifie l’adresse, le port et le mot de passe dans HTTPS_PROXY.
  certificate: Le certificat de la connexion à Discord n’est pas reconnu. Derrière le proxy d’un établissement, demande son certificat et ajoute-le à ceux du système. Vérifie aussi la date de l’ordinateur.
  discord_refused: Discord a refusé la connexion (erreur {code}). Réessaie dans quelques minutes.
  rate_limited: Discord limite les requêtes de ce bot ou de cette adresse. Réessaie dans quelques minutes.
  login_slow: Discord n’a pas encore laissé entrer le bot. Il limite peut-être les connexions après de nombreux redémarrages, ou bien la liaison est figée.
  no_scope_anywhere: "Discord ne laisse pas le bot enregistrer ses commandes (50001). Invite-le de nouveau avec ce lien, qui inclut applications.commands : {link}"
  no_scope: "Le bot a été invité sans applications.commands (50001), donc ses commandes n’apparaissent pas. Invite-le de nouveau : {link}"
  no_server: "Le bot n’est encore sur aucun serveur, donc ses commandes n’apparaissent nulle part. Invite-le : {link}"
  endpoint_set: Les commandes partent vers une adresse web, et non vers ce programme. Dans le portail des développeurs, vide General Information > Interactions Endpoint URL.
  commands_outdated: "Ces commandes ne sont pas enregistrées, ou ne sont plus à jour : {commands}. Lance une fois sorting-hat run, puis relance Discord."
  not_registered: Les commandes n’ont pas pu être enregistrées, et gardent leur ancienne forme en attendant. {cause}
  public_bot: Public Bot est activé, donc n’importe qui peut inviter le bot, et personne d’autre que toi ne peut envoyer de table. Dans le portail des développeurs, règle Installation > Install Link sur None, puis désactive Bot > Public Bot.

  # Sur Discord
  wait: Je travaille encore sur ta demande précédente. Attends sa réponse, puis recommence.
  busy: J’ai trop de travail en attente. Réessaie dans une minute.
  too_slow: Cela prendrait plus de {limit} secondes ici. Essaie la distance de Manhattan ou la distance euclidienne, ou moins de lignes ou de mesures. Tu peux aussi récupérer le fichier avec /table, et lancer sorting-hat evaluate dans un terminal, sans limite de temps.
  stopping: Le bot est en train de s’arrêter. Recommence quand il sera de retour.
  server_only: Cela ne fonctionne que sur un serveur.
  not_a_member: Je ne suis pas membre de ce serveur, ou Discord ne me l’a pas encore montré. Réessaie, ou fais-moi inviter avec le lien qu’affiche sorting-hat run.
  manage_server: Il te faut la permission « Gérer le serveur » pour utiliser /setup.
  public_upload: "Ce bot est public, donc n’importe qui pourrait l’inviter et remplir son disque : seul son propriétaire peut envoyer une table. Il peut lever cette limite en désactivant Public Bot dans le portail des développeurs."
  download: Je n’ai pas pu télécharger le fichier depuis Discord. Rien n’a changé ; envoie-le de nouveau.
  stale_command: Cette commande a changé depuis que Discord l’a chargée. Relance Discord, puis réessaie.
  unknown_button: Je ne connais pas ce bouton. Relance la commande.
  not_yours: Ce bouton est réservé à la personne qui a lancé la commande. Lance-la toi aussi pour avoir le tien.
  no_embed: Le verdict n’est plus affiché dans ce message. Relance la commande.
  table_changed: La table a changé depuis ce verdict, je ne peux donc plus y revenir. Relance la commande.
  already_shared: Ce verdict a déjà été partagé, ou son partage est en cours.
  discord_failed: Une requête à Discord a échoué (erreur {code}). Réessaie.
  discord_permission: Discord a refusé, faute d’une permission (erreur {code}). Le professeur doit vérifier que ce salon nous est ouvert, à toi et à moi.
  discord_too_large: Le fichier est trop gros pour Discord (erreur {code}).

  # Rôles
  roles_off: Les rôles de maison sont désactivés sur ce serveur. Le professeur peut les activer avec /setup roles.
  roles_permission: Il me manque la permission « Gérer les rôles ». Le professeur doit la donner à mon rôle, dans Paramètres du serveur > Rôles.
  role_too_high: Le rôle « {role} » est au-dessus du mien. Le professeur doit glisser mon rôle plus haut, dans Paramètres du serveur > Rôles.
  roles_forbidden: Discord a refusé le changement de rôle. Le professeur doit donner « Gérer les rôles » à mon rôle, et le glisser au-dessus des maisons, dans Paramètres du serveur > Rôles.
  role_has_rights: Le rôle « {role} » donne maintenant des droits de modération, je ne le distribue donc pas. Le professeur doit effacer ses permissions.
  role_deleted: Le rôle de {house} a été supprimé. Le professeur peut le recréer avec /setup roles.
  a_role_deleted: Un rôle de maison a été supprimé. Le professeur peut le recréer avec /setup roles.
  roles_full: Ce serveur a atteint la limite de 250 rôles fixée par Discord. Supprimes-en quelques-uns, puis relance /setup roles.
  two_factor: Ce serveur exige la double authentification pour gérer les rôles. Le propriétaire du bot doit l’activer sur son propre compte.

  # Stockage
  too_many_tables: Ce serveur a atteint la limite de {limit} tables. Supprimes-en une avec /setup remove.
  forgotten_meanwhile: Les données de ce serveur ont été effacées pendant l’envoi du fichier, donc la table n’a pas été enregistrée. Envoie-la de nouveau si tu la veux toujours.
  store_quota: Le stockage du bot a atteint sa limite de {limit} Mo. Supprime une table avec /setup remove.
  store_locked: La base de données est verrouillée par un autre programme. Rien n’a changé ; réessaie dans un instant.
  store_full: Le disque qui héberge le bot est plein ou défaillant. Rien n’a changé ; libère de la place, puis réessaie.
  store_unwritable: Impossible d’écrire dans la base de données. Rien n’a changé ; il faut vérifier les droits du dossier des données.
  store_damaged: La base de données est abîmée, et reste telle quelle. Les tables intégrées fonctionnent toujours. Il faut restaurer une sauvegarde ou déplacer ce fichier, puis relancer le bot.
  store_newer: "{path} vient d’une version plus récente du Choixpeau (format {version}), et reste tel quel. Installe cette version plus récente."
