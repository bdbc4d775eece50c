// Unpacks what content.py worked out, and looks answers up in it. Nothing here ranks, counts or decides.
// A question is { places, k, distance }: the place of the newcomer's value on each axis, k, and the distance's place.

import { speech } from "./speech.js";

const ARRAY_OF_WIDTH = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array };

function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate")));
}

export async function unpack(text) {
  const packed = JSON.parse(text);
  const board = await inflate(packed.facts).json();
  board.arrays = {};
  for (const [name, [width, numbers]] of Object.entries(packed.arrays)) {
    board.arrays[name] = new ARRAY_OF_WIDTH[width](await inflate(numbers).arrayBuffer());
  }
  return board;
}

export function pointAt(board, places) {
  return places.map((place, axis) => board.axes[axis].values[place]);
}

// The place of the axis's value that is closest to any value.
export function placeOf({ values }, value) {
  const place = values.findIndex((each, at) => value <= (each + values[at + 1]) / 2);
  return place < 0 ? values.length - 1 : place;
}

// The arrays have a line for each distance and point. The last measure changes fastest.
function lineOf(board, { places, distance }) {
  return places.reduce((line, place, axis) => line * board.axes[axis].values.length + place, distance);
}

// Each neighbour's class leads from one stored vote to the next.
function voteAt(board, line, k) {
  let ballot = 0;
  for (let seat = 0; seat < k; seat++) {
    const row = board.arrays.seats[line * board.depth + seat];
    ballot = board.following[ballot][board.rows.codes[row]];
  }
  return board.votes[ballot];
}

export function winnerOf(board, question) {
  const [, , code] = voteAt(board, lineOf(board, question), question.k);
  return board.classes[code];
}

export function answerTo(board, question) {
  const { k } = question;
  const line = lineOf(board, question);
  const [spoken, hesitation, ...counts] = voteAt(board, line, k);
  const tallies = [];
  for (let at = 0; at < counts.length; at += 2) {
    tallies.push({ kind: board.classes[counts[at]], count: counts[at + 1] });
  }
  const cell = line * board.mostK + k - 1;
  const tiedCount = board.arrays.tied[cell];
  const contenders = board.contenders[board.arrays.contenders[cell]];
  const first = line * board.depth;
  const listed = board.arrays.seats.subarray(first, first + k + Math.min(tiedCount, board.tiedListed));
  const seatCell = (seat) => line * board.mostK + Math.min(seat, k - 1); // rows tied out are as far as the last
  const rows = Array.from(listed, (row, seat) => ({
    name: board.rows.names[row],
    ownName: board.rows.ownNames[row],
    number: board.rows.numbers[row],
    kind: board.classes[board.rows.codes[row]],
    values: board.rows.columns.map((column) => column[row]),
    length: board.lengths[board.arrays.lengths[seatCell(seat)]],
    isRounded: board.arrays.isRounded[seatCell(seat)] === 1,
  }));
  const ranked = tallies.map(({ kind }) => kind);
  return {
    winner: tallies[0].kind,
    tallies,
    line: speech(board, board.traits, pointAt(board, question.places), ranked, board.texts[spoken], rows[0]),
    hesitation: board.texts[hesitation],
    neighbours: rows.slice(0, k),
    tiedOut: rows.slice(k),
    tiedCount,
    ties: tiedCount ? `${board.tiedLines[tiedCount]} ${contenders || board.says.noContender}` : contenders,
  };
}
