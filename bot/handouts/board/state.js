// The question, the table as the class has left it, and the answer that follows from them.

import { board, MOST_K, TABLE } from "./content.js";
import { classify, spaceOf } from "./knn.js";

// address.js adds the question: shown, point, k, distance, isScaled, hasRegions and isHidden.
// `table` and `shown` are replaced, never changed in place, so that a glance tells whether they are the same.
export const state = { table: TABLE, tool: "newcomer", zoom: 1, restorals: 0, notice: "", picked: null };

let lastNumber = TABLE.length;
let known = {}; // the last space, and what it was made from

export function mostK() {
  return Math.min(MOST_K, state.table.length);
}

// The cells with other values for the measures shown.
export function withShown(cells, values) {
  return cells.map((cell, place) => values[state.shown.indexOf(place)] ?? cell);
}

export function tableWithMoved(number, values) {
  return state.table.map((row) => (row.number === number ? { ...row, cells: withShown(row.cells, values) } : row));
}

// On the measures not shown, a new row takes the newcomer's values.
export function tableWithAdded(label, values) {
  return [...state.table, { cells: withShown(state.point, values), label, name: "", number: ++lastNumber }];
}

function currentSpace() {
  const { table, shown, distance, isScaled } = state;
  if (shown !== known.shown) known = { shown, narrowed: new WeakMap() };
  if (table !== known.table || distance !== known.distance || isScaled !== known.isScaled) {
    const rows = table === known.table ? known.space.rows : table.map(narrowedRow);
    const { p } = board.distances.find(({ key }) => key === distance);
    Object.assign(known, { table, distance, isScaled, space: spaceOf(rows, Number(p), isScaled, board.rules) });
  }
  return known.space;
}

// A row with the `values` that count.
function narrowedRow(row) {
  const { cells, label, name, number } = row;
  if (!known.narrowed.has(row))
    known.narrowed.set(row, { label, name, number, values: known.shown.map((at) => cells[at]) });
  return known.narrowed.get(row);
}

// While the answer is hidden, it is not even worked out.
export function currentScene() {
  const [space, point] = [currentSpace(), state.shown.map((place) => state.point[place])];
  const verdict = state.isHidden ? null : classify(space, point, state.k);
  const listed = verdict ? [...verdict.neighbours, ...verdict.tiedOut] : [];
  return { space, point, verdict, picked: listed.find(({ row }) => row.number === state.picked)?.row };
}
