# Sous « chapter », les phrases sont en Typst : *gras*, _italique_, `code`, $formule$, « + » ou « - » pour une liste.
chapter:
  title: Les k plus proches voisins
  level: Première NSI
  score_range: "{usual} ({lowest} à {highest})"

  course:
    kind: Cours
    learning:
      title: Apprendre à partir d’exemples
      hat: "À Poudlard, le Choixpeau envoie chaque nouvel élève dans une maison. Personne ne lui a donné de règle, mais il se souvient des anciens, et suit le proverbe : qui se ressemble s’assemble. Faisons de même."
      other: "Comment un programme peut-il reconnaître une fleur, un chiffre manuscrit ou un courriel indésirable ? Écrire toutes les règles serait trop difficile. On lui donne plutôt des exemples, et il suit le proverbe : qui se ressemble s’assemble."
      definitions: Définitions
      defined: |
        Faire une *classification*, c’est attribuer à un élément une *classe*, parmi des classes connues d’avance.

        Un algorithme d’*apprentissage* construit ses réponses à partir de données, et non de règles écrites à la main. L’apprentissage est *supervisé* quand chaque exemple est fourni avec la bonne réponse.
      table: "Notre *table d’exemples* compte {rows} lignes (c’est le fichier `table.csv` du TP). Chacune donne des *mesures* ({measures}) et une classe ({classes}). En voici un extrait, et toutes ses lignes dessinées comme des points."
      narrowed: Pour calculer à la main, on n’y garde que les mesures ci-dessous.
    distance:
      title: Mesurer la ressemblance
      text: Un élément décrit par $m$ mesures est un point. Deux points $A$, de mesures $a_1$, …, $a_m$, et $B$, de mesures $b_1$, …, $b_m$, se ressemblent d’autant plus que leur *distance* est petite.
      manhattan: "La *distance de Manhattan* additionne les écarts, en valeur absolue :"
      euclidean: "La *distance euclidienne* se mesure à vol d’oiseau, grâce à Pythagore :"
      chebyshev: "La *distance de Tchebychev* ne retient que le plus grand écart :"
      minkowski: "La *distance de Minkowski* d’ordre $p$ les généralise toutes deux :"
      chosen: Changer de distance peut changer la réponse. Dans ce chapitre, on prend la *{distance}*.
    ways: {manhattan: Manhattan, euclidean: euclidienne}
    algorithm:
      title: L’algorithme
      method: Méthode
      steps: |
        On choisit un entier $k$. Puis, pour classer un nouveau point :
        + *calculer la distance* entre ce point et chaque ligne de la table ;
        + *garder les $k$ lignes les plus proches*, qui sont ses voisins ;
        + *les faire voter* : le point reçoit la classe la plus fréquente parmi eux.
      code: |
        *fonction* prédiction(_table_, _point_, $k$)
          _restantes_ ← une copie de _table_ ; _choisies_ ← une liste vide
          *répéter* $k$ fois
            _proche_ ← la première ligne de _restantes_
            *pour* chaque _ligne_ de _restantes_
              *si* $d$(_point_, _ligne_) $<$ $d$(_point_, _proche_) *alors*
                _proche_ ← _ligne_
            retirer _proche_ de _restantes_, et l’ajouter à _choisies_
          *pour* chaque _ligne_ de _choisies_
            ajouter 1 aux voix de la classe de _ligne_
          _gagnante_ ← la classe de la première ligne de _choisies_
          *pour* chaque _classe_ qui a des voix
            *si* _classe_ a plus de voix que _gagnante_ *alors*
              _gagnante_ ← _classe_
          *renvoyer* _gagnante_
    example:
      title: Un exemple pas à pas
      text: Classons le point ★ {point} avec $k$ = {k}. On calcule sa distance à chacune des {rows} lignes, puis on range celles-ci de la plus proche à la plus lointaine. Voici le début de ce classement. Les voisins sont grisés.
      rank: Rang
      distance: Distance à ★
      vote: "Les voisins votent ({votes}). La réponse est donc : *{winner}*."
      bars: Sur la figure, chaque barre représente une distance, et ses morceaux les écarts sur chaque mesure.
      plane: Sur la figure, le contour passe par le dernier voisin.
      tie: Il a fallu ici départager des ex æquo.
    ties:
      title: Les égalités
      text: |
        L’algorithme ne dit pas tout, et deux programmes corrects peuvent donner deux réponses différentes.
        - Plusieurs lignes sont parfois *à égale distance* pour la dernière place. Ici, on garde les premières de la table.
        - Plusieurs classes ont parfois *autant de voix*. Ici, on choisit parmi elles celle qui a le voisin le plus proche. Avec deux classes, un $k$ impair évite ce cas.
    choice:
      title: Choisir k
      text: "Si $k$ est *trop petit*, un seul exemple atypique ou mal étiqueté suffit à tromper l’algorithme. S’il est *trop grand*, des lignes lointaines votent aussi. À la limite, toute la table vote, et tous les points reçoivent la même réponse : la classe la plus nombreuse, s’il y en a une. Voici la réponse pour ★, avec ses voix, les ex æquo étant départagés comme plus haut."
      answer: Réponse
      how: "Pour choisir, on *teste* : on classe des exemples dont on connaît la classe, sans les laisser voter, et on garde le $k$ qui se trompe le moins."
    scaling:
      title: Mettre à l’échelle
      text: |
        Une masse en grammes varie bien plus qu’une taille en mètres : elle déciderait seule de la distance. On ramène donc chaque mesure entre 0 et 1, en remplaçant $x$ par $(x - min) slash (max - min)$.

        Ici, « {measure} » va de {low} à {high}. Pour ★, cela donne {scaled}.
    cost:
      title: Ce que cela coûte
      text: |
        Il n’y a rien à préparer, mais *chaque prédiction* parcourt toute la table. Avec $n$ lignes, il faut $n$ distances, puis $k$ parcours pour trouver les voisins (par simplicité, notre pseudo-code les recalcule à chacun).

        Pour $k$ fixé, le coût est *linéaire* : deux fois plus de lignes, deux fois plus de temps.
    summary:
      title: À retenir
      text: "Une *distance*, $k$ *voisins*, un *vote*. L’algorithme ne sait que ce que contient sa table : des exemples plus nombreux et plus fiables l’améliorent. S’ils sont *biaisés* (peu représentatifs, ou issus de choix injustes), il reproduit leurs biais."

  statement:
    kind: Travaux pratiques
    start:
      title: Pour commencer
      text: |
        + Copie tout le dossier `kit`, puis ouvre {program} (ou le notebook du même nom) et exécute-le.
        + Dans la console, affiche `table[0]`, `MESURES`, `CLASSE` et `nouveau`. Quel est le type de chacun ?
        + Écris les fonctions dans l’ordre, à la place des `...`, et essaie chacune sur son exemple.
    end:
      title: Pour finir
      text: |
        - Si le vérificateur trouve une erreur, il donne un petit exemple : refais-le à la main, et compare.
        - Pour voir les voisins d’un point, ouvre `board.html` dans un navigateur.
        - Tu bloques ? {guided} contient le même programme, avec des trous à compléter.
        - Quand tout est juste, *rends le fichier* `answers.csv`. Les étapes 5 à 7 t’attendent ensuite.

  further:
    kind: Aller plus loin
    introduction: Les exercices 1 à 4 utilisent ton programme, avec $k$ = {k} et la {distance}. Le dernier se fait à la main.
    narrowed: Écris à la suite de ton programme, après la vérification, en donnant d’abord à `MESURES` la valeur {kept}.
    newcomers:
      title: Les nouveaux
      votes: Voix
      classify: Classe ces nouveaux avec ton programme, et note les voix de chaque classe.
      compare: Compare tes résultats à ceux d’un autre groupe. Deux programmes corrects comptent-ils forcément les mêmes voix ?
      disputed: Classe le point {disputed}, puis recommence sur la table à l’envers, `list(reversed(table))`. Deux programmes corrects peuvent ici donner deux réponses. Affiche les distances, et explique pourquoi.
    hesitation:
      title: Mesurer l’hésitation
      text: |
        + Imagine sept voisins et quatre classes. Hésite-t-on autant sur un vote 4-1-1-1 que sur un vote 4-3 ? Pourquoi ?
        + Invente ta propre mesure de l’hésitation, et programme-la. Distingue-t-elle ces deux votes ? Range-t-elle les nouveaux dans le même ordre que la fonction `avance` (étape 6 du programme) ?
    choice:
      title: Choisir k
      text: "La fonction `score` (étape 7 du programme) classe chaque ligne à l’aide de toutes les autres, et compte les bonnes réponses. Applique-la à {scored}, qui a {total} lignes. Quel $k$ choisis-tu ? Pourquoi une ligne ne doit-elle pas voter pour elle-même ?"
      score: Score
    scaling:
      title: Mettre à l’échelle
      text: |
        + Dans une copie de ces lignes, multiplie « {enlarged} » par {times}, comme si l’on changeait d’unité. Que devient le score pour $k$ = {scaling_k} ? Quel poids cette mesure a-t-elle pris dans la distance ?
        + Ramène chaque mesure de la copie entre 0 et 1, et recalcule le score. Dépend-il encore de l’unité ?
    bias:
      title: Un algorithme peut-il être injuste ?
      text: Pour fixer le salaire d’une recrue, une entreprise imaginaire fait la *moyenne des salaires de ses trois plus proches voisins* dans cette table. Le sexe y est codé {woman} pour une femme, et {man} pour un homme.
      experience: Expérience (années)
      sex: Sexe
      salary: Salaire (€)
      questions: |
        + Inès et Hugo ont tous deux {years} ans d’expérience. Estime leurs salaires, avec les mesures expérience et sexe.
        + Aucune ligne du programme ne dit de payer moins les femmes. D’où vient l’écart ?
        + Recommence avec l’expérience seule. Retirer la colonne du sexe suffit-il toujours à rendre un tel outil équitable ?

  exam:
    kind: Évaluation
    paper: Sujet {number}
    name: "Nom et prénom :"
    rules: Durée 25 minutes, recto verso. Sans document, calculatrice autorisée.
    mark: "{mark} point"
    marks: "{mark} points"
    point: Classer un point
    ideas: Questions de cours
    code:
      title: Compléter et corriger un programme
      text: Une ligne de la table est un dictionnaire. `MESURES` est la liste des clés de ses mesures, et `CLASSE` la clé de sa classe.
      complete: Complète cette fonction.
      correct: "`distance` doit renvoyer la {distance}, et `vote` la classe la plus fréquente. Chacune contient une ligne fausse : donne son numéro, et corrige-la."
      line: "Ligne n° …… : "
    learning:
      a:
        ask: Pourquoi parle-t-on ici d’apprentissage ? Et pourquoi est-il dit supervisé ?
        answer: Les réponses viennent de données, et non de règles écrites à la main. Chaque exemple est fourni avec sa classe.
      b:
        ask: Qu’est-ce qu’une classification ? Que faut-il connaître de chaque exemple pour appliquer l’algorithme ?
        answer: Attribuer à un élément une classe, parmi des classes connues d’avance. Il faut ses mesures et sa classe.
      c:
        ask: Sans toucher au programme, comment améliorer ses réponses ? Que se passe-t-il si les exemples sont biaisés ?
        answer: Avec des exemples plus nombreux ou plus fiables. L’algorithme reproduit les biais de sa table.
    choice:
      a:
        ask: Quel risque prend-on avec $k$ = 1 ? Comment choisir un meilleur $k$ ?
        answer: Un seul exemple atypique décide. On essaie plusieurs $k$ sur des exemples de classe connue, et on garde le meilleur.
      b:
        ask: Que répond l’algorithme si $k$ est égal au nombre de lignes de la table ? Pourquoi ?
        answer: Toujours la classe la plus nombreuse (ou une égalité). Toute la table vote, quel que soit le point.
      c:
        ask: Deux programmes corrects, avec la même table, le même $k$ et la même distance, répondent différemment. Donne deux causes possibles.
        answer: Des lignes à égale distance pour la dernière place. Des classes qui ont autant de voix.
    numbers:
      a:
        ask: Une mesure va de {low} à {high}. Que devient la valeur {value} une fois mise à l’échelle ? À quoi sert cette opération ?
        answer: "({value} − {low}) / ({high} − {low}) = {share}. Elle évite qu’une mesure aux grands écarts décide seule."
      b:
        ask: On calcule une seule fois la distance entre un point et chaque ligne. Combien de calculs faut-il pour {points} points et {rows} lignes ? Et avec deux fois plus de lignes ?
        answer: "{points} × {rows} = {distances}. Deux fois plus, soit {doubled}, car le coût est linéaire."
      c:
        ask: On classe des chiens d’après leur masse en grammes et leur taille en mètres. Quel problème se pose ? Comment le régler ?
        answer: La masse décide presque seule de la distance. On ramène chaque mesure entre 0 et 1.
    key:
      kind: Corrigé de l’évaluation
      footer: Corrigé de l’évaluation · graine {seed}
      title: Barème
      marking: |
        - *Exercice 1.* {distances} points pour les distances, moins 0,5 par erreur. Les questions suivantes sont justes si elles s’accordent avec les distances trouvées par l’élève. Les voisins sont grisés.
        - *Exercice 2.* {gap} point par trou. {bug} points par erreur, la moitié pour la ligne et la moitié pour sa correction. Toute écriture équivalente convient.
        - *Exercice 3.* {idea} points par question, la moitié pour chacune des deux idées attendues.
      line: ligne {number}
      unindent: (hors de la boucle)

  guide:
    kind: Guide du professeur
    introduction: |
      Trois séances de 55 minutes, puis une évaluation de 25 minutes. Le programme de Première demande d’écrire un algorithme qui prédit la classe d’un élément d’après ses $k$ plus proches voisins, comme exemple d’algorithme d’apprentissage. Prérequis : fonctions, boucles, listes et dictionnaires.

      Tout ce dossier est calculé sur la table *{table}*, avec *$k$ = {k}* et la *{distance}*, pour {count} élèves. Pour retrouver ailleurs les mêmes fiches et les mêmes sujets, donner la graine *{seed}* à l’option `--seed` de `sorting-hat chapter`.
    other_k: Une dizaine de lignes de cette table ne se prêtant pas à un vote de {k} voisins, les fiches et l’évaluation prennent $k$ = {sheet_k}, et le disent.
    files:
      title: Quoi imprimer, quoi déposer
      headings: Fichier | Contenu | Quand | Usage
      rows: |
        course | Le cours, recto verso | Séance 1 | Imprimer ×{count}, déposer
        board | La table à explorer | Séance 1 | Projeter, déposer
        plane | Deux mesures, dans le plan | Séance 1 | Projeter, déposer
        worksheets | Une fiche par élève | Séance 1 | Imprimer ×1, en recto
        statement | L’énoncé du TP | Séance 2 | Imprimer ×{count}, déposer
        kit | Le programme à écrire | Séance 2 | Déposer en entier
        further | Cinq exercices | Séance 3 | Imprimer ×{count}, déposer
        slides | L’exemple du cours | Séance 1 | Projeter
        worksheets_key | Le corrigé des fiches | Séance 1 | Garder
        programs | Les programmes corrigés | Séances 2, 3 | Garder
        exam | Un sujet par élève | Ensuite | Imprimer ×1, recto verso
        exam_key | Son corrigé, son barème | Ensuite | Garder
      text: "Le dossier {pupils} ne contient aucun corrigé, et peut aller tel quel sur l’ENT. Les élèves y ont accès à ces colonnes de la table : {columns}. Les pages web s’ouvrent sans réseau, même sur un téléphone. Un élève absent rattrape avec le cours, une fiche, puis {guided}, dont l’évaluation reprend les fonctions."
    plan_headings: Minutes | Activité | Avec Discord | Sans Discord
    lesson_1:
      title: Découvrir
      aim: "*Objectif :* dérouler l’algorithme à la main."
      plan: |
        10 | Chacun fait classer un point de son choix. Comment la machine décide-t-elle ? Recueillir les hypothèses. | {ask}, puis *Pourquoi ?* | {board}
        10 | L’algorithme pas à pas. La classe devine avant chaque page. | {slides}
        5 | Deux ou trois points à prédire, tous ensemble. | `/challenge`, puis *Révéler* | {plane}, *Cacher*, vote à main levée
        20 | Chacun classe un point, crayon en main. | `/exercise` | {worksheets}
        10 | Bilan, avec les parties 1 à 4 du cours. La suite est à lire pour la séance 3. | {course}
    lesson_2:
      title: Programmer
      aim: "*Objectif :* écrire l’algorithme en Python. Chaque exécution vérifie les fonctions, et nomme l’erreur probable."
      plan: |
        5 | Ouvrir le kit, l’exécuter, observer `table`. | {statement} et {kit}
        10 | `distance`. | Un élève bloqué ouvre {guided}.
        20 | `voisins`, en cherchant $k$ fois la plus proche des lignes restantes, ou en triant. | Relire le pseudo-code du cours.
        15 | `vote`, puis `prediction`. | Les plus rapides font les étapes 5 à 7.
        5 | Rendre `answers.csv`. | `/check`, puis l’ENT | L’ENT
    lesson_3:
      title: Aller plus loin
      aim: "*Objectif :* discuter les choix et les limites de l’algorithme, avec {further}. Donner {model} à qui n’a pas écrit les étapes 1 à 7."
      plan: |
        10 | Exercice 1, les nouveaux et les égalités. | Vérifier avec {ask} | Vérifier avec {board}
        10 | Exercice 2, l’hésitation. | Chaque groupe défend sa formule.
        12 | Exercice 3, choisir $k$. Montrer l’effet d’un exemple atypique. | `/evaluate` | {plane}, *Régions*, *Ajouter*, faire varier $k$
        8 | Exercice 4, mettre à l’échelle. | Sur machine, avec le programme.
        15 | Exercice 5, puis débat sur les biais. | Sur papier. Conclure avec « À retenir ».
    discord:
      title: Avec Discord
      text: Le bot doit connaître la même table. Si elle n’est pas fournie avec lui, l’envoyer par `/setup upload` (sous le nom `poudlard`, pour une table de maisons). Indiquer cette table, $k$ et la distance aux commandes qui les demandent. Discord est réservé aux 15 ans et plus, et tout se fait aussi sans lui.
    marking:
      title: Corriger les programmes
      text: "Télécharger les rendus depuis l’ENT, en un zip ou un dossier. Puis, dans un terminal ouvert dans le dossier du chapitre :"
      files: copies.zip --output notes.csv
      result: On obtient une ligne par élève, le résultat de chaque fonction et les erreurs les plus fréquentes. Tout programme correct réussit, quelle que soit sa façon de départager les ex æquo. Aucun code d’élève n’est exécuté. Cette vérification ne détecte pas la triche.
    slips:
      title: Les erreurs habituelles
      by_hand: "*À la main :* oublier une mesure, une valeur absolue ou un carré, répondre la classe du plus proche voisin sans faire voter les autres, confondre $k$ et le nombre de classes."
      programs: "*Dans les programmes*, avec ce que le kit en dit à l’élève :"
    answers:
      example:
        title: Corrigé du diaporama
        text: "Sur les mesures {kept_by_hand}, le point {point} a pour voisins {neighbours}. Ils votent ({votes}), et la réponse est : *{winner}*. Chaque fiche et chaque sujet n’a qu’une bonne réponse, donnée par {worksheets_key} et {exam_key}."
        others: "Juste aussi, avec un autre départage : {others}."
      program:
        title: Corrigé du TP
        text: "`table[0]` et `nouveau` sont des dictionnaires, `MESURES` une liste et `CLASSE` une chaîne. Le programme entier, avec les étapes 5 à 7, est {model}."
      further: Corrigé de « Aller plus loin »
      headings: Réponse | Voix | Avance | Juste aussi
      newcomers: Le programme {further_model} retrouve les résultats de toute la feuille, aux ex æquo près.
      disputed: "Pour le point {disputed}, un programme correct peut répondre : {disputed_classes}."
      ties: Quand des lignes sont à égale distance pour la dernière place, ou des classes à égalité de voix, l’ordre de la table départage. Deux programmes corrects peuvent donc compter des voix différentes.
      hesitation: "La part du gagnant, 4 voix sur 7, ne distingue pas les deux votes. Son avance sur le deuxième le fait : 3 contre 1, et l’on hésite plus sur 4-3. Le tableau donne l’avance de chaque nouveau, et le plus sûr a la plus grande. Accepter toute mesure cohérente, même si elle conclut autrement, comme le nombre de classes citées."
      choice: Le meilleur score, sur {total}, est pour $k$ = {best}, mais un écart de deux ou trois réponses ne prouve pas grand-chose. Accepter tout $k$ que justifient les scores de l’élève. Si elle votait, chaque ligne serait sa propre voisine, à la distance 0, et $k$ = 1 paraîtrait parfait. Quand il y a des ex æquo, le score d’un programme correct reste dans les bornes données entre parenthèses.
      scaling: |
        + Le score était {plain_score}, il vaut maintenant {enlarged_score}. Les écarts sur « {enlarged} » pèsent {times} fois plus, alors que les données disent la même chose.
        + À l’échelle, le score est {scaled_score}. L’unité ne compte plus, car le facteur se simplifie dans le quotient.
      bias: |
        + Inès a pour voisins {near_her}, d’où {pay_her} €. Hugo a {near_him}, d’où {pay_him} €.
        + L’écart vient des exemples. Les femmes y sont moins payées, et compter le sexe parmi les mesures donne à chacun des voisins de son sexe.
        + Tous deux ont pour voisins {near_both}, d’où {pay_both} €. Cela ne suffit pas toujours : les salaires de la table restent inégaux, et une autre mesure, comme le temps partiel, peut trahir le sexe.

