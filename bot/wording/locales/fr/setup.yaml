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
  visible: Tous les membres du serveur peuvent télécharger les mesures, l’étiquette et les noms listés ci-dessous. Aucun élève réel ne doit donc y figurer. Dans un fichier .xls, les lignes et les colonnes masquées sont lues aussi.
  not_saved: Rien n’a été enregistré cette fois-ci.
  menus: Pour changer l’étiquette ou les mesures, utilise les menus ci-dessous.
  menu:
    label: La colonne des classes
    measures: Les colonnes des mesures
  removed: La table « {name} » est supprimée.
  restored: Ta table est supprimée, et la table intégrée « {name} » est de retour.
  confirm: "Effacer tout ce qui est enregistré pour ce serveur ? Tables : {tables}. Rôles de maison : {roles}. C’est définitif."
  cancelled: Rien n’a été effacé.
  forgotten: Tout ce qui était enregistré pour ce serveur est effacé.
  forgotten_but: "Tout ce qui était enregistré pour ce serveur est effacé, mais Discord ne m’a pas laissé supprimer ces rôles : {roles}. Supprime-les dans Paramètres du serveur > Rôles."

error:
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
