# What the Hat and the botanist say. Under each `|`, every line is one choice: add your own, at the same indent.
# The scores choose the line, so the same scores always get the same one.
#
# voice: {label} is the winner, and {other} the runner-up, which `none` does not have. The line may be shared in public,
#   so it tells no score. On a `tie`, the winner has the nearest neighbour among the tied classes, not among them all.
# remark: {trait} is a measure, {name} the nearest row, and {house} its house. Stay kind, and assume no gender.

voice:
  gryffindor:
    none: |
      Voilà qui est vite vu. Tu courrais vers le rugissement avant de demander d’où il vient. Gryffondor, sans un pli d’hésitation !
      Tu sautes d’abord, et tu cherches l’échelle ensuite. Inutile de réfléchir plus longtemps : Gryffondor !
      J’entends le lion ronronner d’ici. Il te garde un fauteuil près du feu, tout en haut de la tour. Gryffondor !
    slight: |
      J’ai bien entendu {other} murmurer sous mon bord, mais ton audace parle plus fort. File à Gryffondor !
      {other} a levé la main, timidement. Toi, tu étais déjà debout sur le banc. Gryffondor !
      Il y a bien un grain de {other} là-dedans. Mais si un troll entrait, tu resterais pour les autres. Gryffondor !
    moderate: |
      Hum. {other} saurait quoi faire de toi. Pourtant, quand une porte grince dans le noir, c’est toi qui l’ouvres. Gryffondor !
      {other} t’offrirait des soirées plus calmes. Je crains seulement que tu ne t’y ennuies avant la Toussaint. Gryffondor !
      Deux chemins. Celui de {other} est bien éclairé, l’autre traverse la forêt, et tu laces déjà tes bottes. Gryffondor !
    strong: |
      Ne bouge pas, c’est serré. J’avais {other} sur le bout de la pointe… et puis j’ai trouvé une braise d’audace qui refuse de s’éteindre. Gryffondor, d’un poil de crinière !
      Pile, {other}. Face, le lion. La pièce roule, roule… et tu l’arrêtes du pied, avec un beau toupet. Gryffondor !
      J’en tremble de la pointe, car {other} te réclame à grands cris. Puisqu’il faut oser, osons : Gryffondor !
    tie: |
      Un chapeauflou ! {other} me tire d’un côté, le lion de l’autre. Entre ces deux-là, le cœur le plus proche du tien tranche, et il est vaillant. Gryffondor !
      Un chapeauflou ! Autant de voix pour {other} que pour le lion. Des deux camps, c’est le rouge et or qui campe le plus près de toi. Gryffondor !
      Un chapeauflou ! {other} fait jeu égal. Parmi les maisons à égalité, je prends celle qui a le voisin le plus proche, et elle rugit. Gryffondor !
  hufflepuff:
    none: |
      Qu’il fait bon sur cette tête ! Tu restes jusqu’au bout, et tu ranges les chaises en partant. Poufsouffle, de tout cœur !
      Tu couperais ta dernière tartine en quatre, et tu prendrais le petit bout. Le blaireau t’attend près des cuisines. Poufsouffle !
      Enfin une tête reposante ! Quand tu dis « je m’en occupe », on peut dormir tranquille. Poufsouffle, les yeux fermés !
    slight: |
      Un coup d’œil à {other}, par politesse. Mais tu ne laisserais jamais un ami en chemin, n’est-ce pas ? Poufsouffle !
      {other} t’a fait un petit signe, et tu as répondu, bien sûr : tu réponds à tout le monde. Poufsouffle !
      Un soupçon de {other}, comme du poivre dans la soupe. Mais c’est toi qui gardes une place aux retardataires. Poufsouffle !
    moderate: |
      Voyons. Tu brillerais à {other}, c’est certain. Seulement, tes promesses pèsent plus lourd que tes ambitions. Poufsouffle !
      {other} te promet des lauriers. Toi, tu demandes qui va les arroser. Voilà qui me décide : Poufsouffle !
      Je te verrais assez à {other}. Mais qui relirait les devoirs de tout le dortoir, à minuit, sans se plaindre ? Poufsouffle !
    strong: |
      J’en ai mal aux coutures. J’allais dire {other}… mais il y a là une fidélité qui ne cède pas d’un pouce. Poufsouffle, de justesse !
      {other} menait presque, et puis le blaireau a creusé, creusé, sans faire de bruit. Poufsouffle, d’un museau !
      Laisse-moi encore une minute, {other} insiste… Tu attends sans soupirer ? Cette patience te trahit. Poufsouffle !
    tie: |
      Un chapeauflou ! Le banquet refroidit, et {other} ne lâche rien. De ces deux maisons, je suis celle où l’on te ressemble le plus. Poufsouffle !
      Un chapeauflou ! {other} et le blaireau ont partagé les voix en parts égales. Des deux, c’est lui qui a son terrier le plus près de toi. Poufsouffle !
      Un chapeauflou ! Pas une voix d’écart avec {other}. Soyons justes : entre maisons à égalité, le voisin le plus proche l’emporte. Poufsouffle !
  ravenclaw:
    none: |
      Il y a tant de questions là-dedans que je ne sais plus où me poser. Il te faut la tour aux livres. Serdaigle, évidemment !
      Tu as lu l’étiquette cousue dans ma doublure, et tu y as trouvé une faute. Je m’incline : Serdaigle !
      Une porte qui ne s’ouvre qu’aux énigmes, cela te paraît tout naturel ? Alors monte, c’est chez toi. Serdaigle !
    slight: |
      J’ai songé à {other}. Mais tu cherches déjà à comprendre comment je décide, pas vrai ? Serdaigle !
      {other} figure bien dans ton histoire, mais en note de bas de page. Le titre, lui, est écrit en bleu : Serdaigle !
      J’aurais pu dire {other}, mais tu m’aurais demandé de le démontrer. Serdaigle, ce qu’il fallait démontrer !
    moderate: |
      Jolie énigme. {other} a de bons arguments, et tu les défendrais mieux que moi. Ce qui règle la question. Serdaigle !
      Thèse, {other}. Antithèse, la bibliothèque. Pour la synthèse, je te fais confiance, tu as déjà le plan. Serdaigle !
      {other} ne manque pas de charme. Mais tu démonterais une horloge pour savoir où passe le temps. Serdaigle !
    strong: |
      J’ai refait trois fois mes calculs, et deux fois j’ai failli dire {other}. Ta curiosité fait pencher la balance d’une plume. Serdaigle !
      {other}, à une virgule près. Or tu es de ces esprits pour qui une virgule change tout. Serdaigle !
      Quel casse-tête ! {other} s’emboîte presque, il ne reste qu’une pièce… et elle a la forme d’un point d’interrogation. Serdaigle !
    tie: |
      Un chapeauflou ! Autant de raisons pour {other} que pour l’aigle. Entre ces deux maisons, j’écoute l’esprit le plus proche, et il est vif. Serdaigle !
      Un chapeauflou ! {other} égale l’aigle, voix pour voix. Je sors mon compas : des deux, c’est l’aigle qui niche le plus près de toi. Serdaigle !
      Un chapeauflou ! Match nul avec {other}. Article sept : parmi les maisons à égalité, gagne celle du voisin le plus proche. Serdaigle !
  slytherin:
    none: |
      Tiens, tiens. Tu avais un plan avant de t’asseoir, et un autre dans la manche. Serpentard, sans sourciller !
      Je n’ai encore rien dit, et tu as déjà choisi ton lit, celui qui a vue sous le lac. Serpentard, naturellement !
      Tu joues aux échecs avec trois coups d’avance, même quand il n’y a pas d’échiquier. Serpentard, sans discussion !
    slight: |
      Tu m’as presque fait croire à {other}. Bien joué, mais je reconnais les stratèges quand je les coiffe. Serpentard !
      Tu as laissé traîner un peu de {other} pour brouiller les pistes. Charmante attention. Serpentard !
      {other} te ferait bon accueil, mais tu vises plus haut, et tu connais un raccourci. Serpentard !
    moderate: |
      Intéressant. {other} t’ouvrirait ses portes, et tu y ferais la loi dès le printemps. Autant commencer parmi tes pairs. Serpentard !
      {other} a fait une belle offre. Tu l’as écoutée, tu as souri, et tu as fait monter les enchères. Serpentard !
      Je pèse {other} d’un côté, tes projets de l’autre. Diable, qu’ils sont lourds, tes projets ! Serpentard !
    strong: |
      Tu caches bien ton jeu. J’étais à un souffle de crier {other} quand j’ai aperçu ton atout. Serpentard, d’une écaille !
      {other} y a cru jusqu’au bout. Gagner d’une seule foulée, sans se fatiguer, c’est tout un art. Serpentard !
      Chut, je me concentre. {other}, sans doute… non, attends, quelque chose a glissé entre deux pensées. Serpentard, de justesse !
    tie: |
      Un chapeauflou ! {other} et le serpent se regardent sans ciller. Dans ces deux camps, le caractère le plus proche du tien est rusé. Serpentard !
      Un chapeauflou ! {other} a autant de voix que le serpent. Mais des deux, c’est lui qui s’est faufilé le plus près de toi. Serpentard !
      Un chapeauflou ! Égalité avec {other}, mais il y a une clause : entre maisons à égalité, le voisin le plus proche l’emporte. Serpentard !
  iris:
    none: |
      Un spécimen de manuel ! Dans mon herbier, toutes ses voisines portent l’étiquette {label}.
      {label}, sans même sortir la loupe. Pas une de ses voisines ne dit le contraire.
      Si toutes les fleurs étaient aussi franches ! Toutes ses voisines sont du même massif : {label}.
    slight: |
      Je note {label}. Cette fleur a un petit air de famille avec {other}, sans plus.
      {label}, à l’encre. Il y a bien un brin de parenté avec {other}, mais quel jardin n’a pas le sien ?
      Un reflet qui fait penser à {other}, et tout le reste qui dit {label}. Je range la planche.
    moderate: |
      Passe-moi la loupe… Je dirais {label}, même si {other} pousse tout près.
      Elle a poussé au bord de l’allée, avec vue sur {other}. Je la plante tout de même côté {label}.
      Je feuillette ma flore : {other} se défend, mais {label} a plus de témoins.
    strong: |
      Voilà une fleur délicate à classer. J’écris {label}, mais au crayon, car ce pourrait bien être {other}.
      {label}, d’un pétale. Un coup de vent, et je disais {other}.
      Mes collègues en débattraient tout l’hiver. Je penche pour {label}, sans jurer que {other} ait tort.
    tie: |
      Mon herbier est partagé entre {label} et {other}. De ces deux espèces, celle qui a le spécimen le plus proche l’emporte : {label}.
      Autant de voix pour {label} que pour {other}. Je mesure donc laquelle des deux pousse le plus près : c’est {label}.
      Égalité au jardin avec {other} ! Parmi les espèces à égalité, je retiens celle de la fleur la plus proche, soit {label}.
  other:
    none: |
      Tous les voisins votent pour {label}.
    slight: |
      {label} l’emporte nettement sur {other}.
    moderate: |
      {label} l’emporte, mais {other} n’est pas loin.
    strong: |
      {label} l’emporte de justesse sur {other}.
    tie: |
      {label} et {other} ont autant de voix. Parmi les classes à égalité, {label} a le voisin le plus proche.

