help:
  title: The Sorting Hat
  text: I look for the k rows of a table that are most like you, and let them vote. You can check each of my answers on paper.
  pupils:
    title: For everyone
    lines: |
      /sorting_hat: your house, from four scores ({min} to {max})
      /quiz: eight questions that make the scores for you
      /iris: a flower's species, from four measures
      /classify: a point, in any table
      /evaluate: how often k-NN is right on a table
      /table: a table's description, and its CSV file
      /houses: the head count of each house
      Try the k and distance options, and compare.
  buttons:
    title: Under a verdict
    lines: |
      Why? shows the working and a picture.
      Share posts your house, without your scores.
      Join gives you the house's role, if roles are on.
  teachers:
    title: For the teacher
    lines: |
      /setup upload: add a CSV table. Name it poudlard or iris to replace mine.
      /setup remove, /setup roles, /setup forget
      The public option shows an answer to the whole channel.
  privacy:
    title: Privacy
    lines: |
      I store and log nothing about you: no name, no id, no scores. I keep only the teacher's tables and the ids of the house roles, and /setup forget erases them. Discord itself sees your commands and my answers.
  unofficial: An unofficial teaching project.
