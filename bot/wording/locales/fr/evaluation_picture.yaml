evaluation_picture:
  title: Bonnes réponses sur {total}
  ring: {one: "k choisi ({k}) : {count} bonne réponse", other: "k choisi ({k}) : {count} bonnes réponses"}
  scaled: "Mesures à l’échelle : {correct} pour k = {k}"
  true_class: Vraie classe
  answer: Réponse donnée
  alt: "Courbe des bonnes réponses sur {total}. {scores}. Un anneau marque le k choisi, {k}. Toujours répondre la classe la plus nombreuse en donne {baseline}."
  scaled_alt: "Avec les mesures à l’échelle, pour les mêmes k : {scores}."
  matrix_alt: "Matrice de confusion, une ligne par vraie classe, avec les réponses dans le même ordre. {rows}."
