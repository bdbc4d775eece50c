// What content.py tells the page.

export const board = JSON.parse(document.getElementById("content").textContent);

export const EVERY_MEASURE = board.measures.map((_, place) => place);
export const MOST_K = board.hesitations.length;

// A row has a value for every measure in `cells`. `number` is its place in the table, from 1.
export const TABLE = board.labels.map((label, at) => ({
  cells: board.measures.map(({ values }) => values[at]),
  label,
  name: board.names[at] ?? "",
  number: at + 1,
}));
