// What is said aloud of a verdict. It follows speech.py, so that the same scores get the same speech everywhere.

import { board } from "./content.js";
import { sayOneOf } from "./words.js";

const MULTIPLIER = 48271;
const MODULUS = 2 ** 31 - 1;

function lotOf(point, digits) {
  let lot = 1;
  for (const value of point) lot = ((lot + Math.floor((Math.abs(value) * 1000) % MODULUS)) * MULTIPLIER) % MODULUS;
  return Math.floor(lot / digits);
}

// `shown` holds the places of the point's measures, and `ranked` the classes of the vote, the winner first.
export function speech(shown, point, ranked, hesitation, nearestRow) {
  const [winner, runnerUp] = ranked;
  const facts = { label: winner.inSentence, other: runnerUp?.inSentence ?? "" };
  const line = sayOneOf(`${winner.lines}.${hesitation}`, lotOf(point, 1), facts);
  if (!board.hasHouses) return line;
  return `${onTheProfile(shown, point)} ${onTheLikeness(point, winner, nearestRow)} ${line}`.trim();
}

function onTheProfile(shown, point) {
  const { keys, evenSpread } = board.traits;
  if (!keys.length) return "";
  const scores = [...point].sort((a, b) => a - b);
  const [lead, lag, spread] = [scores.at(-1) - scores.at(-2), scores[1] - scores[0], scores.at(-1) - scores[0]];
  const place = shown[point.indexOf(lead >= lag ? scores.at(-1) : scores[0])];
  let fact = `${lead >= lag ? "highest" : "lowest"}.${keys[place]}`;
  if (spread === 0) fact = "same";
  else if (spread <= evenSpread) fact = "even";
  else if (lead === 0 && lag === 0) fact = "contrast";
  return sayOneOf(`remark.${fact}`, lotOf(point, 100), { trait: board.measures[place].name });
}

function onTheLikeness(point, winner, { values, label, name: ownName, number }) {
  const kind = board.classes[label];
  let fact = kind === winner ? "like" : "like_elsewhere";
  if (values.every((value, at) => value === point[at])) fact = "twin";
  const unnamed = { phrase: sayOneOf("remark.unnamed", 0, { row: number }) };
  const name = /\p{L}/u.test(ownName) ? ownName : unnamed;
  return sayOneOf(`remark.${fact}`, lotOf(point, 10000), { name, house: kind.name });
}
