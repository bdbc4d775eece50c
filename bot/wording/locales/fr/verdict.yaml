verdict:
  house: "{emoji} {house} !"
  scores: Tes notes
  measures: Mesures
  hesitation:
    none: "Aucune hésitation : le vote est unanime"
    slight: "Hésitation légère : écart de {margin} sur {k}"
    moderate: "Hésitation modérée : écart de {margin} sur {k}"
    strong: "Hésitation forte : écart de {margin} sur {k}"
    tie: "Égalité : parmi les classes en tête, celle du plus proche voisin gagne"
  other_classes: … et {count} autres classes
  check: À vérifier
  far_out: "{measure} : {value} est très loin des valeurs de la table (de {low} à {high}). Une virgule oubliée, ou une autre unité ?"
  wrong_order: "Ces valeurs sont très loin de celles de la table, mais conviendraient dans un autre ordre. Les as-tu inversées ? L’ordre attendu est : {measures}."
  shared: Le Choixpeau a parlé pour {user}.
  sharing: ⏳ Le partage est en cours. Quand toute la classe partage en même temps, cela peut prendre une minute.
  kept_private: "Discord ne m’a pas laissé l’afficher dans le salon : le mode lent est peut-être activé, ou tu n’as pas le droit d’y écrire. Rien n’a été partagé, et le bouton marche toujours."

newcomers:
  title: {one: "{count} nouveau", other: "{count} nouveaux"}
  outcome:
    one: "{label}, par {count} voix sur {k}{split} · {hesitation}"
    other: "{label}, par {count} voix sur {k}{split} · {hesitation}"
  contenders: "juste aussi, avec un autre départage : {labels}"
  score: "D’après les classes du fichier : {correct} sur {total}"
  mistake: "{name} ({true}) a reçu la réponse : {got}"

csv:
  name: Nom
  votes: Votes
  margin: Écart
  hesitation: Hésitation
  contenders: Juste aussi
  expected: Classe du fichier
  right: Même classe
