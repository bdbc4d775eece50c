// Distances as they are written: beside each neighbour, and worked out as on paper.

import { numberText, say } from "./words.js";

const FEWEST_DIGITS = 4;
const MOST_DIGITS = 12; // past them, a float may hold dust

// With as few digits as it takes for distances that differ to look different.
export function lengthTexts(lengths) {
  const rounded = (length, digits) => Number(length.toPrecision(digits));
  const looksTied = (length, digits) =>
    lengths.some((other) => other !== length && rounded(other, digits) === rounded(length, digits));
  return lengths.map((length) => {
    let digits = Math.max(FEWEST_DIGITS, Math.min(Math.ceil(Math.log10(length)), MOST_DIGITS)); // units are never lost
    while (digits < MOST_DIGITS && looksTied(length, digits)) digits++;
    const isExact = rounded(length, digits) === rounded(length, MOST_DIGITS + 2);
    return `${isExact ? "" : "≈\u00a0"}${numberText(rounded(length, digits))}`;
  });
}

// Such as |8−9| + |6−4| = 3. With scaling, each gap is divided by its measure's range.
export function workedOut({ p, spans }, point, values, lengthText) {
  const signed = (value) => numberText(value).replace("-", "−");
  const terms = point.map((value, at) => {
    const gap = `${signed(value)}−${values[at] < 0 ? `(${signed(values[at])})` : signed(values[at])}`;
    const size = p === 2 ? `(${gap})` : `|${gap}|`;
    if (!spans) return size;
    const share = spans[at] ? `${size}/${numberText(Number(spans[at].toPrecision(MOST_DIGITS)))}` : "0";
    return p === 1 || p === Infinity ? share : `(${share})`;
  });
  const power = numberText(p);
  const formulas = {
    1: terms.join(" + "),
    2: `√(${terms.map((term) => `${term}²`).join(" + ")})`,
    Infinity: `max(${terms.join(say("argument_separator"))})`,
  };
  const formula = formulas[p] ?? `(${terms.map((term) => `${term}^${power}`).join(" + ")})^(1/${power})`;
  return `${formula} ${lengthText.startsWith("≈") ? "" : "=\u00a0"}${lengthText}`;
}
