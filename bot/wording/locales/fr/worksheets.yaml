worksheet:
  title: Les k plus proches voisins
  number: Fiche {number}
  name: "Nom :"
  intro: "Trouve la classe du nouveau venu ★, avec k = {k} et la {distance} :"
  class: Classe
  working: Calcul
  distance: Distance
  ask:
    distances: Complète le tableau avec la distance entre chaque ligne et ★.
    rounded: Complète le tableau avec la distance entre chaque ligne et ★, arrondie à {places} décimales.
    neighbours:
      one: Quel est le plus proche voisin de ★ ?
      other: Quels sont les {count} plus proches voisins de ★ ?
    class:
      one: Quelle est la classe de ★ ?
      other: Compte leurs voix pour chaque classe. Quelle est la classe de ★ ?
    nearest: Et avec k = 1, quelle serait la classe de ★ ? Justifie.
  key:
    title: Les k plus proches voisins · Corrigé
    seed: "Graine : {seed}"
  making: Création des exercices
  drawing: Dessin des fiches
  seed_drawn: "Graine : {seed}. Pour retrouver les mêmes fiches, ajoute --seed {seed}"

terminal:
  command:
    worksheets: Un exercice sur papier différent pour chaque élève, et le corrigé. Sans table, des points du plan.
  option:
    sheet_count: Le nombre de fiches (35 par défaut).
    sheet_seed: Un nombre ou un mot. La même graine donne les mêmes fiches.
    sheet_output: Les fiches (worksheets.pdf par défaut). Le corrigé va dans FILE-key.pdf.

error:
  sheet_count: --count accepte un nombre entier de 1 à {limit}, et non « {value} ».
  bad_seed: --seed accepte un nombre ou un texte, de 1 à {limit} caractères imprimables.
  too_few_sheets: "Cette table est trop petite, ou ses lignes trop semblables, pour autant de fiches différentes : j’en ai trouvé {found}, avec k = {k} et la graine {seed}. Demandes-en moins, ajoute des lignes, ou essaie un autre k."
