hat_picture:
  title: {one: Ton plus proche voisin, other: "Tes {count} plus proches voisins"}
  # L’abréviation de chaque qualité : la plus courte possible, pour tenir dans une barre.
  short: {courage: C, loyalty: L, wisdom: S, cunning: M}
  bars: "Barres : {distance}"
  scaled_bars: "À l’échelle : {distance}"
  tied: "{count} ex æquo sans place"
  votes: {one: "{count} voix", other: "{count} voix"}
  alt: "Les élèves les plus proches, classés par distance sous forme de barres, avec une coupure après le numéro {k}. Votes : {votes}."
  tied_alt:
    one: Après la coupure, {count} élève est aussi proche que le dernier voisin.
    other: Après la coupure, {count} élèves sont aussi proches que le dernier voisin.
  table: {one: "La table : {count} élève déjà réparti", other: "La table : {count} élèves déjà répartis"}
  pupils: {one: "{count} élève", other: "{count} élèves"}
  means: notes moyennes
  question: "Un nouvel élève : quelle maison ?"
  newcomer: Nouvel élève
  answer: "Le vote : {house} !"
  ballots: {one: Le plus proche voisin décide seul., other: "Chacun des {count} voisins vote pour sa maison, avec un bulletin qui porte son rang."}
  draw: "Égalité : parmi les maisons en tête, celle qui a le voisin le mieux classé l’emporte."
  contenders: "Juste aussi, avec un autre départage : {houses}."
