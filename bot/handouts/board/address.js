// The question, to and from the address: #point=8,6,6,6&k=7&distance=manhattan&features=A,B&scale=1&regions=1&hidden=1

import { board, EVERY_MEASURE, MOST_K, TABLE } from "./content.js";
import { numberIn } from "./words.js";

const STRAY_ENDING = /([\s.,;:!?)\]>"'»]|%20|%C2%A0|%C2%BB|%22|%3E)+$/i; // what a link picks up in a sentence
const OFF = /^(0|false|no|off|non|faux)$/i; // anything else is on, so that a garbled link gives no answer away
const SWITCHES = { scale: "isScaled", regions: "hasRegions", hidden: "isHidden" };

export const hasAllMeasures = EVERY_MEASURE.length > 2 && EVERY_MEASURE.length <= board.mostSliders;

// What the board cannot show is replaced, and `isExact` is then false.
export function readAddress(hash) {
  const parts = new URLSearchParams(hash.slice(1).replace(STRAY_ENDING, "").replaceAll("&amp;", "&"));
  const given = new Map([...parts].map(([name, text]) => [name.toLowerCase(), text.trim()]));
  const question = { ...structuredClone(board.start), hasRegions: false, isHidden: false };
  for (const [name, key] of Object.entries(SWITCHES)) if (given.has(name)) question[key] = !OFF.test(given.get(name));
  if (!given.has("features")) question.shown = measuresThatFit(given.get("point"));
  const readers = { features: readFeatures, point: readPoint, k: readK, distance: readDistance };
  const results = Object.entries(readers).map(([name, read]) => !given.has(name) || read(given.get(name), question));
  return { question, isExact: results.every(Boolean) };
}

function measuresThatFit(point = "") {
  const choices = [board.start.shown, board.bestPair, ...(hasAllMeasures ? [EVERY_MEASURE] : [])];
  return choices.find((shown) => shown.length === point.split(",").length) ?? board.start.shown;
}

// Each reader changes the question, and returns whether it now holds just what the text asks for.

function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function measureCalled(name) {
  const exact = board.measures.findIndex(({ spellings }) => spellings.includes(name));
  return exact >= 0 ? exact : board.measures.findIndex(({ spellings }) => spellings.map(folded).includes(folded(name)));
}

// A name may hold a comma, so each comma is tried as the one between the two.
function readFeatures(text, question) {
  const parts = text.split(",");
  const pairs = parts.map((_, cut) => [parts.slice(0, cut).join(), parts.slice(cut).join()].map(measureCalled));
  const pair = pairs.slice(1).find(([across, up]) => across >= 0 && up >= 0 && across !== up);
  const isEvery =
    EVERY_MEASURE.length <= board.mostSliders && String(parts.map(measureCalled)) === String(EVERY_MEASURE);
  question.shown = pair ?? (isEvery ? EVERY_MEASURE : question.shown);
  return Boolean(pair) || isEvery;
}

function readPoint(text, question) {
  const values = text.split(",").map(numberIn);
  if (values.length !== question.shown.length || values.some(Number.isNaN)) return false;
  for (const [at, place] of question.shown.entries()) question.point[place] = values[at];
  return true;
}

function readK(text, question) {
  if (!/^\d+$/.test(text)) return false;
  question.k = Math.min(Math.max(Number(text), 1), MOST_K, TABLE.length);
  return question.k === Number(text);
}

function readDistance(text, question) {
  const found = board.distances.find(({ key, p }) => key === text.toLowerCase() || Number(p) === Number(text));
  question.distance = found?.key ?? question.distance;
  return Boolean(found);
}

export function writeAddress(question) {
  const { shown, point, k, distance } = question;
  const parts = [`point=${shown.map((place) => point[place])}`, `k=${k}`, `distance=${distance}`];
  if (shown.length === 2 && String(shown) !== String(board.start.shown)) {
    parts.push(`features=${shown.map((place) => encodeURIComponent(board.measures[place].spellings[0]))}`);
  }
  for (const [name, key] of Object.entries(SWITCHES)) {
    if (question[key] || board.start[key]) parts.push(`${name}=${Number(question[key])}`);
  }
  try {
    history.replaceState(null, "", `#${parts.join("&")}`);
  } catch {
    // A platform that shows the page in a frame may forbid it. The board works without its address.
  }
}
