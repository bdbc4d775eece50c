// From the table's units to the plane's pixels, and back.

import { tidy } from "./words.js";

const MARGIN = 0.06; // of the points' range, on each side
const LEAST_FILLED = 0.5; // of a side: where equal scales would leave the points less, each axis gets its own
const SNAP = 5; // pixels, at least, between two places where a point may be dropped

// The lowest and the highest value along an axis.
export function extent(points, axis) {
  let [low, high] = [Infinity, -Infinity];
  for (const point of points) {
    low = Math.min(low, point[axis]);
    high = Math.max(high, point[axis]);
  }
  return [low, high];
}

// The first of 1, 2, 5, 10, 20… (or tenths, or thousands) that reaches `least`.
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].find((times) => times * power >= least) * power;
}

export class View {
  // `box` is in pixels, and `scales` in pixels for one unit of each measure.
  constructor(box, centre, scales, isStretched) {
    Object.assign(this, { box, centre, scales, isStretched });
    this.middle = [box.left + box.width / 2, box.top + box.height / 2];
  }

  // `units` holds the gap that counts as 1 on each measure. With equal scales, they are drawn as long as each other.
  static around(box, points, units) {
    const ends = [0, 1].map((axis) => extent(points, axis));
    const spans = ends.map(([low, high]) => (high - low || Math.abs(high) || 1) * (1 + 2 * MARGIN));
    const filling = [box.width / spans[0], box.height / spans[1]];
    const lengths = filling.map((scale, axis) => scale * units[axis]);
    const isStretched = Math.min(...lengths) < LEAST_FILLED * Math.max(...lengths);
    const scales = isStretched ? filling : units.map((unit) => Math.min(...lengths) / unit);
    return new View(
      box,
      ends.map(([low, high]) => low / 2 + high / 2),
      scales,
      isStretched,
    );
  }

  zoomed(centre, times) {
    return new View(
      this.box,
      centre,
      this.scales.map((scale) => scale * times),
      this.isStretched,
    );
  }

  pixel([x, y]) {
    const { middle, centre, scales } = this;
    return [middle[0] + (x - centre[0]) * scales[0], middle[1] - (y - centre[1]) * scales[1]];
  }

  values([x, y]) {
    const { middle, centre, scales } = this;
    return [centre[0] + (x - middle[0]) / scales[0], centre[1] - (y - middle[1]) / scales[1]];
  }

  holds([x, y], inset = 0) {
    const { left, top, width, height } = this.box;
    return x >= left + inset && x <= left + width - inset && y >= top + inset && y <= top + height - inset;
  }

  step(axis) {
    return roundStep(SNAP / this.scales[axis]);
  }

  // The round values nearest to a pixel, or to the edge of the plane if it is outside.
  snapped([x, y]) {
    const { left, top, width, height } = this.box;
    const inside = [Math.min(Math.max(x, left), left + width), Math.min(Math.max(y, top), top + height)];
    return this.values(inside).map((value, axis) => tidy(Math.round(value / this.step(axis)) * this.step(axis)));
  }

  // Round values along an axis, at least so many pixels apart.
  ticks(axis, apart) {
    const { left, top, width, height } = this.box;
    const [low, high] = [this.values([left, top + height])[axis], this.values([left + width, top])[axis]];
    const step = roundStep(apart / this.scales[axis]);
    const first = Math.ceil(low / step);
    const count = Math.min(Math.floor(high / step) - first + 1, Math.max(width, height) / apart + 1);
    return [...new Set(Array.from({ length: count }, (_, at) => tidy((first + at) * step)))];
  }
}
