// The state of the page, to and from its address: #point=8,6,6,6&k=7&distance=manhattan&regions=1&hidden=1

import { placeOf, pointAt } from "./answers.js";

// What the board cannot show is replaced, and `isExact` is then false.
export function readAddress(board, hash) {
  const given = new URLSearchParams(hash.slice(1));
  const state = {
    places: board.axes.map(({ values }) => Math.floor(values.length / 2)),
    ...board.start,
    regions: given.get("regions") === "1",
    hidden: given.get("hidden") === "1",
  };
  const readers = { point: readPoint, k: readK, distance: readDistance };
  const results = Object.entries(readers).map(
    ([name, read]) => !given.has(name) || read(board, given.get(name), state),
  );
  return { state, isExact: results.every(Boolean) };
}

// Each reader changes the state, and returns whether it now holds just what the text asks for.

function readPoint(board, text, state) {
  // An address reads the + of 1e+21 as a space.
  const values = text.split(",").map((part) => (part.trim() ? Number(part.replace("e ", "e+")) : Number.NaN));
  if (values.length !== board.axes.length || !values.every(Number.isFinite)) return false;
  state.places = values.map((value, axis) => placeOf(board.axes[axis], value));
  return pointAt(board, state.places).every((value, axis) => value === values[axis]);
}

function readK(board, text, state) {
  if (!/^\d+$/.test(text)) return false;
  state.k = Math.min(Math.max(Number(text), 1), board.mostK);
  return state.k === Number(text);
}

function readDistance(board, text, state) {
  const place = board.distances.findIndex(({ key, p }) => key === text.toLowerCase() || String(p) === text);
  if (place >= 0) state.distance = place;
  return place >= 0;
}

export function writeAddress(board, state) {
  const parts = [`point=${pointAt(board, state.places)}`, `k=${state.k}`];
  parts.push(`distance=${board.distances[state.distance].key}`);
  if (state.regions) parts.push("regions=1");
  if (state.hidden) parts.push("hidden=1");
  try {
    history.replaceState(null, "", `#${parts.join("&")}`);
  } catch {
    // A platform that shows the page in a frame may forbid it. The board works without its address.
  }
}
