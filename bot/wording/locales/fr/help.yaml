help:
  title: Le Choixpeau
  text: Je cherche dans une table les k lignes qui te ressemblent le plus, et je les fais voter. Tout se vérifie sur papier.
  pupils:
    title: Pour tout le monde
    lines: |
      /sorting_hat : ta maison, d’après quatre notes (de {min} à {max})
      /quiz : ta maison, en huit questions
      /exercise : classe un point toi-même
      /check : ton programme est-il juste ?
      /iris : l’espèce d’une fleur
      /classify : la classe d’un point
      /evaluate : les bonnes réponses selon k
      /table : une table, et son fichier
      /houses : l’effectif des maisons
      Sous un verdict, « Pourquoi ? » montre les calculs, et « Partager » publie ta maison sans tes notes.
  teachers:
    title: Pour le professeur
    lines: |
      /chapter : cours, fiches et corrigés
      /challenge : une question pour la classe
      /setup upload : ajouter une table
      /setup remove · /setup roles · /setup forget
      L’option public montre une réponse à tous.
  privacy:
    title: Vie privée
    lines: "Je n’enregistre rien sur toi : ni nom, ni identifiant, ni notes. Ton vote à un défi reste en mémoire, sans ton nom, jusqu’à la révélation ou un jour au plus. Discord, lui, voit tes commandes."
  unofficial: Un projet pédagogique non officiel.