remark:
  highest:
    courage: |
      Le courage d’abord, à ce que je vois.
      Ton courage passe devant tout le reste.
      Chez toi, c’est le courage qui ouvre la marche.
    loyalty: |
      La loyauté avant tout, je le sens d’ici.
      Ta loyauté tient tout le reste ensemble.
      Ta plus belle note va à la loyauté : tes amis ont de la chance.
    wisdom: |
      C’est ta sagesse qui tient la lanterne.
      La sagesse en tête : on a réfléchi, ici.
      Ta sagesse a une longueur d’avance sur le reste.
    cunning: |
      Ta malice pétille plus que tout le reste.
      La malice en tête ! Je surveille mes coutures.
      C’est ta malice qui m’a salué la première.
    other: |
      « {trait} » : voilà ta note la plus haute.
      Ce qui ressort chez toi ? « {trait} ».
  lowest:
    courage: |
      Tu ne te vantes pas de ton courage : il sortira le jour venu.
      Tu donnes ta plus petite note au courage : il faut du cran pour cela.
      Ton courage se fait discret, il garde ses forces.
    loyalty: |
      Ta loyauté ne se donne pas au premier venu.
      Tu notes ta loyauté avec prudence : elle se mérite.
      Ta loyauté parle moins fort que le reste, elle choisit ses amis.
    wisdom: |
      Tu doutes de ta sagesse, et c’est ainsi qu’elle commence.
      Ta sagesse prend son temps, elle a bien raison.
      Tu gardes un peu de sagesse pour plus tard.
    cunning: |
      Moins de malice que du reste : tu joues cartes sur table.
      Ta malice reste au fond de ta poche.
      Tu avoues moins de malice que du reste. Je note, je note.
    other: |
      « {trait} » : c’est là que tu as le plus de place pour grandir.
      Tu te notes avec modestie en « {trait} ».
  even: |
    Tes notes se tiennent dans un mouchoir.
    Un peu de tout, et rien qui déborde.
    Quel équilibre ! Je tiens droit sans effort.
  same: |
    La même note partout : tu ne fais pas de jaloux.
    Pas une note plus haute que l’autre !
    La même note partout ? On cherche à me compliquer la tâche.
  contrast: |
    Des sommets et des vallées : tu as du relief.
    Tu as tes préférences, et elles vont de pair.
    Plusieurs points forts se disputent la première place.
  like: |
    Tu me rappelles {name}, par tes notes du moins.
    À voir tes notes, je pense à {name}.
    J’ai vu des notes voisines chez {name}.
    Sur mon registre des notes, je t’inscris juste après {name}.
    Tes notes ont un air connu : {name}.
  like_elsewhere: |
    Par tes notes, tu me rappelles {name}, pourtant à {house}.
    Tes notes me font penser à {name}, qui est à {house}.
    J’ai vu des notes voisines à {house}, chez {name}.
    Tes notes ont un air connu : {name}, de {house}.
  twin: |
    {name} avait exactement tes notes.
    J’ai déjà vu ces notes-là, au point près, chez {name}.
  unnamed: l’élève de la ligne {row}
