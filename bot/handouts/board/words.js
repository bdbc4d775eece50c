// The catalogue's sentences and numbers, written as words.py does.

import { board } from "./content.js";

// A fact is a text, a number, or { phrase }: words of our own, which take a capital when they start the sentence.
function fill(template, facts) {
  return template.replace(/\{(\w+)\}/g, (whole, name, at) => {
    const phrase = facts[name]?.phrase;
    if (phrase) return at ? phrase : phrase[0].toUpperCase() + phrase.slice(1);
    return facts[name] ?? whole;
  });
}

export function say(key, facts = {}) {
  return fill(board.sentences[key] ?? board.sentences[`${key}.${facts.count === 1 ? "one" : "other"}`], facts);
}

export function sayOneOf(key, lot, facts) {
  const lines = board.sentences[key].split("\n").filter((line) => line.trim());
  return fill(lines[lot % lines.length].trim(), facts);
}

// Without the dust that a few sums leave on a float.
export function tidy(value) {
  return Number(value.toPrecision(15));
}

export function numberText(value) {
  return String(tidy(value)).replace(".", say("decimal_mark"));
}

// NaN for anything else than a number, with a point or a comma. An address reads the + of 1e+21 as a space.
export function numberIn(text) {
  const written = text.replace("e ", "e+").replace(",", ".").replace("−", "-").replace(/\s/g, "");
  const value = /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(written) ? Number(written) : Number.NaN;
  return Math.abs(value) <= board.largest ? value : Number.NaN;
}
