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
  hesitation:
    none: "Aucune hésitation : le vote est unanime"
    slight: "Hésitation légère : écart de {margin} sur {k}"
    moderate: "Hésitation modérée : écart de {margin} sur {k}"
    strong: "Hésitation forte : écart de {margin} sur {k}"
    tie: "Égalité : le voisin le plus proche tranche"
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
