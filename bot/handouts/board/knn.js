// The k nearest neighbours, as in knn_core/knn.py: measure the distances, keep the nearest rows, and let them vote.
// Ties are judged as on paper, by the rules of knn_core/ties.py. A row is { values, label }.

const LARGEST_SHARE = 1e300; // of a measure's range: a sum of a few such gaps is still a finite float
const FLOAT_NOISE = 3e-15; // how far, relatively, two floats with their dust can be from the decimals they stand for

/** A table with its distance: p is 1 for Manhattan, 2 for Euclid and Infinity for Chebyshev. */
export function spaceOf(rows, p, isScaled, rules) {
  const lows = rows[0].values.map((_, at) => rows.reduce((low, row) => Math.min(low, row.values[at]), Infinity));
  const highs = lows.map((low, at) => rows.reduce((high, row) => Math.max(high, row.values[at]), low));
  const spans = isScaled ? writtenGaps(lows, highs, rules).map(floatOf) : null;
  const errors = lows.map((low, at) => FLOAT_NOISE * Math.max(-low, highs[at]));
  const noise = lengthOf(scaledGaps(errors, spans), 1); // how wrong a distance in plain floats can be
  return { rows, p, spans, rules, noise };
}

// 1. The distances

/** The distance between two points, in plain floats. */
export function distance(space, a, b) {
  const gaps = a.map((value, at) => Math.abs(value - b[at]));
  return lengthOf(scaledGaps(gaps, space.spans), space.p);
}

/** With spans, a gap counts as its share of its measure's range. A constant measure tells no row from another. */
function scaledGaps(gaps, spans) {
  return spans ? gaps.map((gap, at) => (spans[at] ? Math.min(gap / spans[at], LARGEST_SHARE) : 0)) : gaps;
}

export function lengthOf(gaps, p) {
  if (p === 1) return gaps.reduce((sum, gap) => sum + gap);
  const largest = gaps.reduce((most, gap) => Math.max(most, gap));
  if (p === Infinity || largest === 0) return largest;
  // Dividing by the largest gap first keeps a power from overflowing.
  if (p === 2) return largest * Math.sqrt(gaps.reduce((sum, gap) => sum + (gap / largest) ** 2, 0));
  return largest * gaps.reduce((sum, gap) => sum + (gap / largest) ** p, 0) ** (1 / p);
}

// 2. The neighbours

/** The k nearest of some { row, distance }, nearest first. Rows at the same distance stay in the order given. */
export function nearest(measured, k) {
  const seats = [];
  for (const each of measured) {
    let seat = seats.length;
    while (seat > 0 && each.distance < seats[seat - 1].distance) seat--;
    if (seat < k) seats.splice(seat, 0, each);
    if (seats.length > k) seats.pop();
  }
  return seats;
}

// 3. The vote

/** The vote of neighbours given nearest first. Between equal counts, the class met first comes first. */
export function vote(neighbours) {
  const votes = [...countLabels(neighbours)].sort((a, b) => b[1] - a[1]);
  const [label, count] = votes[0];
  return { label, votes, margin: count - (votes[1]?.[1] ?? 0) };
}

function countLabels(measured) {
  const counts = new Map();
  for (const { row } of measured) counts.set(row.label, (counts.get(row.label) ?? 0) + 1);
  return counts;
}

/** The three steps for one point, and what a tie for the last seat changes. */
export function classify(space, point, k) {
  const ranked = rankedOnPaper(space, point, shortlist(space, point, k));
  const neighbours = ranked.slice(0, k);
  const { label, votes, margin } = vote(neighbours);

  const last = neighbours.at(-1);
  const nearer = neighbours.filter((each) => each.size !== last.size);
  const tied = ranked.filter((each) => each.size === last.size);
  const seats = neighbours.length - nearer.length;
  const plain = ({ row, distance }) => ({ row, distance });
  const contenders = contendersOf(label, countLabels(nearer), countLabels(tied), seats);
  return { neighbours: neighbours.map(plain), tiedOut: tied.slice(seats).map(plain), votes, margin, contenders };
}

/** The other classes that win or draw under some choice of `seats` tied rows. Only the `hoped` votes depend on it. */
function contendersOf(winner, sure, hoped, seats) {
  const sureOf = (label) => sure.get(label) ?? 0;
  const labels = [...new Set([...sure.keys(), ...hoped.keys()])];
  return labels.filter((label) => {
    const best = sureOf(label) + Math.min(seats, hoped.get(label) ?? 0);
    // Can the seats all be filled without any class passing this score?
    const room = labels.reduce((sum, other) => sum + Math.min(hoped.get(other) ?? 0, best - sureOf(other)), 0);
    return label !== winner && room >= seats && labels.every((other) => sureOf(other) <= best);
  });
}

