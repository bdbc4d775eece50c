challenge:
  title: Un défi pour la classe
  question:
    one: Quelle classe ★ reçoit-il de son plus proche voisin, avec la {distance} ?
    other: Quelle classe ★ reçoit-il de ses {count} plus proches voisins, avec la {distance} ?
  answers:
    one: "{count} réponse"
    other: "{count} réponses"
  private: Personne ne voit ta réponse, et tu peux en changer.
  recorded: "C’est noté : {label}. Tu peux changer d’avis jusqu’à la révélation."
  changed: "Ta réponse est maintenant : {label}."
  lost: "Les votes précédents ont été perdus : le bot a redémarré, ou la question date de plus d’un jour."
  answer: "La réponse : {label}"
  no_working: La table a été modifiée ou supprimée depuis cette question, je ne peux donc pas montrer les calculs.
  reveal: Révéler

error:
  challenge_over: "La réponse a été révélée : le vote est terminé."
  challenge_full: Ce défi a atteint sa limite de {limit} réponses.