# Des noms sans accent ni espace, que tout ENT accepte, et qui se rangent dans l’ordre des séances.
chapter_path:
  folder: chapitre
  pupils: eleves
  course: eleves/1-cours.pdf
  board: eleves/2-decouvrir/1-explorer.html
  plane: eleves/2-decouvrir/2-plan.html
  worksheets: eleves/2-decouvrir/3-fiches.pdf
  statement: eleves/3-programmer/enonce.pdf
  kit: eleves/3-programmer/kit
  further: eleves/4-aller-plus-loin.pdf
  teacher: professeur
  guide: professeur/1-a-lire-en-premier.pdf
  slides: professeur/2-diaporama.pdf
  worksheets_key: professeur/3-corrige-fiches.pdf
  programs: professeur/4-programmes
  model: professeur/4-programmes/corrige.py
  further_model: professeur/4-programmes/corrige_plus_loin.py
  exam: professeur/5-evaluation.pdf
  exam_key: professeur/6-corrige-evaluation.pdf
  seed_file: professeur/graine.txt

chapter_command:
  making: Création du chapitre
  done: "Le chapitre est prêt. Ouvre d’abord {guide}\nLe dossier {pupils} peut aller sur l’ENT. Garde pour toi {teacher}"
  gives_away: "Les élèves pourront lire ces colonnes de la table : {columns}."

terminal:
  command:
    chapter: Tout le chapitre dans un dossier, avec le cours, les fiches, le kit, l’évaluation et les corrigés.
  option:
    chapter_folder: Le dossier à écrire (chapitre par défaut).
    pupil_count: Le nombre d’élèves (35 par défaut).

error:
  chapter_rows: Pour ses fiches, un chapitre demande une table d’au moins {needed} lignes. Celle-ci en a {rows}.
