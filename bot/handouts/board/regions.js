// Which class wins where, on a plane of two measures. A block of cells is cut up until its winner cannot change.

import { distance, nearest, vote } from "./knn.js";

const ROWS_A_BREATH = 5000; // measured between two pauses: a few milliseconds at most
const ROWS_A_SEAT = 4; // with fewer hopefuls than this, a closer look at them costs more than it saves
const BLUR = 2 ** 13 + 1; // drops 13 of a float's 53 bits, which leaves the 12 digits that ties are judged on
const SAFELY_MORE = 1 + 1e-11; // more than blurring can move a distance

/** A distance less its last digits, whose noise would speckle the areas where Manhattan ties two rows. */
const blurred = (length) => length * BLUR - (length * BLUR - length);

/**
 * Blocks { column, line, width, height, label } that tile the grid, with a null wherever the caller may pause.
 * The label wins at the centre of each cell. `pointAt(column, line)` gives the values at a place of the grid,
 * whose axes are the two measures.
 */
export function* regions(space, k, columns, lines, pointAt) {
  const across = distance(space, pointAt(0, 0), pointAt(1, 0));
  const down = distance(space, pointAt(0, 0), pointAt(0, 1));
  // Each block comes with every row that can be a neighbour somewhere in it, in the table's order.
  const waiting = columns > 0 && lines > 0 ? [[0, 0, columns, lines, yield* withoutSpareCopies(space.rows, k)]] : [];

  while (waiting.length > 0) {
    const [column, line, width, height, rows] = waiting.pop();
    const centre = pointAt(column + width / 2, line + height / 2);
    const measured = [];
    for (const row of rows) {
      measured.push({ row, distance: blurred(distance(space, centre, row.values)) });
      if (measured.length % ROWS_A_BREATH === 0) yield null;
    }
    const neighbours = nearest(measured, k);
    const { label, margin } = vote(neighbours);
    if (width * height === 1) {
      yield { column, line, width, height, label };
      continue;
    }

    // From the centre to any cell, no distance moves by more than the radius, so no row gains more than twice that.
    const [left, right, top, bottom] = [column + 0.5, column + width - 0.5, line + 0.5, line + height - 0.5];
    const gain = 2 * distance(space, centre, pointAt(left, top));
    const last = neighbours.at(-1).distance;
    let hopefuls = measured.filter((each) => each.distance <= (last + gain) * SAFELY_MORE).map((each) => each.row);
    if (hopefuls.length > ROWS_A_SEAT * k) {
      const corners = [pointAt(left, top), pointAt(right, top), pointAt(left, bottom), pointAt(right, bottom)];
      hopefuls = yield* unbeaten(space, hopefuls, neighbours, corners);
    }
    const unsure = neighbours.filter((each) => (each.distance + gain) * SAFELY_MORE >= last).length;
    const swaps = Math.min(unsure, hopefuls.length - neighbours.length); // each closes the margin by two at most
    if (margin > 2 * swaps || hopefuls.every((row) => row.label === label)) {
      yield { column, line, width, height, label };
      continue;
    }

    // The axes may have very different scales: a side that is much the shorter in distance is not worth cutting.
    const [wide, tall] = [(width - 1) * across, (height - 1) * down];
    const cutsLines = width === 1 || 2 * tall >= wide;
    const cutsColumns = height === 1 || !(tall > 2 * wide);
    for (const [firstLine, high] of halvesOf(line, height, cutsLines)) {
      for (const [firstColumn, broad] of halvesOf(column, width, cutsColumns)) {
        waiting.push([firstColumn, firstLine, broad, high, hopefuls]);
      }
    }
  }
}

/** A row that is farther than all the neighbours at each corner of a block is so everywhere between them. */
function* unbeaten(space, rows, neighbours, corners) {
  const farthestFrom = (corner) =>
    neighbours.reduce((most, { row }) => Math.max(most, distance(space, corner, row.values)), 0);
  const reaches = corners.map((corner) => farthestFrom(corner) * SAFELY_MORE);
  const kept = [];
  for (const [at, row] of rows.entries()) {
    if (corners.some((corner, which) => distance(space, corner, row.values) <= reaches[which])) kept.push(row);
    if ((at + 1) % ROWS_A_BREATH === 0) yield null;
  }
  return kept;
}

/** The [start, length] of each part of a side. */
function halvesOf(start, length, isWorthCutting) {
  if (length === 1 || !isWorthCutting) return [[start, length]];
  const half = Math.floor(length / 2);
  return [
    [start, half],
    [start + half, length - half],
  ];
}

/** Of the rows at one place, only the first k can ever have a seat. */
function* withoutSpareCopies(rows, k) {
  const copies = new Map();
  const kept = [];
  for (const [at, row] of rows.entries()) {
    const key = row.values.join();
    copies.set(key, (copies.get(key) ?? 0) + 1);
    if (copies.get(key) <= k) kept.push(row);
    if (at % ROWS_A_BREATH === 0) yield null;
  }
  return kept;
}
