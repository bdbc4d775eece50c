why:
  title: Pourquoi {label} ?
  scaling: Mise à l’échelle
  scaling_rule: Chaque valeur devient (valeur − min) / (max − min), arrondie ici à {places} décimales.
  constant: identique sur toutes les lignes, donc comptée 0
  neighbours: {one: Le plus proche voisin, other: "Les {count} plus proches voisins"}
  vote: Le vote
  votes: "{count} pour {label}"
  margin: "Écart : {first} − {second} = {margin}"
  level:
    none: "Écart / k = {ratio} : le vote est unanime, il n’y a donc aucune hésitation."
    slight: "Écart / k = {ratio} : à partir de 0,4, l’hésitation est légère."
    moderate: "Écart / k = {ratio} : de 0,25 à moins de 0,4, l’hésitation est modérée."
    strong: "Écart / k = {ratio} : en dessous de 0,25, l’hésitation est forte."
    tie: "L’écart est nul : le vote se termine sur une égalité."
  draw: Parmi les classes en tête, {label} a le voisin le mieux placé dans la liste, et l’emporte donc.
  ties: Ex æquo
  no_tie: Aucune autre ligne n’est aussi proche que le dernier voisin.
  tied:
    one: "{count} autre ligne est aussi proche que le dernier voisin (distance {distance}), mais reste sans place :"
    other: "{count} autres lignes sont aussi proches que le dernier voisin (distance {distance}), mais restent sans place :"
  more_tied: … et {count} de plus.
  tie_rule: À distance égale, la ligne qui vient en premier dans la table prend la place. Un autre choix parmi elles peut changer les votes.
  contenders: "Avec un autre départage, un programme correct pourrait répondre : {labels}."
  no_contender: Ici, aucun de ces choix ne change le gagnant.
  other_ks: Avec un autre k
  ks: "{label} : k = {ks}"
  range: "{first} à {last}"
  what_if: Le plus petit changement
  change: Avec {new} en {trait} au lieu de {old}, ce serait {label}.
  no_change: Changer une seule note ne donne jamais une autre maison.
  page:
    details: Ex æquo, autres k
    scaling: Échelle
    back: ◀ Retour
    next:
      one: Voisin {first}
      other: Voisins {first} à {last}
    k: Changer k
