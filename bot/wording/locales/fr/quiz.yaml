quiz:
  title: Le Choixpeau t’interroge… ({number}/{total})
  choose: Que fais-tu ?
  prompt: "Ta réponse (A, B, C ou D) :"
  again: Tape une seule lettre, de A à D.
  q1:
    text: Il est minuit. Quelqu’un appelle à l’aide au fond d’un couloir interdit.
    A: J’y cours. On ne laisse personne dans le pétrin.
    B: J’écoute d’abord. Dans ce château, un cri peut être un piège.
    C: Je réveille mes amis pour chercher ensemble, avec méthode.
    D: J’envoie le concierge sur une fausse piste, et je me faufile.
  q2:
    text: Le chaudron de ton binôme vient de fondre, et le professeur se retourne.
    A: Je dis que nous l’avons fait à deux, et j’affronte l’orage.
    B: Je présente la chose comme une expérience très instructive.
    C: Je l’empoigne, encore fumant, et je le fais disparaître.
    D: Je trouve l’erreur dans la recette, et on recommence.
  q3:
    text: À la bibliothèque, un livre sans titre chuchote ton prénom.
    A: Je cherche ce que ça peut être, puis je teste mon hypothèse.
    B: Je l’ouvre tout de suite. Comment savoir, sinon ?
    C: Je le cache derrière les atlas, pour ma bande et moi.
    D: Je vais chercher mon inséparable. On partage tous nos secrets.
  q4:
    text: Une heure avant la finale, la meilleure joueuse de ton équipe tombe malade.
    A: J’étudie les habitudes d’en face, et je leur tends un piège.
    B: Je remotive l’équipe. Ce match, on le joue pour elle.
    C: Je mets au point une formation que personne n’attend.
    D: Je prends sa place, même sans entraînement.
  q5:
    text: Un nouvel élève mange seul, et des grands commencent à se moquer de lui.
    A: J’apporte mon assiette, et je lui explique la vie d’ici.
    B: Je me lève et je leur réponds, assez fort pour toute la salle.
    C: Je fais courir le bruit qu’il connaît des sorts redoutables.
    D: Je cherche ce qui se cache là-dessous, et qui peut vraiment aider.
  q6:
    text: Un troll exige un péage sur son pont, et ton groupe n’a pas un sou.
    A: Je marchande jusqu’à ce qu’il nous laisse tous passer, à crédit.
    B: Je lui propose un concours d’énigmes.
    C: Je traverse la rivière à pied, là où le courant semble faiblir.
    D: Je reste en gage pendant que les autres vont chercher l’argent.
  q7:
    text: Tu trouves le plan d’un passage secret sous le lac.
    A: J’y vais cette nuit, avant qu’on pense à me l’interdire.
    B: Je le montre à mes amis. On y va ensemble, ou pas du tout.
    C: Je le compare aux vieilles cartes, pour que personne ne se perde.
    D: Je le garde pour moi. Un jour, il vaudra cher.
  q8:
    text: Des années plus tard, ton portrait est accroché au château. À quoi passe-t-il ses journées ?
    A: Il pose des énigmes, et corrige les copies des passants.
    B: Il entend tous les secrets, et tire quelques ficelles.
    C: Il console ceux qui ont le mal du pays, et leur indique le chemin.
    D: Il fonce de cadre en cadre au moindre danger.
