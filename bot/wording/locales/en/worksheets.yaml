worksheet:
  title: The k nearest neighbours
  number: Sheet {number}
  name: "Name:"
  intro: "Find the class of the newcomer ★, with k = {k} and the {distance}:"
  class: Class
  working: Working
  distance: Distance
  ask:
    distances: Fill in the table with the distance from each row to ★.
    rounded: Fill in the table with the distance from each row to ★, rounded to {places} decimal places.
    neighbours:
      one: Which is the nearest neighbour of ★?
      other: Which are the {count} nearest neighbours of ★?
    class:
      one: Which class does ★ get?
      other: Count their votes for each class. Which class does ★ get?
    nearest: And with k = 1, which class would ★ get? Say why.
  key:
    title: The k nearest neighbours · Key
    seed: "Seed: {seed}"
  making: Making the exercises
  drawing: Drawing the sheets
  seed_drawn: "Seed: {seed}. To get the same sheets again, add --seed {seed}"

terminal:
  command:
    worksheets: A different exercise on paper for each pupil, and the key. With no table, points in the plane.
  option:
    sheet_count: How many sheets (35 by default).
    sheet_seed: A number or a word. The same seed gives the same sheets.
    sheet_output: The sheets (worksheets.pdf by default). The key goes in FILE-key.pdf.

error:
  sheet_count: --count takes a whole number from 1 to {limit}, not “{value}”.
  bad_seed: --seed takes a number or a text, of 1 to {limit} printable characters.
  too_few_sheets: "This table is too small, or its rows too alike, for that many different sheets: I found {found}, with k = {k} and the seed {seed}. Ask for fewer, add rows, or try another k."
