help:
  title: The Sorting Hat
  text: I find the k rows of a table that are most like you, and let them vote. You can check each answer on paper.
  pupils:
    title: For everyone
    lines: |
      /sorting_hat: your house, from four scores ({min} to {max})
      /quiz: your house, in eight questions
      /exercise: sort a point yourself
      /check: is your program right?
      /iris: a flower's species
      /classify: a point, in any table
      /evaluate: the right answers for each k
      /table: a table, and its file
      /houses: each house's head count
      Under a verdict, “Why?” shows the working, and “Share” posts your house without your scores.
  teachers:
    title: For the teacher
    lines: |
      /chapter: course, sheets and keys
      /challenge: one question for the class
      /setup upload: add a table
      /setup remove · /setup roles · /setup forget
      The public option shows an answer to all.
  privacy:
    title: Privacy
    lines: "I store nothing about you: no name, id or scores. Your vote in a challenge stays in memory, without your name, until the reveal or for a day. Discord itself sees your commands."
  unofficial: An unofficial teaching project.
