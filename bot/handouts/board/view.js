// From the table's units to pixels, and back. Both axes have one scale, so that a circle is round.

export class View {
  // `box` is in pixels. It shows at least `spans` of each measure around `centre`.
  constructor(box, centre, spans) {
    this.box = box;
    this.centre = centre;
    this.scale = Math.min(box.width / spans[0], box.height / spans[1]);
    this.middle = [box.left + box.width / 2, box.top + box.height / 2];
  }

  pixel([x, y]) {
    return [this.middle[0] + (x - this.centre[0]) * this.scale, this.middle[1] - (y - this.centre[1]) * this.scale];
  }

  values([x, y]) {
    return [this.centre[0] + (x - this.middle[0]) / this.scale, this.centre[1] - (y - this.middle[1]) / this.scale];
  }

  // Round values along an axis, at least so many pixels apart.
  ticks(axis, apart) {
    const { left, top, width, height } = this.box;
    const [low, high] = [this.values([left, top + height])[axis], this.values([left + width, top])[axis]];
    const power = 10 ** Math.floor(Math.log10(apart / this.scale));
    const step = [1, 2, 5, 10].find((times) => times * power * this.scale >= apart) * power;
    const first = Math.ceil(low / step);
    return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step);
  }
}

// A float is sure of about 15 digits: 12 leave out the dust of a few sums.
export function numberText(board, value) {
  return String(Number(value.toPrecision(12))).replace(".", board.decimalMark);
}
