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
  long_pause: "Discord ferme la session sans arrêt, et réinitialise le jeton d’un bot qui en ouvre trop. Je réessaierai à {time}."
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