// Ties. In floats, 0.3 - 0.2 and 0.2 - 0.1 differ. So floats only rule out the rows that are surely too far,
// and the others are measured again, on the decimals as they were written.

function shortlist(space, point, k) {
  const rough = space.rows.map((row) => ({ row, distance: distance(space, point, row.values) }));
  const reach = (nearest(rough, k).at(-1).distance + 2 * space.noise) * (1 + 3 * space.rules.tolerance);
  return rough.filter((each) => each.distance <= reach).map((each) => each.row);
}

/** Each { row, distance, size }, nearest first. Rows that tie have the same size, and stay in the table's order. */
function rankedOnPaper(space, point, rows) {
  const { p, spans, rules } = space;
  const isExact = !spans && [1, 2, Infinity].includes(p) && areShort(point, rules) && hasShortRows(space);
  const places = new Map(); // copies of a row are measured once
  const placeOfEach = rows.map(({ values }) => {
    const key = values.join();
    if (!places.has(key)) {
      const gaps = writtenGaps(point, values, rules);
      const distance = lengthOf(scaledGaps(gaps.map(floatOf), spans), p);
      places.set(key, { distance, size: isExact ? exactSize(gaps, p) : distance });
    }
    return places.get(key);
  });

  // Short values tie only when equal. Longer ones were rounded by someone, as 1/3 must be: they tie when very close.
  const bySize = (a, b) => (a.size > b.size) - (a.size < b.size);
  const ties = (a, b) => (isExact ? a.size === b.size : b.size - a.size <= rules.tolerance * b.size);
  let first;
  for (const place of [...places.values()].sort(bySize)) {
    if (first && ties(first, place)) Object.assign(place, first);
    else first = place;
  }
  return rows.map((row, at) => ({ row, ...placeOfEach[at] })).sort(bySize);
}

/** A whole number that orders as the distance does. For Euclid it is the square, since a root is not exact. */
function exactSize(gaps, p) {
  const counts = gaps.map((gap) => countOf(gap, FINEST_EXPONENT));
  // biome-ignore lint/complexity/useMathMinMax: Math.max refuses a BigInt
  if (p === Infinity) return counts.reduce((most, count) => (count > most ? count : most));
  return counts.reduce((sum, count) => sum + count ** BigInt(p), 0n);
}

// The values as written: 5.7 is { digits: 57n, exponent: -1 }.

const FINEST_EXPONENT = -324; // no float is written with a digit beyond this place
const floatOf = ({ digits, exponent }) => Number(`${digits}e${exponent}`);
const countOf = ({ digits, exponent }, unit) => digits * 10n ** BigInt(exponent - unit);

function writtenGaps(a, b, rules) {
  return a.map((value, at) => {
    const [x, y] = [asWritten(value, rules), asWritten(b[at], rules)];
    const exponent = Math.min(x.exponent, y.exponent);
    const difference = countOf(x, exponent) - countOf(y, exponent);
    return { digits: difference < 0n ? -difference : difference, exponent };
  });
}

/** The decimal that a float stands for: 0.1 + 0.2 gives 0.30000000000000004, and stands for 0.3. */
function asWritten(value, rules) {
  const tidy = hasDigits(value, rules.tidyDigits, rules) ? Number(value.toPrecision(rules.tidyDigits)) : value;
  const [front, power] = tidy.toExponential().split("e");
  const [units, decimals = ""] = front.split(".");
  return { digits: BigInt(units + decimals), exponent: Number(power) - decimals.length };
}

/** Whether so many significant digits are enough to write a value, dust aside. */
function hasDigits(value, digits, rules) {
  const rounded = Number(value.toPrecision(digits));
  return Math.abs(value - rounded) <= rules.dust * Math.abs(rounded);
}

const areShort = (values, rules) => values.every((value) => hasDigits(value, rules.shortDigits, rules));
const shortRows = new WeakSet(); // counting digits is slow, and a dragged row leaves all the others as they were

function hasShortRows({ rows, rules }) {
  return rows.every((row) => shortRows.has(row) || (areShort(row.values, rules) && shortRows.add(row)));
}
