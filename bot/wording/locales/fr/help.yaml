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
