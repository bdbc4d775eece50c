challenge:
  title: A challenge for the class
  question:
    one: Which class does ★ get from its nearest neighbour, by the {distance}?
    other: Which class does ★ get from its {count} nearest neighbours, by the {distance}?
  answers:
    one: "{count} answer"
    other: "{count} answers"
  private: Nobody sees your answer, and you can change it.
  recorded: "Your answer is in: {label}. You can change it until the reveal."
  changed: "Your answer is now: {label}."
  lost: "Earlier votes were lost: the bot has restarted, or the question is over a day old."
  answer: "The answer: {label}"
  no_working: The table has been changed or removed since this question, so I cannot show the working.
  reveal: Reveal

error:
  challenge_over: The answer has been revealed, so the vote is over.
  challenge_full: This challenge has reached its limit of {limit} answers.
