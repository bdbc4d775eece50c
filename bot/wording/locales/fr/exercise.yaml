exercise:
  plane: points du plan
  class: couleur
  colour:
    red: rouge
    blue: bleu
    green: vert

error:
  exercise_rows: Un exercice demande {needed} lignes, et cette table en a {rows}. N’indique aucune table pour avoir des points du plan.
  exercise_classes: Avec k = {k}, un exercice demande deux à cinq classes d’au moins {each} lignes chacune, et {needed} lignes en tout. Les classes de cette table sont trop peu nombreuses ou trop petites.
  exercise_digits: Les mesures de cette table ont plus de {limit} chiffres, ce qui est trop long à calculer sur papier. Arrondis-les d’abord.
  exercise_ties: "Je ne trouve aucun exercice à réponse unique pour k = {k} : trop de lignes de cette table se confondent, ou sont à égale distance. Essaie un autre k, ou d’autres mesures."
